//! How a guess divides the possible codes, by the answer that each would give.

use std::collections::BTreeMap;

use super::{Code, Feedback, Game};

/// The codes that give one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub feedback: Feedback,
    pub size: usize,
    /// The lowest of them: all, when there are no more than [`Split::FEW`].
    pub sample: Vec<Code>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub guess: Code,
    /// In the order of their answers. None is empty.
    pub groups: Vec<Group>,
}

impl Split {
    /// As many codes as a player can take in one by one.
    pub const FEW: usize = 12;

    pub fn of(game: &Game, guess: Code) -> Self {
        let mut groups = BTreeMap::new();
        for code in game.candidates() {
            let feedback = code.answer(guess);
            let group =
                groups.entry(feedback).or_insert(Group { feedback, size: 0, sample: Vec::new() });
            group.size += 1;
            if group.size <= Self::FEW {
                group.sample.push(code);
            }
        }
        Self { guess, groups: groups.into_values().collect() }
    }

    /// How many codes were possible before the guess.
    pub fn before(&self) -> usize {
        self.groups.iter().map(|group| group.size).sum()
    }

    /// The codes that were possible before the guess, lowest first, if they are few.
    pub fn few(&self) -> Option<Vec<Code>> {
        let mut codes: Vec<Code> =
            self.groups.iter().flat_map(|group| group.sample.clone()).collect();
        codes.sort();
        (self.before() <= Self::FEW).then_some(codes)
    }

    /// How many codes this answer leaves.
    pub fn left(&self, feedback: Feedback) -> usize {
        self.groups.iter().find(|group| group.feedback == feedback).map_or(0, |group| group.size)
    }

    pub fn largest(&self) -> usize {
        self.groups.iter().map(|group| group.size).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Board, Row, code};

    #[test]
    fn the_groups_of_a_guess_hold_every_possible_code() {
        let rows = ["1122", "1344"].map(|guess| Row::scored(code(guess), code("3632")));
        let split = Split::of(&Game { board: Board::CLASSIC, rows: rows.to_vec() }, code("3526"));
        let sizes: Vec<_> = split.groups.iter().map(|group| group.size).collect();
        assert_eq!(sizes, [1, 6, 4, 1, 1, 5, 7, 3, 3, 5, 3, 4, 1]);
        assert_eq!((split.before(), split.largest(), split.few()), (44, 7, None));
    }
}
