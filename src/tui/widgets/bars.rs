//! Bars for charts.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::theme::{BAR, BLACK, LIT, RED};

/// A bar this many half cells long.
pub fn glyphs(halves: usize) -> String {
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}

/// Fills `share` of the line from its left, to half a cell. Anything above zero shows.
pub fn horizontal(canvas: &mut Canvas, area: Rect, share: f64, is_lit: bool) {
    let halves = (share.clamp(0.0, 1.0) * f64::from(2 * area.width)).ceil() as usize;
    let color = if is_lit { Some(canvas.theme.color(LIT)) } else { canvas.theme.wash(BAR) };
    let bar = match color {
        Some(color) => Span::styled(glyphs(halves), color),
        None => Span::raw("▒".repeat(halves.div_ceil(2))),
    };
    canvas.left(area, bar);
}

/// A line for each count, with a bar as long as its share of `tallest`.
pub fn histogram(canvas: &mut Canvas, area: Rect, counts: &[usize], tallest: usize, is_lit: bool) {
    for (line, &count) in area.rows().zip(counts) {
        counted(canvas, line, count, tallest, is_lit);
    }
}

/// The counts for so many lines, the last of which takes in all the rest.
pub fn merged(counts: &[usize], lines: usize) -> Vec<usize> {
    let mut merged = vec![0; lines.max(1)];
    for (index, count) in counts.iter().enumerate() {
        merged[index.min(lines.max(1) - 1)] += count;
    }
    merged
}

/// A bar of whole cells, with its count inside it, or else after it. It fills all of `area`'s
/// lines but half of the last, which parts it from the next.
pub fn counted(canvas: &mut Canvas, mut area: Rect, count: usize, tallest: usize, is_lit: bool) {
    if count == 0 {
        return;
    }
    let (theme, label) = (canvas.theme, count.to_string());
    let share = (count as f64 / tallest as f64).min(1.0);
    let cells = (share * f64::from(area.width)).round() as usize;
    let (color, style) = match theme.wash(BAR) {
        Some(color) if !is_lit => (color, Style::new().bg(color)),
        _ => (theme.color(LIT), theme.solid(theme.color(LIT), BLACK)),
    };
    let (inside, after) = if label.len() <= cells { (&*label, "") } else { ("", &*label) };
    canvas
        .left(area.cut_top(1), Span::styled(format!("{inside:cells$}"), style) + Span::raw(after));
    let pixels = 2 * usize::from(area.height);
    canvas.pixels(area, |x, y| (x < cells && y + 1 < pixels).then_some(color));
}

/// A bar from the middle of the line: to the right in the accent for a `share` above zero, and to
/// the left in red for one below.
pub fn signed(canvas: &mut Canvas, mut area: Rect, share: f64) {
    let (theme, reach) = (canvas.theme, area.width.saturating_sub(1) / 2);
    let halves = (share.abs().min(1.0) * f64::from(2 * reach)).round() as usize;
    let (left, axis) = (area.cut_left(reach), area.cut_left(1));
    canvas.left(axis, theme.faint("│"));
    if share < 0.0 {
        canvas.right(left, theme.paint(RED, "▐".repeat(halves % 2) + &"█".repeat(halves / 2)));
    } else {
        canvas.left(area, theme.paint(LIT, glyphs(halves)));
    }
}
