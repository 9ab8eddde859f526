//! Advice for a real board, a line a row.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::{Event, Json};
use crate::mastermind::{Code, Row};
use crate::play::{Answer, Assist, Impossible, Situation};
use crate::text::Lang;
use crate::text::input::{self, Word};

pub fn play(console: &mut Console, mut assist: Assist) -> Result<(), Stop> {
    let (lang, board) = (console.lang(), assist.game().board);
    let mut help = [lang.assist_help(board)];
    help[0].body += &format!("\n{}", lang.assist_commands());
    console.say(&format!(
        "{}. {}\n{}",
        lang.assist(),
        lang.number_your_colors(board.colors()),
        lang.assist_commands()
    ))?;

    loop {
        let game = assist.game().clone();
        let mut guess = match assist.situation() {
            Situation::Solved(secret) => {
                let end = Event::game_end(&game, Some(*secret), None);
                return Ok(console.tell(&end, &lang.assist_solved(*secret, game.rows.len()))?);
            }
            Situation::Open { .. } if !assist.wants_a_row() => {
                return Ok(console.tell(
                    &Event::game_end(&game, None, None),
                    &format!("{}.", lang.out_of_rows()),
                )?);
            }
            Situation::Open { .. } => advise(console, &assist)?,
            Situation::Contradiction { suspects } => {
                console.say(&lang.contradiction(suspects))?;
                advise(console, &assist)?
            }
        };
        loop {
            let question = guess.map_or_else(|| lang.ask_fix(), |guess| lang.ask_answer(guess));
            let prompt = Prompt { question, help: &help, board: &|| lang.rows_so_far(&game) };
            match console.ask(&prompt, |line| obey(&mut assist, lang, guess, line)) {
                Ok(None) => break,
                Ok(other) => guess = other,
                // There is no result to lose: the game is on the real board.
                Err(Stop::InputEnded) => return Ok(()),
                Err(stop) => return Err(stop),
            }
        }
    }
}

/// Tells what is known, and returns the advised guess unless the rows contradict each other.
pub fn advise(console: &mut Console, assist: &Assist) -> io::Result<Option<Code>> {
    let lang = console.lang();
    let (left, candidates) = match assist.situation() {
        Situation::Open { left, candidates } => (*left, candidates.clone()),
        Situation::Solved(secret) => (1, vec![*secret]),
        Situation::Contradiction { suspects } => {
            console.emit(&Event::Contradiction {
                suspects: suspects.iter().map(|index| index + 1).collect(),
            })?;
            return Ok(None);
        }
    };
    let Some(Answer::Guess(guess)) = console.consult(&assist.question()) else { return Ok(None) };
    let possible = assist.game().ruled_out_by(guess).is_none();
    let mut sentences = vec![lang.left_line(left)];
    sentences.extend(
        (left > 1 && left == candidates.len()).then(|| lang.candidates(&lang.any_of(&candidates))),
    );
    sentences.push(lang.advice(guess));
    sentences.extend((!possible).then(|| lang.advice_is_probe()));
    if let Situation::Solved(secret) = assist.situation() {
        sentences = vec![lang.assist_solved(*secret, assist.game().rows.len())];
    }
    let candidates = candidates.into_iter().map(Json).collect();
    console.tell(
        &Event::Advice { guess: Json(guess), left, possible, candidates },
        &sentences.join(" "),
    )?;
    Ok(Some(guess))
}

/// Enters the row that a line gives; or, if it only names a guess, returns that to be answered.
fn obey(
    assist: &mut Assist,
    lang: Lang,
    pending: Option<Code>,
    line: &str,
) -> Result<Option<Code>, String> {
    let (board, played) = (assist.game().board, assist.game().rows.len());
    let read = |text| lang.read_row(board, text);
    let (index, row) = match (input::command(line), pending) {
        (Some((Word::Fix, rest)), _) => {
            let (number, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            let number = number.parse().ok().filter(|number| (1..=played).contains(number));
            (number.ok_or_else(|| lang.no_such_row(played))? - 1, read(text)?)
        }
        (_, None) => return Err(lang.no_such_row(played)),
        // On a board of two pegs, two digits could be a guess too. The prompt asks for an answer.
        (_, Some(guess)) => match (input::feedback(line), input::code(board, line)) {
            (Some(feedback), _) => (played, Row { guess, feedback }),
            (_, Ok(other)) => return Ok(Some(other)),
            (_, Err(_)) => (played, read(line)?),
        },
    };
    assist.enter(index, row).map_err(|Impossible(row)| lang.impossible_answer(row))?;
    Ok(None)
}
