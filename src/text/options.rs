//! The modes by name, and their options.

use super::Lang;
use super::Section;
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{Opponent, Setup};

messages! {
    options_title;
    yes_or_no(yes: bool);
    length_option;
    about_length;
    pegs_option;
    rows_option;
    repeats_option;
    about_board(board: Board) => { codes: board.size() };
    strategy_option;
    rival_option;
    rival(strategy: Strategy);
    games_option;
    games(games: usize);
    about_games;
    classic_option;
    about_classic;
}

impl Lang {
    pub fn mode(self, setup: Setup) -> String {
        match setup {
            Setup::Rps { .. } => self.rps(),
            Setup::Watch { .. } => self.mastermind(),
            Setup::Crack { .. } => self.crack(),
            Setup::Daily { .. } => self.daily(),
            Setup::Duel { .. } => self.duel(),
            Setup::Assist { .. } => self.assist(),
            Setup::Lab { .. } => self.lab(),
        }
    }

    pub fn pitch(self, setup: Setup) -> String {
        match setup {
            Setup::Rps { .. } => self.rps_pitch(),
            Setup::Watch { .. } => self.mastermind_pitch(),
            Setup::Crack { .. } => self.crack_pitch(),
            Setup::Daily { .. } => self.daily_pitch(),
            Setup::Duel { .. } => self.duel_pitch(),
            Setup::Assist { .. } => self.assist_pitch(),
            Setup::Lab { .. } => self.lab_pitch(),
        }
    }

    /// A mode's options in one line.
    pub fn options(self, setup: Setup) -> String {
        let board = self.board_summary(setup.board());
        match setup {
            Setup::Rps { length, opponent: Opponent::Random } => self.length(length),
            Setup::Rps { length, opponent } => {
                format!("{} · {}", self.opponent(opponent), self.length(length))
            }
            Setup::Watch { strategy, .. } => format!("{board} · {}", self.strategy(strategy)),
            Setup::Daily { day } => day.to_string(),
            Setup::Duel { strategy, games, .. } => {
                format!("{} · {} · {board}", self.rival(strategy), self.games(games))
            }
            Setup::Crack { .. } | Setup::Assist { .. } => board,
            Setup::Lab { board } => self.board_size(board),
        }
    }

    pub fn rules(self, setup: Setup) -> Vec<Section> {
        match setup {
            Setup::Rps { length, opponent } => vec![self.rps_help(length, opponent)],
            Setup::Watch { board, .. } => vec![self.watch_help(board)],
            Setup::Crack { .. } | Setup::Daily { .. } => vec![self.crack_help(setup.board())],
            Setup::Duel { board, .. } => vec![self.duel_help(), self.crack_help(board)],
            Setup::Assist { board } => vec![self.assist_help(board)],
            Setup::Lab { .. } => vec![self.lab_help()],
        }
    }
}
