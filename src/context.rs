//! What lasts the whole run, in either front end.

use jiff::civil::Date;

use crate::dice::Dice;
use crate::play::{Activity, GameHeader, Mode, OpenGame, Stage};
use crate::rps::Round;
use crate::store::{SettingChange, Settings};
use crate::text::{Charset, Lang};

/// Where the language can come from, besides the settings.
#[derive(Clone, Copy, Debug)]
pub struct LangSources {
    pub flag: Option<Lang>,
    pub system: Lang,
}

impl LangSources {
    pub fn choose(self, settings: &Settings) -> Lang {
        self.flag.or(settings.lang).unwrap_or(self.system)
    }
}

/// Where the look can come from, besides the settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct LookSources {
    pub flag: Option<Charset>,
    pub system: Charset,
}

impl LookSources {
    pub fn choose(self, settings: &Settings) -> Charset {
        self.flag.or(settings.look).unwrap_or(self.system)
    }
}

#[derive(Debug)]
pub struct Context {
    pub lang: Lang,
    lang_sources: LangSources,
    pub look_sources: LookSources,
    pub dice: Dice,
    pub today: Date,
    pub settings: Settings,
    /// A seeded run must repeat whatever is stored, so what is stored does not steer it.
    pub is_seeded: bool,
}

impl Context {
    pub fn new(lang_sources: LangSources, settings: Settings, seed: Option<u64>) -> Self {
        Self {
            lang: lang_sources.choose(&settings),
            lang_sources,
            look_sources: LookSources::default(),
            dice: seed.map_or_else(Dice::unpredictable, Dice::seeded),
            today: today(),
            settings: if seed.is_some() { settings.without_options() } else { settings },
            is_seeded: seed.is_some(),
        }
    }

    pub fn charset(&self) -> Charset {
        self.look_sources.choose(&self.settings)
    }

    /// What the player is called, in a game or outside any.
    pub fn player(&self, game: Option<&GameHeader>) -> String {
        let given = game.and_then(|header| header.name.clone());
        given.or_else(|| self.settings.name.clone()).unwrap_or_else(|| self.lang.default_name())
    }

    pub fn stage(&mut self, game: OpenGame, past: &[Vec<Round>]) -> Stage {
        Stage::of(game, if self.is_seeded { &[] } else { past }, &mut self.dice)
    }

    /// A mode with the options last chosen for it.
    pub fn last_options(&self, mode: Mode) -> Option<Activity> {
        self.settings.options(mode).or(mode.classic(self.today))
    }

    pub fn change(&mut self, change: SettingChange) {
        // What the player chooses now outranks the flag that started the run.
        match change {
            SettingChange::Lang(lang) => self.lang = lang.unwrap_or(self.lang_sources.system),
            SettingChange::Look(_) => self.look_sources.flag = None,
            _ => {}
        }
        self.settings.apply(change);
    }

    pub fn forget_settings(&mut self) {
        self.settings = Settings::default();
        self.lang = self.lang_sources.choose(&self.settings);
    }
}

/// The date on the player's calendar.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
