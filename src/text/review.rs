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
            "Las jugadas fueron perfectas",
            "Las jugadas fueron muy buenas",
            "Las jugadas fueron buenas",
            "Había jugadas mejores",
        ][level];
        En => "{}", [
            "The guesses were perfect",
            "The guesses were very good",
            "The guesses were good",
            "There were better guesses",
        ][level];
    }
    luck(level: usize) {
        Es => "y {}", ["hubo mala suerte", "la suerte fue normal", "hubo buena suerte"][level];
        En => "and the luck was {}", ["bad", "ordinary", "good"][level];
    }
    still_to_go(guesses: usize) {
        Es if guesses == 1 => "solo faltaba 1 intento";
        Es => "aún faltaban unos {guesses} intentos";
        En if guesses == 1 => "just 1 more guess was needed";
        En => "about {guesses} more guesses were needed";
    }
    against_par(rows: usize, par: usize) {
        Es => "costó {}, y sin fallos suelen ser {par} o {}", Es.guesses(rows), par + 1;
        En => "it took {}, and perfect play usually takes {par} or {}", En.guesses(rows), par + 1;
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
        Es => "− {} de buena suerte", Es.decimal(luck, 2);
        En if luck < 0.0 => "+ {} bad luck", En.decimal(-luck, 2);
        En => "− {} good luck", En.decimal(luck, 2);
    }
    guesses_in_all(review: &Review) {
        Es if review.still_expected() > 0.0 => "{} + {} que faltaban",
            review.rows.len(), Es.decimal(review.still_expected(), 2);
        Es => "{}", Es.guesses(review.rows.len());
        En if review.still_expected() > 0.0 => "{} + {} still to go",
            review.rows.len(), En.decimal(review.still_expected(), 2);
        En => "{}", En.guesses(review.rows.len());
    }
    row_review(row: &RowReview) {
        Es => "Códigos: de {} a {}. Intentos esperados: {}, y {} con la mejor jugada, {}. Coste: \
               {}. Suerte: {}.",
            row.before, row.left, Es.estimate(row.expected, row.exact),
            Es.estimate(row.best_expected, row.exact), row.best, Es.estimate(row.cost, row.exact),
            Es.signed(row.luck);
        En => "Codes: from {} to {}. Guesses to expect: {}, and {} with the best guess, {}. Cost: \
               {}. Luck: {}.",
            row.before, row.left, En.estimate(row.expected, row.exact),
            En.estimate(row.best_expected, row.exact), row.best, En.estimate(row.cost, row.exact),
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
        Es => "Has dado {given} filas, y el máximo es {most}.";
        En => "You gave {given} rows, and the most is {most}.";
    }
}

impl Lang {
    /// The game in one sentence.
    pub fn review_summary(self, review: &Review) -> String {
        let skill = [0.005, 0.3, 1.0].partition_point(|&limit| review.cost() >= limit);
        let luck = [-0.5, 0.5].partition_point(|&limit| review.luck() >= limit);
        // An estimate cannot tell that play was perfect.
        let skill = skill.max(usize::from(!review.is_exact()));
        let length = match review.still_expected().round() as usize {
            0 => self.against_par(review.rows.len(), review.par() as usize),
            guesses => self.still_to_go(guesses),
        };
        format!("{} {}: {length}.", self.skill(skill), self.luck(luck))
    }

    pub fn estimate(self, value: f64, is_exact: bool) -> String {
        format!("{}{}", if is_exact { "" } else { "≈" }, self.decimal(value, 2))
    }

    pub fn signed(self, value: f64) -> String {
        let sign = if value.abs() < 0.005 {
            ""
        } else if value < 0.0 {
            "−"
        } else {
            "+"
        };
        format!("{sign}{}", self.decimal(value.abs(), 2))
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
