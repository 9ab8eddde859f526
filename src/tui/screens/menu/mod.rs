//! The menu: a card for each of the two games, and the rest in a quiet list.

mod view;

use ratatui::layout::Rect;

use crate::context::Context;
use crate::play::{Activity, Journal, Mode};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Mode(Mode),
    Record,
    Settings,
    Continue,
}

const CARDS: usize = 2;
const LIST_COLUMNS: usize = 4;
/// It comes after the cards and the list, but is drawn above them all.
const CONTINUE: usize = Mode::ALL.len() + 2;

impl Entry {
    fn nth(index: usize) -> Self {
        let mut entries =
            Mode::ALL.map(Self::Mode).into_iter().chain([Self::Record, Self::Settings]);
        entries.nth(index).unwrap_or(Self::Continue)
    }

    /// The options that it would be played with, if it has any to choose.
    fn options(self, context: &Context) -> Option<Activity> {
        let Self::Mode(mode) = self else { return None };
        context.last_options(mode).filter(|_| mode != Mode::Daily)
    }

    fn transition(self, context: &Context) -> Transition {
        match self {
            Self::Mode(mode) => {
                context.last_options(mode).map_or(Transition::Challenge, Transition::Start)
            }
            Self::Record => Transition::Record,
            Self::Settings => Transition::Settings,
            Self::Continue => Transition::Resume,
        }
    }

    fn name_and_pitch(self, lang: Lang) -> (String, String) {
        match self {
            Self::Mode(mode) => (lang.mode(mode), lang.pitch(mode)),
            Self::Record => (lang.record(), lang.record_pitch()),
            Self::Settings => (lang.settings(), lang.settings_pitch()),
            Self::Continue => (lang.continue_game(), lang.continue_pitch()),
        }
    }
}

#[derive(Debug, Default)]
pub struct MenuScreen {
    selected: usize,
    unfinished: Option<Journal>,
}

impl MenuScreen {
    /// Takes the game that can be continued.
    pub fn offer(&mut self, unfinished: Option<Journal>, context: &Context) {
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

    fn entry(&self) -> Entry {
        Entry::nth(self.selected)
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

impl Screen for MenuScreen {
    fn update(&mut self, event: Event, context: &Context, out: &mut Outbox) {
        let Event::Intent(intent) = event else { return };
        // A click plays a card at once. In the list, the first click only explains.
        let is_sure = |entry| entry < CARDS || entry == CONTINUE || entry == self.selected;
        let plays =
            intent == Intent::Confirm || matches!(intent, Intent::Pick(entry) if is_sure(entry));
        match intent {
            Intent::Pick(entry) | Intent::OptionsOf(entry) => self.selected = entry,
            _ => self.step(intent),
        }
        match (intent, self.entry().options(context)) {
            (Intent::Options | Intent::OptionsOf(_), Some(activity)) => {
                out.go(Transition::Options(activity))
            }
            _ if plays => out.go(self.entry().transition(context)),
            _ => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, context);
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let enter = match self.entry() {
            Entry::Mode(_) | Entry::Continue => keys::PLAY,
            Entry::Record | Entry::Settings => keys::OPEN,
        };
        let options = self.entry().options(context).map(|_| keys::OPTIONS);
        let controls = [keys::NAVIGATE, enter].into_iter().chain(options);
        Chrome { title: None, way_out: Some(keys::QUIT), ..Chrome::new(String::new(), controls) }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules_of_both_games()
    }
}
