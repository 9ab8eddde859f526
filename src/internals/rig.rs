//! The full-screen app without a terminal, threads or a clock.

use std::path::Path;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::Date;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;

use crate::cli::{self, Request, Task};
use crate::mastermind::solver::{Cancel, Progress, Solver};
use crate::store::Store;
pub use crate::tui::Depth;
use crate::tui::{self, App, Effect, Hotspots, Msg, Now, Theme};

const TODAY: Date = jiff::civil::date(2027, 1, 6);

#[derive(Debug)]
pub struct Rig {
    app: App,
    terminal: Terminal<TestBackend>,
    hotspots: Hotspots,
    solver: Solver,
    store: Store,
    now: Now,
    /// Set once the app has quit, to what it left in the shell.
    pub parting: Option<String>,
    pub clipboard: Option<String>,
}

impl Rig {
    /// Starts at 80×24, as `recreo` would with these arguments, and stores nothing.
    pub fn start(arguments: &str) -> Self {
        Self::with_store(arguments, Store::default())
    }

    /// The same, with `home` as `RECREO_HOME`.
    pub fn start_in(home: &Path, arguments: &str) -> Self {
        Self::with_store(arguments, Store::at(home))
    }

    fn with_store(arguments: &str, mut store: Store) -> Self {
        let Some(Request { task: Task::Play(game), mut context, .. }) =
            cli::parse_line(arguments, store.settings())
        else {
            panic!("{arguments:?} opens no screen")
        };
        context.today = TODAY;
        let Ok(terminal) = Terminal::new(TestBackend::new(0, 0));
        let (app, first) = App::new(game, context, Theme::new(Depth::Full, false, None));
        let (hotspots, solver) = Default::default();
        let now = Now { elapsed: Duration::ZERO, today: TODAY };
        let mut rig =
            Self { app, terminal, hotspots, solver, store, now, parting: None, clipboard: None };
        rig.carry_out(first);
        rig.resize(80, 24);
        rig
    }

    pub fn theme(&mut self, depth: Depth, is_light: bool) -> &mut Self {
        self.app.theme = Theme::new(depth, is_light, None);
        self.draw()
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        if let Some(message) = tui::message(event, &self.app, &self.hotspots) {
            self.send(message);
        }
        self.draw()
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.event(Event::Key(key.into()))
    }

    /// A line feed is Enter, and Tab and Esc are their own characters.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.press(match letter {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(letter),
            });
        }
        self
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the lowest place where the screen shows `text`.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let places = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, row)| Some((line[..line.find(text)?].chars().count(), row)));
        let (column, row) = places.last().unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click(column as u16, row)
    }

    pub fn resize(&mut self, columns: u16, lines: u16) -> &mut Self {
        self.terminal.backend_mut().resize(columns, lines);
        self.event(Event::Resize(columns, lines))
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now.elapsed += Duration::from_millis(milliseconds);
        self.send(Msg::Tick(0.0));
        self.draw()
    }

    pub fn draw(&mut self) -> &mut Self {
        let Ok(_) = self.terminal.draw(|frame| self.hotspots = tui::view(&self.app, frame));
        self
    }

    pub fn is_animating(&self) -> bool {
        self.app.is_animating()
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    pub fn screen(&self) -> String {
        let lines = self.buffer().area.rows().map(|line| {
            let text: String = line.positions().map(|cell| self.buffer()[cell].symbol()).collect();
            text.trim_end().to_owned() + "\n"
        });
        lines.collect()
    }

    fn send(&mut self, message: Msg) {
        self.app.update(message, self.now).into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Ask(job, question) => {
                if let Some(answer) =
                    question.put_to(&mut self.solver, &Progress::default(), &Cancel::default())
                {
                    self.send(Msg::Answer(job, answer));
                }
            }
            Effect::Store(errand) => errand
                .run(&mut self.store, TODAY)
                .into_iter()
                .for_each(|news| self.send(Msg::Store(news))),
            Effect::Copy(text) => self.clipboard = Some(text),
            Effect::Quit(result) => self.parting = Some(result.unwrap_or_default()),
            Effect::Cancel(_) | Effect::Suspend => {}
        }
    }
}
