//! A game as the list of what happened in it. Replaying one applies only the rules.

use super::{Player, Score, Setup, Side, Turn};
use crate::mastermind::Code;
use crate::rps::habits::{self, Finding, Habits};
use crate::rps::{Round, Seal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The CPU's move for the coming round.
    Seal(Seal),
    Round(Round),
    /// Either side hides a code, which begins a turn.
    Hide(Code),
    Guess(Code),
    Hint,
    GiveUp,
}

/// Where a duel has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Counted from 1.
    pub game: usize,
    pub games: usize,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub setup: Setup,
    actions: Vec<Action>,
    rounds: Vec<Round>,
    turns: Vec<Turn>,
    rounds_won: Score,
}

impl Journal {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            actions: Vec::new(),
            rounds: Vec::new(),
            turns: Vec::new(),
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
        let (sealed, next_maker) = (self.seal().map(|seal| seal.hand), self.next_maker());
        let open = self.turns.last_mut().filter(|turn| !turn.is_over());
        match (action, open, next_maker) {
            (Action::Seal(_), ..) if is_match && sealed.is_none() => {}
            // The history keeps no seals, so a round may come without one.
            (Action::Round(round), ..)
                if is_match && sealed.is_none_or(|hand| hand == round.cpu) =>
            {
                self.rounds.push(round);
                self.rounds_won.add(round.outcome());
            }
            (Action::Hide(secret), _, Some(maker)) => {
                let breaker = self.setup.players()[!maker];
                self.turns.push(Turn::new(self.setup.board(), secret, maker, breaker));
            }
            (Action::Guess(guess), Some(turn), _) => turn.guess(guess),
            (Action::Hint, Some(turn), _) => turn.hint(),
            (Action::GiveUp, Some(turn), _) => turn.gave_up = true,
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

    /// The player's habits, if the match has been long enough to tell.
    pub fn habits(&self) -> Option<Vec<Finding>> {
        match habits::find(std::slice::from_ref(&self.rounds)) {
            Habits::Found(findings) => Some(findings),
            Habits::TooFewRounds { .. } => None,
        }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// For the stages that are only set once a code is hidden.
    pub fn last_turn(&self) -> &Turn {
        self.turns.last().expect("a code is hidden")
    }

    /// The side that is to hide a code now, if either is.
    pub(super) fn next_maker(&self) -> Option<Side> {
        let is_between_turns = self.turns.last().is_none_or(Turn::is_over);
        self.setup.makers().nth(self.turns.len()).filter(|_| is_between_turns)
    }

    /// Rounds won, or the points of each code's maker.
    pub fn score(&self) -> Score {
        if self.turns.is_empty() { self.rounds_won } else { maker_points(&self.turns) }
    }

    /// How a duel stands as the turn with this index begins.
    pub fn standing(&self, turn: usize) -> Option<Standing> {
        let Setup::Duel { games, .. } = self.setup else { return None };
        Some(Standing { game: turn / 2 + 1, games, score: maker_points(&self.turns[..turn]) })
    }

    /// Whether a person has done anything yet.
    pub fn has_begun(&self) -> bool {
        let is_a_move = |action: &Action| !matches!(action, Action::Seal(_) | Action::Hide(_));
        self.turns.first().is_some_and(|turn| self.setup.players()[turn.maker] == Player::Person)
            || self.actions.iter().any(is_a_move)
    }

    /// A duel's turns, each as a game of its own. Any other game is its only part.
    pub fn into_parts(self) -> Vec<Self> {
        let Setup::Duel { board, strategy, .. } = self.setup else { return vec![self] };
        let setups = self.turns.iter().map(|turn| match turn.breaker {
            Player::Machine => Setup::Watch { board, strategy },
            Player::Person => Setup::Crack { board },
        });
        setups
            .zip(self.actions.chunk_by(|_, next| !matches!(next, Action::Hide(_))))
            .filter_map(|(setup, actions)| Self::replay(setup, actions.iter().copied()))
            .collect()
    }

    pub fn is_over(&self) -> bool {
        if let Setup::Rps { length, .. } = self.setup {
            return length.is_reached(self.rounds_won, self.rounds.len());
        }
        self.turns.last().is_some_and(Turn::is_over) && self.next_maker().is_none()
    }
}

fn maker_points(turns: &[Turn]) -> Score {
    let mut score = Score::default();
    for turn in turns.iter().filter(|turn| turn.is_over()) {
        score[turn.maker] += turn.game.points();
    }
    score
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
        assert_eq!(journal.score(), Score { first: 2, second: 14 });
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
