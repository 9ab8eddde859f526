//! The codes that are still possible: a map while they are many, and pegs once they are few.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::WatchScreen;
use crate::mastermind::{Code, Split};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::theme::{FALLEN, LIT, SQUARES};
use crate::tui::widgets::palette;
use crate::tui::widgets::peg::{self, PegSize};

/// The rows whose discards show.
fn scored_rows(screen: &WatchScreen) -> usize {
    screen.moment().row + usize::from(screen.moment().fade > 0.0)
}

pub fn title(screen: &WatchScreen, canvas: &Canvas) -> Line<'static> {
    let left = canvas.figures(&canvas.lang.codes_left(screen.left_after(scored_rows(screen))));
    let all = canvas.theme.muted(canvas.lang.of_all_codes(screen.left_after(0)));
    left.into_iter().map(Stylize::bold).chain([all]).collect()
}

pub fn draw(screen: &WatchScreen, canvas: &mut Canvas, area: Rect) {
    match few(screen) {
        Some(codes) => draw_few(screen, canvas, area, &codes),
        None => draw_map(screen, canvas, area, 0),
    }
}

/// The map with its axes, and beside it a key to the map, the colours and the key pegs.
pub fn draw_with_key(screen: &WatchScreen, canvas: &mut Canvas, area: Rect) {
    let board = screen.game().board;
    let mut area = area.inset(0, 1);
    let mut key = area.cut_right(30);
    draw_map_key(screen, canvas, key.cut_top(9));
    canvas.rule(key.cut_top(1));
    palette::draw_legend(canvas, key.cut_bottom(3));
    palette::draw(canvas, key, board);

    if let Some(codes) = few(screen) {
        return draw_few(screen, canvas, area, &codes);
    }
    area.cut_top(1);
    area.cut_left(3);
    let (width, height) = screen.map.size(1);
    let gap = usize::from(width < area.width && height <= area.height);
    for color in board.palette() {
        let (x, y) = screen.map.middle_of(color, gap);
        canvas.put(area.x + x - 1, area.y - 1, peg::small(canvas.theme, color));
        canvas.put(area.x - 3, area.y + y, peg::small(canvas.theme, color));
    }
    draw_map(screen, canvas, area, gap);
}

pub fn few(screen: &WatchScreen) -> Option<Vec<Code>> {
    screen.split().and_then(Split::few)
}

fn draw_map(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect, gap: usize) {
    let ((width, height), moment) = (screen.map.size(gap), screen.moment());
    screen.map.draw(canvas, area.cut_left(width).cut_top(height), gap, moment.row, moment.fade);
}

fn draw_few(screen: &WatchScreen, canvas: &mut Canvas, area: Rect, codes: &[Code]) {
    let (moment, pegs) = (screen.moment(), screen.game().board.pegs());
    let grid = |size: PegSize| {
        let (width, height) =
            (peg::code_width(size, pegs) + 3, size.lines() + u16::from(size == PegSize::Medium));
        let lines = (codes.len() as u16).div_ceil((area.width / width).max(1));
        (
            size,
            width,
            height,
            if codes.len() as u16 * height <= area.height { codes.len() as u16 } else { lines },
        )
    };
    let mut grids = [PegSize::Large, PegSize::Medium].map(grid).into_iter();
    let fitting = grids
        .find(|&(_, width, height, lines)| width <= area.width && lines * height <= area.height);
    let (size, width, height, lines) = fitting.unwrap_or(grid(PegSize::Small));

    let area = area.middle((codes.len() as u16).div_ceil(lines) * width - 3, lines * height - 1);
    for (place, &code) in (0..).zip(codes) {
        let corner = Rect::new(
            area.x + place / lines * width,
            area.y + place % lines * height,
            width,
            height,
        );
        if moment.fade < 0.5 || screen.game().rows[moment.row].allows(code) {
            peg::draw_code(canvas, corner, size, code);
        } else {
            for (x, color) in
                (corner.x + size.pitch() / 2 - 1..).step_by(size.pitch().into()).zip(code.pegs())
            {
                canvas.put(
                    x,
                    corner.y + size.waist(),
                    canvas.theme.faint(color.to_string()).crossed_out(),
                );
            }
        }
    }
}

fn draw_map_key(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect) {
    let (theme, lang, rows) = (canvas.theme, canvas.lang, scored_rows(screen));
    if few(screen).is_none() {
        canvas.left(area.cut_top(1), strong(lang.map_scale(screen.map.has_a_cell_a_code())));
        canvas.left(area.cut_top(1), theme.muted(lang.map_rows()));
        canvas.left(area.cut_top(2), theme.muted(lang.map_columns()));
    }
    let left = screen.left_after(rows);
    let mut entries = vec![(Some(theme.color(LIT)), left, lang.still_possible(left))];
    if let Some(last) = rows.checked_sub(1) {
        let (fell, earlier) =
            (screen.left_after(last) - left, screen.left_after(0) - screen.left_after(last));
        entries.push((theme.wash(FALLEN), fell, lang.fell_to(fell, screen.splits[last].guess)));
        entries.push((theme.wash(SQUARES[0]), earlier, lang.fell_earlier(earlier)));
    }
    let digits = screen.left_after(0).ilog10() as usize + 1;
    for (color, codes, label) in entries.into_iter().filter(|&(_, codes, _)| codes > 0) {
        let swatch = color.map_or(Span::raw("··"), |color| Span::styled("██", color));
        canvas.left(
            area.cut_top(1),
            swatch + strong(format!(" {codes:digits$} ")) + theme.muted(label),
        );
    }
}
