//! Strong play where the exact search would take too long: it plays out the few best-looking
//! guesses at each position, and keeps the one with the least total.
//!
//! It is bounded by work and never by time, so it gives the same answer on every machine.

use std::sync::Arc;

use super::catalog::{Catalog, Guesses};
use super::codes::{Codes, Id};
use super::control::{Cancel, Cancelled};
use super::groups::{Choice, perfect_total};
use super::measure::{Cost, GUESS, Measure};
use super::ranking::Ranking;
use super::shortlist::Shortlist;
use super::symmetry::Symmetry;

/// The work for one move, as pairs of a secret and a guess.
const MOVE_WORK: usize = 2_000_000_000;

/// More effort than this finds almost nothing more in the small sets that could afford it.
const MAX_EFFORT: usize = 1000;

/// The most guesses tried at one position.
const MAX_WIDTH: usize = 24;

/// The most secrets times blocks of guesses that one ranking scores. Beyond it, it samples.
const RANKING_WORK: usize = 25_000_000;

/// More secrets than this add only memory to a ranking.
const MAX_SAMPLE: usize = 50_000;

/// How many times over a search may play out each secret. With none, it can only estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub usize);

impl Effort {
    /// The guesses to try here, and the effort left for what follows each.
    fn spend(self) -> (usize, Self) {
        let width = self.0.isqrt().clamp(1, MAX_WIDTH);
        (width, Self(self.0 / width))
    }
}

#[derive(Debug)]
pub struct Lookahead<'a> {
    pub codes: &'a Codes,
    pub catalog: &'a Catalog,
    /// [`Measure::guesses_left`], which picks the guesses to play out.
    pub measure: Arc<Measure>,
    /// Whether a guess that cannot be the secret may be played.
    pub probes: bool,
    pub cancel: &'a Cancel,
}

impl Lookahead<'_> {
    /// The effort that keeps a move over this many secrets from being a wait.
    pub fn effort(&self, secrets: usize) -> Effort {
        Effort((MOVE_WORK / self.codes.board.size() / secrets).min(MAX_EFFORT))
    }

    /// The guess that plays out best.
    pub fn guess(
        &self,
        secrets: &[Id],
        symmetry: &Symmetry,
        effort: Effort,
    ) -> Result<Id, Cancelled> {
        if let Some(choice) = self.codes.obvious(secrets) {
            return Ok(choice.guess);
        }
        let (width, rest) = effort.spend();
        match self.shortlist(secrets, symmetry, width)?.as_slice() {
            [only] => Ok(*only),
            guesses => Ok(self.best_of(guesses, secrets, symmetry, rest, u32::MAX)?.guess),
        }
    }

    /// The total when `guess` is played first, reckoned as for a guess on the shortlist.
    pub fn total_after(
        &self,
        secrets: &[Id],
        symmetry: &Symmetry,
        guess: Id,
        effort: Effort,
    ) -> Result<u32, Cancelled> {
        if effort.0 > 0 {
            return self.play_out(secrets, symmetry, guess, effort.spend().1, u32::MAX);
        }
        let estimate =
            |group: &[Id]| group.len() as Cost * GUESS + self.measure.weight(group.len());
        let later: Cost = self.codes.split(secrets, guess).groups().map(estimate).sum();
        Ok(secrets.len() as u32 + (later / GUESS) as u32)
    }

    /// The first of `guesses` with the least total, or `upper_bound` if none is under it.
    fn best_of(
        &self,
        guesses: &[Id],
        secrets: &[Id],
        symmetry: &Symmetry,
        effort: Effort,
        upper_bound: u32,
    ) -> Result<Choice, Cancelled> {
        let mut best = Choice { total: upper_bound, guess: guesses[0] };
        for &guess in guesses {
            let total = self.play_out(secrets, symmetry, guess, effort, best.total)?;
            if total < best.total {
                best = Choice { total, guess };
            }
        }
        Ok(best)
    }

    /// The total after `guess` if that is under `upper_bound`, and else a floor no lower.
    fn play_out(
        &self,
        secrets: &[Id],
        symmetry: &Symmetry,
        guess: Id,
        effort: Effort,
        upper_bound: u32,
    ) -> Result<u32, Cancelled> {
        let split = self.codes.split(secrets, guess);
        let mut total = secrets.len() as u32;
        let mut open = Vec::new();
        for group in split.groups() {
            match self.codes.obvious(group) {
                Some(choice) => total += choice.total,
                None => {
                    let lower_bound =
                        self.codes.lower_bound(group.len()).max(perfect_total(group.len()) + 1);
                    total += lower_bound;
                    open.push((group, lower_bound));
                }
            }
        }
        let symmetry = symmetry.after(&self.codes[guess]);
        let (width, rest) = effort.spend();
        for (group, lower_bound) in open {
            if total >= upper_bound {
                break;
            }
            total -= lower_bound;
            let shortlist = self.shortlist(group, &symmetry, width)?;
            total += self.best_of(&shortlist, group, &symmetry, rest, upper_bound - total)?.total;
        }
        Ok(total)
    }

    fn shortlist(
        &self,
        secrets: &[Id],
        symmetry: &Symmetry,
        width: usize,
    ) -> Result<Vec<Id>, Cancelled> {
        self.cancel.check()?;
        let guesses = if self.probes {
            self.catalog.guesses(self.codes, symmetry, secrets.len(), self.cancel)?
        } else {
            Guesses::distinct(self.codes, secrets.iter().copied(), symmetry, self.cancel)?.into()
        };
        let secrets = sample(secrets, MAX_SAMPLE.min(RANKING_WORK / guesses.blocks()));
        // Estimates are seldom out by more than this.
        let margin = GUESS + GUESS * secrets.len() as Cost / 16;
        let shortlist = Shortlist::new(width, margin);
        let ranking = Ranking { codes: self.codes, measure: &self.measure, shortlist };
        ranking.run(&guesses, &secrets, self.cancel)
    }
}

/// About `size` of the secrets. Every nth one would fall in step with the colours of the last
/// peg, so it takes those at which multiples of the golden ratio come close to a whole number.
fn sample(secrets: &[Id], size: usize) -> Vec<Id> {
    let share = ((size as u64) << 32) / secrets.len() as u64;
    let is_taken = |place: u32| u64::from(place.wrapping_mul(0x9e37_79b9)) < share;
    secrets.iter().zip(0..).filter(|&(_, place)| is_taken(place)).map(|(&id, _)| id).collect()
}
