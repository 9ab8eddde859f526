//! The player cracks a code, a line a guess.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::{Event, Json};
use crate::mastermind::Code;
use crate::play::{Answer, Crack, Hint, Journal, Repeated};
use crate::text::Lang;
use crate::text::input::{self, Word};

enum Said {
    /// A guess, or giving up.
    Move,
    /// With a code to check, or for the next step.
    Hint(Option<Code>),
}

pub fn play(console: &mut Console, mut crack: Crack) -> Result<Journal, Stop> {
    let (lang, setup) = (console.lang(), crack.journal().setup);
    let board = setup.board();
    let mut help = lang.rules(setup);
    help[0].body += &format!("\n{}", lang.crack_commands());
    console.emit(&Event::Start { share: &crack.share_code() })?;
    let practice =
        if console.context.is_practice { format!(" ({})", lang.practice()) } else { String::new() };
    console.say(&format!("{}{practice}. {}", lang.mode(setup), lang.your_turn_to_crack()))?;
    console.say(&[lang.palette(board), lang.key_peg_rules(), lang.crack_commands()].join("\n"))?;
    if !crack.puzzle().game.rows.is_empty() {
        console.say(&lang.rows_so_far(&crack.puzzle().game))?;
    }

    while !crack.puzzle().is_over() {
        let before = crack.puzzle().game.clone();
        let number = before.rows.len() + 1;
        let prompt = Prompt {
            question: lang.ask_guess(number, board.rows()),
            help: &help,
            board: &|| lang.rows_so_far(&before),
        };
        let said = console.ask(&prompt, |line| obey(&mut crack, lang, line))?;
        if let Said::Hint(draft) = said {
            give_hint(console, &mut crack, draft)?;
        }
        console.keep(crack.journal())?;
        let game = &crack.puzzle().game;
        if let Some(&row) = game.rows.get(number - 1) {
            console.tell(
                &Event::row(number, row, game.candidates().count()),
                &lang.row_line(number, row),
            )?;
        }
    }
    Ok(crack.journal().clone())
}

/// Plays the line if it is a move.
fn obey(crack: &mut Crack, lang: Lang, line: &str) -> Result<Said, String> {
    let board = crack.puzzle().game.board;
    let read = |text| lang.read_code(board, text);
    if let Some((Word::Hint, draft)) = input::command(line) {
        return Ok(Said::Hint((!draft.is_empty()).then(|| read(draft)).transpose()?));
    }
    if input::command(line) == Some((Word::GiveUp, "")) {
        crack.give_up();
        return Ok(Said::Move);
    }
    crack.guess(read(line)?).map_err(|Repeated(index)| lang.repeated_guess(index + 1))?;
    Ok(Said::Move)
}

fn give_hint(console: &mut Console, crack: &mut Crack, draft: Option<Code>) -> io::Result<()> {
    let lang = console.lang();
    let hint = match draft {
        // Checking a code is the second step, so it takes the first with it.
        Some(draft) => {
            if crack.puzzle().row_hints == 0 {
                give_hint(console, crack, None)?;
            }
            if crack.puzzle().row_hints == 1 {
                crack.take_hint();
            }
            crack.judge(&draft.pegs().iter().copied().map(Some).collect::<Vec<_>>())
        }
        None if crack.take_hint() == 1 => crack.remaining(),
        None => match crack.question().and_then(|question| console.consult(&question)) {
            Some(Answer::Guess(guess)) => {
                return console.tell(
                    &Event::SolversGuess { step: 3, guess: Json(guess) },
                    &lang.advice(guess),
                );
            }
            _ => Hint::NothingWritten,
        },
    };
    let verdict = |possible, ruled_out_by| Event::Verdict { step: 2, possible, ruled_out_by };
    match hint {
        Hint::Remaining(left) => {
            console.tell(&Event::Remaining { step: 1, left }, &lang.hint(hint))
        }
        Hint::NothingWritten => console.tell(&verdict(None, None), &lang.nothing_to_check()),
        Hint::CanBeSecret => console.tell(&verdict(Some(true), None), &lang.hint(hint)),
        Hint::RuledOut(index) => {
            console.tell(&verdict(Some(false), Some(index + 1)), &lang.hint(hint))
        }
    }
}
