//! What the app asks of the store, as plain data, and what comes back.

use jiff::civil::Date;

use crate::play::{Journal, NewGame, OpenGame};
use crate::rps::Round;
use crate::store::{Notice, SettingChange, Stats, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreRequest {
    Begin(NewGame),
    Resume,
    Save(OpenGame),
    /// The player is at the menu, and no game is in play.
    Release,
    ReadStats,
    Change(SettingChange),
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreReply {
    /// With the matches that its opponent knows of.
    Opened(OpenGame, Vec<Vec<Round>>),
    /// The game that can be continued.
    Unfinished(Option<Journal>),
    Stats(Box<Stats>),
    Notice(Notice),
}

impl StoreRequest {
    pub fn run(self, store: &mut Store, today: Date) -> Vec<StoreReply> {
        let opened = |store: &mut Store, game: OpenGame| {
            let past = store.rounds_known_in(&game);
            StoreReply::Opened(game, past)
        };
        let mut replies = Vec::new();
        match self {
            Self::Begin(game) => {
                let game = store.begin(game, today);
                replies.push(opened(store, game));
            }
            // Another copy of the program may have taken the game since the menu offered it.
            Self::Resume => replies.push(match store.resume(today) {
                Some(game) => opened(store, game),
                None => StoreReply::Unfinished(None),
            }),
            Self::Save(game) => store.save(&game),
            Self::Release => replies.push(StoreReply::Unfinished(store.release(today))),
            Self::ReadStats => replies.push(StoreReply::Stats(Box::new(store.stats(today)))),
            Self::Change(change) => store.change_setting(change),
            Self::Erase => store.erase(),
        }
        replies.extend(store.take_notices().into_iter().map(StoreReply::Notice));
        replies
    }
}
