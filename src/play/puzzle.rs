//! One hidden code, and the attempt to crack it.

use crate::mastermind::{Board, Code, Game, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub secret: Code,
    /// If so, the solver guesses. If not, the player does.
    pub player_hid: bool,
    pub hints: usize,
    /// Those of the hints that were for the row now being written.
    pub row_hints: usize,
    pub gave_up: bool,
}

impl Puzzle {
    pub(super) fn new(board: Board, secret: Code, player_hid: bool) -> Self {
        Self { game: Game::new(board), secret, player_hid, hints: 0, row_hints: 0, gave_up: false }
    }

    pub fn is_over(&self) -> bool {
        self.gave_up || self.game.is_over()
    }

    pub(super) fn guess(&mut self, guess: Code) {
        self.game.rows.push(Row::scored(guess, self.secret));
        self.row_hints = 0;
    }

    pub(super) fn hint(&mut self) {
        self.hints += 1;
        self.row_hints += 1;
    }

    pub(super) fn give_up(&mut self) {
        self.gave_up = true;
    }
}
