//! What is remembered between runs: the history, unfinished games and the settings.
//!
//! Nothing here stops a game. Whatever goes wrong becomes a [`Notice`], and play goes on.

mod format;
mod history;
mod notice;
mod settings;
mod stats;
mod unfinished;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use jiff::civil::Date;

use self::format::{Head, Saved};
use self::history::History;
pub use self::notice::Notice;
use self::notice::Notices;
pub use self::settings::{Pace, Settings, Shade};
pub use self::stats::{Past, Stats, Tally};
use self::unfinished::{GameFile, Shelf};
use crate::play::{Journal, Opponent, Setup};
use crate::rps::Round;

/// The learner starts from this many of the player's latest rounds, and `habits` pools them.
const RECENT_ROUNDS: usize = 2000;

/// Older unfinished games go into the history as abandoned.
const UNFINISHED_KEPT: usize = 10;

/// A game about to be played, new or resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Begun {
    pub journal: Journal,
    /// The `--name` that it was started with.
    pub name: Option<String>,
    /// A daily code that does not count.
    pub is_practice: bool,
    /// The player's latest matches, where the learner is to play.
    pub past: Vec<Vec<Round>>,
}

/// With no folders it reads and writes nothing.
#[derive(Debug, Default)]
pub struct Store {
    folders: Option<Folders>,
    playing: Option<Playing>,
    notices: Notices,
}

#[derive(Clone, Debug)]
struct Folders {
    settings: PathBuf,
    history: History,
    shelf: Shelf,
}

#[derive(Debug)]
struct Playing {
    head: Head,
    /// Made at the first move, so that a game only looked at leaves nothing behind.
    file: Option<GameFile>,
}

impl Store {
    /// Under `RECREO_HOME`, or else in the platform's usual folders.
    pub fn standard() -> Self {
        match (
            std::env::var_os("RECREO_HOME").filter(|home| !home.is_empty()),
            etcetera::choose_base_strategy(),
        ) {
            (Some(home), _) => Self::at(home.as_ref()),
            (None, Ok(base)) => {
                Self::with(&base.config_dir().join("recreo"), &base.data_dir().join("recreo"))
            }
            (None, Err(_)) => {
                let mut store = Self::default();
                store.notices.add(Notice::NotSaved("~".into(), io::ErrorKind::NotFound));
                store
            }
        }
    }

    pub fn at(home: &Path) -> Self {
        Self::with(home, home)
    }

    fn with(config: &Path, data: &Path) -> Self {
        let folders = Folders {
            settings: config.join("settings.json"),
            history: History::in_folder(data),
            shelf: Shelf::in_folder(data),
        };
        Self { folders: Some(folders), ..Self::default() }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.take_new()
    }

    pub fn settings(&mut self) -> Settings {
        self.folders
            .as_ref()
            .and_then(|folders| settings::load(&folders.settings, &mut self.notices))
            .unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        if let Some(folders) = &self.folders {
            settings::save(&folders.settings, settings, &mut self.notices);
        }
    }

    /// Starts on a game. A daily code that was left unfinished is resumed in its place.
    pub fn begin(&mut self, journal: Journal, name: Option<String>, today: Date) -> Begun {
        let mut head = Head::new(journal.setup, name, today);
        let is_daily = matches!(head.setup, Setup::Daily { .. });
        if let Some(resumed) =
            self.resume_if(today, |saved| is_daily && saved.head.setup == head.setup)
        {
            return resumed;
        }
        if let (Setup::Daily { day }, Some(Folders { history, shelf, .. })) =
            (head.setup, &self.folders)
        {
            head.is_practice = day != today
                || shelf.has(head.setup)
                || history.has("daily", |old| old.setup == head.setup);
        }
        self.take_up(head, journal, None)
    }

    /// Resumes the newest unfinished game that no other copy of the program is playing.
    pub fn resume(&mut self, today: Date) -> Option<Begun> {
        self.resume_if(today, |_| true)
    }

