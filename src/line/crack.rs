//! The player cracks a code, a line a guess.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::{Event, Json};
use crate::mastermind::Code;
use crate::play::{Activity, Check, Crack, Hint, Mode, OpenGame, Repeated, SolverReply};
use crate::text::Lang;
use crate::text::input::{self, Word};

enum Said {
    /// A guess, or giving up.
    Move,
    /// With a code to check, or for the next step.
    Hint(Option<Code>),
}

pub fn play(console: &mut Console, mut crack: Crack) -> Result<OpenGame, Stop> {
    let (lang, setup) = (console.lang(), crack.game().journal.setup);
    let board = setup.board();
    let mut help = lang.rules(Activity::Game(setup));
    help[0].body += &format!("\n{}", lang.crack_commands());
    console.emit(&Event::Start { share: &crack.share_code() })?;
    let practice = if crack.game().header.is_practice {
        format!(" ({})", lang.practice())
    } else {
        String::new()
    };
    console.say(&format!(
        "{}{practice}. {}",
        lang.mode(Mode::of(setup)),
        lang.your_turn_to_crack()
    ))?;
    console.say(&[lang.palette(board), lang.key_peg_rules(), lang.crack_commands()].join("\n"))?;
    if !crack.turn().game.rows.is_empty() {
        console.say(&lang.rows_so_far(&crack.turn().game))?;
    }

    while !crack.turn().is_over() {
        let before = crack.turn().game.clone();
        let number = before.rows.len() + 1;
        let prompt = Prompt {
            question: lang.ask_guess(number, board.rows()),
            help: &help,
            board: &|| lang.rows_so_far(&before),
        };
        let said = console.ask(&prompt, |line| handle_line(&mut crack, lang, line))?;
        if let Said::Hint(draft) = said {
            give_hints(console, &mut crack, draft)?;
        }
        console.save(crack.game())?;
        let game = &crack.turn().game;
        if let Some(&row) = game.rows.get(number - 1) {
            console.tell(
                &Event::row(number, row, game.candidates().count()),
                &lang.row_line(number, row),
            )?;
        }
    }
    Ok(crack.game().clone())
}

/// Plays the line if it is a move.
fn handle_line(crack: &mut Crack, lang: Lang, line: &str) -> Result<Said, String> {
    let board = crack.turn().game.board;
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

/// A code to check asks for that hint, and so for the one before it.
fn give_hints(console: &mut Console, crack: &mut Crack, code: Option<Code>) -> io::Result<()> {
    let lang = console.lang();
    let draft: Vec<_> = code.iter().flat_map(Code::pegs).copied().map(Some).collect();
    for hint in crack.take_hint(code.map(|_| Hint::Check)) {
        match hint {
            Hint::Remaining => {
                let left = crack.remaining();
                console.tell(&Event::Remaining { step: 1, left }, &lang.left_line(left))?;
            }
            Hint::Check => {
                let check = crack.check(&draft);
                let (possible, ruled_out_by) = match check {
                    Check::NothingWritten => (None, None),
                    Check::CanBeSecret => (Some(true), None),
                    Check::RuledOut(index) => (Some(false), Some(index + 1)),
                };
                let words = code.map_or_else(|| lang.nothing_to_check(), |_| lang.check(check));
                console.tell(&Event::Verdict { step: 2, possible, ruled_out_by }, &words)?;
            }
            Hint::Advice => {
                let reply = crack.request().and_then(|request| console.solve(&request));
                if let Some(SolverReply::Guess(guess)) = reply {
                    let event = Event::SolversGuess { step: 3, guess: Json(guess) };
                    console.tell(&event, &lang.advice(guess))?;
                }
            }
        }
    }
    Ok(())
}
