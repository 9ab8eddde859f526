//! For `benches/learner.rs` and `examples/fit.rs`.

pub use crate::rps::habits::{Habit, Habits, Step, find};
pub use crate::rps::learner::{Arrow, Forecaster, Learner, Panel, Prior, arrow, replay};
pub use crate::rps::transcript::parse;

pub type Dice = crate::dice::Dice;
pub type Round = crate::rps::Round;
