//! The modes by name, and their options.

use super::Lang;
use super::Section;
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::Activity::{self, Game};
use crate::play::{Mode, Opponent, Setup};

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
    pub fn mode(self, mode: Mode) -> String {
        match mode {
            Mode::Rps => self.rps(),
            Mode::Watch => self.mastermind(),
            Mode::Crack => self.crack(),
            Mode::Daily => self.daily(),
            Mode::Duel => self.duel(),
            Mode::Challenge => self.challenge(),
            Mode::Assist => self.assist(),
            Mode::Lab => self.lab(),
        }
    }

    pub fn pitch(self, mode: Mode) -> String {
        match mode {
            Mode::Rps => self.rps_pitch(),
            Mode::Watch => self.mastermind_pitch(),
            Mode::Crack => self.crack_pitch(),
            Mode::Daily => self.daily_pitch(),
            Mode::Duel => self.duel_pitch(),
            Mode::Challenge => self.challenge_pitch(),
            Mode::Assist => self.assist_pitch(),
            Mode::Lab => self.lab_pitch(),
        }
    }

    /// A mode's options in one line.
    pub fn options(self, activity: Activity) -> String {
        let board = self.board_summary(activity.board());
        match activity {
            Game(Setup::Rps { length, opponent: Opponent::Random }) => self.length(length),
            Game(Setup::Rps { length, opponent }) => {
                format!("{} · {}", self.opponent(opponent), self.length(length))
            }
            Game(Setup::Watch { strategy, .. }) => format!("{board} · {}", self.strategy(strategy)),
            Game(Setup::Daily { day }) => day.to_string(),
            Game(Setup::Duel { strategy, games, .. }) => {
                format!("{} · {} · {board}", self.rival(strategy), self.games(games))
            }
            Game(Setup::Crack { .. }) | Activity::Assist(_) => board,
            Activity::Lab(board) => self.board_size(board),
        }
    }

    pub fn rules(self, activity: Activity) -> Vec<Section> {
        let board = activity.board();
        match activity {
            Game(Setup::Rps { length, opponent }) => vec![self.rps_help(length, opponent)],
            Game(Setup::Watch { .. }) => vec![self.watch_help(board)],
            Game(Setup::Crack { .. } | Setup::Daily { .. }) => vec![self.crack_help(board)],
            Game(Setup::Duel { .. }) => vec![self.duel_help(), self.crack_help(board)],
            Activity::Assist(_) => vec![self.assist_help(board)],
            Activity::Lab(_) => vec![self.lab_help()],
        }
    }

    pub fn rules_of_both_games(self) -> Vec<Section> {
        [Setup::RPS, Setup::WATCH].map(|setup| self.rules(Game(setup))).concat()
    }
}
