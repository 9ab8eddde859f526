//! A review, two lines a row.

use std::io;

use super::console::Console;
use super::event::{Event, Json};
use crate::mastermind::Game;
use crate::play::{SolverReply, SolverRequest};

pub fn review(console: &mut Console, game: Game) -> io::Result<()> {
    let lang = console.lang();
    let Some(SolverReply::Review(review)) = console.solve(&SolverRequest::Review(game)) else {
        return Ok(());
    };
    for (number, line) in (1..).zip(&review.rows) {
        let event = Event::Review {
            row: number,
            guess: Json(line.row.guess),
            red: line.row.feedback.red,
            white: line.row.feedback.white,
            before: line.before,
            left: line.left,
            expected: Json(line.expected),
            best: Json(line.best),
            best_expected: Json(line.best_expected),
            exact: line.exact,
            cost: Json(line.cost),
            luck: Json(line.luck),
        };
        console.tell(
            &event,
            &format!("{}\n  {}", lang.row_line(number, line.row), lang.row_review(line)),
        )?;
    }
    let exactness = lang.exactness(review.is_exact());
    console.say(&format!(
        "\n{}\n{} ({exactness}).",
        lang.review_summary(&review),
        lang.sum(&review)
    ))
}
