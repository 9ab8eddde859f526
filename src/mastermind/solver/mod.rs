//! Chooses guesses. It is given a [`Game`], which holds no secret.
//!
//! From the bottom up, with docs/solver.md as the long version:
//!
//! | Module | Job |
//! |---|---|
//! | `control`, `cache` | stop a search, report its progress, cap its memory |
//! | `codes`, `kernel` | score one guess, or 32 at a time |
//! | `groups` | split a set by its answers, and settle the obvious ones |
//! | `symmetry` | tell which guesses are alike |
//! | `catalog`, `measure`, `shortlist`, `ranking` | rank guesses by looking one row ahead |
//! | `lookahead`, `book` | play out the best-ranked guesses |
//! | `table`, `exact` | prove the least total |
//! | `engine`, `analysis` | play a strategy in one position, or in all |

mod analysis;
mod book;
mod cache;
mod catalog;
mod codes;
mod control;
mod engine;
mod exact;
mod groups;
mod kernel;
mod lookahead;
mod measure;
mod ranking;
mod shortlist;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub use analysis::{Analysis, AnalysisError, Plan, analyze, is_slow};
pub use book::write_book;
use control::Task;
pub use control::{Cancel, Progress};
use engine::{Engine, Position};

use super::{Board, Code, Game};

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// The search of `Best`, over only the codes that can still be the secret.
    Logical,
    /// The strongest play that needs no wait: exact on small boards, the classic among them.
    Best,
    /// The guess whose largest answer group is smallest.
    Knuth,
    /// The guess with the most distinct answers.
    Parts,
    /// The guess with the least sum of squared group sizes.
    Size,
    /// The guess whose answer carries the most information.
    Entropy,
    /// The lowest code that is still possible.
    First,
}

impl Strategy {
    /// Every strategy, in the order that menus list them.
    pub const ALL: [Self; 7] = [
        Self::Logical,
        Self::Best,
        Self::Knuth,
        Self::Parts,
        Self::Size,
        Self::Entropy,
        Self::First,
    ];

    /// Its name on the command line and in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Logical => "logical",
            Self::Best => "best",
            Self::Knuth => "knuth",
            Self::Parts => "parts",
            Self::Size => "size",
            Self::Entropy => "entropy",
            Self::First => "first",
        }
    }
}

/// Keeps capped caches for the board that it last saw. They never change an answer.
#[derive(Debug, Default)]
pub struct Solver {
    engine: Option<Engine>,
}

/// A guess set against the best one, over the codes that were possible when it was played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comparison {
    pub secrets: usize,
    pub best: Code,
    pub best_total: u32,
    pub total: u32,
    /// Whether the totals are proved, and not estimates.
    pub exact: bool,
}

impl Solver {
    /// What `strategy` plays after any rows, or `None` if the search was cancelled or no code
    /// fits them.
    pub fn guess(&mut self, game: &Game, strategy: Strategy, cancel: &Cancel) -> Option<Code> {
        let (engine, position) = self.set_up(game)?;
        let guess = engine.guess(&position, strategy, Task::single(cancel)).ok()?;
        Some(engine.codes.code(guess))
    }

    /// Sets a guess against that of [`Strategy::Best`]. With no guess, it is that one.
    pub(super) fn compare(
        &mut self,
        game: &Game,
        guess: Option<Code>,
        cancel: &Cancel,
    ) -> Option<Comparison> {
        let (engine, position) = self.set_up(game)?;
        let best = engine.guess(&position, Strategy::Best, Task::single(cancel)).ok()?;
        let best_total = engine.total_after(&position, best, cancel).ok()?;
        let total = match guess.map_or(Some(best), |guess| engine.codes.id(guess))? {
            guess if guess == best => best_total,
            guess => engine.total_after(&position, guess, cancel).ok()?,
        };
        let secrets = position.secrets.len();
        let exact = engine::is_solvable(game.board) || secrets <= 3;
        Some(Comparison { secrets, best: engine.codes.code(best), best_total, total, exact })
    }

    fn set_up(&mut self, game: &Game) -> Option<(&Engine, Position)> {
        let codes_of = |board: Board| (board.pegs(), board.colors(), board.repeats());
        self.engine.take_if(|engine| codes_of(engine.codes.board) != codes_of(game.board));
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(game.board, Level::new(), Engine::GAME_CACHE));
        let mut position = Position::start(&engine.codes);
        for &row in &game.rows {
            position.play(&engine.codes, row);
        }
        (!position.secrets.is_empty()).then_some((engine, position))
    }
}
