//! From the command line to a front end, and back to an exit status.

mod analyze;
mod command;
mod errors;
mod habits;
mod request;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

pub use request::{Request, Task};

use crate::line::{self, Console, Event, Format, Stop};
use crate::mastermind::share;
use crate::play::Situation;
use crate::text::Lang;
use crate::tui;

/// Why the program ends without success.
#[derive(Debug)]
pub enum Failure {
    /// A wrong argument, already worded.
    Usage(String),
    /// A question with no answer, already worded.
    Unanswerable(String),
    Stopped(Stop),
}

impl<T: Into<Stop>> From<T> for Failure {
    fn from(stop: T) -> Self {
        Self::Stopped(stop.into())
    }
}

/// Runs recreo with the arguments, the environment and the terminal of this process.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let lang = command::lang_flag(&arguments)
        .unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    let (message, status) = match serve(&arguments, lang) {
        Ok(()) | Err(Failure::Stopped(Stop::Quit)) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => (message, 2),
        Err(Failure::Unanswerable(message)) => (message, 1),
        Err(Failure::Stopped(Stop::InputEnded)) => (lang.input_ended(), 1),
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Stopped(Stop::Io(error))) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Stopped(Stop::Io(error))) => (lang.io_failed(&error.to_string()), 1),
    };
    // `eprintln!` would panic on a terminal that is gone.
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}

fn serve(arguments: &[OsString], lang: Lang) -> Result<(), Failure> {
    let matches = match command::build(lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(errors::worded(&error, lang)));
        }
        Err(help) => return Ok(help.print()?),
    };
    let Request { task, context, format } = Request::read(&matches, lang)?;
    let task = match task {
        Task::Play(journal) if format.is_none() && has_screen() => {
            return Ok(tui::run(journal, context)?);
        }
        task => task,
    };
    let console = &mut Console::standard(context, format.unwrap_or(Format::Plain));
    match task {
        Task::Play(journal) => line::run(console, journal)?,
        Task::Share(board, secret) => {
            let share = share::encode(board, secret);
            console.tell(&Event::Start { share: &share }, &share)?;
        }
        Task::Advise(assist) => {
            line::advise(console, &assist)?;
            if let Situation::Contradiction { suspects } = assist.situation() {
                return Err(Failure::Unanswerable(lang.contradiction(suspects)));
            }
        }
        Task::Review(game) => line::review(console, game)?,
        Task::Habits(Some(file)) => habits::run(console, &file)?,
        Task::Habits(None) => line::habits(console, 1, &[], &lang.stored_rounds(0))?,
        Task::Analyze { board, plan, threads, lists_games } => {
            analyze::run(console, board, plan, threads, lists_games)?
        }
    }
    Ok(())
}

fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
