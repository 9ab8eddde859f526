//! Advice for a game on a real board.

use super::Lang::{self, En, Es};
use super::input::{self, RowError};
use super::{Section, quoted};
use crate::mastermind::{Board, Code, Row};

sentences! {
    assist { Es => "Ayudante"; En => "Assistant"; }
    assist_pitch {
        Es => "¿Juegas en un tablero de verdad? Te aconsejo cada intento.";
        En => "Playing on a real board? I advise each guess.";
    }
    number_your_colors(colors: usize) {
        Es => "Numera los {colors} colores de tu juego como quieras: aquí solo cuentan los \
               números.";
        En => "Number the {colors} colours of your set as you like: only the numbers matter here.";
    }
    assist_rules {
        Es => "Juega mi consejo u otro intento, y dime la respuesta con dos cifras: primero las \
               clavijas rojas y luego las blancas. Puedes corregir cualquier fila, y si las \
               respuestas se contradicen te diré cuáles pueden estar mal.";
        En => "Play my advice or another guess, and tell me the answer as two digits: red key pegs \
               first, then white. You can correct any row, and if the answers contradict each \
               other I will say which could be wrong.";
    }
    assist_commands {
        Es => "Escribe ROJAS,BLANCAS si juegas mi consejo, INTENTO=ROJAS,BLANCAS si juegas otro, o \
               corregir FILA INTENTO=ROJAS,BLANCAS.";
        En => "Type RED,WHITE if you play my advice, GUESS=RED,WHITE if you play another, or fix \
               ROW GUESS=RED,WHITE.";
    }
    ask_answer(guess: Code) {
        Es => "¿Qué clavijas te dieron con {guess}?";
        En => "Which key pegs did {guess} get?";
    }
    ask_fix {
        Es => "Escribe corregir FILA INTENTO=ROJAS,BLANCAS.";
        En => "Type fix ROW GUESS=RED,WHITE.";
    }
    no_such_row(rows: usize) {
        Es if rows == 0 => "Aún no hay ninguna fila que corregir.";
        Es => "Para corregir, escribe una fila del 1 al {rows} y luego INTENTO=ROJAS,BLANCAS.";
        En if rows == 0 => "There is no row to fix yet.";
        En => "To fix a row, type its number, from 1 to {rows}, and then GUESS=RED,WHITE.";
    }
    not_a_row(text: &str, example: Code) {
        Es => "{} no es una fila: escribe INTENTO=ROJAS,BLANCAS, como {example}=1,0.",
            quoted(Es, text);
        En => "{} is not a row: write GUESS=RED,WHITE, as in {example}=1,0.", quoted(En, text);
    }
    impossible_answer(row: Row) {
        Es => "Ningún código puede dar {} con {}.", Es.key_pegs(row.feedback), row.guess;
        En => "No code answers {} with {}.", row.guess, En.key_pegs(row.feedback);
    }
    contradiction(suspects: &[usize]) {
        Es if suspects.is_empty() => "Las respuestas se contradicen, y hay al menos dos filas mal.";
        Es => "Las respuestas se contradicen: el error puede estar en la fila {}.",
            Es.any_of(suspects.iter().map(|index| index + 1));
        En if suspects.is_empty() =>
            "The answers contradict each other, and at least two rows are wrong.";
        En => "The answers contradict each other: the slip may be in row {}.",
            En.any_of(suspects.iter().map(|index| index + 1));
    }
    advice_is_probe {
        Es => "Es un sondeo: no puede ser el secreto, pero aclara más.";
        En => "It is a probe: it cannot be the secret, but it tells more.";
    }
    candidates(codes: &str) { Es => "Puede ser {codes}."; En => "It can be {codes}."; }
    assist_solved(secret: Code, rows: usize) {
        Es => "El código secreto es {secret}: descifrado en {}.", Es.guesses(rows);
        En => "The secret code is {secret}: cracked in {}.", En.guesses(rows);
    }
    leave_assist {
        Es => "¿Dejas la partida? Estas filas no se guardan.";
        En => "Leave this game? These rows are not kept.";
    }
    advice_title { Es => "Consejo"; En => "Advice"; }
    row_title(number: usize) { Es => "Fila {number}"; En => "Row {number}"; }
    take_or_change {
        Es => "Enter si juegas esta fila, o escribe otra.";
        En => "Enter to play this row, or write another.";
    }
    give_answer {
        Es => "Responde con dos cifras: rojas y blancas.";
        En => "Answer with two digits: red, then white.";
    }
    ready_to_answer {
        Es => "Pulsa Enter para anotar la respuesta.";
        En => "Press Enter to note the answer.";
    }
    key_name(key: usize) {
        Es => "{}", ["rojas", "blancas"][key];
        En => "{}", ["red", "white"][key];
    }
}

impl Lang {
    /// The row that a player typed, or what is wrong with it.
    pub fn read_row(self, board: Board, text: &str) -> Result<Row, String> {
        input::row(board, text).map_err(|fault| match fault {
            RowError::Guess(fault) => self.code_fault(board, &fault),
            RowError::Shape => self.not_a_row(text, board.example()),
        })
    }

    pub fn assist_help(self, board: Board) -> Section {
        let body = format!(
            "{} {}\n{}",
            self.number_your_colors(board.colors()),
            self.assist_rules(),
            self.key_peg_rules()
        );
        Section { title: self.assist(), body }
    }
}
