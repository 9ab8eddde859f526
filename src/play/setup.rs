//! The rules that a game is played by.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{BySide, Length, Player, Side};
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Rps {
        length: Length,
        opponent: Opponent,
    },
    Watch {
        board: Board,
        strategy: Strategy,
    },
    Crack {
        board: Board,
    },
    Daily {
        day: Date,
    },
    /// In each game the first side hides a code, and then the second does.
    Duel {
        board: Board,
        strategy: Strategy,
        games: usize,
    },
}

/// The CPU at rock-paper-scissors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Random,
    Learner,
}

impl Opponent {
    pub const ALL: [Self; 2] = [Self::Random, Self::Learner];

    pub fn id(self) -> &'static str {
        ["random", "learner"][self as usize]
    }

    /// The learner needs some rounds to learn from.
    pub fn usual_length(self) -> Length {
        [Length::CLASSIC, Length::Rounds(30)][self as usize]
    }
}

impl Setup {
    pub const RPS: Self = Self::Rps { length: Length::CLASSIC, opponent: Opponent::Random };
    pub const WATCH: Self = Self::Watch { board: Board::CLASSIC, strategy: Strategy::Logical };
    pub const CRACK: Self = Self::Crack { board: Board::CLASSIC };
    pub const DUEL: Self =
        Self::Duel { board: Board::CLASSIC, strategy: Strategy::Best, games: Self::USUAL_GAMES };

    pub const GAMES: RangeInclusive<usize> = 1..=20;
    pub const USUAL_GAMES: usize = 2;

    pub fn is_valid(self) -> bool {
        match self {
            Self::Rps { length, .. } => length.is_valid(),
            Self::Duel { games, .. } => Self::GAMES.contains(&games),
            Self::Watch { .. } | Self::Crack { .. } | Self::Daily { .. } => true,
        }
    }

    /// The classic board, where the mode has none of its own.
    pub fn board(mut self) -> Board {
        self.board_mut().map_or(Board::CLASSIC, |board| *board)
    }

    pub fn board_mut(&mut self) -> Option<&mut Board> {
        match self {
            Self::Rps { .. } | Self::Daily { .. } => None,
            Self::Watch { board, .. } | Self::Crack { board } | Self::Duel { board, .. } => {
                Some(board)
            }
        }
    }

    pub fn players(self) -> BySide<Player> {
        BySide { first: Player::Person, second: Player::Machine }
    }

    /// How the machine cracks a code, or would crack the player's.
    pub fn strategy(self) -> Strategy {
        match self {
            Self::Watch { strategy, .. } | Self::Duel { strategy, .. } => strategy,
            Self::Rps { .. } | Self::Crack { .. } | Self::Daily { .. } => Strategy::Best,
        }
    }

    /// The side that hides the code of each turn.
    pub fn makers(self) -> impl Iterator<Item = Side> {
        let (first, turns) = match self {
            Self::Rps { .. } => (Side::First, 0),
            Self::Watch { .. } => (Side::First, 1),
            Self::Crack { .. } | Self::Daily { .. } => (Side::Second, 1),
            Self::Duel { games, .. } => (Side::First, 2 * games),
        };
        [first, !first].into_iter().cycle().take(turns)
    }
}
