//! The end of a duel.

use ratatui::layout::Rect;

use crate::context::Context;
use crate::play::{Activity, Recap, Side, Turn};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};
use crate::tui::widgets::bars;
use crate::tui::widgets::peg::{self, PegSize};

/// So many games fit the smallest screen.
const FEW_GAMES: usize = 6;

#[derive(Debug)]
pub struct DuelResultScreen {
    recap: Recap,
    /// The game that is kept in view.
    selected: usize,
}

impl DuelResultScreen {
    pub fn new(recap: Recap) -> Self {
        Self { recap, selected: 0 }
    }

    fn games(&self) -> usize {
        self.recap.journal.turns().len() / 2
    }
}

impl Screen for DuelResultScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let Event::Intent(intent) = event else { return };
        match intent {
            Intent::Back => out.back(),
            Intent::Confirm => out.go(Transition::Start(Activity::Game(self.recap.journal.setup))),
            Intent::Up => self.selected = self.selected.saturating_sub(1),
            Intent::Down => self.selected = (self.selected + 1).min(self.games() - 1),
            _ => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (theme, lang, name, score) = (
            canvas.theme,
            canvas.lang,
            context.player(self.recap.header.as_ref()),
            self.recap.journal.score(),
        );
        let games = self.recap.journal.turns().chunks(2);
        let frame = area.middle(78, 3 * games.len() as u16 + 10);
        let mut inside = canvas.panel(frame, strong(lang.result_title())).inset(0, 1);
        canvas.center(
            inside.cut_top(1),
            theme.verdict(score.outcome(), lang.duel_verdict(score.outcome(), &name)),
        );
        canvas.center(inside.cut_top(3).inset(0, 1), theme.score(lang, &name, score));

        let mut heading = inside.cut_top(2);
        canvas.center(heading.cut_left(heading.width / 2), theme.muted(lang.you_hid()));
        canvas.center(heading, theme.muted(lang.cpu_hid()));
        let has_room = 3 * games.len() <= usize::from(inside.height) && inside.width >= 70;
        let (size, lines) = if has_room { (PegSize::Medium, 3) } else { (PegSize::Small, 1) };
        let shown = usize::from(inside.height / lines);
        for (index, game) in
            games.enumerate().skip((self.selected + 1).saturating_sub(shown)).take(shown)
        {
            let mut line = inside.cut_top(lines);
            canvas.left(
                line.cut_left(3),
                theme.row_number(index, index == self.selected && self.games() > FEW_GAMES),
            );
            for (turn, half) in game.iter().zip([line.cut_left(line.width / 2), line]) {
                draw_turn(canvas, half.inset(1, 0), size, turn);
            }
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (lang, scroll) = (context.lang, (self.games() > FEW_GAMES).then_some(keys::SCROLL));
        let status = vec![lang.options(Activity::Game(self.recap.journal.setup))];
        Chrome { status, again: keys::REMATCH, ..Chrome::new(lang.duel(), scroll) }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.duel_help()]
    }

    fn result(&self, context: &Context) -> Option<String> {
        Some(
            context.lang.duel_result(
                &context.player(self.recap.header.as_ref()),
                self.recap.journal.score(),
            ),
        )
    }
}

fn draw_turn(canvas: &mut Canvas, mut area: Rect, size: PegSize, turn: &Turn) {
    let (board, points) = (turn.game.board, turn.game.points());
    if size == PegSize::Small {
        let place = area.cut_left((area.width / 2).max(13));
        canvas.left(place, peg::fitted_code(canvas.theme, turn.secret, place.width));
    } else {
        peg::draw_code(
            canvas,
            area.cut_left(peg::code_width(size, board.pegs()) + 1),
            size,
            turn.secret,
        );
    }
    canvas.left(area.cut_left(4), strong(format!("+{points}")));
    bars::horizontal(canvas, area, points as f64 / board.rows() as f64, turn.maker == Side::First);
}
