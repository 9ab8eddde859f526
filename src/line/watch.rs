//! The solver cracks the player's code, a line a row.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::Event;
use crate::mastermind::Split;
use crate::play::{Action, Answer, Journal, Setup, Watch};

pub fn hide(console: &mut Console, mut journal: Journal) -> Result<Journal, Stop> {
    let (lang, board) = (console.lang(), journal.setup.board());
    if let Setup::Duel { games, .. } = journal.setup {
        console.say(&format!(
            "{}. {}.",
            lang.duel(),
            lang.game_of(journal.puzzles().len() / 2 + 1, games)
        ))?;
    }
    console.say(&format!("{}. {}", lang.hide_a_code(), lang.palette(board)))?;
    let prompt = Prompt {
        question: lang.ask_secret(),
        help: &lang.rules(journal.setup),
        board: &|| lang.palette(board),
    };
    let secret = console.ask(&prompt, |line| lang.read_code(board, line))?;
    journal.apply(Action::Hide(secret));
    console.keep(&journal)?;
    Ok(journal)
}

pub fn play(console: &mut Console, mut watch: Watch) -> io::Result<Journal> {
    let lang = console.lang();
    let mut candidates = watch.puzzle().game.candidates().collect();
    console.say(&lang.key_peg_rules())?;
    while let Some(Answer::Guess(guess)) =
        watch.question().and_then(|question| console.consult(&question))
    {
        watch.play(guess);
        console.keep(watch.journal())?;
        let game = &watch.puzzle().game;
        let (number, row) = (game.rows.len(), game.rows[game.rows.len() - 1]);
        let split = Split::narrow(&mut candidates, row);
        let left = candidates.len();
        console.say(&lang.why(&split, watch.journal().setup.strategy()))?;
        let rest =
            if game.is_solved() { String::new() } else { format!(" {}", lang.left_line(left)) };
        console.tell(&Event::row(number, row, left), &(lang.row_line(number, row) + &rest))?;
    }
    Ok(watch.journal().clone())
}
