//! The modes of play. Each is written once, with no I/O and no wording, for every front end.

mod question;
mod rps_match;
mod watch;

pub use question::{Answer, Question};
pub use rps_match::Match;
pub use watch::Watch;
