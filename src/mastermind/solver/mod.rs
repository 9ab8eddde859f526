//! Chooses guesses. It is given a [`Game`], which holds no secret.
//!
//! From the bottom up, with docs/solver.md as the long version:
//!
//! | Module | Job |
//! |---|---|
//! | `strategy` | name the ways to choose |
//! | `control`, `cache` | stop a search, report its progress, cap its memory |
//! | `codes`, `kernel` | score one guess, or 32 at a time |
//! | `groups` | split a set by its answers, and settle the obvious ones |
//! | `symmetry` | tell which guesses are alike |
//! | `catalog`, `measure`, `shortlist`, `ranking` | rank guesses by looking one row ahead |
//! | `lookahead`, `book` | play out the best-ranked guesses, or look the result up |
//! | `table`, `exact` | prove the least total |
//! | `engine`, `analysis` | play a strategy in one position, or in all |
//! | `book_writer` | search for the book |

mod analysis;
mod book;
mod book_writer;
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
mod strategy;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub use analysis::{Analysis, AnalysisError, Plan, analyze, is_slow};
pub use book_writer::write_book;
use control::SearchContext;
pub use control::{Cancel, Progress};
use engine::{Engine, Position};
pub use strategy::Strategy;

use super::{Board, Code, Game};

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
        let guess = engine.guess(&position, strategy, SearchContext::single(cancel)).ok()?;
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
        let best = engine.guess(&position, Strategy::Best, SearchContext::single(cancel)).ok()?;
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
