//! The games as lines of text or JSON, for screen readers, dumb terminals and programs.

mod console;
mod event;
mod menu;
mod rps;
mod watch;

pub use console::{Console, Format, Stop};

use crate::context::Start;

pub fn run(start: Start, console: &mut Console) -> Result<(), Stop> {
    match start {
        Start::Menu => menu::offer(console),
        Start::Rps(length) => rps::play(console, length),
        Start::Mastermind(board, secret) => watch::play(console, board, secret),
    }
}
