//! A game set against the best play.

use super::Lang;
use super::Section;
use crate::mastermind::review::{Review, RowReview};
use crate::play::Puzzle;

messages! {
    review;
    reviewing;
    exactness(is_exact: bool);
    guess_heading;
    codes_heading;
    expected_heading;
    ideal_heading;
    best_heading;
    cost_heading;
    luck_heading;
    review_rules;
    review_verdict(skill: &str, luck: &str, length: &str);
    still_to_go(guesses: usize);
    against_par(guesses: usize, par: usize) => { guesses, par, above: par + 1 };
    sum(review: &Review) => |lang| {
        par: lang.decimal(review.par(), 2),
        cost: lang.decimal(review.cost(), 2),
        luck: lang.luck_term(review.luck()),
        total: lang.guesses_in_all(review),
    };
    luck_term(luck: f64) => |lang| { is_bad: luck < 0.0, luck: lang.decimal(luck.abs(), 2) };
    guesses_in_all(review: &Review) => |lang| {
        guesses: review.rows.len(),
        unfinished: review.still_expected > 0.0,
        more: lang.decimal(review.still_expected, 2),
    };
    row_review(row: &RowReview) => |lang| {
        before: row.before,
        left: row.left,
        expected: lang.estimate(row.expected, row.exact),
        best_expected: lang.estimate(row.best_expected, row.exact),
        best: row.best,
        cost: lang.estimate(row.cost, row.exact),
        luck: lang.signed(row.luck),
    };
    to_review_run(command: &str);
    past_the_secret(number: usize);
    too_many_rows(given: usize, most: usize);
}

impl Lang {
    /// The game in one sentence.
    pub fn review_summary(self, review: &Review) -> String {
        let skill = match review.cost() {
            // An estimate cannot tell that play was perfect.
            ..0.005 if review.is_exact() => "perfect",
            ..0.3 => "very-good",
            ..1.0 => "good",
            _ => "poor",
        };
        let luck = match review.luck() {
            ..-0.5 => "bad",
            ..0.5 => "ordinary",
            _ => "good",
        };
        let length = match review.still_expected.round() as usize {
            0 => self.against_par(review.rows.len(), review.par() as usize),
            guesses => self.still_to_go(guesses),
        };
        self.review_verdict(skill, luck, &length)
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
