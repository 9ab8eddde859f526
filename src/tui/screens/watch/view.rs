//! Lays out the board beside the solver's thinking.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{WatchScreen, chart, survivors};
use crate::mastermind::Feedback;
use crate::play::Player;
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::widgets::board::{Aside, BoardView, RowView};
use crate::tui::widgets::peg::{self, PegSize, Slot};
use crate::tui::widgets::{board_layout, palette};

const CHART_COLUMNS: u16 = 12;

pub fn draw(screen: &WatchScreen, canvas: &mut Canvas, area: Rect) {
    let (size, board_area, side) = board_layout::lay_out(canvas, area, screen.game().board);
    board_view(screen, canvas, size).draw(canvas, board_area);
    if side.height >= board_layout::ROOMY_LINES {
        draw_roomy(screen, canvas, side);
    } else {
        draw_compact(screen, canvas, side);
    }
}

fn board_view(screen: &WatchScreen, canvas: &Canvas, size: PegSize) -> BoardView {
    let (game, moment) = (screen.game(), screen.moment());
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
            aside: Aside::Label(format!("{} {}", canvas.spinner, canvas.lang.thinking())),
        });
    }
    let current = rows.len().checked_sub(1);
    let secret = Some(peg::slots(screen.turn().secret));
    BoardView { secret, current, ..BoardView::new(game.board, size, rows) }
}

fn why(screen: &WatchScreen, canvas: &Canvas) -> Line<'static> {
    let strategy = (screen.turn().breaker == Player::Machine).then(|| screen.setup().strategy());
    let sentence = |split| canvas.figures(&canvas.lang.why(split, strategy));
    screen.split().map(sentence).unwrap_or_default()
}

fn draw_compact(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect) {
    let (map_width, map_height) = screen.map.size(0);
    if area.width < map_width.max(30) || area.height < map_height + 3 {
        return draw_folded(screen, canvas, area);
    }

    let has_chart = area.width >= 36 + CHART_COLUMNS;
    let mut top = area.cut_top(1 + if has_chart { 18 } else { map_height });
    if has_chart {
        let mut column = top.cut_right((top.width - 38).clamp(CHART_COLUMNS - 1, 24));
        palette::draw_legend(canvas, column.cut_bottom(3));
        chart::draw_rows(screen, canvas, column);
    } else {
        // The legend takes the line that is otherwise left blank under the header.
        palette::draw_legend(canvas, Rect { y: top.y - 1, height: 1, ..top });
    }
    canvas.left(top.cut_top(1), survivors::title(screen, canvas));
    survivors::draw(screen, canvas, top);
    canvas.flow(&mut area, why(screen, canvas));
}

/// With no room for the map, the last few codes or else the chart take what is left.
fn draw_folded(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect) {
    palette::draw_legend(canvas, area.cut_bottom(if area.width < 36 { 3 } else { 1 }));
    canvas.flow(&mut area, survivors::title(screen, canvas));
    canvas.flow(&mut area, why(screen, canvas));
    if area.height >= 8 && area.width >= 28 {
        area.cut_top(1);
        match survivors::few(screen) {
            Some(_) => survivors::draw(screen, canvas, area),
            None => chart::draw_rows(screen, canvas, area),
        }
    }
}

fn draw_roomy(screen: &WatchScreen, canvas: &mut Canvas, mut area: Rect) {
    let inside = canvas.panel(area.cut_top(26), survivors::title(screen, canvas));
    survivors::draw_with_key(screen, canvas, inside);

    let mut inside = canvas.panel(area, chart::title(screen, canvas));
    canvas.flow(&mut inside.cut_bottom(2), why(screen, canvas).centered());
    inside.cut_bottom(1);
    chart::draw_columns(screen, canvas, inside);
}
