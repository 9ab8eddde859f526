//! The screens. Each keeps its state, its `update` and its `view` side by side.

mod assist;
mod challenge;
mod crack;
mod duel;
mod hide;
mod lab;
mod menu;
mod options;
mod record;
mod review;
mod rps;
mod settings;
mod watch;

use std::fmt::Debug;
use std::time::Duration;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::errand::Errand;
use super::keys::{self, Control, Intent};
use crate::context::Context;
use crate::play::{Answer, Journal, Question, Setup, Stage};
use crate::store::Stats;
use crate::text::{Lang, Section};

pub trait Screen: Debug {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next;

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context);

    /// The keys that work now. The app adds help, the way out, and Enter at a result.
    fn controls(&self) -> Vec<Control>;

    fn help(&self, lang: Lang) -> Vec<Section>;

    /// For the left of the header. Without one there is no header.
    fn title(&self, lang: Lang) -> Option<String>;

    /// For the right of the header, least important first.
    fn status(&self, _context: &Context) -> Vec<String> {
        Vec::new()
    }

    /// The key that leaves, where it is not the usual one.
    fn way_out(&self) -> Option<Control> {
        None
    }

    /// While this holds, every letter goes to `type_letter` and none is a shortcut.
    fn has_text_field(&self) -> bool {
        false
    }

    fn type_letter(&mut self, _letter: char, _context: &mut Context) {}

    fn is_animating(&self) -> bool {
        false
    }

    fn advance(&mut self, _by: Duration) {}

    /// Ends the animation at once.
    fn skip(&mut self) {}

    /// What the screen is waiting to hear from the solver.
    fn question(&self) -> Option<Question> {
        None
    }

    fn hear(&mut self, _answer: Answer) {}

    /// The result, in words for the shell, once the screen shows it.
    fn result(&self, _context: &Context) -> Option<String> {
        None
    }

    /// What Enter offers at a result.
    fn again(&self) -> Control {
        keys::PLAY_AGAIN
    }

    /// Whether the result is only of one part of the game, so that Enter leads on to the next.
    fn goes_on(&self) -> bool {
        false
    }

    /// Tells the menu which game can be continued.
    fn offer(&mut self, _unfinished: Option<Journal>, _context: &Context) {}

    /// The game being played.
    fn journal(&self) -> Option<&Journal> {
        None
    }
}

/// Where an intent leads.
#[derive(Debug)]
pub enum Next {
    Stay,
    /// Esc there comes back here.
    Open(Box<dyn Screen>),
    Become(Box<dyn Screen>),
    /// A new game, which takes the place of any screen but the menu.
    Begin(Journal),
    Back,
    /// Stays, until the store has something to show.
    Errand(Errand),
    /// Stays, and puts this on the clipboard.
    Copy(String),
}

impl Next {
    pub fn begin(setup: Setup) -> Self {
        Self::Begin(Journal::new(setup))
    }
}

pub fn menu() -> Box<dyn Screen> {
    Box::new(menu::Menu::default())
}

pub fn record(stats: Stats) -> Box<dyn Screen> {
    Box::new(record::Record::new(stats))
}

/// The screen that plays a game's next action.
pub fn open(journal: Journal, context: &mut Context) -> Box<dyn Screen> {
    match context.stage(journal) {
        Stage::Match(game) => Box::new(rps::Rps::new(*game)),
        Stage::Hide(journal) => Box::new(hide::Hide::new(journal)),
        Stage::Watch(watch) => Box::new(watch::Watching::new(watch)),
        Stage::Crack(crack) => Box::new(crack::Cracking::new(crack)),
        Stage::DuelResult(journal) => Box::new(duel::DuelResult::new(journal)),
        Stage::Assist(assist) => Box::new(assist::Assisting::new(assist)),
        Stage::Lab(board) => Box::new(lab::Lab::new(board)),
    }
}
