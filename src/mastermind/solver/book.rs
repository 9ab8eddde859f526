//! The first rows of a few boards, searched ahead of time and far harder than a move can be.
//!
//! Each line of assets/book.txt is a board, a strategy, the rows so far and the next guess, as in
//! `5x8 best 11223=0,0 44556`. `cargo run --release --example book` writes the file anew.

use std::fmt::Write;

use fearless_simd::Level;
use rayon::prelude::*;

use super::Strategy;
use super::control::{Cancel, Cancelled, Task};
use super::engine::{Engine, Position, Search};
use super::lookahead::Effort;
use crate::mastermind::{Board, Code, Game, Row};

const BOOK: &str = include_str!("../../../assets/book.txt");

/// The pegs and colours of each board in the book, and the rows that it covers.
const CHAPTERS: [(usize, usize, usize); 2] = [(4, 6, 1), (5, 8, 3)];

const EFFORT: Effort = Effort(20_000);

/// What the book plays here, if it has this position.
pub fn guess(game: &Game, strategy: Strategy) -> Option<Code> {
    let board = game.board;
    let covers = |&(pegs, colors, rows)| {
        (pegs, colors) == (board.pegs(), board.colors()) && game.rows.len() < rows
    };
    if !board.repeats() || !CHAPTERS.iter().any(covers) {
        return None;
    }
    let wanted = heading(game, strategy);
    let mut entries = BOOK.lines().filter_map(|line| line.rsplit_once(' '));
    let (_, guess) = entries.find(|&(heading, _)| heading == wanted)?;
    board.code(guess).ok()
}

fn heading(Game { board, rows }: &Game, strategy: Strategy) -> String {
    let mut heading = format!("{}x{} {}", board.pegs(), board.colors(), strategy.id());
    for Row { guess, feedback } in rows {
        _ = write!(heading, " {guess}={},{}", feedback.red, feedback.white);
    }
    heading
}

/// Searches for the whole book on the current rayon pool, and gives its text.
pub fn write_book(cancel: &Cancel) -> Option<String> {
    let mut book = String::new();
    for (pegs, colors, rows) in CHAPTERS {
        let board = Board::new(pegs, colors, Board::CLASSIC.rows(), true).ok()?;
        let engine = Engine::new(board, Level::new(), Engine::ANALYSIS_CACHE);
        for strategy in [Strategy::Best, Strategy::Logical] {
            book +=
                &lines(&engine, strategy, &Position::start(&engine.codes), rows, cancel).ok()?;
        }
    }
    Some(book)
}

/// The lines for a position and for those that follow it, `rows` deep.
fn lines(
    engine: &Engine,
    strategy: Strategy,
    position: &Position,
    rows: usize,
    cancel: &Cancel,
) -> Result<String, Cancelled> {
    let (codes, Position { game, secrets, symmetry }) = (&engine.codes, position);
    if rows == 0 || codes.obvious(secrets).is_some() {
        return Ok(String::new());
    }
    let guess = match engine.search(strategy, cancel) {
        Search::Exact(exact) => exact.guess(secrets, symmetry, Task::single(cancel))?,
        Search::Bounded(search) => search.guess(secrets, symmetry, EFFORT)?,
    };
    let split = codes.split(secrets, guess);
    let next: Vec<_> = split.groups().map(|group| position.after(codes, guess, group)).collect();
    let later = next.par_iter().map(|next| lines(engine, strategy, next, rows - 1, cancel));
    let later: String = later.collect::<Result<_, _>>()?;
    Ok(format!("{} {}\n{later}", heading(game, strategy), codes.code(guess)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Follows the book from a position for as long as it lasts, and counts the lines used.
    fn replay(engine: &Engine, strategy: Strategy, position: &Position) -> usize {
        let (codes, Position { game, secrets, symmetry }) = (&engine.codes, position);
        let Some(guess) = guess(game, strategy).and_then(|code| codes.id(code)) else { return 0 };
        assert!(strategy == Strategy::Best || secrets.contains(&guess), "{game:?}");
        let cancel = Cancel::default();
        if let Search::Exact(exact) = engine.search(strategy, &cancel) {
            assert_eq!(exact.guess(secrets, symmetry, Task::single(&cancel)), Ok(guess));
        }
        let next = |group| replay(engine, strategy, &position.after(codes, guess, group));
        1 + codes.split(secrets, guess).groups().map(next).sum::<usize>()
    }

    #[test]
    fn play_reaches_every_line_and_the_exact_search_agrees_with_it() {
        let mut used = 0;
        for (pegs, colors, _) in CHAPTERS {
            let engine = Engine::new(
                Board::new(pegs, colors, 14, true).unwrap(),
                Level::new(),
                Engine::GAME_CACHE,
            );
            for strategy in [Strategy::Best, Strategy::Logical] {
                let lines = replay(&engine, strategy, &Position::start(&engine.codes));
                assert!(lines > 0);
                used += lines;
            }
        }
        assert_eq!(used, BOOK.lines().count());
        assert!(BOOK.len() <= 100_000);
    }
}
