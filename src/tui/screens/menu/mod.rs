//! The menu: a card for each of the two games, and the rest in a quiet list.

mod view;

use ratatui::layout::Rect;

use super::challenge::Challenge;
use super::options::Options;
use super::settings::SettingsScreen;
use super::{Next, Screen};
use crate::context::Context;
use crate::play::{Journal, Setup};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::errand::Errand;
use crate::tui::keys::{self, Control, Intent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    /// A mode, by its classic options.
    Mode(Setup),
    Daily,
    Challenge,
    Record,
    Settings,
    Continue,
}

const CARDS: usize = 2;
const LIST_COLUMNS: usize = 4;
/// The cards, then the list, then Continue, which is drawn above them all.
const ENTRIES: [Entry; 11] = [
    Entry::Mode(Setup::RPS),
    Entry::Mode(Setup::WATCH),
    Entry::Mode(Setup::CRACK),
    Entry::Daily,
    Entry::Mode(Setup::DUEL),
    Entry::Challenge,
    Entry::Mode(Setup::ASSIST),
    Entry::Mode(Setup::LAB),
    Entry::Record,
    Entry::Settings,
    Entry::Continue,
];
const CONTINUE: usize = ENTRIES.len() - 1;

impl Entry {
    /// What Enter would play.
    fn setup(self, context: &Context) -> Option<Setup> {
        match self {
            Self::Mode(classic) => Some(context.last_options(classic)),
            Self::Daily => Some(Setup::Daily { day: context.today }),
            _ => None,
        }
    }

    fn name_and_pitch(self, lang: Lang) -> (String, String) {
        match self {
            Self::Mode(setup) => (lang.mode(setup), lang.pitch(setup)),
            Self::Daily => (lang.daily(), lang.daily_pitch()),
            Self::Challenge => (lang.challenge(), lang.challenge_pitch()),
            Self::Record => (lang.record(), lang.record_pitch()),
            Self::Settings => (lang.settings(), lang.settings_pitch()),
            Self::Continue => (lang.continue_game(), lang.continue_pitch()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Menu {
    selected: usize,
    unfinished: Option<Journal>,
}

impl Menu {
    fn entry(&self) -> Entry {
        ENTRIES[self.selected]
    }

    fn step(&mut self, direction: Intent) {
        let (at, last) = (self.selected, CONTINUE - 1);
        let columns_a_card = LIST_COLUMNS / CARDS;
        self.selected = match direction {
            Intent::Left | Intent::Down if at == CONTINUE => 0,
            Intent::Right if at == CONTINUE => 1,
            _ if at == CONTINUE => at,
            Intent::Left => at.saturating_sub(1),
            Intent::Right => (at + 1).min(last),
            Intent::Up if at < CARDS && self.unfinished.is_some() => CONTINUE,
            Intent::Up if at < CARDS => at,
            Intent::Up if at < CARDS + LIST_COLUMNS => (at - CARDS) / columns_a_card,
            Intent::Up => at - LIST_COLUMNS,
            Intent::Down if at < CARDS => CARDS + at * columns_a_card,
            Intent::Down if at + LIST_COLUMNS <= last => at + LIST_COLUMNS,
            _ => at,
        };
    }
}

impl Screen for Menu {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        let setup = self.entry().setup(context);
        match (intent, setup) {
            (Intent::Pick(entry), _) => {
                // A click plays a card at once. In the list, the first click only explains.
                let is_sure = entry < CARDS || entry == CONTINUE || entry == self.selected;
                self.selected = entry;
                if is_sure {
                    return self.update(Intent::Confirm, context);
                }
            }
            (Intent::OptionsOf(entry), _) => {
                self.selected = entry;
                return self.update(Intent::Options, context);
            }
            (Intent::Options, Some(setup)) => return Next::Open(Box::new(Options::new(setup))),
            (Intent::Confirm, Some(setup)) => return Next::begin(setup),
            (Intent::Confirm, None) => {
                return match self.entry() {
                    Entry::Challenge => Next::Open(Box::new(Challenge::default())),
                    Entry::Settings => Next::Open(Box::new(SettingsScreen::new(context))),
                    Entry::Record => Next::Errand(Errand::ReadStats),
                    _ => Next::Errand(Errand::Resume),
                };
            }
            _ => self.step(intent),
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, context);
    }

    fn controls(&self) -> Vec<Control> {
        match self.entry() {
            Entry::Mode(_) => vec![keys::ROAM, keys::PLAY, keys::OPTIONS],
            Entry::Record | Entry::Settings => vec![keys::ROAM, keys::OPEN],
            _ => vec![keys::ROAM, keys::PLAY],
        }
    }

    fn way_out(&self) -> Option<Control> {
        Some(keys::QUIT)
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        [Setup::RPS, Setup::WATCH].map(|setup| lang.rules(setup)).concat()
    }

    fn offer(&mut self, unfinished: Option<Journal>, context: &Context) {
        match unfinished {
            // Under a seed, the same keys must play the same game whatever is stored.
            Some(_) if unfinished != self.unfinished && !context.is_seeded => {
                self.selected = CONTINUE
            }
            None if self.selected == CONTINUE => self.selected = 0,
            _ => {}
        }
        self.unfinished = unfinished;
    }

    fn title(&self, _: Lang) -> Option<String> {
        None
    }
}
