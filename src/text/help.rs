//! The rules, as the help tells them.

use super::Lang::{self, En, Es};
use super::count;
use crate::mastermind::Board;
use crate::play::Opponent;
use crate::rps::Length;

/// A heading, and paragraphs one to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub body: String,
}

sentences! {
    help_title { Es => "Ayuda"; En => "Help"; }
    keys_title { Es => "Teclas"; En => "Keys"; }
    mouse_note {
        Es => "El ratón también vale, incluso en las teclas de la barra inferior.";
        En => "The mouse works too, even on the keys in the bottom line.";
    }
    line_commands {
        Es => "En cualquier momento puedes escribir «ayuda», «tablero» o «salir».";
        En => "At any time you can type \"help\", \"board\" or \"quit\".";
    }
    who_beats_whom {
        Es => "La piedra rompe la tijera, la tijera corta el papel y el papel envuelve la piedra. \
               Quien gana la ronda suma un punto; un empate no da ninguno.";
        En => "Rock breaks scissors, scissors cut paper, and paper wraps rock. The winner of a \
               round scores a point; a tie gives none.";
    }
    first_to(points: usize) {
        Es => "Gana la partida quien llegue antes a {}.", count(points, "punto", "puntos");
        En => "The first to {} wins the match.", count(points, "point", "points");
    }
    most_points_after(rounds: usize) {
        Es => "Gana la partida quien tenga más puntos tras {}.", count(rounds, "ronda", "rondas");
        En => "Whoever has more points after {} wins the match.", count(rounds, "round", "rounds");
    }
    watch_rules(board: Board) {
        Es => "Escondes un código secreto de {} fichas y la máquina tiene {} para descifrarlo. No \
               lo ve: tras cada respuesta descarta los códigos que ya no encajan. Ganas un punto \
               por cada fila que use.", board.pegs(), Es.guesses(board.rows());
        En => "You hide a secret code of {} pegs, and the machine has {} to crack it. It cannot \
               see the code: after each answer it discards the codes that no longer fit. You score \
               a point for each row that it uses.", board.pegs(), En.guesses(board.rows());
    }
    key_peg_rules {
        Es => "Clavija roja: un color correcto en su sitio.\n\
               Clavija blanca: un color correcto en otro sitio.\n\
               Sin clavija: un color que no está, o que ya se contó.";
        En => "Red key peg: a right colour in its right place.\n\
               White key peg: a right colour in another place.\n\
               No key peg: a colour that is absent, or already counted.";
    }
}

impl Lang {
    pub fn rps_help(self, length: Length, opponent: Opponent) -> Section {
        let goal = match length {
            Length::BestOf(points) => self.first_to(points / 2 + 1),
            Length::Rounds(rounds) => self.most_points_after(rounds),
        };
        Section {
            title: self.rps(),
            body: format!("{} {goal} {}", self.who_beats_whom(), self.about_opponent(opponent)),
        }
    }

    pub fn watch_help(self, board: Board) -> Section {
        Section {
            title: self.mastermind(),
            body: format!("{}\n{}", self.watch_rules(board), self.key_peg_rules()),
        }
    }
}
