//! The history: a line a game, only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::format::{Head, Saved, Version};
use super::{Notice, Notices, read_all};
use crate::rps::Round;

/// No version line is longer, so a damaged one is not read to its end.
const VERSION_BYTES: u64 = 256;

#[derive(Clone, Debug)]
pub struct History {
    path: PathBuf,
    /// Holds how many damaged lines the player has been told of.
    told: PathBuf,
}

impl History {
    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("history.jsonl"), told: folder.join("history.told") }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        vec![self.path.clone(), self.told.clone()]
    }

    /// Whether the game is now safely on disk.
    pub fn append(&self, saved: &Saved, notices: &mut Notices) -> bool {
        let outcome = self.try_append(&saved.line());
        notices.saved(&self.path, outcome).is_some()
    }

    fn try_append(&self, line: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        file.lock()?;

        let mut first = Vec::new();
        BufReader::new((&file).take(VERSION_BYTES)).read_until(b'\n', &mut first)?;
        if Version::is_later(&encoding_rs::UTF_8.decode(&first).0) {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let mut text = Version::line();
        if !first.is_empty() {
            // A line that was cut off must not swallow this one.
            let mut last = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
            text = if last == *b"\n" { "" } else { "\n" }.to_owned();
        }
        file.write_all((text + line).as_bytes())?;
        file.sync_data()
    }

    /// Every game that can be read, oldest first.
    pub fn for_each(&self, notices: &mut Notices, mut visit: impl FnMut(Saved)) {
        let mut damaged = 0;
        for line in self.text(notices).lines().filter(|line| !line.trim().is_empty()) {
            match Saved::parse(line) {
                Some(saved) => visit(saved),
                None => damaged += usize::from(Version::of(line).is_none()),
            }
        }
        let told = fs::read_to_string(&self.told)
            .ok()
            .and_then(|count| count.trim().parse().ok())
            .unwrap_or(0);
        if damaged > told {
            notices.add(Notice::Damaged(self.path.clone(), damaged));
        }
        if damaged != told {
            // If this fails, the player is only told again.
            let _ = fs::write(&self.told, damaged.to_string());
        }
    }

    /// The last `most` rounds, by match and oldest first.
    pub fn last_rounds(&self, mut most: usize, notices: &mut Notices) -> Vec<Vec<Round>> {
        let mut matches = Vec::new();
        for saved in self.text(notices).lines().rev().filter_map(Saved::parse) {
            let rounds = saved.journal.rounds();
            let taken = rounds.len().min(most);
            matches.extend((taken > 0).then(|| rounds[rounds.len() - taken..].to_vec()));
            most -= taken;
            if most == 0 {
                break;
            }
        }
        matches.reverse();
        matches
    }

    /// Whether it holds such a game. Only lines with `clue` in them are parsed.
    pub fn has(&self, clue: &str, is_wanted: impl Fn(&Head) -> bool) -> bool {
        let text = self.text(&mut Notices::default());
        let lines = text.lines().filter(|line| line.contains(clue));
        lines.filter_map(Saved::parse).any(|saved| is_wanted(&saved.head))
    }

    /// Empty where there is nothing that this version can read.
    fn text(&self, notices: &mut Notices) -> String {
        let read = File::open(&self.path)
            .and_then(|file| file.lock_shared().and_then(|()| read_all(&file)));
        let bytes = notices.read(&self.path, read).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if text.lines().next().is_some_and(Version::is_later) {
            notices.add(Notice::Later(self.path.clone()));
            return String::new();
        }
        text.into_owned()
    }
}
