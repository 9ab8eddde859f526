//! Lays out the board beside the solver's thinking, or beside the result.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Watching, chart, survivors};
use crate::mastermind::Feedback;
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::widgets::board::{Aside, BoardView, RowView};
use crate::tui::widgets::peg::{self, PegSize, Slot};
use crate::tui::widgets::{bars, palette, table};

const CHART_COLUMNS: u16 = 12;

pub fn draw(screen: &Watching, canvas: &mut Canvas, area: Rect) {
    let (size, board_area, side) = table::lay_out(canvas, area, screen.watch.game().board);
    board_view(screen, canvas, size).draw(canvas, board_area);
    match size {
        _ if screen.shows_result() => draw_result(screen, canvas, side),
        PegSize::Large => draw_roomy(screen, canvas, side),
        _ => draw_compact(screen, canvas, side),
    }
}

fn board_view(screen: &Watching, canvas: &Canvas, size: PegSize) -> BoardView {
    let (game, moment) = (screen.watch.game(), screen.moment());
    let share = |part: f32, whole: usize| (part * whole as f32).ceil() as usize;
    let played = game.rows.iter().enumerate().take(moment.row + 1);
    let mut rows: Vec<_> = played
        .map(|(index, &row)| RowView::scored(row, Some(screen.left_after(index + 1))))
        .collect();

    if let Some(row) = rows.last_mut().filter(|_| moment.fade == 0.0) {
        row.slots[share(moment.pegs, game.board.pegs())..].fill(Slot::Empty);
        let Feedback { red, white } = game.rows[moment.row].feedback;
        let placed = share(moment.keys, (red + white).into()) as u8;
        row.aside = match moment.keys {
            0.0 => Aside::Label(canvas.lang.trying()),
            _ => Aside::Keys {
                feedback: Feedback { red: red.min(placed), white: placed.saturating_sub(red) },
                left: None,
            },
        };
    }
    if screen.is_waiting() {
        rows.push(RowView {
            slots: vec![Slot::Empty; game.board.pegs()],
            aside: Aside::Label(canvas.lang.thinking()),
        });
    }
    let current = rows.len().checked_sub(1).filter(|_| !screen.shows_result());
    BoardView {
        board: game.board,
        size,
        secret: Some(peg::slots(screen.watch.secret())),
        rows,
        current,
    }
}

fn why(screen: &Watching, canvas: &Canvas) -> Line<'static> {
    screen
        .splits
        .get(screen.moment().row)
        .map_or_else(Line::default, |split| canvas.figures(&canvas.lang.why(split)))
}

fn draw_compact(screen: &Watching, canvas: &mut Canvas, mut area: Rect) {
    let (map_width, map_height) = screen.map.size(0);
    let mut top = area.cut_top(1 + 18);
    let has_map = top.width >= map_width && top.height > map_height;
    if has_map && top.width >= 36 + CHART_COLUMNS {
        let mut column = top.cut_right((top.width - 38).clamp(CHART_COLUMNS - 1, 24));
        palette::draw_legend(canvas, column.cut_bottom(3));
        chart::draw_rows(screen, canvas, column);
    } else if has_map {
        // The legend takes the line that is otherwise left blank under the header.
        palette::draw_legend(canvas, Rect { y: top.y - 1, height: 1, ..top });
    } else {
        area = top.union(area);
        palette::draw_legend(canvas, area.cut_bottom(3));
        top = area.cut_top(2);
    }
    canvas.left(top.cut_top(1), survivors::title(screen, canvas));
    if has_map {
        survivors::draw(screen, canvas, top);
    }
    canvas.flow(&mut area, why(screen, canvas));
}

fn draw_roomy(screen: &Watching, canvas: &mut Canvas, mut area: Rect) {
    let inside = canvas.panel(area.cut_top(26), survivors::title(screen, canvas));
    survivors::draw_with_key(screen, canvas, inside);

    let mut inside = canvas.panel(area, chart::title(screen, canvas));
    canvas.flow(&mut inside.cut_bottom(2), why(screen, canvas).centered());
    inside.cut_bottom(1);
    chart::draw_columns(screen, canvas, inside);
}

fn draw_result(screen: &Watching, canvas: &mut Canvas, area: Rect) {
    let (theme, lang, game) = (canvas.theme, canvas.lang, screen.watch.game());
    let headline = if game.is_solved() {
        theme.accent(lang.cracked())
    } else {
        theme.alarm(lang.out_of_rows())
    };
    let sentences =
        [lang.solver_result(game, screen.watch.secret()), lang.maker_scores(game.points())];
    let mut rest = table::draw_result(canvas, area, headline, screen.watch.secret(), &sentences);

    if usize::from(rest.height) > game.rows.len() + 1 && rest.width >= 34 {
        rest = rest.middle(44, game.rows.len() as u16 + 1);
        canvas.center(rest.cut_top(1), theme.muted(lang.codes_after_each_row()));
        // A logarithm, because each row divides the codes.
        let length = |codes: usize| (codes as f64 + 1.0).ln();
        for row in 1..=game.rows.len() {
            let (mut line, left) = (rest.cut_top(1), screen.left_after(row));
            canvas.right(line.cut_left(3), theme.muted(format!("{row} ")));
            canvas.right(line.cut_right(7), strong(left.to_string()));
            bars::horizontal(
                canvas,
                line,
                length(left) / length(screen.left_after(1)),
                row == game.rows.len(),
            );
        }
    }
}
