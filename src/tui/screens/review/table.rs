//! The review's rows, each with its figures and its two bars.

use ratatui::layout::Rect;

use crate::mastermind::Code;
use crate::mastermind::review::{Review, RowReview};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::theme::RED;
use crate::tui::widgets::bars;
use crate::tui::widgets::peg::{self, PegSize};

/// The least that the two charts take together.
const CHART_COLUMNS: u16 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Guess,
    Codes,
    Expected,
    Ideal,
    Best,
    Cost,
    Luck,
}

impl Column {
    fn heading(self, lang: Lang) -> String {
        match self {
            Self::Guess => lang.guess_heading(),
            Self::Codes => lang.codes_heading(),
            Self::Expected => lang.expected_heading(),
            Self::Ideal => lang.ideal_heading(),
            Self::Best => lang.best_heading(),
            Self::Cost => lang.cost_heading(),
            Self::Luck => lang.luck_heading(),
        }
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, review: &Review, selected: usize) {
    let (size, columns) = lay_out(area, review);
    let air = u16::from(area.height > size.lines() * review.rows.len() as u16 + 1);
    let mut heading = area.cut_top(1 + air);
    heading.cut_left(4);
    for &(column, width) in &columns {
        let (title, place) =
            (canvas.theme.muted(column.heading(canvas.lang)), heading.cut_left(width));
        if column == Column::Luck { canvas.center(place, title) } else { canvas.left(place, title) }
    }

    // Cost and luck share one scale, so that their bars can be compared.
    let scale = review.rows.iter().map(|row| row.cost.max(row.luck.abs())).fold(1.0, f64::max);
    let has_gaps = size == PegSize::Medium && 3 * review.rows.len() <= usize::from(area.height) + 1;
    let lines = size.lines() + u16::from(has_gaps);
    let shown = usize::from((area.height + u16::from(has_gaps)) / lines);
    for (index, row) in
        review.rows.iter().enumerate().skip((selected + 1).saturating_sub(shown)).take(shown)
    {
        let mut line = area.cut_top(lines);
        canvas.clickable(line, Intent::Pick(index));
        let margin = line.cut_left(4);
        canvas.put(
            margin.x,
            margin.y + size.waist(),
            canvas.theme.row_number(index, index == selected),
        );
        for &(column, width) in &columns {
            draw_cell(canvas, line.cut_left(width), size, row, column, scale);
        }
    }
}

/// The largest pegs that fit, and the columns with their widths. Those that the selected row's
/// sentence repeats fold away first.
fn lay_out(area: Rect, review: &Review) -> (PegSize, Vec<(Column, u16)>) {
    let (pegs, codes) =
        review.rows.first().map_or((0, 1), |row| (row.best.pegs().len() as u16, row.before));
    let counts = (2 * codes.ilog10() as u16 + 4).max(9);
    let columns = |size| {
        // A taller row has its key pegs over its counts.
        let (code, keys) = match size {
            PegSize::Small => ((2 * pegs + 1).max(12), pegs + 1),
            _ => (size.pitch() * pegs, 0),
        };
        vec![
            (Column::Guess, code + keys),
            (Column::Codes, counts),
            (Column::Expected, 8),
            (Column::Ideal, 7),
            (Column::Best, code),
        ]
    };
    let spare = |columns: &[(Column, u16)]| {
        area.width.saturating_sub(4 + columns.iter().map(|&(_, width)| width).sum::<u16>())
    };
    let fits = |&size: &PegSize| {
        size.lines() * (review.rows.len() as u16) < area.height
            && spare(&columns(size)) >= CHART_COLUMNS
    };
    let size = [PegSize::Large, PegSize::Medium].into_iter().find(fits).unwrap_or(PegSize::Small);

    let mut columns = columns(size);
    while spare(&columns) < CHART_COLUMNS && columns.len() > 2 {
        columns.remove(columns.len() - 2);
    }
    let air = (spare(&columns).saturating_sub(2 * CHART_COLUMNS) / 5).min(3);
    columns.iter_mut().for_each(|(_, width)| *width += air);
    let charts = spare(&columns);
    columns.extend([
        (Column::Cost, charts / 3 + 1),
        (Column::Luck, (charts - charts / 3).saturating_sub(1)),
    ]);
    (size, columns)
}

fn draw_cell(
    canvas: &mut Canvas,
    mut area: Rect,
    size: PegSize,
    row: &RowReview,
    column: Column,
    scale: f64,
) {
    let (theme, lang, pegs) = (canvas.theme, canvas.lang, row.best.pegs().len());
    let keys = peg::keys(theme, row.row.feedback, pegs);
    let mut rest = area;
    rest.cut_top(size.waist());
    let (line, below) = (rest.cut_top(1), rest.cut_top(1));
    let counts = theme.muted(format!("{}→{}", row.before, row.left));
    match column {
        Column::Guess if size == PegSize::Small => {
            canvas.left(area.cut_right(pegs as u16 + 1), keys);
            draw_code(canvas, area, size, row.row.guess);
        }
        Column::Guess => draw_code(canvas, area, size, row.row.guess),
        Column::Codes if size == PegSize::Small => canvas.left(line, counts),
        Column::Codes => {
            canvas.left(line, keys);
            canvas.left(below, counts);
        }
        Column::Expected => canvas.left(line, lang.estimate(row.expected, row.exact)),
        Column::Ideal => {
            canvas.left(line, theme.muted(lang.estimate(row.best_expected, row.exact)))
        }
        Column::Best => draw_code(canvas, area, size, row.best),
        Column::Cost if row.cost == 0.0 => canvas.left(line, theme.accent("✓")),
        Column::Cost => {
            let halves =
                (row.cost / scale * f64::from(2 * area.width.saturating_sub(1))).ceil() as usize;
            canvas.left(line, theme.paint(RED, bars::glyphs(halves)));
            canvas.left(below, theme.muted(lang.decimal(row.cost, 2)));
        }
        Column::Luck => {
            bars::signed(canvas, line, row.luck / scale);
            canvas.center(below, theme.muted(lang.signed(row.luck)));
        }
    }
}

fn draw_code(canvas: &mut Canvas, area: Rect, size: PegSize, code: Code) {
    match size {
        PegSize::Small => canvas.left(area, peg::fitted_code(canvas.theme, code, area.width)),
        _ => peg::draw_code(canvas, area, size, code),
    }
}
