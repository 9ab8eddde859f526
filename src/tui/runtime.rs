//! The event loop: everything that happens comes in through one channel, and effects go out.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::app::{App, Effect, Msg, Now};
use super::canvas::Hotspots;
use super::keys::Intent;
use super::terminal::{self, Terminal};
use super::worker::Worker;
use super::{input, view};
use crate::context::{self, Context};
use crate::play::Journal;

const FRAME: Duration = Duration::from_millis(25);

enum Incoming {
    Terminal(io::Result<Event>),
    Message(Msg),
}

struct Runtime {
    app: App,
    terminal: Terminal,
    hotspots: Hotspots,
    worker: Worker,
    started: Instant,
}

pub fn run(game: Option<Journal>, context: Context) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let app = App::new(game, context, terminal::theme());
    let terminal = Terminal::take()?;
    forward_input(sender.clone());
    let worker = Worker::spawn(move |job, answer| {
        drop(sender.send(Incoming::Message(Msg::Answer(job, answer))))
    });

    let runtime =
        Runtime { app, terminal, hotspots: Hotspots::default(), worker, started: Instant::now() };
    match runtime.run(&inbox)? {
        Some(result) => writeln!(io::stdout(), "{result}"),
        None => Ok(()),
    }
}

impl Runtime {
    /// Returns the result to leave in the shell.
    fn run(mut self, inbox: &Receiver<Incoming>) -> io::Result<Option<String>> {
        let mut incoming = Incoming::Message(Msg::Resize(self.terminal.size()?));
        let mut is_stale = false;
        loop {
            let message = match incoming {
                Incoming::Terminal(event) => input::message(event?, &self.app, &self.hotspots),
                Incoming::Message(message) => Some(message),
            };
            if let Some(message) = message {
                is_stale = true;
                if let ControlFlow::Break(result) = self.handle(message)? {
                    return Ok(result);
                }
            }
            // A burst of input is taken in whole before the next frame.
            incoming = match inbox.try_recv() {
                Ok(incoming) => incoming,
                Err(_) => {
                    if std::mem::take(&mut is_stale) {
                        self.hotspots = self.terminal.draw(|frame| view(&self.app, frame))?;
                    }
                    self.wait(inbox)
                }
            };
        }
    }

    fn wait(&self, inbox: &Receiver<Incoming>) -> Incoming {
        let patience = if self.app.is_animating() { FRAME } else { Duration::MAX };
        inbox
            .recv_timeout(patience)
            .unwrap_or_else(|_| Incoming::Message(Msg::Tick(self.worker.progress())))
    }

    fn handle(&mut self, message: Msg) -> io::Result<ControlFlow<Option<String>>> {
        for effect in self
            .app
            .update(message, Now { elapsed: self.started.elapsed(), today: context::today() })
        {
            match effect {
                Effect::Ask(job, question) => self.worker.ask(job, question),
                Effect::Cancel(job) => self.worker.cancel(job),
                Effect::Copy(text) => self.terminal.copy(&text)?,
                Effect::Quit(result) => return Ok(ControlFlow::Break(result)),
                Effect::Suspend => {
                    let stopped = Instant::now();
                    self.terminal.suspend()?;
                    // The game's clock stands still meanwhile, and the window may have changed.
                    self.started += stopped.elapsed();
                    return self.handle(Msg::Resize(self.terminal.size()?));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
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

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|_| sender.send(Incoming::Message(Msg::Intent(Intent::Quit))))
    });
    Ok(())
}
