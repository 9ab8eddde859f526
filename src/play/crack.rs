//! The player cracks a code, with hints for the asking.

use super::{Action, OpenGame, SolverRequest, Turn};
use crate::mastermind::{Code, Color, share};

/// The guess was already played, in the row with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeated(pub usize);

/// The hints of a row, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// How many codes are left.
    Remaining,
    /// Whether the row being written can be the secret.
    Check,
    /// The solver's guess.
    Advice,
}

impl Hint {
    const ALL: [Self; 3] = [Self::Remaining, Self::Check, Self::Advice];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    NothingWritten,
    CanBeSecret,
    /// By the row with this index.
    RuledOut(usize),
}

#[derive(Debug)]
pub struct Crack {
    game: OpenGame,
}

impl Crack {
    pub(super) fn new(game: OpenGame) -> Self {
        Self { game }
    }

    pub fn guess(&mut self, guess: Code) -> Result<(), Repeated> {
        if let Some(index) = self.turn().game.rows.iter().position(|row| row.guess == guess) {
            return Err(Repeated(index));
        }
        self.game.journal.apply(Action::Guess(guess));
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.game.journal.apply(Action::GiveUp);
    }

    /// The hints taken for this row.
    pub fn hints(&self) -> &'static [Hint] {
        &Hint::ALL[..self.turn().row_hints.min(Hint::ALL.len())]
    }

    pub fn next_hint(&self) -> Option<Hint> {
        Hint::ALL.get(self.turn().row_hints).copied()
    }

    /// Takes a hint, or with none named the next, and any that come before it. Returns the hints
    /// to give. Asking for one again costs nothing.
    pub fn take_hint(&mut self, wanted: Option<Hint>) -> &'static [Hint] {
        let last = wanted.or(self.next_hint()).unwrap_or(Hint::Advice) as usize;
        let first = self.turn().row_hints.min(last);
        for _ in self.turn().row_hints..=last {
            self.game.journal.apply(Action::Hint);
        }
        &Hint::ALL[first..=last]
    }

    pub fn remaining(&self) -> usize {
        self.turn().game.candidates().count()
    }

    /// A row with empty slots is ruled out once every way to fill it is.
    pub fn check(&self, draft: &[Option<Color>]) -> Check {
        if draft.iter().all(Option::is_none) {
            return Check::NothingWritten;
        }
        let game = &self.turn().game;
        let completes = |code: &Code| {
            draft.iter().zip(code.pegs()).all(|(slot, peg)| slot.is_none_or(|color| color == *peg))
        };
        let mut completions = game.board.codes().filter(completes);
        match completions
            .try_fold(None, |latest, code| Some(latest.max(Some(game.ruled_out_by(code)?))))
        {
            None => Check::CanBeSecret,
            Some(Some(row)) => Check::RuledOut(row),
            Some(None) => Check::NothingWritten,
        }
    }

    /// For [`Hint::Advice`], once it has been taken.
    pub fn request(&self) -> Option<SolverRequest> {
        let (turn, strategy) = (self.turn(), self.game.journal.setup.strategy());
        (self.next_hint().is_none() && !turn.is_over())
            .then(|| SolverRequest::Guess(turn.game.clone(), strategy))
    }

    pub fn share_code(&self) -> String {
        share::encode(self.turn().game.board, self.turn().secret)
    }

    pub fn game(&self) -> &OpenGame {
        &self.game
    }

    pub fn turn(&self) -> &Turn {
        self.game.journal.last_turn()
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
        Crack::new(OpenGame::after(Setup::CRACK, actions))
    }

    #[test]
    fn a_repeated_guess_costs_no_row() {
        let mut crack = after_two_rows();
        assert_eq!(crack.guess(code("1344")), Err(Repeated(1)));
        assert_eq!(crack.turn().game.rows.len(), 2);
    }

    #[test]
    fn hints_go_step_by_step_and_start_again_on_each_row() {
        let mut crack = after_two_rows();
        let given = [(); 4].map(|()| crack.take_hint(None)).concat();
        assert_eq!(given, [Hint::Remaining, Hint::Check, Hint::Advice, Hint::Advice]);
        crack.guess(code("3526")).unwrap();
        assert_eq!(crack.take_hint(Some(Hint::Check)), [Hint::Remaining, Hint::Check]);
        assert_eq!((crack.remaining(), crack.turn().hints), (7, 5));
    }

    #[test]
    fn a_draft_is_judged_by_the_row_that_rules_it_out() {
        let judge = |draft: &str| {
            after_two_rows().check(&draft.chars().map(Color::from_digit).collect::<Vec<_>>())
        };
        let hints = [
            Check::CanBeSecret,
            Check::RuledOut(0),
            Check::RuledOut(1),
            Check::CanBeSecret,
            Check::RuledOut(1),
            Check::NothingWritten,
        ];
        assert_eq!(["3526", "5555", "1555", "3...", "1...", "...."].map(judge), hints);
    }
}
