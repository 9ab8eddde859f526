//! The first rows of a few boards, searched ahead of time and far harder than a move can be.
//!
//! Each line of assets/book.txt is a board, a strategy, the rows so far and the next guess, as in
//! `5x8 best 11223=0,0 44556`.

use std::fmt::Write;

use super::strategy::Strategy;
use crate::mastermind::{Code, Game, Row};

pub const BOOK: &str = include_str!("../../../assets/book.txt");

/// The pegs and colours of each board in the book, and the rows that it covers.
pub const BOARDS: [(usize, usize, usize); 2] = [(4, 6, 1), (5, 8, 3)];

/// What the book plays here, if it has this position.
pub fn guess(game: &Game, strategy: Strategy) -> Option<Code> {
    let board = game.board;
    let covers = |&(pegs, colors, rows)| {
        (pegs, colors) == (board.pegs(), board.colors()) && game.rows.len() < rows
    };
    if !board.repeats() || !BOARDS.iter().any(covers) {
        return None;
    }
    let wanted = key(game, strategy);
    let mut entries = BOOK.lines().filter_map(|line| line.rsplit_once(' '));
    let (_, guess) = entries.find(|&(key, _)| key == wanted)?;
    board.code(guess).ok()
}

/// What a line holds before its guess.
pub fn key(Game { board, rows }: &Game, strategy: Strategy) -> String {
    let mut key = format!("{}x{} {}", board.pegs(), board.colors(), strategy.id());
    for Row { guess, feedback } in rows {
        _ = write!(key, " {guess}={},{}", feedback.red, feedback.white);
    }
    key
}
