//! The player's record, and past games to replay or review.

mod view;

use ratatui::layout::Rect;

use super::review::Reviewing;
use super::{Next, Screen};
use crate::context::Context;
use crate::mastermind::solver::{Analysis, Strategy};
use crate::mastermind::{Board, Game};
use crate::play::{Answer, Question};
use crate::store::Stats;
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Control, Intent};

#[derive(Debug)]
pub struct Record {
    stats: Stats,
    /// What each of the player's latest games cost against perfect play.
    costs: Option<Vec<f64>>,
    solver: Option<Analysis>,
    selected: usize,
}

impl Record {
    pub fn new(stats: Stats) -> Self {
        Self { stats, costs: None, solver: None, selected: 0 }
    }

    fn reviewable(&self) -> Option<&Game> {
        let puzzle = self.stats.past.get(self.selected)?.journal.puzzles().last()?;
        Some(&puzzle.game).filter(|game| !game.rows.is_empty())
    }
}

impl Screen for Record {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        match (intent, self.stats.past.get(self.selected), self.reviewable()) {
            (Intent::Back, ..) => return Next::Back,
            (Intent::Confirm, Some(past), _) => {
                return Next::Open(super::open(past.journal.clone(), context));
            }
            (Intent::Review, _, Some(game)) => {
                return Next::Open(Box::new(Reviewing::new(game.clone())));
            }
            (Intent::Up, ..) => self.selected = self.selected.saturating_sub(1),
            (Intent::Down, ..) if self.selected + 1 < self.stats.past.len() => self.selected += 1,
            (Intent::Pick(game), ..) => self.selected = game,
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, &context.player());
    }

    fn controls(&self) -> Vec<Control> {
        let games =
            [keys::CHOOSE_LINE, keys::REPLAY].into_iter().filter(|_| !self.stats.past.is_empty());
        games.chain(self.reviewable().map(|_| keys::REVIEW)).collect()
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.record_help()]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.record())
    }

    fn question(&self) -> Option<Question> {
        match (&self.solver, &self.costs) {
            (None, _) => Some(Question::Analysis(Board::CLASSIC, Strategy::Best)),
            (_, None) => Some(Question::Costs(self.stats.latest.iter().cloned().collect())),
            _ => None,
        }
    }

    fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Analysis(analysis) => self.solver = Some(analysis),
            Answer::Costs(costs) => self.costs = Some(costs),
            _ => {}
        }
    }
}
