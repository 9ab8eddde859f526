//! Mastermind: codes, rows and results.

use super::Lang::{self, En, Es};
use super::{count, input, quoted};
use crate::mastermind::{Board, Code, CodeError, Color, Feedback, Game, Row};
use crate::play::Puzzle;

sentences! {
    mastermind { Es => "Mastermind"; En => "Mastermind"; }
    color(color: Color) {
        Es => "{}", [
            "amarillo",
            "verde",
            "azul",
            "negro",
            "marrón",
            "morado",
            "naranja",
            "rosa",
            "cian",
            "gris",
        ][color.index()];
        En => "{}", [
            "yellow",
            "green",
            "blue",
            "black",
            "brown",
            "purple",
            "orange",
            "pink",
            "cyan",
            "grey",
        ][color.index()];
    }
    board_size(board: Board) {
        Es => "{} fichas y {} colores{}",
            board.pegs(), board.colors(), if board.repeats() { "" } else { " sin repetir" };
        En => "{} pegs and {} colours{}",
            board.pegs(), board.colors(), if board.repeats() { "" } else { ", no repeats" };
    }
    guesses(guesses: usize) {
        Es => "{}", count(guesses, "intento", "intentos");
        En => "{}", count(guesses, "guess", "guesses");
    }
    points(points: usize) {
        Es => "{}", count(points, "punto", "puntos");
        En => "{}", count(points, "point", "points");
    }

    // Writing a code.
    hide_a_code { Es => "Esconde un código secreto"; En => "Hide a secret code"; }
    code_rule(board: Board) {
        Es if board.repeats() => "Elige {} colores; puedes repetirlos.", board.pegs();
        Es => "Elige {} colores, sin repetir ninguno.", board.pegs();
        En if board.repeats() => "Pick {} colours; you may repeat them.", board.pegs();
        En => "Pick {} colours, with none repeated.", board.pegs();
    }
    how_to_fill {
        Es => "Pulsa el número de un color o escribe su nombre.";
        En => "Press a colour's number, or type its name.";
    }
    ready_to_hide {
        Es => "Listo: pulsa Enter y empezaré a descifrarlo.";
        En => "Ready: press Enter and I will start cracking it.";
    }
    colors_title { Es => "Colores"; En => "Colours"; }
    wrong_length(given: usize, needed: usize) {
        Es if given + 1 == needed => "Has puesto {given} de {needed} colores: falta 1.";
        Es if given < needed => "Has puesto {given} de {needed} colores: faltan {}.",
            needed - given;
        Es => "Has puesto {given} colores, y el código lleva {needed}.";
        En if given < needed => "{given} of {needed} colours given: {} to go.", needed - given;
        En => "{given} colours given, but a code has only {needed}.";
    }
    drop_surplus { Es => "Retroceso quita lo que sobra."; En => "Backspace drops the rest."; }
    unknown_color(word: &str, colors: &str) {
        Es => "{} no es un color de este tablero: usa {colors}.", quoted(Es, word);
        En => "{} is not a colour of this board: use {colors}.", quoted(En, word);
    }
    off_board(color: Color, last: usize) {
        Es => "No hay color {color} en este tablero: van del 1 al {last}.";
        En => "There is no colour {color} on this board: they go from 1 to {last}.";
    }
    repeated_color(color: Color) {
        Es => "El {} está repetido, y este tablero no admite repeticiones.", Es.color(color);
        En => "The code repeats {}, and this board allows no repeats.", En.color(color);
    }

    // The board and its legend.
    board_title { Es => "Tablero"; En => "Board"; }
    secret { Es => "secreto"; En => "secret"; }
    trying { Es => "pruebo…"; En => "trying…"; }
    thinking { Es => "pienso"; En => "hmm…"; }
    guess_of(number: usize, rows: usize) {
        Es => "Intento {number} de {rows}";
        En => "Guess {number} of {rows}";
    }
    left(codes: usize) {
        Es if codes == 1 => "queda 1";
        Es => "quedan {codes}";
        En => "{codes} left";
    }
    /// The rules of the red peg, the white peg and no peg, for a narrow column.
    short_key_rule(key: usize) {
        Es => "{}", ["su sitio", "en otro", "sobra"][key];
        En => "{}", ["in place", "elsewhere", "no match"][key];
    }
    key_rule(key: usize) {
        Es => "{}", [
            "roja: color en su sitio",
            "blanca: en otro sitio",
            "nada: no está o ya se contó",
        ][key];
        En => "{}", [
            "red: colour in its place",
            "white: belongs elsewhere",
            "none: absent, or counted",
        ][key];
    }

    // Watching the solver.
    paused { Es => "En pausa"; En => "Paused"; }
    speed(factor: &str) { Es => "Velocidad {factor}"; En => "Speed {factor}"; }
    codes_left(left: usize) { Es if left == 1 => "Queda 1"; Es => "Quedan {left}"; En => "{left}"; }
    of_all_codes(all: usize) { Es => " de {all} códigos"; En => " of {all} codes left"; }
    if_answer { Es => "Si sale…"; En => "If I get…"; }
    then_left { Es => "quedan"; En => "left"; }
    how_it_splits(guess: Code, codes: usize) {
        Es if codes == 1 => "Cómo divide {guess} el último código";
        Es => "Cómo divide {guess} los {codes} códigos";
        En if codes == 1 => "How {guess} splits the last code";
        En => "How {guess} splits the {codes} codes";
    }
    by_answer { Es => " según la respuesta"; En => " by answer"; }
    map_scale(exact: bool) {
        Es if exact => "Cada cuadrito, un código";
        Es => "Cada cuadrito, varios códigos";
        En if exact => "One square, one code";
        En => "One square, several codes";
    }
    map_rows { Es => "filas: las primeras fichas"; En => "rows: the first pegs"; }
    map_columns { Es => "columnas: las últimas"; En => "columns: the last pegs"; }
    still_possible(codes: usize) {
        Es if codes == 1 => "aún posible";
        Es => "aún posibles";
        En => "still possible";
    }
    fell_to(codes: usize, guess: Code) {
        Es if codes == 1 => "cayó con {guess}";
        Es => "cayeron con {guess}";
        En => "fell to {guess}";
    }
    fell_earlier(codes: usize) {
        Es if codes == 1 => "cayó antes";
        Es => "cayeron antes";
        En => "fell earlier";
    }

    // Results.
    cracked { Es => "¡Código descifrado!"; En => "Code cracked!"; }
    out_of_rows { Es => "Se acabaron los intentos"; En => "Out of guesses"; }
    solver_result(game: &Game, secret: Code) {
        Es if game.is_solved() => "La máquina descifró {secret} en {}.",
            Es.guesses(game.rows.len());
        Es => "La máquina no descifró {secret} en {}.", Es.guesses(game.rows.len());
        En if game.is_solved() => "The machine cracked {secret} in {}.",
            En.guesses(game.rows.len());
        En => "The machine did not crack {secret} in {}.", En.guesses(game.rows.len());
    }
    maker_scores(points: usize) {
        Es => "Ganas {}: uno por cada fila que usó.", Es.points(points);
        En => "You score {}: one for each row that it used.", En.points(points);
    }
    codes_after_each_row {
        Es => "Códigos por fila (escala log.)";
        En => "Codes after each row (log scale)";
    }

    // Line mode.
    key_pegs(feedback: Feedback) {
        Es => "{} y {}",
            count(feedback.red.into(), "clavija roja", "clavijas rojas"),
            count(feedback.white.into(), "blanca", "blancas");
        En => "{} red and {} white", feedback.red, feedback.white;
    }
    row_line(number: usize, row: Row) {
        Es => "Intento {number}: {}. {}.", Es.spelled(row.guess), Es.key_pegs(row.feedback);
        En => "Guess {number}: {}. {}.", En.spelled(row.guess), En.key_pegs(row.feedback);
    }
    left_line(codes: usize) {
        Es if codes == 1 => "Queda 1 código posible.";
        Es => "Quedan {codes} códigos posibles.";
        En => "{} left.", count(codes, "possible code", "possible codes");
    }
    ask_secret { Es => "¿Cuál es tu código secreto?"; En => "What is your secret code?"; }
}

