//! The event loop: everything that happens comes in through one channel, and effects go out.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::app::{App, Effect, Msg, Now};
use super::canvas::Hotspots;
use super::terminal::{self, Terminal};
use super::worker::Worker;
use super::{input, view};
use crate::context::{self, Context};
use crate::play::Journal;
use crate::store::Store;

const FRAME: Duration = Duration::from_millis(25);

enum Incoming {
    Terminal(io::Result<Event>),
    Message(Msg),
}

struct Runtime {
    app: App,
    terminal: Terminal,
    hotspots: Hotspots,
    /// The app has had a message since the last frame.
    is_stale: bool,
    worker: Worker,
    store: Store,
    started: Instant,
}

/// Going on, or quitting with the result to leave in the shell.
type Flow = ControlFlow<Option<String>>;

pub fn run(game: Option<Journal>, context: Context, store: Store) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let (app, first) = App::new(game, context, terminal::theme());
    let terminal = Terminal::take()?;
    forward_input(sender.clone());
    let worker = Worker::spawn(move |job, answer| {
        drop(sender.send(Incoming::Message(Msg::Answer(job, answer))))
    });

    let runtime = Runtime {
        app,
        terminal,
        hotspots: Hotspots::default(),
        is_stale: false,
        worker,
        store,
        started: Instant::now(),
    };
    match runtime.run(first, &inbox)? {
        Some(result) => writeln!(io::stdout(), "{result}"),
        None => Ok(()),
    }
}

impl Runtime {
    fn run(mut self, first: Effect, inbox: &Receiver<Incoming>) -> io::Result<Option<String>> {
        if let Flow::Break(result) = self.settle(vec![first])? {
            return Ok(result);
        }
        let mut incoming = Incoming::Message(Msg::Resize(self.terminal.size()?));
        loop {
            // A click is looked up in the last frame, which must be of the screen that will get it.
            if matches!(incoming, Incoming::Terminal(Ok(Event::Mouse(_)))) {
                self.draw_if_stale()?;
            }
            let message = match incoming {
                Incoming::Terminal(event) => input::message(event?, &self.app, &self.hotspots),
                Incoming::Message(message) => Some(message),
            };
            if let Some(message) = message {
                self.is_stale = true;
                let effects = self.update(message);
                if let Flow::Break(result) = self.settle(effects)? {
                    return Ok(result);
                }
            }
            // A burst of input is taken in whole before the next frame.
            incoming = match inbox.try_recv() {
                Ok(incoming) => incoming,
                Err(_) => {
                    self.draw_if_stale()?;
                    self.wait(inbox)
                }
            };
        }
    }

    fn draw_if_stale(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_stale) {
            self.hotspots = self.terminal.draw(|frame| view(&self.app, frame))?;
        }
        Ok(())
    }

    fn wait(&self, inbox: &Receiver<Incoming>) -> Incoming {
        let patience = if self.app.is_animating() { FRAME } else { Duration::MAX };
        inbox
            .recv_timeout(patience)
            .unwrap_or_else(|_| Incoming::Message(Msg::Tick(self.worker.progress())))
    }

    fn update(&mut self, message: Msg) -> Vec<Effect> {
        self.app.update(message, Now { elapsed: self.started.elapsed(), today: context::today() })
    }

    /// Carries out effects, and those that their outcomes lead to, before any more input is read.
    fn settle(&mut self, effects: Vec<Effect>) -> io::Result<Flow> {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Ask(job, question) => self.worker.ask(job, question),
                Effect::Cancel(job) => self.worker.cancel(job),
                Effect::Store(errand) => {
                    for news in errand.run(&mut self.store, self.app.context.today) {
                        effects.extend(self.update(Msg::Store(news)));
                    }
                }
                Effect::Copy(text) => self.terminal.copy(&text)?,
                Effect::Suspend => {
                    let stopped = Instant::now();
                    self.terminal.suspend()?;
                    // The game's clock stands still meanwhile, and the window may have changed.
                    self.started += stopped.elapsed();
                    effects.extend(self.update(Msg::Resize(self.terminal.size()?)));
                }
                Effect::Quit(result) => return Ok(Flow::Break(result)),
            }
        }
        Ok(Flow::Continue(()))
    }
}

/// Never joined: once the window is closed, `event::read` may not return.
fn forward_input(sender: Sender<Incoming>) {
    std::thread::spawn(move || while sender.send(Incoming::Terminal(event::read())).is_ok() {});
}

/// A signal to end is the player leaving, so the terminal is put back in the usual way.
#[cfg(unix)]
fn forward_signals(sender: Sender<Incoming>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::keys::Intent;

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            let _ = sender.send(Incoming::Message(Msg::Intent(Intent::Quit)));
        }
    });
    Ok(())
}
