//! The modes of play. Each is written once, with no I/O and no wording, for every front end.
//!
//! A game is its [`Journal`]: a [`Setup`] and the [`Action`]s so far. [`Stage::of`] turns any
//! journal, new or stored, into the mode that plays its next action.

mod assist;
mod crack;
mod journal;
mod puzzle;
mod question;
mod rps_match;
mod setup;
mod stage;
mod watch;

pub use assist::{Assist, Impossible, Situation};
pub use crack::{Crack, Hint, Repeated};
pub use journal::{Action, Journal};
pub use puzzle::Puzzle;
pub use question::{Answer, Question};
pub use rps_match::{Match, Reveal};
pub use setup::{Opponent, Setup};
pub use stage::Stage;
pub use watch::Watch;
