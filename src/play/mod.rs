//! The modes of play. Each is written once, with no I/O and no wording, for every front end.
//!
//! A game is its [`Journal`]: a [`Setup`] and the [`Action`]s so far. While it is played it is an
//! [`OpenGame`], which [`Stage::of`] hands to whatever plays its next action. Afterwards it is a
//! [`Recap`], which can be shown but not saved.

mod assist;
mod crack;
mod hide;
mod journal;
mod length;
mod mode;
mod open_game;
mod rps_match;
mod setup;
mod side;
mod solver_request;
mod stage;
mod turn;
mod watch;

pub use assist::{Assist, Impossible, Situation};
pub use crack::{Check, Crack, Hint, Repeated};
pub use hide::Hide;
pub use journal::{Action, Journal, Standing};
pub use length::Length;
pub use mode::{Activity, Mode, Opening};
pub use open_game::{GameHeader, GameId, NewGame, OpenGame, Recap};
pub use rps_match::{Match, Reveal};
pub use setup::{Opponent, Setup};
pub use side::{BySide, Player, Score, Side};
pub use solver_request::{Costs, SolverReply, SolverRequest};
pub use stage::Stage;
pub use turn::Turn;
pub use watch::Watch;
