//! What a mode can ask of the solver. No request holds a secret.

use crate::mastermind::review::Review;
use crate::mastermind::solver::{self, Analysis, Cancel, Plan, Progress, Solver, Strategy};
use crate::mastermind::{Board, Code, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverRequest {
    Guess(Game, Strategy),
    Review(Game),
    /// What the choices of each game cost against perfect play.
    Costs(Vec<Game>),
    Analysis(Board, Strategy),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SolverReply {
    Guess(Code),
    Review(Review),
    Costs(Costs),
    Analysis(Analysis),
}

/// One a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Costs(pub Vec<f64>);

impl Costs {
    pub fn mean(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.0.iter().sum::<f64>() / self.0.len() as f64)
    }
}

impl SolverRequest {
    /// `None` if the search was cancelled, or no code fits the rows.
    pub fn solve(
        &self,
        solver: &mut Solver,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Option<SolverReply> {
        match *self {
            Self::Guess(ref game, strategy) => {
                solver.guess(game, strategy, cancel).map(SolverReply::Guess)
            }
            Self::Review(ref game) => {
                solver.review(game, Strategy::Best, cancel).map(SolverReply::Review)
            }
            Self::Costs(ref games) => games
                .iter()
                .map(|game| Some(solver.review(game, Strategy::Best, cancel)?.cost()))
                .collect::<Option<_>>()
                .map(|costs| SolverReply::Costs(Costs(costs))),
            Self::Analysis(board, strategy) => {
                solver::analyze(board, Plan::Play(strategy), progress, cancel)
                    .ok()
                    .map(SolverReply::Analysis)
            }
        }
    }
}
