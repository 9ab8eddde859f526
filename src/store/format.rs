//! Games as text, in format 1. Whatever a release has written must open in every later one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::notice::Fault;
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{
    Action, Activity, GameHeader, GameId, Journal, Length, OpenGame, Opponent, Setup,
};
use crate::rps::{Move, Round, Seal};
use crate::text;

/// The first line of each file, and the first field of the settings.
#[derive(Debug, Serialize, Deserialize)]
pub struct Version {
    format: u64,
}

impl Version {
    pub const CURRENT: Self = Self { format: 1 };

    pub fn line() -> String {
        json(&Self::CURRENT) + "\n"
    }

    fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Refuses a text which says that a later version wrote it.
    pub fn check(text: &str) -> Result<(), Fault> {
        match Self::of(text) {
            Some(version) if version.format > Self::CURRENT.format => Err(Fault::Later),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct GameLine {
    id: String,
    date: Date,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    setup: StoredSetup,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    abandoned: bool,
}

impl GameLine {
    fn of(OpenGame { id, header, journal }: &OpenGame) -> Self {
        Self {
            id: id.0.clone(),
            date: header.date,
            name: header.name.clone(),
            setup: StoredSetup(Activity::Game(journal.setup)),
            practice: header.is_practice,
            moves: String::new(),
            abandoned: false,
        }
    }

    fn into_game(self) -> Option<OpenGame> {
        let Activity::Game(setup) = self.setup.0 else { return None };
        let name = self.name.as_deref().and_then(text::name);
        let header = GameHeader { date: self.date, name, is_practice: self.practice };
        let mut journal = Journal::new(setup);
        let is_sound = self.moves.split_whitespace().all(|word| apply(&mut journal, word));
        is_sound.then_some(OpenGame { id: GameId(self.id), header, journal })
    }
}

/// A line of the history, as it is read.
pub enum HistoryLine {
    Game(OpenGame),
    /// A blank line, a version line, or an exhibit of the lab that an early release stored.
    NoGame,
    Damaged,
}

impl HistoryLine {
    pub fn parse(line: &str) -> Self {
        // Joining two files leaves the second one's byte-order mark in the middle.
        let line = line.trim_start_matches('\u{feff}').trim();
        match serde_json::from_str::<GameLine>(line) {
            Ok(GameLine { setup: StoredSetup(Activity::Lab(_)), .. }) => Self::NoGame,
            Ok(line) => {
                let is_abandoned = line.abandoned;
                let game = line.into_game().filter(|game| game.journal.is_over() != is_abandoned);
                game.map_or(Self::Damaged, Self::Game)
            }
            Err(_) if line.is_empty() || Version::of(line).is_some() => Self::NoGame,
            Err(_) => Self::Damaged,
        }
    }

    pub fn game(self) -> Option<OpenGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

/// Seals have done their job by then, and are left out.
pub fn history_line(game: &OpenGame) -> String {
    let actions = game.journal.actions().iter().filter(|action| !matches!(action, Action::Seal(_)));
    let moves = actions.map(|&action| word(action)).collect::<Vec<_>>().join(" ");
    json(&GameLine { moves, abandoned: !game.journal.is_over(), ..GameLine::of(game) }) + "\n"
}

/// The line of an unfinished game that comes before its moves.
pub fn header_line(game: &OpenGame) -> String {
    json(&GameLine::of(game)) + "\n"
}

pub fn parse_header(line: &str) -> Option<OpenGame> {
    serde_json::from_str::<GameLine>(line).ok()?.into_game()
}

pub fn word(action: Action) -> String {
    match action {
        Action::Seal(seal) => format!("seal:{}", seal.reveal()),
        Action::Round(round) => [round.player.letter(), round.cpu.letter()].iter().collect(),
        Action::Hide(secret) => format!("hide:{secret}"),
        Action::Guess(guess) => guess.to_string(),
        Action::Hint => "hint".to_owned(),
        Action::GiveUp => "giveup".to_owned(),
    }
}

/// Whether the word is an action that the rules allow next.
pub fn apply(journal: &mut Journal, word: &str) -> bool {
    let code = |digits| journal.setup.board().code(digits).ok();
    let action = match (word.split_once(':'), word.as_bytes()) {
        (Some(("seal", reveal)), _) => Seal::from_reveal(reveal).map(Action::Seal),
        (Some(("hide", secret)), _) => code(secret).map(Action::Hide),
        (_, b"hint") => Some(Action::Hint),
        (_, b"giveup") => Some(Action::GiveUp),
        (_, &[player @ b'A'..=b'Z', cpu]) => {
            let hands = Move::from_letter(player.into()).zip(Move::from_letter(cpu.into()));
            hands.map(|(player, cpu)| Action::Round(Round { player, cpu }))
        }
        _ => code(word).map(Action::Guess),
    };
    action.is_some_and(|action| journal.apply(action))
}

/// A setup as words, such as `duel 4x6x14 best 2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StoredSetup(pub Activity);

impl From<StoredSetup> for String {
    fn from(StoredSetup(activity): StoredSetup) -> Self {
        let board = activity.board();
        let board = format!(
            "{}x{}x{}{}",
            board.pegs(),
            board.colors(),
            board.rows(),
            if board.repeats() { "" } else { "-no-repeats" }
        );
        let setup = match activity {
            Activity::Game(setup) => setup,
            Activity::Assist(_) => return format!("assist {board}"),
            Activity::Lab(_) => return format!("lab {board}"),
        };
        match setup {
            Setup::Rps { length: Length::BestOf(points), opponent } => {
                format!("rps best-of {points} {}", opponent.id())
            }
            Setup::Rps { length: Length::Rounds(rounds), opponent } => {
                format!("rps rounds {rounds} {}", opponent.id())
            }
            Setup::Watch { strategy, .. } => format!("mastermind {board} {}", strategy.id()),
            Setup::Crack { .. } => format!("crack {board}"),
            Setup::Daily { day } => format!("daily {day}"),
            Setup::Duel { strategy, games, .. } => {
                format!("duel {board} {} {games}", strategy.id())
            }
        }
    }
}

impl TryFrom<String> for StoredSetup {
    type Error = &'static str;

    fn try_from(words: String) -> Result<Self, Self::Error> {
        parse_setup(&words).filter(|setup| setup.is_valid()).map(Self).ok_or("not a setup")
    }
}

fn parse_setup(words: &str) -> Option<Activity> {
    let strategy = |id| Strategy::ALL.into_iter().find(|strategy| strategy.id() == id);
    let opponent = |id| Opponent::ALL.into_iter().find(|opponent| opponent.id() == id);
    Some(Activity::Game(match words.split(' ').collect::<Vec<_>>()[..] {
        ["rps", "best-of", points, id] => {
            Setup::Rps { length: Length::BestOf(points.parse().ok()?), opponent: opponent(id)? }
        }
        ["rps", "rounds", rounds, id] => {
            Setup::Rps { length: Length::Rounds(rounds.parse().ok()?), opponent: opponent(id)? }
        }
        ["mastermind", size, id] => {
            Setup::Watch { board: parse_board(size)?, strategy: strategy(id)? }
        }
        ["crack", size] => Setup::Crack { board: parse_board(size)? },
        ["daily", day] => Setup::Daily { day: day.parse().ok()? },
        ["duel", size, id, games] => Setup::Duel {
            board: parse_board(size)?,
            strategy: strategy(id)?,
            games: games.parse().ok()?,
        },
        ["assist", size] => return parse_board(size).map(Activity::Assist),
        ["lab", size] => return parse_board(size).map(Activity::Lab),
        _ => return None,
    }))
}

fn parse_board(word: &str) -> Option<Board> {
    let size = word.strip_suffix("-no-repeats").unwrap_or(word);
    let mut numbers = size.splitn(3, 'x').map(|number| number.parse().ok());
    Board::new(numbers.next()??, numbers.next()??, numbers.next()??, size == word).ok()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain fields always serialise")
}
