//! The solver cracks the player's code, a line a row.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::Event;
use crate::mastermind::Split;
use crate::play::{Activity, Hide, OpenGame, SolverReply, Standing, Watch};

pub fn hide(console: &mut Console, stage: &Hide) -> Result<OpenGame, Stop> {
    let (lang, journal) = (console.lang(), &stage.game().journal);
    let board = journal.setup.board();
    if let Some(Standing { game, games, .. }) = journal.standing(journal.turns().len()) {
        console.say(&format!("{}. {}.", lang.duel(), lang.game_of(game, games)))?;
    }
    console.say(&format!("{}. {}", lang.hide_a_code(), lang.palette(board)))?;
    let prompt = Prompt {
        question: lang.ask_secret(),
        help: &lang.rules(Activity::Game(journal.setup)),
        board: &|| lang.palette(board),
    };
    Ok(stage.hide(console.ask(&prompt, |line| lang.read_code(board, line))?))
}

pub fn play(console: &mut Console, mut watch: Watch) -> io::Result<OpenGame> {
    let lang = console.lang();
    let mut candidates = watch.turn().game.candidates().collect();
    console.say(&lang.key_peg_rules())?;
    while let Some(SolverReply::Guess(guess)) =
        watch.request().and_then(|question| console.solve(&question))
    {
        watch.play(guess);
        console.save(watch.game())?;
        let game = &watch.turn().game;
        let (number, row) = (game.rows.len(), game.rows[game.rows.len() - 1]);
        let split = Split::narrow(&mut candidates, row);
        let left = candidates.len();
        console.say(&lang.why(&split, Some(watch.game().journal.setup.strategy())))?;
        let rest =
            if game.is_solved() { String::new() } else { format!(" {}", lang.left_line(left)) };
        console.tell(&Event::row(number, row, left), &(lang.row_line(number, row) + &rest))?;
    }
    Ok(watch.game().clone())
}
