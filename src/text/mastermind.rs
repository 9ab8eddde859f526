//! Mastermind: codes, rows and results.

use super::Lang;
use super::{input, quoted};
use crate::mastermind::{Board, Code, CodeError, Color, Feedback, Game, Row};
use crate::play::Puzzle;

messages! {
    mastermind;
    color(color: Color) => { number: color.index() + 1 };
    color_spellings(color: Color) => { number: color.index() + 1 };
    key_reds;
    key_whites;
    spelled(code: Code) => |lang| { code, colors: lang.color_names(code) };
    board_size(board: Board) => {
        pegs: board.pegs(), colors: board.colors(), repeats: board.repeats()
    };
    guesses(guesses: usize);

    hide_a_code;
    code_rule(board: Board) => { repeats: board.repeats(), pegs: board.pegs() };
    how_to_fill;
    ready_to_hide;
    colors_title;
    wrong_length(given: usize, needed: usize) => {
        given, needed, missing: needed.saturating_sub(given)
    };
    drop_surplus;
    unknown_color(word: &str, colors: &str) => |lang| { word: quoted(lang, word), colors };
    off_board(color: Color, last: usize) => { digit: color.to_string(), last };
    repeated_color(color: Color);

    board_title;
    secret;
    trying;
    thinking;
    guess_of(number: usize, rows: usize);
    left(codes: usize);
    short_red_rule;
    short_white_rule;
    short_blank_rule;
    red_rule;
    white_rule;
    blank_rule;

    paused;
    speed(factor: &str);
    codes_left(left: usize);
    of_all_codes(all: usize);
    if_answer;
    then_left;
    how_it_splits(guess: Code, codes: usize);
    by_answer;
    map_scale(exact: bool);
    map_rows;
    map_columns;
    still_possible(codes: usize);
    fell_to(codes: usize, guess: Code);
    fell_earlier(codes: usize);

    cracked;
    out_of_rows;
    solver_result(game: &Game, secret: Code) => {
        solved: game.is_solved(), secret, guesses: game.rows.len()
    };
    maker_scores(points: usize);
    codes_after_each_row;

    key_pegs(feedback: Feedback) => { red: feedback.red, white: feedback.white };
    row_line(number: usize, row: Row) => |lang| {
        number, guess: lang.spelled(row.guess), answer: lang.key_pegs(row.feedback)
    };
    left_line(codes: usize);
    ask_secret;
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
                let message = self.unknown_color(word, &self.any_of(board.palette()));
                match nearest {
                    Some(color) => format!("{message} {}", self.did_you_mean(&self.color(color))),
                    None => message,
                }
            }
        }
    }

    /// "azul morado azul verde"
    pub fn color_names(self, code: Code) -> String {
        code.pegs().iter().map(|&peg| self.color(peg)).collect::<Vec<_>>().join(" ")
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
    use crate::text::Lang::Es;

    #[test]
    fn spanish_nouns_and_verbs_agree_with_their_number() {
        assert_eq!(Es.key_pegs(Feedback { red: 1, white: 0 }), "1 clavija roja y 0 blancas");
        assert_eq!(Es.key_pegs(Feedback { red: 2, white: 1 }), "2 clavijas rojas y 1 blanca");
        assert_eq!(Es.wrong_length(3, 4), "Has puesto 3 de 4 colores: falta 1.");
        assert_eq!(Es.maker_scores(1), "Ganas 1 punto: uno por cada fila que usó.");
    }
}
