//! The solver cracks the player's code, a line a row.

use super::console::{Console, Prompt, Stop};
use super::event::Event;
use crate::mastermind::solver::{Cancel, Solver};
use crate::mastermind::{Board, Code, Split};
use crate::play::{Answer, Watch};
use crate::text::input;

pub fn play(console: &mut Console, board: Board, secret: Option<Code>) -> Result<(), Stop> {
    let lang = console.lang();
    let secret = match secret {
        Some(secret) => secret,
        None => ask_secret(console, board)?,
    };
    let mut watch = Watch::new(board, secret);
    let mut solver = Solver::default();
    console.say(&lang.key_peg_rules())?;
    while let Some(Answer::Guess(guess)) =
        watch.question().and_then(|question| question.put_to(&mut solver, &Cancel::default()))
    {
        let split = Split::of(watch.game(), guess);
        let row = watch.play(guess);
        let (number, left) = (watch.game().rows.len(), split.left(row.feedback));
        console.say(&lang.why(&split))?;
        console.tell(
            &Event::row(number, row, left),
            &format!("{} {}", lang.row_line(number, row), lang.left_line(left)),
        )?;
    }
    Ok(console
        .tell(&Event::game_end(watch.game(), secret), &lang.watch_result(watch.game(), secret))?)
}

fn ask_secret(console: &mut Console, board: Board) -> Result<Code, Stop> {
    let lang = console.lang();
    console.say(&format!("{}. {}", lang.hide_a_code(), lang.palette(board)))?;
    let prompt = Prompt {
        question: lang.ask_secret(),
        help: &[lang.watch_help(board)],
        board: &|| lang.palette(board),
    };
    console.ask(&prompt, |line| {
        input::code(board, line).map_err(|fault| lang.code_fault(board, &fault))
    })
}
