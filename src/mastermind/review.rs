//! Tells skill from luck in a game, row by row.
//!
//! Every figure is a number of guesses, and they add up:
//! rows played + still expected = par + cost − luck.

use super::solver::{Cancel, Comparison, Solver};
use super::{Code, Game, Row};

/// A game set against the best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rows: Vec<RowReview>,
    /// The guesses that the best play would still need: 0 if the game was solved.
    pub still_expected: f64,
}

/// One row set against the best guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowReview {
    pub row: Row,
    /// The codes possible before the row.
    pub before: usize,
    /// The codes possible after it.
    pub left: usize,
    /// The mean guesses to go, this one included, if the best play follows it.
    pub expected: f64,
    pub best: Code,
    /// The same had `best` been played.
    pub best_expected: f64,
    /// Whether both means are proved, and not estimates.
    pub exact: bool,
    /// What the choice lost against `best`. It is never negative.
    pub cost: f64,
    /// What the answer saved against `expected`. It is negative for bad luck.
    pub luck: f64,
}

impl Review {
    /// The guesses that the best play needs on average from the empty board.
    pub fn par(&self) -> f64 {
        self.rows.first().map_or(self.still_expected, |row| row.best_expected)
    }

    pub fn cost(&self) -> f64 {
        self.rows.iter().map(|row| row.cost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.rows.iter().map(|row| row.luck).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.rows.iter().all(|row| row.exact)
    }
}

impl Solver {
    /// Reviews a game, solved or not. It is `None` if cancelled, or if no code fits the rows.
    pub fn review(&mut self, game: &Game, cancel: &Cancel) -> Option<Review> {
        let mean = |total: u32, secrets: usize| f64::from(total) / secrets as f64;
        let end = self.compare(game, None, cancel)?;
        let still_expected = if game.is_solved() { 0.0 } else { mean(end.best_total, end.secrets) };

        // A row's luck depends on what was to be expected after it, so the last row goes first.
        let (mut left, mut expected_after) = (end.secrets, still_expected);
        let mut rows = Vec::new();
        for (index, &row) in game.rows.iter().enumerate().rev() {
            let Comparison { secrets: before, best, best_total, total, exact } =
                self.compare(&game.until(index), Some(row.guess), cancel)?;
            let best_expected = mean(best_total, before);
            // An estimate can flatter a guess that the search passed over: call that one level.
            let expected = mean(total.max(best_total), before);
            let (cost, luck) = (expected - best_expected, expected - (1.0 + expected_after));
            rows.push(RowReview {
                row,
                before,
                left,
                expected,
                best,
                best_expected,
                exact,
                cost,
                luck,
            });
            (left, expected_after) = (before, best_expected);
        }
        rows.reverse();
        Some(Review { rows, still_expected })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::mastermind::solver::Strategy;
    use crate::mastermind::{Board, code};

    fn classic(secret: &str, guesses: &[&str]) -> Game {
        let rows = guesses.iter().map(|guess| Row::scored(code(guess), code(secret))).collect();
        Game { board: Board::CLASSIC, rows }
    }

    fn review(game: &Game) -> Option<Review> {
        Solver::default().review(game, &Cancel::default())
    }

    fn total(mean: f64, secrets: usize) -> usize {
        (mean * secrets as f64).round() as usize
    }

    #[test]
    fn knuths_example_game_has_its_known_totals() {
        let review = review(&classic("3632", &["1122", "1344", "3526", "1462", "3632"])).unwrap();
        let figures = |row: &RowReview| {
            [
                row.before,
                row.left,
                total(row.expected, row.before),
                total(row.best_expected, row.before),
            ]
        };
        let known = [
            [1296, 256, 5702, 5625],
            [256, 44, 903, 898],
            [44, 7, 121, 118],
            [7, 1, 14, 14],
            [1; 4],
        ];
        assert_eq!(review.rows.iter().map(figures).collect::<Vec<_>>(), known);
        assert!(review.is_exact());
    }

    #[test]
    fn each_kind_of_opener_has_its_known_total_in_any_colours() {
        let mut solver = Solver::default();
        let openers =
            [("6356", 5625), ("4162", 5673), ("5335", 5702), ("2444", 5791), ("6666", 6318)];
        for (opener, known) in openers {
            let review = solver.review(&classic("1234", &[opener]), &Cancel::default()).unwrap();
            assert_eq!(total(review.rows[0].expected, 1296), known, "{opener}");
        }
    }

    #[test]
    fn a_repeated_guess_costs_one_row_and_has_no_luck() {
        let row = review(&classic("3632", &["1122", "1122"])).unwrap().rows[1];
        assert!((row.cost - 1.0).abs() < 1e-9 && row.luck.abs() < 1e-9, "{row:?}");
    }

    #[test]
    fn rows_that_contradict_each_other_have_no_review() {
        let mut game = classic("1111", &["1122"]);
        game.rows.extend(classic("3333", &["1122"]).rows);
        assert_eq!(review(&game), None);
    }

    #[test]
    fn rows_skill_and_luck_add_up_and_the_best_guess_costs_nothing() {
        let (mut dice, cancel) = (Dice::seeded(4), Cancel::default());
        for (pegs, colors, repeats, games) in [(4, 6, true, 30), (2, 2, false, 5), (4, 7, true, 4)]
        {
            let board = Board::new(pegs, colors, 20, repeats).unwrap();
            let (mut player, mut reviewer) = (Solver::default(), Solver::default());
            for _ in 0..games {
                let (mut game, mut hints) = (Game::new(board), Vec::new());
                let (secret, length) = (board.random_code(&mut dice), 1 + dice.roll(20));
                while game.rows.len() < length && !game.is_solved() {
                    let hint = player.guess(&game, Strategy::Best, &cancel).unwrap();
                    let guess = if dice.roll(3) == 0 { hint } else { board.random_code(&mut dice) };
                    game.rows.push(Row::scored(guess, secret));
                    hints.push(hint);
                }

                let review = reviewer.review(&game, &cancel).unwrap();
                let played = game.rows.len() as f64 + review.still_expected;
                assert!((played - (review.par() + review.cost() - review.luck())).abs() < 1e-9);
                assert_eq!(review.still_expected == 0.0, game.is_solved());
                assert_eq!(review.is_exact(), board.size() <= 1296);
                for (row, hint) in review.rows.iter().zip(hints) {
                    assert_eq!(row.best, hint);
                    assert!(if row.row.guess == hint { row.cost == 0.0 } else { row.cost >= 0.0 });
                }
            }
        }
    }
}
