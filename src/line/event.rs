//! The JSON events. Programs depend on them: add events and fields, but rename and remove none.

use serde::{Serialize, Serializer};

use crate::mastermind::{Code, Game, Row};
use crate::rps::{Move, Outcome, Score};

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event<'a> {
    Invalid {
        input: String,
        message: &'a str,
    },
    Round {
        round: usize,
        player: Json<Move>,
        cpu: Json<Move>,
        result: Json<Outcome>,
        score: Json<Score>,
    },
    #[serde(rename = "end")]
    MatchEnd {
        result: Json<Outcome>,
        score: Json<Score>,
    },
    Row {
        row: usize,
        guess: Json<Code>,
        red: u8,
        white: u8,
        left: usize,
    },
    #[serde(rename = "end")]
    GameEnd {
        solved: bool,
        secret: Json<Code>,
        rows: usize,
        points: usize,
    },
}

impl Event<'_> {
    pub fn row(number: usize, Row { guess, feedback }: Row, left: usize) -> Self {
        Self::Row {
            row: number,
            guess: Json(guess),
            red: feedback.red,
            white: feedback.white,
            left,
        }
    }

    pub fn game_end(game: &Game, secret: Code) -> Self {
        Self::GameEnd {
            solved: game.is_solved(),
            secret: Json(secret),
            rows: game.rows.len(),
            points: game.points(),
        }
    }
}

/// Gives a rule type its JSON form, without making serde part of that type's public promise.
#[derive(Debug)]
pub struct Json<T>(pub T);

impl Serialize for Json<Code> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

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
        [self.0.player, self.0.cpu].serialize(serializer)
    }
}
