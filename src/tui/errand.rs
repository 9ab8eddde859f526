//! What the app asks of the store, as plain data, and what comes back.

use jiff::civil::Date;

use crate::play::Journal;
use crate::store::{Begun, Notice, Settings, Stats, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// With the player's `--name`.
    Begin(Journal, Option<String>),
    Resume,
    Keep(Journal),
    /// The player is at the menu.
    PutDown,
    ReadStats,
    SaveSettings(Settings),
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Begun(Begun),
    /// The game that can be continued.
    Unfinished(Option<Journal>),
    Stats(Box<Stats>),
    Notice(Notice),
}

impl Errand {
    pub fn run(self, store: &mut Store, today: Date) -> Vec<News> {
        let mut news = Vec::new();
        match self {
            Self::Begin(journal, name) => news.push(News::Begun(store.begin(journal, name, today))),
            // Another copy of the program may have taken the game since the menu offered it.
            Self::Resume => {
                news.push(store.resume(today).map_or(News::Unfinished(None), News::Begun))
            }
            Self::Keep(journal) => store.keep(&journal),
            Self::PutDown => news.push(News::Unfinished(store.put_down(today))),
            Self::ReadStats => news.push(News::Stats(Box::new(store.stats(today)))),
            Self::SaveSettings(settings) => store.save_settings(&settings),
            Self::Erase => store.erase(),
        }
        news.extend(store.take_notices().into_iter().map(News::Notice));
        news
    }
}
