//! The settings: one small file, replaced whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::format::{StoredSetup, Version};
use super::{Notice, Notices, read_all};
use crate::play::Setup;
use crate::text::{self, Lang};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<String>,
    /// With none, the system's.
    pub lang: Option<Lang>,
    pub shade: Shade,
    pub pace: Pace,
    options: Vec<StoredSetup>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    #[default]
    Automatic,
    Dark,
    Light,
}

/// The speed of animations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    None,
}

impl Settings {
    /// The options last chosen in the menu, at most one for each mode.
    pub fn options(&self) -> Vec<Setup> {
        self.options.iter().map(|stored| stored.0).collect()
    }

    pub fn remember(&mut self, chosen: Setup) {
        self.options.retain(|stored| stored.0.classic() != chosen.classic());
        self.options.push(StoredSetup(chosen));
    }
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(flatten)]
    version: Version,
    #[serde(flatten)]
    settings: &'a Settings,
}

enum Found {
    Sound(Settings),
    Later,
    Damaged,
}

pub fn files(path: &Path) -> Vec<PathBuf> {
    vec![path.to_owned(), aside(path)]
}

pub fn load(path: &Path, notices: &mut Notices) -> Option<Settings> {
    match notices.read(path, read(path))? {
        Found::Sound(settings) => {
            return Some(Settings {
                name: settings.name.as_deref().and_then(text::name),
                ..settings
            });
        }
        Found::Later => notices.add(Notice::Later(path.to_owned())),
        Found::Damaged => {
            notices.saved(path, fs::rename(path, aside(path)))?;
            notices.add(Notice::SetAside(aside(path)));
        }
    }
    None
}

pub fn save(path: &Path, settings: &Settings, notices: &mut Notices) {
    let outcome = match read(path) {
        Ok(Found::Later) => Err(io::ErrorKind::Unsupported.into()),
        _ => replace(path, settings),
    };
    notices.saved(path, outcome);
}

fn read(path: &Path) -> io::Result<Found> {
    let bytes = read_all(&fs::File::open(path)?)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if Version::is_later(&text) {
        return Ok(Found::Later);
    }
    Ok(serde_json::from_str(&text).map_or(Found::Damaged, Found::Sound))
}

fn replace(path: &Path, settings: &Settings) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    writeln!(
        draft,
        "{}",
        serde_json::to_string_pretty(&File { version: Version::CURRENT, settings })?
    )?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn aside(path: &Path) -> PathBuf {
    path.with_extension("damaged")
}