impl Lang {
    /// The code that a player typed, or what is wrong with it.
    pub fn read_code(self, board: Board, text: &str) -> Result<Code, String> {
        input::code(board, text).map_err(|fault| self.code_fault(board, &fault))
    }

    pub fn code_fault(self, board: Board, fault: &CodeError) -> String {
        match *fault {
            CodeError::WrongLength { given, needed } => self.wrong_length(given, needed),
            CodeError::OffBoard(color) => self.off_board(color, board.colors()),
            CodeError::RepeatedColor(color) => self.repeated_color(color),
            CodeError::UnknownColor { ref word, nearest } => {
                let message = self.unknown_color(
                    word,
                    &self.any_of(board.palette().map(|color| self.color(color))),
                );
                match nearest {
                    Some(color) => format!("{message} {}", self.did_you_mean(&self.color(color))),
                    None => message,
                }
            }
        }
    }

    /// "azul morado azul verde (3632)"
    pub fn spelled(self, code: Code) -> String {
        let names: Vec<String> = code.pegs().iter().map(|&peg| self.color(peg)).collect();
        format!("{} ({code})", names.join(" "))
    }

    /// The rule for a code, and each colour with its digit.
    pub fn palette(self, board: Board) -> String {
        let colors: Vec<String> =
            board.palette().map(|color| format!("{color} {}", self.color(color))).collect();
        format!("{} {}: {}.", self.code_rule(board), self.colors_title(), colors.join(", "))
    }

    pub fn board_summary(self, board: Board) -> String {
        format!("{} · {}", self.board_size(board), self.guesses(board.rows()))
    }

    /// How a puzzle ended, and who scores what.
    pub fn puzzle_result(self, puzzle: &Puzzle) -> [String; 2] {
        let points = puzzle.game.points();
        match puzzle.player_hid {
            true => [self.solver_result(&puzzle.game, puzzle.secret), self.maker_scores(points)],
            false => [self.player_result(puzzle), self.machine_scores(points)],
        }
    }

    /// The rows so far, a line each.
    pub fn rows_so_far(self, game: &Game) -> String {
        let lines: Vec<String> =
            (1..).zip(&game.rows).map(|(number, &row)| self.row_line(number, row)).collect();
        if lines.is_empty() { self.no_rows_yet() } else { lines.join("\n") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanish_nouns_and_verbs_agree_with_their_number() {
        assert_eq!(Es.key_pegs(Feedback { red: 1, white: 0 }), "1 clavija roja y 0 blancas");
        assert_eq!(Es.key_pegs(Feedback { red: 2, white: 1 }), "2 clavijas rojas y 1 blanca");
        assert_eq!(Es.wrong_length(3, 4), "Has puesto 3 de 4 colores: falta 1.");
        assert_eq!(Es.maker_scores(1), "Ganas 1 punto: uno por cada fila que usó.");
    }
}
