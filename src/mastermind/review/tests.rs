//! Reviews against known totals, and figures that must add up.

use super::*;
use crate::dice::Dice;
use crate::mastermind::solver::Strategy;
use crate::mastermind::{Board, code};

fn classic(secret: &str, guesses: &[&str]) -> Game {
    let rows = guesses.iter().map(|guess| Row::scored(code(guess), code(secret))).collect();
    Game { board: Board::CLASSIC, rows }
}

fn review(game: &Game) -> Option<Review> {
    Solver::default().review(game, Strategy::Best, &Cancel::default())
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
    let known =
        [[1296, 256, 5702, 5625], [256, 44, 903, 898], [44, 7, 121, 118], [7, 1, 14, 14], [1; 4]];
    assert_eq!(review.rows.iter().map(figures).collect::<Vec<_>>(), known);
    assert!(review.is_exact());
}

#[test]
fn each_kind_of_opener_has_its_known_total_in_any_colours() {
    let mut solver = Solver::default();
    let openers = [("6356", 5625), ("4162", 5673), ("5335", 5702), ("2444", 5791), ("6666", 6318)];
    for (opener, known) in openers {
        let review =
            solver.review(&classic("1234", &[opener]), Strategy::Best, &Cancel::default()).unwrap();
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
    for (pegs, colors, repeats, games) in [(4, 6, true, 30), (2, 2, false, 5), (4, 7, true, 4)] {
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

            let review = reviewer.review(&game, Strategy::Best, &cancel).unwrap();
            let played = game.rows.len() as f64 + review.still_expected();
            assert!((played - (review.par() + review.cost() - review.luck())).abs() < 1e-9);
            assert_eq!(review.still_expected() == 0.0, game.is_solved());
            assert_eq!(review.is_exact(), board.size() <= 1296);
            for (row, hint) in review.rows.iter().zip(hints) {
                assert_eq!(row.best, hint);
                assert!(if row.row.guess == hint { row.cost == 0.0 } else { row.cost >= 0.0 });
            }
        }
    }
}
