//! The colours of a board with their names, and the rules of the key pegs.

use ratatui::layout::Rect;

use super::peg::{self, PegSize, Slot};
use crate::mastermind::Board;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;

/// Draws every colour, as large as `area` allows, to be clicked.
pub fn draw(canvas: &mut Canvas, area: Rect, board: Board) {
    let colors = board.colors() as u16;
    let fits = |&(_, width, height): &(PegSize, u16, u16)| {
        colors.div_ceil((area.width / width).max(1)) * height <= area.height
    };
    let forms = [(PegSize::Large, 11, 4), (PegSize::Medium, 14, 2), (PegSize::Small, 12, 1)];
    let (size, width, height) = forms.into_iter().find(fits).unwrap_or((PegSize::Small, 4, 1));

    // Even lines read better than a full one over a stub.
    let lines = colors.div_ceil((area.width / width).max(1));
    let columns = colors.div_ceil(lines);
    let area = area.middle(columns * width, lines * height);
    for (place, color) in (0..).zip(board.palette()) {
        let mut cell = Rect::new(
            area.x + place % columns * width,
            area.y + place / columns * height,
            width,
            height,
        );
        canvas.clickable(cell, Intent::Paint(color));
        let name = canvas.theme.muted(canvas.lang.color(color));
        if size == PegSize::Large {
            peg::draw(canvas, cell.x + 2, cell.y, size, Slot::Peg(color));
            canvas.center(cell.cut_bottom(1), name);
        } else {
            let corner = cell.cut_left(if size == PegSize::Medium { 4 } else { 3 });
            peg::draw(canvas, corner.x, corner.y, size, Slot::Peg(color));
            if cell.width > 1 {
                canvas.left(cell, name);
            }
        }
    }
}

/// The three rules of the key pegs: a line each, or all in one line if that is all there is.
pub fn draw_legend(canvas: &mut Canvas, mut area: Rect) {
    let is_one_line = area.height < 3;
    let rules = if is_one_line || area.width < 29 {
        [Lang::short_red_rule, Lang::short_white_rule, Lang::short_blank_rule]
    } else {
        [Lang::red_rule, Lang::white_rule, Lang::blank_rule]
    };
    for (key, words) in peg::key_pegs(canvas.theme).into_iter().zip(rules) {
        let rule = key + canvas.theme.muted(format!(" {}", words(canvas.lang)));
        let place =
            if is_one_line { area.cut_left(rule.width() as u16 + 2) } else { area.cut_top(1) };
        canvas.left(place, rule);
    }
}
