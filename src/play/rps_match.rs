//! A match of rock-paper-scissors.

use crate::dice::Dice;
use crate::rps::{Length, Move, Round, Score};

#[derive(Debug)]
pub struct Match {
    length: Length,
    rounds: Vec<Round>,
    score: Score,
    /// The CPU chooses before the player does, so it cannot know the player's move.
    waiting: Move,
    dice: Dice,
}

impl Match {
    pub fn new(length: Length, dice: &mut Dice) -> Self {
        let mut dice = dice.split();
        let waiting = Move::ALL[dice.roll(3)];
        Self { length, rounds: Vec::new(), score: Score::default(), waiting, dice }
    }

    /// Plays a round, unless the match is over.
    pub fn play(&mut self, player: Move) -> Option<Round> {
        if self.is_over() {
            return None;
        }
        let round = Round { player, cpu: self.waiting };
        self.rounds.push(round);
        self.score.add(round.outcome());
        self.waiting = Move::ALL[self.dice.roll(3)];
        Some(round)
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn is_over(&self) -> bool {
        self.length.is_reached(self.score, self.rounds.len())
    }
}
