//! A game set against the best play, with skill kept apart from luck.

mod table;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::context::Context;
use crate::mastermind::Game;
use crate::mastermind::review::Review;
use crate::play::{SolverReply, SolverRequest};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen};

#[derive(Debug)]
pub struct ReviewScreen {
    game: Game,
    review: Option<Review>,
    selected: usize,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        Self { game, review: None, selected: 0 }
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let intent = match event {
            Event::Intent(intent) => intent,
            Event::Reply(SolverReply::Review(review)) => {
                // The costliest choice is the one to learn from.
                let costs = review.rows.iter().map(|row| row.cost).enumerate().rev();
                self.selected = costs.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(row, _)| row);
                return self.review = Some(review);
            }
            _ => return,
        };
        match intent {
            Intent::Back => out.back(),
            Intent::Up => self.selected = self.selected.saturating_sub(1),
            Intent::Down => self.selected += 1,
            Intent::Pick(row) => self.selected = row,
            _ => {}
        }
        self.selected = self.selected.min(self.game.rows.len().saturating_sub(1));
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let Some(review) = &self.review else {
            return canvas.center(
                area.middle(area.width, 1),
                theme.accent(canvas.spinner) + theme.muted(format!(" {}", lang.reviewing())),
            );
        };
        let mut area = area.middle(128, (4 * review.rows.len() as u16 + 11).max(22)).inset(1, 0);
        area.cut_top(u16::from(area.height >= 22));
        canvas.flow(&mut area, Line::from(strong(lang.review_summary(review))).centered());
        canvas.flow(&mut area, Line::from(theme.muted(lang.sum(review))).centered());

        if let Some(row) = review.rows.get(self.selected) {
            let lines = if area.width < 76 { 6 } else { 4 };
            let mut inside =
                canvas.panel(area.cut_bottom(lines), strong(lang.row_title(self.selected + 1)));
            canvas.flow(&mut inside, canvas.figures(&lang.row_review(row)));
        }
        area.cut_top(1);
        table::draw(canvas, area, review, self.selected);
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let exactness = self.review.iter().map(|review| context.lang.exactness(review.is_exact()));
        let controls = self.review.iter().map(|_| keys::CHOOSE_LINE);
        Chrome { status: exactness.collect(), ..Chrome::new(context.lang.review(), controls) }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.review_help()]
    }

    fn request(&self) -> Option<SolverRequest> {
        self.review.is_none().then(|| SolverRequest::Review(self.game.clone()))
    }
}
