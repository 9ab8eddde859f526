//! What a mode can ask of the solver. No question holds a secret.

use crate::mastermind::solver::{Cancel, Solver};
use crate::mastermind::{Code, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Guess(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Guess(Code),
}

impl Question {
    /// `None` if the search was cancelled.
    pub fn put_to(&self, solver: &mut Solver, cancel: &Cancel) -> Option<Answer> {
        match self {
            Self::Guess(game) => solver.guess(game, cancel).map(Answer::Guess),
        }
    }
}
