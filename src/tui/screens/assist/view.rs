//! Draws the real board's copy, what is being entered, and the advice.

use ratatui::layout::Rect;

use super::Assisting;
use crate::play::{Impossible, Situation};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::widgets::board::{Aside, BoardView, RowView};
use crate::tui::widgets::peg::PegSize;
use crate::tui::widgets::table;

/// More candidates than this are no help as a list.
const LISTED: usize = 6;

pub fn draw(screen: &Assisting, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let (size, board_area, side) = table::lay_out(canvas, area, screen.assist.game().board);
    board_view(screen, size).draw(canvas, board_area);
    match (screen.row, screen.assist.situation()) {
        (None, &Situation::Solved(secret)) => {
            let sentence = lang.assist_solved(secret, screen.counts.len());
            table::draw_result(
                canvas,
                side,
                canvas.theme.accent(lang.cracked()),
                secret,
                &[sentence],
            );
        }
        (None, _) => {
            let inside = canvas.panel(side, canvas.theme.alarm(lang.out_of_rows()));
            draw_advice(screen, canvas, inside);
        }
        (Some(row), _) => draw_entry(screen, canvas, side, row),
    }
    if let Some(dialog) = &screen.leaving {
        dialog.draw(canvas, area, lang.leave_assist(), |leaves| {
            if leaves { lang.leave() } else { lang.play_on() }
        });
    }
}

fn board_view(screen: &Assisting, size: PegSize) -> BoardView {
    let game = screen.assist.game();
    let mut rows: Vec<_> = game
        .rows
        .iter()
        .zip(&screen.counts)
        .map(|(&row, &left)| RowView::scored(row, Some(left)))
        .collect();
    if let Some(index) = screen.row {
        let aside = match screen.answer.as_ref().map(|answer| answer.feedback()) {
            Some(Some(feedback)) => Aside::Keys { feedback, left: None },
            Some(None) => Aside::Nothing,
            None => rows.get(index).map_or(Aside::Nothing, |row| row.aside.clone()),
        };
        rows.splice(
            index..rows.len().min(index + 1),
            [RowView { slots: screen.editor.slots(), aside }],
        );
    }
    let suspects = match screen.assist.situation() {
        Situation::Contradiction { suspects } => suspects.clone(),
        _ => Vec::new(),
    };
    let selected_slot = screen.answer.is_none().then(|| screen.editor.selected());
    BoardView {
        current: screen.row,
        selected_slot,
        suspects,
        ..BoardView::new(game.board, size, rows)
    }
}

fn draw_entry(screen: &Assisting, canvas: &mut Canvas, mut area: Rect, row: usize) {
    let (theme, lang, board) = (canvas.theme, canvas.lang, screen.assist.game().board);
    let is_roomy = match &screen.answer {
        None => {
            let message = screen.editor.message(canvas, lang.fill_the_row(), lang.take_or_change());
            table::draw_editing(canvas, &mut area, board, message)
        }
        Some(answer) => {
            let message = match (screen.refused, answer.feedback()) {
                (Some(Impossible(row)), _) => theme.alarm(lang.impossible_answer(row)),
                (None, Some(_)) if screen.is_on_next_row() => theme.accent(lang.ready_to_answer()),
                (None, _) => theme.muted(lang.give_answer()),
            };
            let field = |canvas: &mut Canvas, area| answer.draw(canvas, area, board.win().red);
            table::draw_input(canvas, &mut area, lang.row_title(row + 1), field, message.into())
        }
    };
    let inside =
        if is_roomy { canvas.panel(area.cut_top(11), strong(lang.advice_title())) } else { area };
    draw_advice(screen, canvas, inside);
}

fn draw_advice(screen: &Assisting, canvas: &mut Canvas, mut area: Rect) {
    let (theme, lang, game) = (canvas.theme, canvas.lang, screen.assist.game());
    let (left, candidates) = match screen.assist.situation() {
        Situation::Open { left, candidates } => (*left, candidates.as_slice()),
        Situation::Solved(secret) => (1, std::slice::from_ref(secret)),
        Situation::Contradiction { suspects } => {
            return canvas.flow(&mut area, theme.alarm(lang.contradiction(suspects)));
        }
    };
    if screen.assist.wants_a_row() {
        table::draw_advice(canvas, &mut area, screen.advice);
    }
    if screen.advice.is_some_and(|guess| game.ruled_out_by(guess).is_some()) {
        canvas.flow(&mut area, theme.muted(lang.advice_is_probe()));
    }
    canvas.flow(&mut area, canvas.figures(&lang.left_line(left)));
    if left <= LISTED {
        canvas.flow(&mut area, canvas.figures(&lang.candidates(&lang.any_of(candidates))));
    }
    if game.rows.is_empty() {
        area.cut_top(u16::from(area.height > 4));
        canvas.flow(&mut area, lang.number_your_colors(game.board.colors()));
    }
}
