//! The state of the program, and `update`: no I/O, no clock and no threads.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::help::Help;
use super::keys::{self, Control, Intent};
use super::screens::{self, Next, Screen};
use super::theme::Theme;
use crate::context::Context;
use crate::play::{Answer, Journal, Question};

/// A key meant for the last move must not dismiss the result.
const RESULT_GUARD: Duration = Duration::from_millis(300);

/// No field holds more, so the rest of a huge paste costs nothing.
const PASTE_LETTERS: usize = 256;

/// With side panels folded away, every screen fits this.
pub const LEAST_SIZE: Size = Size::new(48, 18);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Intent(Intent),
    Paste(String),
    Resize(Size),
    /// Time has passed, and the solver has come this far with its job.
    Tick(f64),
    Answer(JobId, Answer),
}

/// When a message arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    pub elapsed: Duration,
    pub today: Date,
}

/// Work for the runtime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Ask(JobId, Question),
    Cancel(JobId),
    Copy(String),
    Suspend,
    /// With the result to leave in the shell, if there is one.
    Quit(Option<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(u64);

#[derive(Debug)]
pub struct App {
    pub context: Context,
    pub theme: Theme,
    pub(super) screen: Box<dyn Screen>,
    pub(super) help: Option<Help>,
    /// The screens that Esc goes back to.
    behind: Vec<Box<dyn Screen>>,
    has_menu: bool,
    size: Size,
    pub(super) now: Now,
    pub(super) progress: f64,
    result_since: Option<Duration>,
    /// What the solver is working on, as job `last_job`.
    asked: Option<Question>,
    last_job: JobId,
}

impl App {
    /// The app waits for its first [`Msg::Resize`].
    pub fn new(game: Option<Journal>, mut context: Context, theme: Theme) -> Self {
        Self {
            has_menu: game.is_none(),
            screen: game.map_or_else(screens::menu, |game| screens::open(game, &mut context)),
            context,
            theme,
            help: None,
            behind: Vec::new(),
            size: Size::ZERO,
            now: Now::default(),
            progress: 0.0,
            result_since: None,
            asked: None,
            last_job: JobId::default(),
        }
    }

    pub fn update(&mut self, message: Msg, now: Now) -> Vec<Effect> {
        if self.is_playing() && self.screen.is_animating() {
            self.screen.advance(now.elapsed.saturating_sub(self.now.elapsed));
        }
        (self.now, self.context.today) = (now, now.today);
        self.note_result();

        let mut effects = Vec::new();
        match message {
            Msg::Intent(intent) => effects.extend(self.obey(intent)),
            Msg::Paste(text) if self.has_text_field() => {
                text.chars().take(PASTE_LETTERS).for_each(|letter| self.screen.type_letter(letter));
            }
            Msg::Resize(size) => self.size = size,
            Msg::Answer(job, answer) if job == self.last_job && self.asked.is_some() => {
                self.asked = None;
                self.screen.hear(answer);
            }
            Msg::Tick(progress) => self.progress = progress,
            Msg::Paste(_) | Msg::Answer(..) => {}
        }
        self.note_result();
        effects.extend(self.keep_solver_busy());
        effects
    }

    /// Whether the runtime must keep ticking. If not, it sleeps until something happens.
    pub fn is_animating(&self) -> bool {
        self.is_playing() && (self.screen.is_animating() || self.asked.is_some())
    }

    pub(super) fn has_text_field(&self) -> bool {
        self.is_playing() && self.screen.has_text_field()
    }

    /// The keys that work now.
    pub(super) fn controls(&self) -> Vec<Control> {
        match &self.help {
            Some(help) => help.controls(self.size),
            None => self.screen_controls(),
        }
    }

    fn screen_controls(&self) -> Vec<Control> {
        let mut controls = self.screen.controls();
        // A game started by its command ends the program; one from the menu can be played again.
        let (at_result, way_out) = match self.behind.len() {
            0 => (keys::FINISH, keys::BACK_TO_SHELL),
            1 if self.has_menu => (self.screen.again(), keys::BACK_TO_MENU),
            _ => (keys::DONE, keys::BACK),
        };
        if self.result().is_some() {
            controls.insert(0, if self.screen.goes_on() { keys::GO_ON } else { at_result });
        }
        controls.extend([keys::HELP, self.screen.way_out().unwrap_or(way_out)]);
        controls
    }

    fn is_playing(&self) -> bool {
        self.help.is_none() && fits(self.size)
    }

    fn result(&self) -> Option<String> {
        self.screen.result(&self.context)
    }

    fn note_result(&mut self) {
        self.result_since = self.result().map(|_| self.result_since.unwrap_or(self.now.elapsed));
    }

    fn obey(&mut self, intent: Intent) -> Option<Effect> {
        let is_guarded =
            self.result_since.is_some_and(|since| self.now.elapsed < since + RESULT_GUARD);
        match (intent, &mut self.help) {
            (Intent::Quit, _) => return Some(Effect::Quit(self.result())),
            (Intent::Suspend, _) => return Some(Effect::Suspend),
            _ if is_guarded || !fits(self.size) => {}
            (Intent::Up | Intent::Down, Some(help)) => help.scroll(intent, self.size),
            (_, Some(_)) => self.help = None,
            (Intent::Help, None) => {
                let sections = self.screen.help(self.context.lang);
                self.help = Some(Help::new(sections, self.screen_controls(), self.context.lang));
            }
            (Intent::Type(letter), None) => self.screen.type_letter(letter),
            (_, None) => {
                let next = self.screen.update(intent, &mut self.context);
                return self.go(next);
            }
        }
        None
    }

    fn go(&mut self, next: Next) -> Option<Effect> {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.behind.push(std::mem::replace(&mut self.screen, screen)),
            Next::Become(screen) => self.screen = screen,
            Next::Begin(journal) => {
                let game = screens::open(journal, &mut self.context);
                return self.go(if self.behind.is_empty() {
                    Next::Open(game)
                } else {
                    Next::Become(game)
                });
            }
            Next::Copy(text) => return Some(Effect::Copy(text)),
            Next::Back => match self.behind.pop() {
                Some(screen) => self.screen = screen,
                None => return Some(Effect::Quit(self.result())),
            },
        }
        None
    }

    /// Screens only say what they want to know, so leaving one cannot leave a search running.
    fn keep_solver_busy(&mut self) -> Vec<Effect> {
        let wanted = self.screen.question();
        if wanted == self.asked {
            return Vec::new();
        }
        let cancel = self.asked.take().map(|_| Effect::Cancel(self.last_job));
        (self.asked, self.progress) = (wanted.clone(), 0.0);
        let ask = wanted.map(|question| {
            self.last_job.0 += 1;
            Effect::Ask(self.last_job, question)
        });
        cancel.into_iter().chain(ask).collect()
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= LEAST_SIZE.width && size.height >= LEAST_SIZE.height
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::mastermind::solver::Strategy;
    use crate::mastermind::{Board, Game, code};
    use crate::text::Lang;
    use crate::tui::Depth;

    fn send(app: &mut App, intent: Intent) -> Vec<Effect> {
        app.update(Msg::Intent(intent), Now::default())
    }

    fn watching(secret: &str) -> App {
        let context = Context {
            lang: Lang::En,
            name: None,
            dice: Dice::seeded(1),
            today: Date::default(),
            options: Vec::new(),
        };
        let mut app = App::new(None, context, Theme::new(Depth::Full, false, None));
        app.update(Msg::Resize(Size::new(80, 24)), Now::default());
        send(&mut app, Intent::Pick(1));
        app.update(Msg::Paste(secret.to_owned()), Now::default());
        let opening = Question::Guess(Game::new(Board::CLASSIC), Strategy::Logical);
        assert_eq!(send(&mut app, Intent::Confirm), [Effect::Ask(JobId(1), opening)]);
        app
    }

    #[test]
    fn leaving_the_board_cancels_the_solver() {
        assert_eq!(send(&mut watching("3632"), Intent::Back), [Effect::Cancel(JobId(1))]);
    }

    #[test]
    fn an_answer_to_an_older_question_is_dropped() {
        let mut app = watching("3632");
        assert_eq!(
            app.update(Msg::Answer(JobId(0), Answer::Guess(code("1111"))), Now::default()),
            []
        );
        assert_eq!(
            app.update(Msg::Answer(JobId(1), Answer::Guess(code("1111"))), Now::default()).len(),
            1
        );
    }
}
