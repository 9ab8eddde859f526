//! What a front end starts with.

use crate::dice::Dice;
use crate::mastermind::{Board, Code};
use crate::rps::Length;
use crate::text::Lang;

/// Where the player comes in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Menu,
    Rps(Length),
    Mastermind(Board, Option<Code>),
}

/// What every mode shares.
#[derive(Debug)]
pub struct Context {
    pub lang: Lang,
    /// Already harmless, and cut to fit.
    pub name: Option<String>,
    pub dice: Dice,
}

impl Context {
    pub fn player(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.lang.default_name())
    }
}
