//! A step of a proof, as plain data.

use super::{Fact, Notes, Rule};
use crate::mastermind::Row;

/// One rule, applied once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    /// At most two, the earlier first. A supposition has none but those of its chain.
    pub rows: Vec<Cited>,
    /// What it takes from the notes.
    pub given: Vec<Fact>,
    /// Empty where it ends a supposition: its rows and its given facts cannot both hold.
    pub finds: Vec<Fact>,
    /// What bookkeeping then adds that a reader could miss: a place with one colour left, or a
    /// colour that is running out of places.
    pub leaves: Vec<Fact>,
    pub supposition: Option<Supposition>,
}

/// A row, and its index in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cited {
    pub index: usize,
    pub row: Row,
}

/// A fact, and the steps by which it leads to something that cannot be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub fact: Fact,
    /// What bookkeeping adds to `fact`, as in [`Step::leaves`].
    pub leaves: Vec<Fact>,
    pub chain: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// One row, or the notes alone.
    OneRow,
    TwoRows,
    Supposition,
}

impl Step {
    pub fn difficulty(&self) -> Difficulty {
        match self.rows.len() {
            _ if self.supposition.is_some() => Difficulty::Supposition,
            2 => Difficulty::TwoRows,
            _ => Difficulty::OneRow,
        }
    }

    /// `notes`, with what this step finds.
    pub fn after(&self, notes: Notes) -> Notes {
        notes.with(self.finds.iter().copied().collect())
    }

    /// The links of a supposition. Any other step has none.
    pub fn chain(&self) -> &[Self] {
        self.supposition.as_ref().map_or(&[], |supposition| &supposition.chain)
    }
}
