//! The layout that every Mastermind screen shares: the board, and beside it a panel or the result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::width;
use super::palette;
use super::peg::{self, PegSize};
use crate::mastermind::{Board, Code};
use crate::tui::canvas::{Canvas, strong, wrapped};
use crate::tui::cut::Cut;

/// From this height on, the board and the side have frames.
pub const ROOMY_LINES: u16 = 38;

/// Divides a screen into the board and the side, and gives the size of the pegs that fit.
pub fn lay_out(canvas: &mut Canvas, mut area: Rect, board: Board) -> (PegSize, Rect, Rect) {
    let framed = |size| width(board, size) + 3;
    let is_roomy = |&size: &PegSize| area.width >= framed(size) + 76 && area.height >= ROOMY_LINES;
    if let Some(size) = [PegSize::Large, PegSize::Medium].into_iter().find(is_roomy) {
        let frame = area.cut_left(framed(size));
        canvas.panel(frame, strong(canvas.lang.board_title()));
        let mut inside = frame.inset(1, 1);
        inside.cut_top(1);
        return (size, inside, area);
    }
    area = area.middle(width(board, PegSize::Medium) + 66, 24);
    area.cut_top(1);
    area.cut_right(1);
    if area.width < width(board, PegSize::Medium) + 18 {
        let below = area.cut_bottom(7).inset(1, 0);
        return (PegSize::Medium, area.middle(width(board, PegSize::Medium), area.height), below);
    }
    let board_area = area.cut_left(width(board, PegSize::Medium));
    area.cut_left(2);
    (PegSize::Medium, board_area, area)
}

/// Shows how a game ended, and returns the room left under that.
pub fn draw_result(
    canvas: &mut Canvas,
    area: Rect,
    headline: Span,
    secret: Code,
    sentences: &[String],
) -> Rect {
    let is_roomy = area.height >= 18 && area.width >= 30;
    let mut area = if is_roomy {
        canvas.panel(area, strong(canvas.lang.result_title())).middle(72, 24)
    } else {
        area
    };
    let air = u16::from(is_roomy);
    area.cut_top(air);
    canvas.flow(&mut area, Line::from(headline).centered());
    if is_roomy {
        let pegs = secret.pegs().len();
        let size = if area.width >= peg::code_width(PegSize::Large, pegs) {
            PegSize::Large
        } else {
            PegSize::Medium
        };
        area.cut_top(1);
        peg::draw_code(
            canvas,
            area.cut_top(size.lines()).middle(peg::code_width(size, pegs), 4),
            size,
            secret,
        );
    }
    for sentence in sentences {
        canvas.flow(&mut area, canvas.figures(sentence).centered());
    }
    area.cut_top(air);
    area
}

/// The colours to click, and the editor's message. See [`draw_input`].
pub fn draw_editing(canvas: &mut Canvas, side: &mut Rect, board: Board, message: Line) -> bool {
    let title = canvas.lang.colors_title();
    draw_input(canvas, side, title, |canvas, area| palette::draw(canvas, area, board), message)
}

/// Cuts a place for input and a message off the top of the side. Returns whether the side has
/// room for frames.
pub fn draw_input(
    canvas: &mut Canvas,
    side: &mut Rect,
    title: String,
    input: impl FnOnce(&mut Canvas, Rect),
    message: Line,
) -> bool {
    let is_roomy = side.height >= 20 && side.width >= 32;
    if is_roomy {
        let is_large = side.height >= ROOMY_LINES;
        *side = side.middle(74, if is_large { 27 } else { 21 });
        let inside = canvas.panel(side.cut_top(if is_large { 10 } else { 6 }), strong(title));
        input(canvas, inside);
        let needed = wrapped(message.clone()).line_count(side.inset(1, 0).width) as u16;
        let mut lines = side.cut_top(needed.max(if is_large { 5 } else { 4 })).inset(1, 0);
        lines.cut_top(u16::from(needed < lines.height));
        canvas.flow(&mut lines, message.centered());
    } else {
        input(canvas, side.cut_top(if side.width < 32 { 3 } else { 2 }));
        canvas.flow(side, message);
    }
    is_roomy
}

/// The solver's guess, or a sign that it is on its way.
pub fn draw_advice(canvas: &mut Canvas, area: &mut Rect, advice: Option<Code>) {
    let theme = canvas.theme;
    let guess = advice
        .map_or(theme.accent(canvas.spinner).into(), |code| peg::small_code(theme, code, " "));
    let words = Span::raw(canvas.lang.would_try() + " ");
    // A code broken over two lines is hard to copy.
    if words.width() + guess.width() > area.width.into() {
        canvas.flow(area, vec![words.into(), guess]);
    } else {
        canvas.flow(area, [words].into_iter().chain(guess).collect::<Line>());
    }
}
