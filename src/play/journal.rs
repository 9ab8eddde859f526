//! A game as the list of what happened in it. Replaying one applies only the rules.

use super::{Puzzle, Setup};
use crate::mastermind::Code;
use crate::rps::{Round, Score, Seal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The CPU's move for the coming round.
    Seal(Seal),
    Round(Round),
    /// Either side hides a code, which begins a puzzle.
    Hide(Code),
    Guess(Code),
    Hint,
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub setup: Setup,
    actions: Vec<Action>,
    rounds: Vec<Round>,
    puzzles: Vec<Puzzle>,
    rounds_won: Score,
}

impl Journal {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            actions: Vec::new(),
            rounds: Vec::new(),
            puzzles: Vec::new(),
            rounds_won: Score::default(),
        }
    }

    /// The journal after these actions, if the rules allow them all.
    pub fn replay(setup: Setup, actions: impl IntoIterator<Item = Action>) -> Option<Self> {
        let mut journal = Self::new(setup);
        actions.into_iter().all(|action| journal.apply(action)).then_some(journal)
    }

    /// Whether the rules allow the action. If not, nothing changes.
    pub fn apply(&mut self, action: Action) -> bool {
        let is_allowed = !self.is_over() && self.take(action);
        if is_allowed {
            self.actions.push(action);
        }
        is_allowed
    }

    fn take(&mut self, action: Action) -> bool {
        let is_match = matches!(self.setup, Setup::Rps { .. });
        let sealed = self.seal().map(|seal| seal.hand);
        let open = self.puzzles.last_mut().filter(|puzzle| !puzzle.is_over());
        match (action, open) {
            (Action::Seal(_), _) if is_match && sealed.is_none() => {}
            // The history keeps no seals, so a round may come without one.
            (Action::Round(round), _)
                if is_match && sealed.is_none_or(|hand| hand == round.cpu) =>
            {
                self.rounds.push(round);
                self.rounds_won.add(round.outcome());
            }
            (Action::Hide(secret), None) if self.setup.puzzles() > 0 => {
                let player_hides = self.setup.player_hides(self.puzzles.len());
                self.puzzles.push(Puzzle::new(self.setup.board(), secret, player_hides));
            }
            (Action::Guess(guess), Some(puzzle)) => puzzle.guess(guess),
            (Action::Hint, Some(puzzle)) => puzzle.hint(),
            (Action::GiveUp, Some(puzzle)) => puzzle.give_up(),
            _ => return false,
        }
        true
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The seal that is waiting for the player's move.
    pub fn seal(&self) -> Option<Seal> {
        match self.actions.last()? {
            Action::Seal(seal) => Some(*seal),
            _ => None,
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzle of a mode that is only set up once a code is hidden.
    pub(super) fn last_puzzle(&self) -> &Puzzle {
        self.puzzles.last().expect("a code is hidden")
    }

    /// Rounds won, or the points of each code's maker.
    pub fn score(&self) -> Score {
        if self.puzzles.is_empty() { self.rounds_won } else { maker_points(&self.puzzles) }
    }

    pub fn score_before_last_puzzle(&self) -> Score {
        maker_points(&self.puzzles[..self.puzzles.len().saturating_sub(1)])
    }

    /// Whether the player has done anything yet.
    pub fn has_begun(&self) -> bool {
        let is_the_players = |action: &Action| !matches!(action, Action::Seal(_) | Action::Hide(_));
        self.puzzles.first().is_some_and(|puzzle| puzzle.player_hid)
            || self.actions.iter().any(is_the_players)
    }

    /// A duel's puzzles, each as a game of its own. Any other game is its only part.
    pub fn into_parts(self) -> Vec<Self> {
        let Setup::Duel { board, strategy, .. } = self.setup else { return vec![self] };
        let setups = [Setup::Watch { board, strategy }, Setup::Crack { board }].into_iter().cycle();
        let puzzles = self.actions.chunk_by(|_, next| !matches!(next, Action::Hide(_)));
        setups
            .zip(puzzles)
            .filter_map(|(setup, actions)| Self::replay(setup, actions.iter().copied()))
            .collect()
    }

    pub fn is_over(&self) -> bool {
        match self.setup {
            Setup::Rps { length, .. } => length.is_reached(self.rounds_won, self.rounds.len()),
            setup => {
                self.puzzles.len() == setup.puzzles()
                    && self.puzzles.last().is_some_and(Puzzle::is_over)
            }
        }
    }
}

fn maker_points(puzzles: &[Puzzle]) -> Score {
    let points = |player_hid| {
        let made =
            puzzles.iter().filter(|puzzle| puzzle.is_over() && puzzle.player_hid == player_hid);
        made.map(|puzzle| puzzle.game.points()).sum()
    };
    Score { player: points(true), cpu: points(false) }
}

#[cfg(test)]
mod tests {
    use super::Action::{GiveUp, Guess, Hide};
    use super::*;
    use crate::mastermind::solver::Strategy;
    use crate::mastermind::{Board, code};

    #[test]
    fn in_a_duel_each_maker_scores_the_rows_that_the_other_used() {
        let setup = Setup::Duel { board: Board::CLASSIC, strategy: Strategy::Best, games: 1 };
        let (a, b) = (code("3632"), code("1122"));
        let journal =
            Journal::replay(setup, [Hide(a), Guess(b), Guess(a), Hide(b), Guess(a), GiveUp])
                .unwrap();
        assert_eq!(journal.score(), Score { player: 2, cpu: 14 });
        assert!(journal.is_over());
    }

    #[test]
    fn actions_out_of_turn_are_refused() {
        let secret = code("3632");
        assert_eq!(Journal::replay(Setup::CRACK, [Guess(secret)]), None);
        assert_eq!(Journal::replay(Setup::CRACK, [Hide(secret), Hide(secret)]), None);
        assert_eq!(Journal::replay(Setup::CRACK, [Hide(secret), Guess(secret), GiveUp]), None);
        assert_eq!(Journal::replay(Setup::RPS, [Hide(secret)]), None);
    }
}
