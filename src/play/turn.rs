//! One hidden code, and the attempt to crack it.

use super::{Player, Side};
use crate::mastermind::{Board, Code, Game, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub game: Game,
    pub secret: Code,
    /// The side that hid the code, and scores.
    pub maker: Side,
    /// Who guesses, for the other side.
    pub breaker: Player,
    pub hints: usize,
    /// Those of the hints that were for the row now being written.
    pub row_hints: usize,
    pub gave_up: bool,
}

impl Turn {
    pub(super) fn new(board: Board, secret: Code, maker: Side, breaker: Player) -> Self {
        let game = Game::new(board);
        Self { game, secret, maker, breaker, hints: 0, row_hints: 0, gave_up: false }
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
}
