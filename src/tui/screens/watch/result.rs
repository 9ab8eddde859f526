//! How a puzzle ended, whoever cracked it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Watching;
use crate::context::Context;
use crate::play::Setup;
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::widgets::{bars, table};

pub fn draw(screen: &Watching, canvas: &mut Canvas, area: Rect, context: &Context) {
    let (theme, lang, puzzle) = (canvas.theme, canvas.lang, screen.watch.puzzle());
    let headline = match puzzle.game.is_solved() {
        true if puzzle.player_hid => theme.accent(lang.cracked()),
        true => theme.accent(lang.you_cracked_it()),
        false if puzzle.gave_up => theme.alarm(lang.you_gave_up()),
        false => theme.alarm(lang.out_of_rows()),
    };
    let sentences = &lang.puzzle_result(puzzle)[..if screen.is_exhibit { 1 } else { 2 }];
    let mut rest = table::draw_result(canvas, area, headline, puzzle.secret, sentences);
    match screen.watch.journal().setup {
        setup if screen.can_share() => {
            for line in lang.share_summary(setup, puzzle, context.is_practice).lines() {
                canvas.flow(&mut rest, Line::from(theme.muted(line)).centered());
            }
            if screen.is_copied {
                canvas
                    .flow(&mut rest, Line::from(theme.accent(lang.sent_to_clipboard())).centered());
            }
        }
        Setup::Watch { .. } | Setup::Duel { .. } => draw_counts(screen, canvas, rest),
        _ => {}
    }
}

fn draw_counts(screen: &Watching, canvas: &mut Canvas, area: Rect) {
    let rows = screen.splits.len();
    if rows == 0 || usize::from(area.height) <= rows || area.width < 32 {
        return;
    }
    let mut area = area.middle(42, rows as u16 + 1);
    canvas.center(area.cut_top(1), canvas.theme.muted(canvas.lang.codes_after_each_row()));
    // A logarithm, because each row divides the codes.
    let length = |codes: usize| (codes as f64 + 1.0).ln();
    for row in 1..=rows {
        let (mut line, left) = (area.cut_top(1), screen.left_after(row));
        canvas.right(line.cut_left(3), canvas.theme.muted(format!("{row} ")));
        canvas.right(line.cut_right(7), strong(left.to_string()));
        bars::horizontal(canvas, line, length(left) / length(screen.left_after(1)), row == rows);
    }
}
