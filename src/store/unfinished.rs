//! Unfinished games: a file each, locked while it is played, with a line for every action.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::format::{self, Head, Saved, Version};
use super::{Notice, Notices, read_all};
use crate::play::{Action, Journal, Setup};

const GAME: &str = "game";
const SET_ASIDE: &str = "damaged";

/// The folder of unfinished games.
#[derive(Clone, Debug)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("unfinished"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.list(&[GAME, SET_ASIDE]).unwrap_or_default()
    }

    /// By the time of their last move.
    pub fn newest_first(&self, notices: &mut Notices) -> Vec<PathBuf> {
        let mut paths = notices.read(&self.0, self.list(&[GAME])).unwrap_or_default();
        paths.sort_by_cached_key(|path| {
            Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone()))
        });
        paths
    }

    /// Whether any file holds this setup, even one that another copy is playing.
    pub fn has(&self, setup: Setup) -> bool {
        let head = |path| Head::parse(fs::read_to_string(path).ok()?.lines().nth(1)?);
        self.files().into_iter().filter_map(head).any(|head| head.setup == setup)
    }

    /// The file gets its name only once it is locked and whole, so no other copy can take it.
    pub fn create(&self, head: &Head, journal: &Journal) -> io::Result<GameFile> {
        fs::create_dir_all(&self.0)?;
        let mut draft = NamedTempFile::new_in(&self.0)?;
        draft.as_file().lock()?;
        let text = Version::line() + &head.line() + &lines(journal.actions());
        draft.write_all(text.as_bytes())?;
        let path = self.0.join(&head.id).with_extension(GAME);
        Ok(GameFile {
            file: draft.persist(&path)?,
            path,
            actions: journal.actions().len(),
            bytes: text.len() as u64,
        })
    }

    fn list(&self, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
        let paths = fs::read_dir(&self.0)?.flatten().map(|entry| entry.path());
        Ok(paths
            .filter(|path| extensions.iter().any(|&ours| path.extension() == Some(ours.as_ref())))
            .collect())
    }
}

/// Locked for as long as it lives.
#[derive(Debug)]
pub struct GameFile {
    file: File,
    path: PathBuf,
    /// How much of the journal is written, and how long the file is up to there.
    actions: usize,
    bytes: u64,
}

impl GameFile {
    /// `None` also where another copy of the program has it.
    pub fn open(path: PathBuf, notices: &mut Notices) -> Option<(Saved, Self)> {
        let file = notices.read(&path, File::options().read(true).write(true).open(&path))?;
        // Whoever held the lock may have finished the game, and removed the file.
        file.try_lock().ok().filter(|()| path.exists())?;
        let bytes = notices.read(&path, read_all(&file))?;

        let mut lines = bytes
            .split_inclusive(|&byte| byte == b'\n')
            .map(|line| (line.len(), encoding_rs::UTF_8.decode(line).0));
        let (version, head) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        if Version::is_later(&version.1) {
            notices.add(Notice::Later(path));
            return None;
        }
        let aside = path.with_extension(SET_ASIDE);
        let mut sound = version.0 + head.0;
        let Some(head) =
            Head::parse(&head.1).filter(|game| head.1.ends_with('\n') && game.setup.is_stored())
        else {
            notices.saved(&path, fs::rename(&path, &aside))?;
            notices.add(Notice::SetAside(aside));
            return None;
        };

        let mut journal = Journal::new(head.setup);
        let is_sound = |line: &str, journal: &mut Journal| {
            line.ends_with('\n') && (line.trim().is_empty() || format::apply(journal, line.trim()))
        };
        sound += lines
            .take_while(|(_, line)| is_sound(line, &mut journal))
            .map(|(length, _)| length)
            .sum::<usize>();
        if sound < bytes.len() {
            // The game goes on from its last sound line, once the rest is safe.
            let copied = File::options()
                .append(true)
                .create(true)
                .open(&aside)
                .and_then(|mut copy| copy.write_all(&bytes));
            notices.saved(&path, copied.and_then(|()| file.set_len(sound as u64)))?;
            notices.add(Notice::SetAside(aside));
        }
        let file = Self { file, path, actions: journal.actions().len(), bytes: sound as u64 };
        Some((Saved { head, journal }, file))
    }

    /// After a write that failed half-way, the next one starts again from the last whole line.
    pub fn append(&mut self, journal: &Journal) -> io::Result<()> {
        let text = lines(journal.actions().get(self.actions..).unwrap_or_default());
        self.file.seek(SeekFrom::Start(self.bytes))?;
        self.file.write_all(text.as_bytes())?;
        self.actions = self.actions.max(journal.actions().len());
        self.bytes += text.len() as u64;
        Ok(())
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }
}

impl Drop for GameFile {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being spawned shares the descriptor.
        let _ = self.file.unlock();
    }
}

fn lines(actions: &[Action]) -> String {
    actions.iter().map(|&action| format::word(action) + "\n").collect()
}
