//! Rock-paper-scissors and Mastermind in the terminal, in Spanish and English.
//!
//! [`run`] is the whole program. [`rps`] and [`mastermind`] hold the rules of the two games.
//!
//! # Module map
//!
//! Each module uses only those below it.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | arguments, exit status, and the commands that only print |
//! | `tui`, `line` | the two front ends: full screen, and lines of text or JSON |
//! | `context` | what every mode shares: language, name, dice, date and settings |
//! | `store` | the history, unfinished games and settings on disk |
//! | `text` | every sentence in both languages, and the words that players type |
//! | `play` | each mode, written once for every front end |
//! | `rps`, `mastermind` | rules and computer players, with no I/O and no wording |
//! | `dice` | chance that a seed can repeat |

#[warn(missing_docs)]
pub mod mastermind;
#[warn(missing_docs)]
pub mod rps;

mod cli;
mod context;
mod dice;
mod line;
mod play;
mod store;
mod text;
mod tui;

#[doc(hidden)]
pub mod internals;

pub use cli::run;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
