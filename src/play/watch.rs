//! The solver cracks the player's code. A finished puzzle of either side can be watched again.

use super::{Action, Journal, Puzzle, Question, Setup};
use crate::dice::Dice;
use crate::mastermind::{Code, Disguise};

#[derive(Debug)]
pub struct Watch {
    journal: Journal,
    disguise: Disguise,
}

impl Watch {
    /// Takes up the journal's last puzzle.
    pub(super) fn new(journal: Journal, dice: &mut Dice) -> Self {
        let disguise = match journal.setup {
            Setup::Duel { board, .. } => Disguise::random(board, &mut dice.split()),
            setup => Disguise::none(setup.board()),
        };
        Self { journal, disguise }
    }

    /// The journal's last puzzle, which is over.
    pub fn again(journal: Journal) -> Self {
        Self { disguise: Disguise::none(journal.setup.board()), journal }
    }

    /// What the solver must answer for the game to go on.
    pub fn question(&self) -> Option<Question> {
        let strategy = self.journal.setup.strategy().filter(|_| !self.puzzle().is_over())?;
        Some(Question::Guess(self.disguise.cover(&self.puzzle().game), strategy))
    }

    /// Plays the solver's answer to [`Self::question`].
    pub fn play(&mut self, answer: Code) {
        self.journal.apply(Action::Guess(self.disguise.uncover(answer)));
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.journal.last_puzzle()
    }
}
