//! What every mode shares, in either front end.

use jiff::civil::Date;

use crate::dice::Dice;
use crate::play::{Journal, Setup, Stage};
use crate::text::Lang;

#[derive(Debug)]
pub struct Context {
    pub lang: Lang,
    /// Already harmless, and cut to fit.
    pub name: Option<String>,
    pub dice: Dice,
    pub today: Date,
    /// The options last chosen in the menu, at most one for each mode.
    pub options: Vec<Setup>,
}

impl Context {
    pub fn player(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.lang.default_name())
    }

    pub fn stage(&mut self, journal: Journal) -> Stage {
        Stage::of(journal, &[], &mut self.dice)
    }

    /// A mode with the options last chosen for it.
    pub fn last_options(&self, classic: Setup) -> Setup {
        self.options.iter().copied().find(|setup| setup.classic() == classic).unwrap_or(classic)
    }

    pub fn remember(&mut self, chosen: Setup) {
        self.options.retain(|setup| setup.classic() != chosen.classic());
        self.options.push(chosen);
    }
}

/// The date on the player's calendar.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
