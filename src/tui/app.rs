//! The state of the program, and `update`: no I/O, no clock and no threads.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::errand::{Errand, News};
use super::help::Help;
use super::keys::{self, Control, Intent};
use super::screens::{self, Next, Screen};
use super::theme::Theme;
use crate::context::Context;
use crate::play::{Answer, Journal, Question};
use crate::store::{Notice, Pace};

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
    Store(News),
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
    Store(Errand),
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
    /// Shown until the next key.
    pub(super) notices: Vec<Notice>,
    pub(super) is_unsaved: bool,
    size: Size,
    pub(super) now: Now,
    pub(super) progress: f64,
    result_since: Option<Duration>,
    /// What the solver is working on, as job `last_job`.
    asked: Option<Question>,
    last_job: JobId,
}

impl App {
    /// Opens on a game, or with none on the menu. Send it its size once its first effect is done.
    pub fn new(game: Option<Journal>, context: Context, theme: Theme) -> (Self, Effect) {
        let app = Self {
            screen: screens::menu(),
            has_menu: game.is_none(),
            context,
            theme,
            help: None,
            behind: Vec::new(),
            notices: Vec::new(),
            is_unsaved: false,
            size: Size::ZERO,
            now: Now::default(),
            progress: 0.0,
            result_since: None,
            asked: None,
            last_job: JobId::default(),
        };
        let errand =
            game.map_or(Errand::PutDown, |game| Errand::Begin(game, app.context.name.clone()));
        (app, Effect::Store(errand))
    }

    pub fn update(&mut self, message: Msg, now: Now) -> Vec<Effect> {
        self.animate(now.elapsed.saturating_sub(self.now.elapsed));
        (self.now, self.context.today) = (now, now.today);
        let (actions, settings) = (self.actions(), self.context.settings.clone());

        let effect = self.receive(message);
        self.animate(Duration::ZERO);

        // Saving comes first, so that whatever ends the program finds it done.
        let mut effects = Vec::new();
        if let Some(journal) = self.screen.journal().filter(|_| self.actions() != actions) {
            effects.push(Effect::Store(Errand::Keep(journal.clone())));
        }
        if self.context.settings != settings && effect != Some(Effect::Store(Errand::Erase)) {
            effects.push(Effect::Store(Errand::SaveSettings(self.context.settings.clone())));
        }
        effects.extend(self.keep_solver_busy());
        effects.extend(effect);
        effects
    }

    fn receive(&mut self, message: Msg) -> Option<Effect> {
        match message {
            Msg::Intent(intent) => return self.obey(intent),
            Msg::Paste(text) if self.has_text_field() => {
                for letter in text.chars().take(PASTE_LETTERS) {
                    self.screen.type_letter(letter, &mut self.context);
                }
            }
            Msg::Resize(size) => self.size = size,
            Msg::Tick(progress) => self.progress = progress,
            Msg::Answer(job, answer) if job == self.last_job && self.asked.is_some() => {
                self.asked = None;
                self.screen.hear(answer);
            }
            Msg::Paste(_) | Msg::Answer(..) => {}
            Msg::Store(News::Begun(begun)) => {
                let game = screens::open(self.context.adopt(begun), &mut self.context);
                let is_at_menu = self.has_menu && self.behind.is_empty();
                return self.go(if is_at_menu { Next::Open(game) } else { Next::Become(game) });
            }
            Msg::Store(News::Unfinished(game)) => self.screen.offer(game, &self.context),
            Msg::Store(News::Stats(stats)) => return self.go(Next::Open(screens::record(*stats))),
            Msg::Store(News::Notice(notice)) => {
                self.is_unsaved |= matches!(notice, Notice::NotSaved(..));
                self.notices.push(notice);
            }
        }
        None
    }

    /// Moves the animation on at the player's pace, and notes when it reaches a result.
    fn animate(&mut self, by: Duration) {
        if self.is_playing() && self.screen.is_animating() {
            match self.context.settings.pace {
                Pace::Slow => self.screen.advance(by * 2 / 3),
                Pace::Normal => self.screen.advance(by),
                Pace::Fast => self.screen.advance(by * 2),
                Pace::None => self.screen.skip(),
            }
        }
        self.result_since =
            self.result().map(|_| self.result_since.unwrap_or(self.now.elapsed + by));
    }

    fn actions(&self) -> Option<usize> {
        self.screen.journal().map(|journal| journal.actions().len())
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

    fn obey(&mut self, intent: Intent) -> Option<Effect> {
        let is_guarded =
            self.result_since.is_some_and(|since| self.now.elapsed < since + RESULT_GUARD);
        self.notices.clear();
        match (intent, &mut self.help) {
            (Intent::Quit, _) => return Some(Effect::Quit(self.result())),
            (Intent::Suspend, _) => return Some(Effect::Suspend),
            _ if intent == Intent::Dismiss || is_guarded || !fits(self.size) => {}
            (Intent::Up | Intent::Down, Some(help)) => help.scroll(intent, self.size),
            (_, Some(_)) => self.help = None,
            (Intent::Help, None) => {
                let sections = self.screen.help(self.context.lang);
                self.help = Some(Help::new(sections, self.screen_controls(), self.context.lang));
            }
            (Intent::Type(letter), None) => self.screen.type_letter(letter, &mut self.context),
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
                return Some(Effect::Store(Errand::Begin(journal, self.context.name.clone())));
            }
            Next::Errand(errand) => return Some(Effect::Store(errand)),
            Next::Copy(text) => return Some(Effect::Copy(text)),
            Next::Back => {
                let Some(screen) = self.behind.pop() else {
                    return Some(Effect::Quit(self.result()));
                };
                self.screen = screen;
                if self.has_menu && self.behind.is_empty() {
                    self.context.leave_game();
                    return Some(Effect::Store(Errand::PutDown));
                }
            }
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
    use crate::mastermind::solver::Strategy;
    use crate::mastermind::{Board, Game, code};
    use crate::play::{Action, Setup};
    use crate::store::{Begun, Settings};
    use crate::text::Lang;

    fn watching(secret: &str) -> App {
        let context = Context::new(Lang::En, Lang::En, Settings::default(), Some(1));
        let (mut app, _) = App::new(None, context, Theme::PLAIN);
        app.update(Msg::Resize(Size::new(80, 24)), Now::default());
        let journal = Journal::replay(Setup::WATCH, [Action::Hide(code(secret))]).unwrap();
        let begun =
            Begun { journal: journal.clone(), name: None, is_practice: false, past: Vec::new() };
        let opening = Question::Guess(Game::new(Board::CLASSIC), Strategy::Logical);
        assert_eq!(
            app.update(Msg::Store(News::Begun(begun)), Now::default()),
            [Effect::Store(Errand::Keep(journal)), Effect::Ask(JobId(1), opening)]
        );
        app
    }

    #[test]
    fn leaving_the_board_cancels_the_solver() {
        let effects = watching("3632").update(Msg::Intent(Intent::Back), Now::default());
        assert_eq!(effects, [Effect::Cancel(JobId(1)), Effect::Store(Errand::PutDown)]);
    }

    #[test]
    fn an_answer_to_an_older_question_is_dropped() {
        let mut app = watching("3632");
        app.update(Msg::Answer(JobId(0), Answer::Guess(code("1111"))), Now::default());
        assert_eq!(app.actions(), Some(1));
        app.update(Msg::Answer(JobId(1), Answer::Guess(code("1111"))), Now::default());
        assert_eq!(app.actions(), Some(2));
    }
}
