//! Bars for charts.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::canvas::Canvas;
use crate::tui::theme::{BAR, LIT};

/// Fills `share` of the line from its left, to half a cell. Anything above zero shows.
pub fn horizontal(canvas: &mut Canvas, area: Rect, share: f64, is_lit: bool) {
    let halves = (share.clamp(0.0, 1.0) * f64::from(2 * area.width)).ceil() as usize;
    let color = if is_lit { Some(canvas.theme.color(LIT)) } else { canvas.theme.wash(BAR) };
    let bar = match color {
        Some(color) => Span::styled("█".repeat(halves / 2) + &"▌".repeat(halves % 2), color),
        None => Span::raw("▒".repeat(halves.div_ceil(2))),
    };
    canvas.left(area, bar);
}
