//! The modes by name, and their options.

use super::Lang::{self, En, Es};
use super::{Section, count};
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{Opponent, Setup};

sentences! {
    options_title { Es => "Opciones"; En => "Options"; }
    yes_or_no(yes: bool) { Es if yes => "sí"; Es => "no"; En if yes => "yes"; En => "no"; }
    length_option { Es => "Duración"; En => "Length"; }
    about_length {
        Es => "«Al mejor de» no cuenta los empates; un número de rondas, sí.";
        En => "\"Best of\" does not count ties; a number of rounds does.";
    }
    pegs_option { Es => "Fichas"; En => "Pegs"; }
    rows_option { Es => "Filas"; En => "Rows"; }
    repeats_option { Es => "Repetir colores"; En => "Repeated colours"; }
    about_board(board: Board) {
        Es => "Con este tablero hay {} códigos posibles.", board.size();
        En => "This board has {} possible codes.", board.size();
    }
    strategy_option { Es => "Estrategia"; En => "Strategy"; }
    rival_option { Es => "Rival"; En => "Rival"; }
    /// A strategy as a duel's opponent.
    rival(strategy: Strategy) {
        Es if strategy == Strategy::First => "Tranquila";
        Es if strategy == Strategy::Knuth => "Prudente";
        Es if strategy == Strategy::Logical => "Experta";
        Es if strategy == Strategy::Best => "Maestra";
        Es => "{}", Es.strategy(strategy);
        En if strategy == Strategy::First => "Gentle";
        En if strategy == Strategy::Knuth => "Careful";
        En if strategy == Strategy::Logical => "Expert";
        En if strategy == Strategy::Best => "Strongest";
        En => "{}", En.strategy(strategy);
    }
    games_option { Es => "Partidas"; En => "Games"; }
    games(games: usize) {
        Es => "{}", count(games, "partida", "partidas");
        En => "{}", count(games, "game", "games");
    }
    about_games {
        Es => "En cada partida escondes un código y descifras otro.";
        En => "In each game you hide one code and crack another.";
    }
    classic_option { Es => "Reglas clásicas"; En => "Classic rules"; }
    about_classic {
        Es => "Vuelve a poner todas las opciones como venían.";
        En => "Puts every option back as it came.";
    }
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
