//! Games as text, in format 1. Whatever a release has written must open in every later one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{Action, Journal, Opponent, Setup};
use crate::rps::{Length, Move, Round, Seal};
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

    pub fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Whether the text says that a later version wrote it.
    pub fn is_later(text: &str) -> bool {
        Self::of(text).is_some_and(|version| version.format > Self::CURRENT.format)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub head: Head,
    pub journal: Journal,
}

/// What is known of a game before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub id: String,
    /// The local date on which it began.
    pub date: Date,
    pub name: Option<String>,
    pub setup: Setup,
    /// A daily code that had been begun before, or that was begun on another date.
    pub is_practice: bool,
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

impl Head {
    pub fn new(setup: Setup, name: Option<String>, date: Date) -> Self {
        let id = format!("{:x}-{:x}", jiff::Timestamp::now().as_nanosecond(), std::process::id());
        Self { id, date, name, setup, is_practice: false }
    }

    pub fn line(&self) -> String {
        self.line_with(String::new(), false)
    }

    pub fn parse(line: &str) -> Option<Self> {
        Some(Self::of(serde_json::from_str(line).ok()?))
    }

    fn of(line: GameLine) -> Self {
        Self {
            id: line.id,
            date: line.date,
            name: line.name.as_deref().and_then(text::name),
            setup: line.setup.0,
            is_practice: line.practice,
        }
    }

    fn line_with(&self, moves: String, abandoned: bool) -> String {
        let Self { id, date, name, setup, is_practice: practice } = self.clone();
        json(&GameLine { id, date, name, setup: StoredSetup(setup), practice, moves, abandoned })
            + "\n"
    }
}

impl Saved {
    /// A line of the history. Seals have done their job by then, and are left out.
    pub fn line(&self) -> String {
        let actions =
            self.journal.actions().iter().filter(|action| !matches!(action, Action::Seal(_)));
        self.head.line_with(
            actions.map(|&action| word(action)).collect::<Vec<_>>().join(" "),
            !self.journal.is_over(),
        )
    }

    pub fn parse(line: &str) -> Option<Self> {
        let line: GameLine = serde_json::from_str(line).ok()?;
        let mut journal = Journal::new(line.setup.0);
        let is_whole = line.moves.split_whitespace().all(|word| apply(&mut journal, word))
            && journal.is_over() != line.abandoned;
        is_whole.then(|| Self { head: Head::of(line), journal })
    }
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
pub struct StoredSetup(pub Setup);

impl From<StoredSetup> for String {
    fn from(StoredSetup(setup): StoredSetup) -> Self {
        let board = setup.board();
        let board = format!(
            "{}x{}x{}{}",
            board.pegs(),
            board.colors(),
            board.rows(),
            if board.repeats() { "" } else { "-no-repeats" }
        );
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
            Setup::Assist { .. } => format!("assist {board}"),
            Setup::Lab { .. } => format!("lab {board}"),
        }
    }
}

impl TryFrom<String> for StoredSetup {
    type Error = &'static str;

    fn try_from(words: String) -> Result<Self, Self::Error> {
        parse_setup(&words).filter(|setup| setup.is_valid()).map(Self).ok_or("not a setup")
    }
}

fn parse_setup(words: &str) -> Option<Setup> {
    let strategy = |id| Strategy::ALL.into_iter().find(|strategy| strategy.id() == id);
    let opponent = |id| Opponent::ALL.into_iter().find(|opponent| opponent.id() == id);
    Some(match words.split(' ').collect::<Vec<_>>()[..] {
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
        ["assist", size] => Setup::Assist { board: parse_board(size)? },
        ["lab", size] => Setup::Lab { board: parse_board(size)? },
        _ => return None,
    })
}

fn parse_board(word: &str) -> Option<Board> {
    let size = word.strip_suffix("-no-repeats").unwrap_or(word);
    let mut numbers = size.splitn(3, 'x').map(|number| number.parse().ok());
    Board::new(numbers.next()??, numbers.next()??, numbers.next()??, size == word).ok()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain fields always serialise")
}
