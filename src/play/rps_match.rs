//! A match of rock-paper-scissors.

use super::{Action, Journal};
use crate::dice::Dice;
use crate::rps::{Length, Move, Round};

#[derive(Debug)]
pub struct Match {
    journal: Journal,
    length: Length,
    /// The CPU chooses before the player does, so it cannot know the player's move.
    waiting: Move,
    dice: Dice,
}

impl Match {
    pub(super) fn new(journal: Journal, length: Length, dice: &mut Dice) -> Self {
        let mut dice = dice.split();
        let waiting = Move::ALL[dice.roll(3)];
        Self { journal, length, waiting, dice }
    }

    /// Plays a round, unless the match is over.
    pub fn play(&mut self, player: Move) -> Option<Round> {
        let round = Round { player, cpu: self.waiting };
        self.waiting = Move::ALL[self.dice.roll(3)];
        self.journal.apply(Action::Round(round)).then_some(round)
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }
}
