//! What a mode can ask of the solver. No question holds a secret.

use crate::mastermind::review::Review;
use crate::mastermind::solver::{self, Analysis, Cancel, Plan, Progress, Solver, Strategy};
use crate::mastermind::{Board, Code, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Guess(Game, Strategy),
    Review(Game),
    /// What the choices of each game cost against perfect play.
    Costs(Vec<Game>),
    Analysis(Board, Strategy),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Guess(Code),
    Review(Review),
    Costs(Vec<f64>),
    Analysis(Analysis),
}

impl Question {
    /// `None` if the search was cancelled, or no code fits the rows.
    pub fn put_to(
        &self,
        solver: &mut Solver,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Option<Answer> {
        match *self {
            Self::Guess(ref game, strategy) => {
                solver.guess(game, strategy, cancel).map(Answer::Guess)
            }
            Self::Review(ref game) => {
                solver.review(game, Strategy::Best, cancel).map(Answer::Review)
            }
            Self::Costs(ref games) => games
                .iter()
                .map(|game| Some(solver.review(game, Strategy::Best, cancel)?.cost()))
                .collect::<Option<_>>()
                .map(Answer::Costs),
            Self::Analysis(board, strategy) => {
                solver::analyze(board, Plan::Play(strategy), progress, cancel)
                    .ok()
                    .map(Answer::Analysis)
            }
        }
    }
}
