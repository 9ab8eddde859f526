//! Sends each strategy to the search that plays it.

use std::sync::{Arc, OnceLock};

use fearless_simd::Level;

use super::book;
use super::cache::Cache;
use super::catalog::Catalog;
use super::codes::{Codes, Id, Packed};
use super::control::{Cancel, Cancelled, SearchContext};
use super::exact::Exact;
use super::groups::perfect_total;
use super::lookahead::Lookahead;
use super::measure::Measure;
use super::ranking::Ranking;
use super::shortlist::Shortlist;
use super::strategy::Strategy;
use super::symmetry::Symmetry;
use crate::mastermind::{Board, Game, Row};

/// A game, with what the searches need to know about it.
#[derive(Clone, Debug)]
pub struct Position {
    pub game: Game,
    /// The codes that fit every row, lowest first.
    pub secrets: Vec<Id>,
    pub symmetry: Symmetry,
}

impl Position {
    pub fn start(codes: &Codes) -> Self {
        let symmetry = Symmetry::full(codes.board);
        Self { game: Game::new(codes.board), secrets: codes.ids().collect(), symmetry }
    }

    pub fn play(&mut self, codes: &Codes, row: Row) {
        codes.narrow(&mut self.secrets, row);
        self.symmetry = self.symmetry.after(&Packed::new(row.guess));
        self.game.rows.push(row);
    }

    /// The position in which the answer to `guess` has left `group`.
    pub fn after(&self, codes: &Codes, guess: Id, group: &[Id]) -> Self {
        let row = Row::scored(codes.code(guess), codes.code(group[0]));
        let game = Game { board: codes.board, rows: [&self.game.rows[..], &[row]].concat() };
        Self { game, secrets: group.to_vec(), symmetry: self.symmetry.after(&codes[guess]) }
    }
}

/// Whether the exact search answers from any position of this board without a wait.
pub fn is_solvable(board: Board) -> bool {
    // Six pegs without repeats earn so few answers that even 720 codes take over a second.
    board.size() <= Board::CLASSIC.size() && (board.repeats() || board.pegs() < 6)
}

/// How `best` and `logical` look ahead on a board.
#[derive(Debug)]
pub enum Search<'a> {
    Exact(&'a Exact),
    Bounded(Lookahead<'a>),
}

/// What the searches on one board share, each part set up when it is first needed.
#[derive(Debug)]
pub struct Engine {
    pub codes: Arc<Codes>,
    cache_bytes: usize,
    catalog: Catalog,
    measures: Cache<Strategy, Arc<Measure>>,
    /// Without probes, and with them.
    exact: [OnceLock<Exact>; 2],
}

impl Engine {
    /// The bytes that each cache may take in a game.
    pub const GAME_CACHE: usize = 12 << 20;

    /// The bytes that each cache may take in an analysis.
    pub const ANALYSIS_CACHE: usize = 256 << 20;

    pub fn new(board: Board, level: Level, cache_bytes: usize) -> Self {
        Self {
            codes: Arc::new(Codes::new(board, level)),
            cache_bytes,
            catalog: Catalog::new(cache_bytes),
            measures: Cache::new(cache_bytes),
            exact: Default::default(),
        }
    }

    /// What `strategy` plays in a position that has a secret left.
    pub fn guess(
        &self,
        position: &Position,
        strategy: Strategy,
        context: SearchContext,
    ) -> Result<Id, Cancelled> {
        context.cancel.check()?;
        let Position { game, secrets, symmetry } = position;
        let measure = match strategy {
            Strategy::Knuth => Measure::largest_group,
            Strategy::Parts => Measure::most_parts,
            Strategy::Size => Measure::expected_size,
            Strategy::Entropy => Measure::entropy,
            Strategy::First => return Ok(secrets[0]),
            Strategy::Logical | Strategy::Best => {
                if let Some(guess) =
                    book::guess(game, strategy).and_then(|code| self.codes.id(code))
                {
                    return Ok(guess);
                }
                return match self.search(strategy, context.cancel) {
                    Search::Exact(exact) => exact.guess(secrets, symmetry, context),
                    Search::Bounded(search) => {
                        search.guess(secrets, symmetry, search.effort(secrets.len()))
                    }
                };
            }
        };
        self.cheapest(position, &self.measure(strategy, measure), context.cancel)
    }

    /// The guess that costs least one row ahead.
    fn cheapest(
        &self,
        Position { secrets, symmetry, .. }: &Position,
        measure: &Measure,
        cancel: &Cancel,
    ) -> Result<Id, Cancelled> {
        let perfect = perfect_total(secrets.len());
        if let Some(choice) = self.codes.obvious(secrets).filter(|choice| choice.total == perfect) {
            return Ok(choice.guess);
        }
        cancel.check()?;
        let guesses = self.catalog.guesses(&self.codes, symmetry, secrets.len(), cancel)?;
        let ranking = Ranking { codes: &self.codes, measure, shortlist: Shortlist::new(1, 0) };
        Ok(ranking.run(&guesses, secrets, cancel)?[0])
    }

    /// The guesses that all the secrets take if `guess` is played now, and `best` plays on.
    pub fn total_after(
        &self,
        position: &Position,
        guess: Id,
        cancel: &Cancel,
    ) -> Result<u32, Cancelled> {
        let Position { secrets, symmetry, .. } = position;
        // Equivalent guesses then get the same estimate, and share what the caches hold.
        let guess = self.codes.find(symmetry.lowest(&self.codes[guess])).unwrap_or(guess);
        match self.search(Strategy::Best, cancel) {
            Search::Exact(exact) => {
                exact.total_after(secrets, symmetry, guess, SearchContext::single(cancel))
            }
            Search::Bounded(search) => {
                search.total_after(secrets, symmetry, guess, search.effort(secrets.len()))
            }
        }
    }

    /// The search of `best`, or of `logical`.
    pub fn search<'a>(&'a self, strategy: Strategy, cancel: &'a Cancel) -> Search<'a> {
        let (codes, catalog) = (&*self.codes, &self.catalog);
        let probes = strategy != Strategy::Logical;
        if is_solvable(codes.board) {
            return Search::Exact(self.exact(probes));
        }
        let measure =
            self.measure(Strategy::Best, |limit| Measure::guesses_left(limit, codes.max_groups));
        Search::Bounded(Lookahead { codes, catalog, measure, probes, cancel })
    }

    pub fn exact(&self, probes: bool) -> &Exact {
        let new = || Exact::new(Arc::clone(&self.codes), probes, self.cache_bytes);
        self.exact[usize::from(probes)].get_or_init(new)
    }

    fn measure(&self, strategy: Strategy, new: impl FnOnce(usize) -> Measure) -> Arc<Measure> {
        self.measures.get(&strategy).unwrap_or_else(|| {
            let measure = Arc::new(new(self.codes.board.size()));
            self.measures.insert(strategy, Arc::clone(&measure), measure.bytes());
            measure
        })
    }
}
