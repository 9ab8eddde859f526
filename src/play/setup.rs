//! A mode with its options.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::rps::Length;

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
    /// In each game the player hides a code, and then the solver does.
    Duel {
        board: Board,
        strategy: Strategy,
        games: usize,
    },
    Assist {
        board: Board,
    },
    Lab {
        board: Board,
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
    pub const ASSIST: Self = Self::Assist { board: Board::CLASSIC };
    pub const LAB: Self = Self::Lab { board: Board::CLASSIC };

    pub const GAMES: RangeInclusive<usize> = 1..=20;
    pub const USUAL_GAMES: usize = 2;

    /// The most codes that the lab races over.
    pub const LAB_CODES: usize = 32_768;

    /// The same mode with its classic options.
    pub fn classic(self) -> Self {
        match self {
            Self::Rps { .. } => Self::RPS,
            Self::Watch { .. } => Self::WATCH,
            Self::Crack { .. } => Self::CRACK,
            Self::Daily { .. } => self,
            Self::Duel { .. } => Self::DUEL,
            Self::Assist { .. } => Self::ASSIST,
            Self::Lab { .. } => Self::LAB,
        }
    }

    pub fn is_valid(self) -> bool {
        match self {
            Self::Rps { length, .. } => length.is_valid(),
            Self::Duel { games, .. } => Self::GAMES.contains(&games),
            Self::Lab { board } => board.size() <= Self::LAB_CODES,
            _ => true,
        }
    }

    /// The classic board, where the mode has none of its own.
    pub fn board(mut self) -> Board {
        self.board_mut().map_or(Board::CLASSIC, |board| *board)
    }

    pub fn board_mut(&mut self) -> Option<&mut Board> {
        match self {
            Self::Rps { .. } | Self::Daily { .. } => None,
            Self::Watch { board, .. }
            | Self::Crack { board }
            | Self::Duel { board, .. }
            | Self::Assist { board }
            | Self::Lab { board } => Some(board),
        }
    }

    /// How the solver plays, in a mode where it does.
    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Watch { strategy, .. } | Self::Duel { strategy, .. } => Some(strategy),
            _ => None,
        }
    }

    /// Whether this is a game with a result, and not a tool.
    pub fn is_stored(self) -> bool {
        !matches!(self, Self::Assist { .. } | Self::Lab { .. })
    }

    /// How many codes are hidden in all.
    pub fn puzzles(self) -> usize {
        match self {
            Self::Rps { .. } | Self::Assist { .. } | Self::Lab { .. } => 0,
            Self::Watch { .. } | Self::Crack { .. } | Self::Daily { .. } => 1,
            Self::Duel { games, .. } => 2 * games,
        }
    }

    /// Whether the player hides the code of this puzzle, counted from 0, for the solver to crack.
    pub fn player_hides(self, puzzle: usize) -> bool {
        self.strategy().is_some() && puzzle.is_multiple_of(2)
    }
}
