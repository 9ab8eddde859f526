//! What every mode shares, in either front end.

use jiff::civil::Date;

use crate::dice::Dice;
use crate::play::{Journal, Setup, Stage};
use crate::rps::Round;
use crate::store::{Begun, Settings};
use crate::text::Lang;

#[derive(Debug)]
pub struct Context {
    pub lang: Lang,
    /// The language for a player who has chosen none.
    pub system_lang: Lang,
    /// From `--name`, which outranks the settings. Already sanitized, and cut to fit.
    pub name: Option<String>,
    pub dice: Dice,
    pub today: Date,
    pub settings: Settings,
    /// A seeded run must repeat whatever is stored, so what is stored does not steer it.
    pub is_seeded: bool,
    /// The game being played is a daily code that does not count.
    pub is_practice: bool,
    /// The options chosen in the menu, the latest last.
    options: Vec<Setup>,
    past: Vec<Vec<Round>>,
}

impl Context {
    pub fn new(lang: Lang, system_lang: Lang, settings: Settings, seed: Option<u64>) -> Self {
        Self {
            lang,
            system_lang,
            name: None,
            dice: seed.map_or_else(Dice::unpredictable, Dice::seeded),
            today: today(),
            is_seeded: seed.is_some(),
            is_practice: false,
            options: if seed.is_some() { Vec::new() } else { settings.options() },
            settings,
            past: Vec::new(),
        }
    }

    pub fn player(&self) -> String {
        self.name
            .clone()
            .or_else(|| self.settings.name.clone())
            .unwrap_or_else(|| self.lang.default_name())
    }

    /// Takes on what the store knows of a game, and gives its journal.
    pub fn adopt(&mut self, Begun { journal, name, is_practice, past }: Begun) -> Journal {
        (self.name, self.is_practice) = (name, is_practice);
        self.past = if self.is_seeded { Vec::new() } else { past };
        journal
    }

    /// Forgets what [`Self::adopt`] took on.
    pub fn leave_game(&mut self) {
        (self.name, self.is_practice, self.past) = Default::default();
    }

    pub fn stage(&mut self, journal: Journal) -> Stage {
        Stage::of(journal, &self.past, &mut self.dice)
    }

    /// A mode with the options last chosen for it.
    pub fn last_options(&self, classic: Setup) -> Setup {
        self.options.iter().copied().rfind(|setup| setup.classic() == classic).unwrap_or(classic)
    }

    pub fn remember(&mut self, chosen: Setup) {
        if chosen != self.last_options(chosen.classic()) {
            self.options.push(chosen);
            self.settings.remember(chosen);
        }
    }

    pub fn forget_everything(&mut self) {
        (self.settings, self.options, self.past) = Default::default();
    }
}

/// The date on the player's calendar.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
