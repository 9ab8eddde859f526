//! A game set against the best play.

use super::Lang::{self, En, Es};
use super::Section;
use crate::mastermind::review::{Review, RowReview};
use crate::play::Puzzle;

sentences! {
    review { Es => "Revisión"; En => "Review"; }
    reviewing { Es => "Revisando la partida…"; En => "Reviewing the game…"; }
    exactness(is_exact: bool) {
        Es if is_exact => "cálculo exacto";
        Es => "≈ estimación";
        En if is_exact => "exact figures";
        En => "≈ an estimate";
    }
    review_heading(column: usize) {
        Es => "{}", ["jugada", "códigos", "faltan", "ideal", "la mejor", "coste", "suerte"][column];
        En => "{}", ["guess", "codes", "to go", "ideal", "best guess", "cost", "luck"][column];
    }
    review_rules {
        Es => "Códigos: los posibles antes y después de la fila.\n\
               Faltan: los intentos que cabe esperar con esa jugada, contándola, si luego se juega \
               perfecto. Ideal: lo mismo con la mejor jugada.\n\
               Coste: lo que se perdió al elegir. Solo depende de quien juega.\n\
               Suerte: los intentos que ahorró o costó la respuesta, frente a lo esperado.\n\
               En tableros grandes las cifras son estimaciones, y llevan ≈.";
        En => "Codes: those possible before and after the row.\n\
               To go: the guesses to expect with that guess, counting it, if all later play is \
               perfect. Ideal: the same with the best guess.\n\
               Cost: what the choice lost. It depends only on the player.\n\
               Luck: the guesses that the answer saved or cost, against what was expected.\n\
               On large boards the figures are estimates, marked ≈.";
    }
    skill(level: usize) {
        Es => "{}", [
            "Juego perfecto",
            "Muy bien jugado",
            "Bien jugado",
            "Se podía elegir mejor",
        ][level];
        En => "{}", [
            "Perfect play",
            "Very well played",
            "Well played",
            "There were better guesses",
        ][level];
    }
    luck(level: usize) {
        Es => "{}", ["con mala suerte", "con suerte normal", "con buena suerte"][level];
        En => "{}", ["with bad luck", "with ordinary luck", "with good luck"][level];
    }
    length_against_par(review: &Review) {
        Es if review.still_expected > 0.0 => "aún habría llevado {} más",
            Es.guesses(review.still_expected.round() as usize);
        Es => "llevó {}, y jugando perfecto suelen ser {}",
            Es.guesses(review.rows.len()), Es.decimal(review.par(), 1);
        En if review.still_expected > 0.0 => "it would have taken another {}",
            En.guesses(review.still_expected.round() as usize);
        En => "it took {}, and perfect play usually takes {}",
            En.guesses(review.rows.len()), En.decimal(review.par(), 1);
    }
    sum(review: &Review) {
        Es => "{} ideales + {} de coste {} = {}",
            Es.decimal(review.par(), 2), Es.decimal(review.cost(), 2), Es.luck_term(review.luck()),
            Es.guesses_in_all(review);
        En => "{} ideal + {} cost {} = {}",
            En.decimal(review.par(), 2), En.decimal(review.cost(), 2), En.luck_term(review.luck()),
            En.guesses_in_all(review);
    }
    luck_term(luck: f64) {
        Es if luck < 0.0 => "+ {} de mala suerte", Es.decimal(-luck, 2);
        Es => "− {} de suerte", Es.decimal(luck, 2);
        En if luck < 0.0 => "+ {} bad luck", En.decimal(-luck, 2);
        En => "− {} luck", En.decimal(luck, 2);
    }
    guesses_in_all(review: &Review) {
        Es if review.still_expected > 0.0 => "{} + {} que faltaban",
            review.rows.len(), Es.decimal(review.still_expected, 2);
        Es => "{}", Es.guesses(review.rows.len());
        En if review.still_expected > 0.0 => "{} + {} still to go",
            review.rows.len(), En.decimal(review.still_expected, 2);
        En => "{}", En.guesses(review.rows.len());
    }
    row_review(row: &RowReview) {
        Es => "Códigos: de {} a {}. Intentos esperados: {}, y {} con la mejor jugada, {}. Coste: \
               {}. Suerte: {}.",
            row.before, row.left, Es.estimate(row.expected, row.exact),
            Es.estimate(row.best_expected, row.exact), row.best, Es.decimal(row.cost, 2),
            Es.signed(row.luck);
        En => "Codes: from {} to {}. Guesses to expect: {}, and {} with the best guess, {}. Cost: \
               {}. Luck: {}.",
            row.before, row.left, En.estimate(row.expected, row.exact),
            En.estimate(row.best_expected, row.exact), row.best, En.decimal(row.cost, 2),
            En.signed(row.luck);
    }
    to_review_run(command: &str) {
        Es => "Para revisarla: {command}";
        En => "To review it: {command}";
    }
    past_the_secret(number: usize) {
        Es => "El intento {number} ya es el secreto, así que no puede haber más después.";
        En => "Guess {number} is already the secret, so none can come after it.";
    }
    too_many_rows(given: usize, most: usize) {
        Es => "Hay {given} filas, y solo caben {most}.";
        En => "{given} rows were given, and only {most} fit.";
    }
}

impl Lang {
    /// The game in one sentence.
    pub fn review_summary(self, review: &Review) -> String {
        let skill = [0.005, 0.3, 1.0].partition_point(|&limit| review.cost() >= limit);
        let luck = [-0.5, 0.5].partition_point(|&limit| review.luck() >= limit);
        format!("{}, {}: {}.", self.skill(skill), self.luck(luck), self.length_against_par(review))
    }

    pub fn estimate(self, value: f64, is_exact: bool) -> String {
        format!("{}{}", if is_exact { "" } else { "≈" }, self.decimal(value, 2))
    }

    pub fn signed(self, value: f64) -> String {
        format!("{}{}", if value <= -0.005 { '−' } else { '+' }, self.decimal(value.abs(), 2))
    }

    pub fn review_offer(self, puzzle: &Puzzle) -> String {
        let (board, mut command) = (puzzle.game.board, format!("recreo review {}", puzzle.secret));
        command.extend(puzzle.game.rows.iter().map(|row| format!(" {}", row.guess)));
        if !board.has_classic_codes() {
            command += &format!(" --pegs {} --colors {}", board.pegs(), board.colors());
            command += if board.repeats() { "" } else { " --no-repeats" };
        }
        self.to_review_run(&command)
    }

    pub fn review_help(self) -> Section {
        Section { title: self.review(), body: self.review_rules() }
    }
}
