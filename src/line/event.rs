//! The JSON events. Programs depend on them: add events and fields, but rename and remove none.

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::mastermind::{Code, Game, Row};
use crate::play::Score;
use crate::rps::{Move, Outcome};
use crate::text::Lang;

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Event<'a> {
    Invalid { input: String, message: &'a str },

    Commit { round: usize, sha256: String },
    Round {
        round: usize, player: Json<Move>, cpu: Json<Move>, result: Json<Outcome>,
        score: Json<Score>, reveal: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        thinking: Option<Thinking>,
    },
    #[serde(rename = "end")]
    MatchEnd {
        result: Json<Outcome>, score: Json<Score>,
        #[serde(skip_serializing_if = "Option::is_none")]
        findings: Option<Vec<FindingJson>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stretch: Option<StretchJson>,
    },
    Habits {
        game: usize, rounds: usize, picks: String, edge: Json<f64>, findings: Vec<FindingJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stretch: Option<StretchJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        message: Option<String>,
    },

    Start { share: &'a str },
    Row { row: usize, guess: String, red: u8, white: u8, left: usize },
    #[serde(rename = "hint")]
    Remaining { step: usize, left: usize },
    #[serde(rename = "hint")]
    Verdict { step: usize, possible: Option<bool>, ruled_out_by: Option<usize>, would_get: Option<[u8; 2]> },
    #[serde(rename = "hint")]
    SolversGuess { step: usize, guess: String },
    #[serde(rename = "end")]
    GameEnd {
        solved: bool,
        secret: Option<String>,
        rows: usize,
        points: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        hints: Option<usize>,
    },
    Puzzle { level: Option<usize>, pegs: usize, colors: usize, rows: Vec<RowJson> },
    #[serde(rename = "end")]
    PuzzleEnd { solved: bool, secret: String, hints: usize },
    Duel { score: Json<Score>, result: Json<Outcome> },

    Advice { guess: String, left: usize, possible: bool, candidates: Vec<String> },
    Contradiction { suspects: Vec<usize> },
    Slip { row: usize, red: u8, white: u8 },
    Review {
        row: usize, guess: String, red: u8, white: u8, before: usize, left: usize,
        expected: Json<f64>, best: String, best_expected: Json<f64>, exact: bool,
        cost: Json<f64>, luck: Json<f64>, ruled_out_by: Option<usize>, verdict: &'static str,
    },
    Analysis {
        strategy: &'a str, secrets: usize, total: usize, worst: usize, histogram: &'a [usize],
        opener: String, unsolved: usize, proven: bool,
    },
    Game { guesses: Vec<String> },
    Stats {
        games: GamesJson, abandoned: usize, random: TallyJson, learner: TallyJson, duels: TallyJson,
        points: Json<Score>, histogram: &'a [usize], uncracked: usize, cost: Option<Json<f64>>,
        streak: usize, best_streak: usize, puzzle_level: usize,
    },
}

#[derive(Debug, Serialize)]
pub struct Thinking {
    /// The chances of the player's rock, paper and scissors.
    pub expected: [Json<f64>; 3],
    pub message: String,
}

#[derive(Debug, Serialize)]
pub struct FindingJson {
    pub habit: &'static str,
    pub after: Option<Json<Outcome>>,
    pub moves: Vec<Json<Move>>,
    pub times: usize,
    pub of: usize,
    pub message: String,
}

#[derive(Debug, Serialize)]
pub struct RowJson {
    pub guess: String,
    pub red: u8,
    pub white: u8,
}

#[derive(Debug, Serialize)]
pub struct StretchJson {
    pub first: usize,
    pub last: usize,
    #[serde(flatten)]
    pub finding: FindingJson,
}

#[derive(Debug, Serialize)]
pub struct GamesJson {
    pub rps: usize,
    pub mastermind: usize,
    pub crack: usize,
    pub duel: usize,
    pub puzzle: usize,
}

#[derive(Debug, Serialize)]
pub struct TallyJson {
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
}

impl Event<'_> {
    pub fn row(lang: Lang, number: usize, Row { guess, feedback }: Row, left: usize) -> Self {
        Self::Row {
            row: number,
            guess: lang.code(guess),
            red: feedback.red,
            white: feedback.white,
            left,
        }
    }

    pub fn game_end(lang: Lang, game: &Game, secret: Option<Code>, hints: Option<usize>) -> Self {
        let solved = game.is_solved();
        Self::GameEnd {
            solved,
            secret: secret.map(|code| lang.code(code)),
            rows: game.rows.len(),
            points: game.points(),
            hints,
        }
    }
}

/// Gives a rule type its JSON form, without making serde part of that type's public promise.
#[derive(Debug)]
pub struct Json<T>(pub T);

impl Serialize for Json<Move> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl Serialize for Json<Outcome> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self.0 {
            Outcome::Win => "win",
            Outcome::Loss => "loss",
            Outcome::Tie => "tie",
        })
    }
}

impl Serialize for Json<Score> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.first, self.0.second].serialize(serializer)
    }
}

/// Always with six decimals, so that a whole number keeps its places too.
impl Serialize for Json<f64> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(format!("{:.6}", self.0))
            .map_err(S::Error::custom)?
            .serialize(serializer)
    }
}
