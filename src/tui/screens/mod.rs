//! The screens. Each keeps its state, its `update` and its `view` side by side.

mod hide;
mod menu;
mod rps;
mod watch;

use std::fmt::Debug;
use std::time::Duration;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::{self, Control, Intent};
use crate::context::{Context, Start};
use crate::play::{Answer, Question, Watch};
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
    fn status(&self, _lang: Lang) -> Vec<String> {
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

    fn type_letter(&mut self, _letter: char) {}

    fn is_animating(&self) -> bool {
        false
    }

    fn advance(&mut self, _by: Duration) {}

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
}

/// Where an intent leads.
#[derive(Debug)]
pub enum Next {
    Stay,
    /// Esc there comes back here.
    Open(Box<dyn Screen>),
    Become(Box<dyn Screen>),
    Back,
}

pub fn open(start: Start, context: &mut Context) -> Box<dyn Screen> {
    match start {
        Start::Menu => Box::new(menu::Menu::default()),
        Start::Rps(length) => Box::new(rps::Rps::new(length, context)),
        Start::Mastermind(board, None) => Box::new(hide::Hide::new(board)),
        Start::Mastermind(board, Some(secret)) => {
            Box::new(watch::Watching::new(Watch::new(board, secret)))
        }
    }
}
