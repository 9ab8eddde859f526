//! The player's record, and past games to replay or review.

mod view;

use ratatui::layout::Rect;

use crate::context::Context;
use crate::mastermind::solver::{Analysis, Strategy};
use crate::mastermind::{Board, Game};
use crate::play::{Costs, SolverReply, SolverRequest};
use crate::store::Stats;
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};

#[derive(Debug)]
pub struct RecordScreen {
    stats: Stats,
    /// What each of the player's latest games cost against perfect play.
    costs: Option<Costs>,
    solver: Option<Analysis>,
    selected: usize,
}

impl RecordScreen {
    pub fn new(stats: Stats) -> Self {
        Self { stats, costs: None, solver: None, selected: 0 }
    }

    fn reviewable(&self) -> Option<&Game> {
        let turn = self.stats.past.get(self.selected)?.recap.journal.turns().last()?;
        Some(&turn.game).filter(|game| !game.rows.is_empty())
    }
}

impl Screen for RecordScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let intent = match event {
            Event::Intent(intent) => intent,
            Event::Reply(SolverReply::Analysis(analysis)) => return self.solver = Some(analysis),
            Event::Reply(SolverReply::Costs(costs)) => return self.costs = Some(costs),
            _ => return,
        };
        match (intent, self.stats.past.get(self.selected), self.reviewable()) {
            (Intent::Back, ..) => out.back(),
            (Intent::Confirm, Some(past), _) => out.go(Transition::Replay(past.recap.clone())),
            (Intent::Review, _, Some(game)) => out.go(Transition::Review(game.clone())),
            (Intent::Up, ..) => self.selected = self.selected.saturating_sub(1),
            (Intent::Down, ..) if self.selected + 1 < self.stats.past.len() => self.selected += 1,
            (Intent::Pick(game), ..) => self.selected = game,
            _ => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, &context.player(None));
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let games =
            [keys::CHOOSE_LINE, keys::REPLAY].into_iter().filter(|_| !self.stats.past.is_empty());
        Chrome::new(context.lang.record(), games.chain(self.reviewable().map(|_| keys::REVIEW)))
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.record_help()]
    }

    fn request(&self) -> Option<SolverRequest> {
        match (&self.solver, &self.costs) {
            (None, _) => Some(SolverRequest::Analysis(Board::CLASSIC, Strategy::Best)),
            (_, None) => Some(SolverRequest::Costs(self.stats.latest.iter().cloned().collect())),
            _ => None,
        }
    }
}
