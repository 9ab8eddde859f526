//! Trouble with a stored file, which the player is told of while play goes on.

use std::io;
use std::path::{Path, PathBuf};

use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved(PathBuf, io::ErrorKind),
    Unreadable(PathBuf, io::ErrorKind),
    /// A later version wrote this file, so it is left as it is.
    Later(PathBuf),
    /// So many lines of this file make no sense. They stay where they are.
    Damaged(PathBuf, usize),
    /// What made no sense in a file is kept under this name.
    SetAside(PathBuf),
}

impl Notice {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotSaved(path, cause) => lang.not_saved(path, *cause),
            Self::Unreadable(path, cause) => lang.cannot_read(path, *cause),
            Self::Later(path) => lang.later_file(path),
            Self::Damaged(path, lines) => lang.damaged_lines(path, *lines),
            Self::SetAside(path) => lang.set_aside(path),
        }
    }
}

/// Each is told once in a run.
#[derive(Debug, Default)]
pub struct Notices {
    all: Vec<Notice>,
    told: usize,
}

impl Notices {
    pub fn take_new(&mut self) -> Vec<Notice> {
        let told = std::mem::replace(&mut self.told, self.all.len());
        self.all[told..].to_vec()
    }

    pub fn add(&mut self, notice: Notice) {
        if !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    pub fn saved<T>(&mut self, path: &Path, outcome: io::Result<T>) -> Option<T> {
        outcome.map_err(|error| self.add(Notice::NotSaved(path.to_owned(), error.kind()))).ok()
    }

    /// A file that is not there is no news.
    pub fn read<T>(&mut self, path: &Path, outcome: io::Result<T>) -> Option<T> {
        match outcome.as_ref().map_err(io::Error::kind) {
            Ok(_) | Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
            Err(kind) => self.add(Notice::Unreadable(path.to_owned(), kind)),
        }
        outcome.ok()
    }
}
