//! Rock-paper-scissors and Mastermind in the terminal, in Spanish and English.

#![warn(missing_docs)]

pub mod mastermind;
pub mod rps;

mod dice;
