//! The player hides a code, and the solver cracks it.

use super::Question;
use crate::mastermind::{Board, Code, Game, Row};

#[derive(Clone, Debug)]
pub struct Watch {
    game: Game,
    secret: Code,
}

impl Watch {
    pub fn new(board: Board, secret: Code) -> Self {
        Self { game: Game::new(board), secret }
    }

    /// What the solver must answer for the game to go on.
    pub fn question(&self) -> Option<Question> {
        (!self.game.is_over()).then(|| Question::Guess(self.game.clone()))
    }

    pub fn play(&mut self, guess: Code) -> Row {
        let row = Row::scored(guess, self.secret);
        self.game.rows.push(row);
        row
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn secret(&self) -> Code {
        self.secret
    }
}
