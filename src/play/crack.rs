//! The player cracks a code, with hints for the asking.

use super::{Action, Journal, Puzzle, Question};
use crate::mastermind::solver::Strategy;
use crate::mastermind::{Code, Color, share};

/// The guess was already played, in the row with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeated(pub usize);

/// The first two hints of a row. The third is the solver's guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Remaining(usize),
    NothingWritten,
    CanBeSecret,
    /// By the row with this index.
    RuledOut(usize),
}

#[derive(Debug)]
pub struct Crack {
    journal: Journal,
}

impl Crack {
    pub const HINTS_A_ROW: usize = 3;

    /// Takes up the journal's last puzzle.
    pub(super) fn new(journal: Journal) -> Self {
        Self { journal }
    }

    pub fn guess(&mut self, guess: Code) -> Result<(), Repeated> {
        if let Some(index) = self.puzzle().game.rows.iter().position(|row| row.guess == guess) {
            return Err(Repeated(index));
        }
        self.journal.apply(Action::Guess(guess));
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.journal.apply(Action::GiveUp);
    }

    /// Takes this row's next hint, and gives its step. Asking for the last again costs nothing.
    pub fn take_hint(&mut self) -> usize {
        if self.puzzle().row_hints < Self::HINTS_A_ROW {
            self.journal.apply(Action::Hint);
        }
        self.puzzle().row_hints
    }

    /// The first hint.
    pub fn remaining(&self) -> Hint {
        Hint::Remaining(self.puzzle().game.candidates().count())
    }

    /// The second hint. A row with empty slots is ruled out once every way to fill it is.
    pub fn judge(&self, draft: &[Option<Color>]) -> Hint {
        if draft.iter().all(Option::is_none) {
            return Hint::NothingWritten;
        }
        let game = &self.puzzle().game;
        let completes = |code: &Code| {
            draft.iter().zip(code.pegs()).all(|(slot, peg)| slot.is_none_or(|color| color == *peg))
        };
        let mut completions = game.board.codes().filter(completes);
        match completions
            .try_fold(None, |latest, code| Some(latest.max(Some(game.ruled_out_by(code)?))))
        {
            None => Hint::CanBeSecret,
            Some(Some(row)) => Hint::RuledOut(row),
            Some(None) => Hint::NothingWritten,
        }
    }

    /// The third hint, once it has been taken.
    pub fn question(&self) -> Option<Question> {
        let puzzle = self.puzzle();
        (puzzle.row_hints >= Self::HINTS_A_ROW && !puzzle.is_over())
            .then(|| Question::Guess(puzzle.game.clone(), Strategy::Best))
    }

    pub fn share_code(&self) -> String {
        share::encode(self.puzzle().game.board, self.puzzle().secret)
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.journal.last_puzzle()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::code;
    use crate::play::Setup;

    fn after_two_rows() -> Crack {
        let actions =
            [Action::Hide(code("3632")), Action::Guess(code("1122")), Action::Guess(code("1344"))];
        Crack::new(Journal::replay(Setup::CRACK, actions).unwrap())
    }

    #[test]
    fn a_repeated_guess_costs_no_row() {
        let mut crack = after_two_rows();
        assert_eq!(crack.guess(code("1344")), Err(Repeated(1)));
        assert_eq!(crack.puzzle().game.rows.len(), 2);
    }

    #[test]
    fn hints_go_step_by_step_and_start_again_on_each_row() {
        let mut crack = after_two_rows();
        assert_eq!([(); 4].map(|()| crack.take_hint()), [1, 2, 3, 3]);
        crack.guess(code("3526")).unwrap();
        assert_eq!(
            (crack.take_hint(), crack.remaining(), crack.puzzle().hints),
            (1, Hint::Remaining(7), 4)
        );
    }

    #[test]
    fn a_draft_is_judged_by_the_row_that_rules_it_out() {
        let judge = |draft: &str| {
            after_two_rows().judge(&draft.chars().map(Color::from_digit).collect::<Vec<_>>())
        };
        let hints = [
            Hint::CanBeSecret,
            Hint::RuledOut(0),
            Hint::RuledOut(1),
            Hint::CanBeSecret,
            Hint::RuledOut(1),
            Hint::NothingWritten,
        ];
        assert_eq!(["3526", "5555", "1555", "3...", "1...", "...."].map(judge), hints);
    }
}
