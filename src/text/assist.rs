//! Advice for a game on a real board.

use super::Lang;
use super::input::{self, RowError};
use super::{Section, quoted};
use crate::mastermind::{Board, Code, Row};

messages! {
    assist;
    assist_pitch;
    number_your_colors(colors: usize);
    assist_rules;
    assist_commands;
    ask_answer(guess: Code);
    ask_fix;
    no_such_row(rows: usize);
    not_a_row(text: &str, example: Code) => |lang| { text: quoted(lang, text), example };
    impossible_answer(row: Row) => |lang| { answer: lang.key_pegs(row.feedback), guess: row.guess };
    contradiction(suspects: &[usize]) => |lang| {
        rows: lang.any_of(suspects.iter().map(|index| index + 1)), suspects: suspects.len()
    };
    advice_is_probe;
    candidates(codes: &str);
    assist_solved(secret: Code, rows: usize) => { secret, guesses: rows };
    leave_assist;
    advice_title;
    row_title(number: usize);
    take_or_change;
    give_answer;
    ready_to_answer;
}

impl Lang {
    /// The row that a player typed, or what is wrong with it.
    pub fn read_row(self, board: Board, text: &str) -> Result<Row, String> {
        input::row(board, text).map_err(|fault| match fault {
            RowError::Guess(fault) => self.code_fault(board, &fault),
            RowError::Shape => self.not_a_row(text, board.example()),
        })
    }

    pub fn assist_help(self, board: Board) -> Section {
        let body = format!(
            "{} {}\n{}",
            self.number_your_colors(board.colors()),
            self.assist_rules(),
            self.key_peg_rules()
        );
        Section { title: self.assist(), body }
    }
}
