//! The menu: a card for each of the two games.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Next, Screen};
use crate::context::{Context, Start};
use crate::mastermind::{Board, Code, Color, Feedback};
use crate::rps::{Length, Move};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::peg::{self, PegSize};
use crate::tui::widgets::sprite::{self, Sprite};

#[derive(Debug, Default)]
pub struct Menu {
    selected: usize,
}

impl Screen for Menu {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        match intent {
            Intent::Left => self.selected = 0,
            Intent::Right => self.selected = 1,
            Intent::Pick(entry) => {
                self.selected = entry;
                return self.update(Intent::Confirm, context);
            }
            Intent::Confirm => {
                let start = match self.selected {
                    0 => Start::Rps(Length::CLASSIC),
                    _ => Start::Mastermind(Board::CLASSIC, None),
                };
                return Next::Open(super::open(start, context));
            }
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let is_large = area.width >= 116 && area.height >= 30;
        let mut area = if is_large { area.middle(116, 27) } else { area.middle(78, 19) };
        match area.width {
            ..58 => canvas.center(area.cut_top(2), theme.accent("recreo")),
            _ => sprite::draw_title(canvas, area.cut_top(if is_large { 9 } else { 5 })),
        }
        canvas.center(area.cut_top(2), theme.muted(lang.tagline()));

        let mut cards = area.cut_top(if is_large { 12 } else { 8 });
        let room = self.card(canvas, cards.cut_left(cards.width / 2), 0, lang.rps());
        draw_moves(canvas, room);
        let room = self.card(canvas, cards, 1, lang.mastermind());
        draw_pegs(canvas, room);

        area.cut_top(1);
        let pitch = if self.selected == 0 { lang.rps_pitch() } else { lang.mastermind_pitch() };
        canvas.flow(&mut area, Line::from(pitch).centered());
    }

    fn controls(&self) -> Vec<Control> {
        vec![keys::CHOOSE, keys::PLAY]
    }

    fn way_out(&self) -> Option<Control> {
        Some(keys::QUIT)
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.rps_help(Length::CLASSIC), lang.watch_help(Board::CLASSIC)]
    }

    fn title(&self, _: Lang) -> Option<String> {
        None
    }
}

impl Menu {
    fn card(&self, canvas: &mut Canvas, area: Rect, entry: usize, name: String) -> Rect {
        let is_selected = self.selected == entry;
        let label = if is_selected && area.width > 28 { format!("► {name}") } else { name };
        canvas.card(area, strong(label).into(), is_selected, Intent::Pick(entry))
    }
}

fn draw_moves(canvas: &mut Canvas, mut room: Rect) {
    room.cut_top(1);
    room.cut_left(1);
    let shown = (room.width / 11).clamp(1, 3);
    let pitch = (room.width / shown).min(15);
    let mut room = room.middle(pitch * shown, 5);
    for hand in Move::ALL.into_iter().take(shown.into()) {
        Sprite::of_move(Some(hand), 5).draw(canvas, room.cut_left(pitch), 0);
    }
}

fn draw_pegs(canvas: &mut Canvas, mut room: Rect) {
    room.cut_top(1);
    let code = Code::from_fn(4, |place| Color::nth([2, 5, 0, 1][place]));
    let size = if room.width > 32 { PegSize::Large } else { PegSize::Medium };
    let mut room = room.middle(peg::code_width(size, 4), size.lines() + 1);
    peg::draw_code(canvas, room.cut_top(size.lines()), size, code);
    let keys = peg::keys(canvas.theme, Feedback { red: 2, white: 1 }, 4);
    canvas
        .center(room, keys.into_iter().flat_map(|key| [" ".into(), key]).skip(1).collect::<Line>());
}
