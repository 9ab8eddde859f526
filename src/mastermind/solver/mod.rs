//! Chooses guesses. It is given a [`Game`], which holds no secret.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Code, Game};

/// Lets another thread stop a search.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Debug, Default)]
pub struct Solver {}

impl Solver {
    /// The possible code whose largest answer group is smallest, or `None` if the search was
    /// cancelled or no code fits the rows.
    pub fn guess(&mut self, game: &Game, cancel: &Cancel) -> Option<Code> {
        let candidates: Vec<Code> = game.candidates().collect();
        let largest_group = |guess: Code| {
            let mut groups = [[0_u32; Code::MAX_PEGS + 1]; Code::MAX_PEGS + 1];
            for secret in &candidates {
                let answer = secret.answer(guess);
                groups[usize::from(answer.red)][usize::from(answer.white)] += 1;
            }
            groups.into_iter().flatten().max()
        };
        // Before the first row, codes with the same pattern of repeats split the board alike.
        let is_distinct = |guess: &Code| !game.rows.is_empty() || guess.pegs().is_sorted();
        let guesses = candidates.iter().copied().filter(is_distinct);
        let best = guesses
            .take_while(|_| !cancel.is_cancelled())
            .min_by_key(|&guess| largest_group(guess));
        best.filter(|_| !cancel.is_cancelled())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Board, Row};

    #[test]
    fn all_classic_secrets_take_5828_guesses_and_none_more_than_6() {
        let mut solver = Solver::default();
        let lengths = Board::CLASSIC.codes().map(|secret| {
            let mut game = Game::new(Board::CLASSIC);
            while !game.is_over() {
                let guess = solver.guess(&game, &Cancel::default()).unwrap();
                assert_eq!(game.ruled_out_by(guess), None);
                game.rows.push(Row::scored(guess, secret));
            }
            game.rows.len()
        });
        let lengths: Vec<usize> = lengths.collect();
        assert_eq!((lengths.iter().sum(), lengths.iter().max()), (5828, Some(&6)));
    }
}