    /// Lets go of the game being played, and gives the one that [`Self::resume`] would resume.
    pub fn put_down(&mut self, today: Date) -> Option<Journal> {
        self.playing = None;
        self.unfinished(today).into_iter().next().map(|(saved, _)| saved.journal)
    }

    /// Appends what is new in the game being played, and at its end moves it to the history.
    pub fn keep(&mut self, journal: &Journal) {
        let (Some(folders), Some(playing)) = (&self.folders, &mut self.playing) else { return };
        if !journal.has_begun() {
            return;
        }
        let written = match &mut playing.file {
            Some(file) => file.append(journal),
            None => {
                folders.shelf.create(&playing.head, journal).map(|file| playing.file = Some(file))
            }
        };
        self.notices.saved(folders.shelf.path(), written);
        if let Some(Playing { head, file }) = self.playing.take_if(|_| journal.is_over()) {
            self.file_away(&Saved { head, journal: journal.clone() }, file);
        }
    }

    pub fn stats(&mut self, today: Date) -> Stats {
        self.unfinished(today);
        let mut stats = stats::Counter::default();
        if let Some(folders) = &self.folders {
            folders.history.for_each(&mut self.notices, |saved| stats.add(saved));
        }
        stats.finish(today)
    }

    /// The player's latest matches, oldest first.
    pub fn recent_rounds(&mut self) -> Vec<Vec<Round>> {
        self.folders
            .as_ref()
            .map(|folders| folders.history.last_rounds(RECENT_ROUNDS, &mut self.notices))
            .unwrap_or_default()
    }

    /// Removes recreo's own files, and nothing else from their folders.
    pub fn erase(&mut self) {
        self.playing = None;
        let Some(folders) = &self.folders else { return };
        for path in
            [folders.shelf.files(), folders.history.files(), settings::files(&folders.settings)]
                .concat()
        {
            let outcome = std::fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(error) } else { Ok(()) });
            self.notices.saved(&path, outcome);
        }
    }

    fn resume_if(&mut self, today: Date, is_wanted: impl Fn(&Saved) -> bool) -> Option<Begun> {
        self.playing = None;
        let (saved, file) =
            self.unfinished(today).into_iter().find(|(saved, _)| is_wanted(saved))?;
        Some(self.take_up(saved.head, saved.journal, Some(file)))
    }

    fn take_up(&mut self, head: Head, journal: Journal, file: Option<GameFile>) -> Begun {
        let has_learner = matches!(journal.setup, Setup::Rps { opponent: Opponent::Learner, .. });
        let begun = Begun {
            journal,
            name: head.name.clone(),
            is_practice: head.is_practice,
            past: if has_learner { self.recent_rounds() } else { Vec::new() },
        };
        self.playing = Some(Playing { head, file });
        begun
    }

    /// The games that can be continued, newest first and locked. The rest go into the history.
    fn unfinished(&mut self, today: Date) -> Vec<(Saved, GameFile)> {
        let mut kept = Vec::new();
        let Some(folders) = self.folders.clone() else { return kept };
        for path in folders.shelf.newest_first(&mut self.notices) {
            let Some((saved, file)) = GameFile::open(path, &mut self.notices) else { continue };
            let has_place =
                kept.len() < UNFINISHED_KEPT || saved.head.setup == (Setup::Daily { day: today });
            if has_place && !saved.journal.is_over() {
                kept.push((saved, file));
            } else if folders.history.has(&saved.head.id, |head| head.id == saved.head.id) {
                // The program stopped between writing the history and removing this file.
                self.notices.saved(folders.shelf.path(), file.remove());
            } else {
                self.file_away(&saved, Some(file));
            }
        }
        kept
    }

    /// The game's own file goes only once the history has it.
    fn file_away(&mut self, saved: &Saved, file: Option<GameFile>) {
        let Some(folders) = &self.folders else { return };
        if let (true, Some(file)) = (folders.history.append(saved, &mut self.notices), file) {
            self.notices.saved(folders.shelf.path(), file.remove());
        }
    }
}

/// As many bytes as the file says it has, since a device in its place may never end.
fn read_all(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(file.metadata()?.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}
