//! The answers that the guess could get, and how many codes each would leave.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::WatchScreen;
use crate::mastermind::{Group, Split};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::theme::{BAR, BLACK, FALLEN, LIT};
use crate::tui::widgets::{bars, peg};

pub fn title(screen: &WatchScreen, canvas: &Canvas) -> Line<'static> {
    let title = |split: &Split| {
        strong(canvas.lang.how_it_splits(split.guess, split.before()))
            + canvas.theme.muted(canvas.lang.by_answer())
    };
    screen.split().map(title).unwrap_or_default()
}

/// A line an answer, for a narrow column.
pub fn draw_rows(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect) {
    let Some(split) = screen.split() else { return };
    let (theme, pegs) = (canvas.theme, split.guess.pegs().len());
    canvas.left(area.cut_top(1), strong(canvas.lang.if_answer()));
    canvas.rule(area.cut_bottom(1));
    if usize::from(area.height) > split.groups.len() {
        canvas.right(area.cut_top(1), theme.muted(canvas.lang.then_left()));
    }
    let digits = split.largest().to_string().len() as u16;
    for (group, is_lit) in largest_groups(screen, split, area.height.into()) {
        let mut line = area.cut_top(1);
        canvas.left(line.cut_left(pegs as u16 + 1), peg::keys(theme, group.feedback, pegs));
        canvas.right(line.cut_right(digits.max(2)), size(canvas, group, is_lit));
        bars::horizontal(canvas, line, group.size as f64 / split.largest() as f64, is_lit);
    }
}

/// A column an answer. Where every code has a line, the columns are made of the codes.
pub fn draw_columns(screen: &WatchScreen, canvas: &mut Canvas, area: Rect) {
    let Some(split) = screen.split() else { return };
    let (theme, pegs) = (canvas.theme, split.guess.pegs().len());
    let narrowest = pegs.max(split.largest().to_string().len()) as u16 + 1;
    let groups = largest_groups(screen, split, ((area.width + 1) / narrowest).into());
    let pitch = ((area.width + 1) / groups.len().max(1) as u16).min(narrowest + 2);
    let mut area = area.middle(pitch * groups.len() as u16 - 1, area.height);
    let tallest = usize::from(area.height.saturating_sub(2));
    let lists_codes = split.largest() <= tallest.min(Split::FEW);

    for (group, is_lit) in groups {
        let mut column = area.cut_left(pitch).cut_left(pitch - 1);
        canvas.center(column.cut_bottom(1), peg::keys(theme, group.feedback, pegs));
        let style = match theme.wash(FALLEN).or(theme.wash(BAR)) {
            Some(color) if !is_lit => Style::new().bg(color),
            _ => theme.solid(theme.color(LIT), BLACK),
        };
        let lines =
            if lists_codes { group.size } else { (group.size * tallest).div_ceil(split.largest()) };
        for (index, line) in column.cut_bottom(lines as u16).rows().enumerate() {
            let code = if lists_codes { group.sample[index].to_string() } else { String::new() };
            let width = usize::from(line.width);
            canvas.left(line, Span::styled(format!("{code:^width$}"), style));
        }
        canvas.center(column.cut_bottom(1), size(canvas, group, is_lit));
    }
}

/// As many groups as fit, in the order of their answers. The lit one is the largest until the
/// answer comes, and then the real one.
fn largest_groups<'a>(
    screen: &WatchScreen,
    split: &'a Split,
    room: usize,
) -> Vec<(&'a Group, bool)> {
    let moment = screen.moment();
    let is_lit = |group: &Group| match moment.keys {
        0.0 => group.size == split.largest(),
        _ => group.feedback == screen.game().rows[moment.row].feedback,
    };
    let mut groups: Vec<_> = split.groups.iter().map(|group| (group, is_lit(group))).collect();
    groups.sort_by_key(|&(group, is_lit)| Reverse((is_lit, group.size)));
    groups.truncate(room);
    groups.sort_by_key(|(group, _)| group.feedback);
    groups
}

fn size(canvas: &Canvas, group: &Group, is_lit: bool) -> Span<'static> {
    if is_lit {
        canvas.theme.accent(group.size.to_string())
    } else {
        canvas.theme.muted(group.size.to_string())
    }
}
