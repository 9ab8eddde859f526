//! The player's record. Every figure is derived from the history, and none is stored.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;

use crate::mastermind::{Board, Game};
use crate::play::{Mode, OpenGame, Player, Recap, Score, Setup, Turn};
use crate::rps::Outcome;

const SKILL_GAMES: usize = 20;
const PAST_GAMES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
}

impl Tally {
    pub fn games(self) -> usize {
        self.won + self.lost + self.tied
    }

    fn add(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Loss => &mut self.lost,
            Outcome::Tie => &mut self.tied,
        } += 1;
    }
}

/// A match or a single turn, to replay or review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    pub date: Date,
    /// Of the game that it was, or was part of.
    pub mode: Mode,
    pub recap: Recap,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Against each opponent.
    pub matches: [Tally; 2],
    pub duels: Tally,
    pub watched: usize,
    pub cracked: usize,
    pub abandoned: usize,
    /// What each side has scored as a code's maker.
    pub points: Score,
    /// How many classic codes the player cracked in 1 row, in 2, and so on.
    pub rows: Vec<usize>,
    pub uncracked: usize,
    /// The player's latest games on the classic board, oldest first.
    pub latest: VecDeque<Game>,
    /// Days in a row, up to today or yesterday, whose daily code was cracked.
    pub streak: usize,
    pub best_streak: usize,
    /// Newest first.
    pub past: VecDeque<Past>,
}

#[derive(Debug, Default)]
pub struct Counter {
    stats: Stats,
    /// For each daily code tried, whether its first try was begun on its date and cracked it.
    dailies: BTreeMap<Date, bool>,
}

impl Counter {
    pub fn add(&mut self, OpenGame { mut header, journal, .. }: OpenGame) {
        if let (Setup::Daily { day }, false) = (journal.setup, header.is_practice) {
            // The mark is not enough: two copies can each begin it before either has saved a move.
            header.is_practice = header.date != day || self.dailies.contains_key(&day);
            let is_cracked = journal.turns().iter().any(|turn| turn.game.is_solved());
            self.dailies.entry(day).or_insert(!header.is_practice && is_cracked);
        }
        let (stats, setup, outcome) = (&mut self.stats, journal.setup, journal.score().outcome());
        match setup {
            _ if !journal.is_over() => return stats.abandoned += 1,
            Setup::Rps { opponent, .. } => stats.matches[opponent as usize].add(outcome),
            Setup::Duel { .. } => stats.duels.add(outcome),
            Setup::Watch { .. } => stats.watched += 1,
            Setup::Crack { .. } | Setup::Daily { .. } => stats.cracked += 1,
        }
        if !header.is_practice {
            journal.turns().iter().for_each(|turn| stats.add_turn(turn));
        }
        for journal in journal.into_parts() {
            let recap = Recap { header: Some(header.clone()), journal };
            stats.past.push_front(Past { date: header.date, mode: Mode::of(setup), recap });
        }
        stats.past.truncate(PAST_GAMES);
    }

    pub fn finish(mut self, today: Date) -> Stats {
        let (mut run, mut last) = (0, None);
        for (day, _) in self.dailies.into_iter().filter(|&(_, is_cracked)| is_cracked) {
            run = if last == day.yesterday().ok() { run + 1 } else { 1 };
            last = Some(day);
            self.stats.best_streak = self.stats.best_streak.max(run);
        }
        self.stats.streak = if last >= today.yesterday().ok() { run } else { 0 };
        self.stats
    }
}

impl Stats {
    /// The mean rows of the classic codes that the player cracked.
    pub fn mean_rows(&self) -> Option<f64> {
        let (games, rows) = (1..)
            .zip(&self.rows)
            .fold((0, 0), |(games, all), (rows, count)| (games + count, all + rows * count));
        (games > 0).then(|| rows as f64 / games as f64)
    }

    fn add_turn(&mut self, Turn { game, maker, breaker, .. }: &Turn) {
        self.points[*maker] += game.points();
        if *breaker == Player::Machine || !game.board.has_classic_codes() {
            return;
        }
        if game.is_solved() {
            self.rows.resize(self.rows.len().max(game.rows.len()), 0);
            self.rows[game.rows.len() - 1] += 1;
        } else {
            self.uncracked += 1;
        }
        if !game.rows.is_empty() {
            self.latest.push_back(Game { board: Board::CLASSIC, rows: game.rows.clone() });
            self.latest.drain(..self.latest.len().saturating_sub(SKILL_GAMES));
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::mastermind::share::daily_secret;
    use crate::play::Action;

    /// Each try is a day of March 2027, the day on which it began, and whether it cracked the code.
    fn streaks(tries: &[(i8, i8, bool)], today: i8) -> (usize, usize) {
        let mut counter = Counter::default();
        for &(day, begun, cracks) in tries {
            let day = date(2027, 3, day);
            let (setup, secret) = (Setup::Daily { day }, daily_secret(day));
            let last = if cracks { Action::Guess(secret) } else { Action::GiveUp };
            let mut game = OpenGame::after(setup, [Action::Hide(secret), last]);
            game.header.date = date(2027, 3, begun);
            counter.add(game);
        }
        let stats = counter.finish(date(2027, 3, today));
        (stats.streak, stats.best_streak)
    }

    #[test]
    fn a_streak_counts_dates_and_lasts_until_a_day_is_missed() {
        // Clocks change on the 14th in America and on the 28th in Europe.
        let tries = [13, 14, 15, 27, 28].map(|day| (day, day, true));
        assert_eq!([28, 29, 30].map(|today| streaks(&tries, today)), [(2, 3), (2, 3), (0, 3)]);
    }

    #[test]
    fn only_a_first_try_begun_on_its_own_date_counts() {
        assert_eq!(streaks(&[(5, 5, false), (5, 5, true)], 5), (0, 0));
        assert_eq!(streaks(&[(5, 4, true), (5, 5, true)], 5), (0, 0));
        assert_eq!(streaks(&[(5, 6, true)], 6), (0, 0));
        assert_eq!(streaks(&[(5, 5, true), (5, 5, false)], 5), (1, 1));
    }
}
