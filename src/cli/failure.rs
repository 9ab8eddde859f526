//! Why the program ends without success.

use color_eyre::Report;

use crate::line::Stop;

#[derive(Debug)]
pub enum Failure {
    /// A wrong argument, already worded.
    Usage(String),
    /// A question with no answer, already worded.
    Unanswerable(String),
    Stopped(Stop),
    /// Nothing that the player did or can mend.
    Unexpected(Report),
}

impl<T: Into<Stop>> From<T> for Failure {
    fn from(stop: T) -> Self {
        Self::Stopped(stop.into())
    }
}
