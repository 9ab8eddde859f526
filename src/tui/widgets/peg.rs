//! Code pegs in three sizes, and key pegs. Digits and shapes say all that colour says.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::mastermind::{Code, Color, Feedback};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::theme::{
    BLACK, BORDER, Depth, HOLE, MUTED, PAPER, PEGS, RED, Theme, Tone, WHITE, WHITE_KEY, darker,
    lighter, tone,
};

/// A dot as dark as the black peg would be lost on a dark background.
const BLACK_DOT: Tone = tone([0x6b7280, 0x1c1e24], [243, 234], [8, 0]);

/// What a hole of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Empty,
    Peg(Color),
    /// A peg of a secret that the player may not see.
    Hidden,
    /// Something typed that is no colour.
    Wrong,
}

pub fn slots(code: Code) -> Vec<Slot> {
    code.pegs().iter().copied().map(Slot::Peg).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PegSize {
    Small,
    Medium,
    Large,
}

impl PegSize {
    /// Columns from one peg to the next. The last is a gap.
    pub fn pitch(self) -> u16 {
        if self == Self::Large { 8 } else { 4 }
    }

    /// Lines from one row of pegs to the next.
    pub fn lines(self) -> u16 {
        [1, 2, 4][self as usize]
    }

    /// The line, from the top, that shows the digit.
    pub fn waist(self) -> u16 {
        u16::from(self == Self::Large)
    }
}

/// Draws a slot with its top left corner at this cell.
pub fn draw(canvas: &mut Canvas, x: u16, y: u16, size: PegSize, slot: Slot) {
    let theme = canvas.theme;
    let mut mark = |line: Line| {
        canvas.put(x + size.pitch() / 2 - 1, y + size.waist(), line);
    };
    let (tone, ink, face) = match slot {
        Slot::Empty => {
            return mark(
                theme.wash(HOLE).map_or(Span::raw("·"), |color| Span::styled("●", color)).into(),
            );
        }
        Slot::Wrong => return mark(theme.alarm("×").into()),
        Slot::Hidden => (MUTED, PAPER, '?'),
        Slot::Peg(peg) if matches!(peg.digit(), '4'..='6') => {
            (PEGS[peg.index()], WHITE, peg.digit())
        }
        Slot::Peg(peg) => (PEGS[peg.index()], BLACK, peg.digit()),
    };
    let color = theme.color(tone);
    let body = theme.solid(color, ink);
    let digit = Span::styled(face.to_string(), body).bold();
    let edge = |glyphs| Span::styled(glyphs, color);
    let shaded_edge = |glyphs, amount| Span::styled(glyphs, darker(color, amount));
    let fill = |cells| Span::styled(" ".repeat(cells), body);
    let relief = |glyphs: &'static str, shade| match theme.depth {
        Depth::Full => Span::styled(glyphs, Style::new().bg(color).fg(shade)),
        _ => fill(glyphs.chars().count()),
    };
    let lines = match size {
        PegSize::Small => vec![dot(theme, tone, face)],
        PegSize::Medium => vec![edge("▟") + digit + edge("▙"), shaded_edge("▝▀▘", 0.12).into()],
        PegSize::Large => vec![
            edge(" ▄") + relief("▗", lighter(color, 0.45)) + fill(2) + edge("▄"),
            edge("▐") + fill(2) + digit + fill(2) + shaded_edge("▌", 0.22),
            edge(" ▀") + relief("▄▄▟", darker(color, 0.22)) + shaded_edge("▀", 0.22),
        ],
    };
    for (y, line) in (y..).zip(lines) {
        canvas.put(x, y, line);
    }
}

/// Draws a code from the top left corner of `area`.
pub fn draw_code(canvas: &mut Canvas, area: Rect, size: PegSize, code: Code) {
    draw_slots(canvas, area, size, &slots(code));
}

pub fn draw_slots(canvas: &mut Canvas, area: Rect, size: PegSize, slots: &[Slot]) {
    for (place, &slot) in (0..).zip(slots) {
        draw(canvas, area.x + place * size.pitch(), area.y, size, slot);
    }
}

/// The columns that a code takes.
pub fn code_width(size: PegSize, pegs: usize) -> u16 {
    size.pitch() * pegs as u16 - 1
}

/// A small peg, to stand in a line of text.
pub fn small(theme: Theme, color: Color) -> Line<'static> {
    dot(theme, PEGS[color.index()], color.digit())
}

pub fn small_code(theme: Theme, code: Code, gap: &'static str) -> Line<'static> {
    code.pegs().iter().flat_map(|&color| small(theme, color) + Span::raw(gap)).collect()
}

/// Small pegs, with gaps between them if the columns allow.
pub fn fitted_code(theme: Theme, code: Code, columns: u16) -> Line<'static> {
    small_code(theme, code, if usize::from(columns) >= 3 * code.pegs().len() { " " } else { "" })
}

fn dot(theme: Theme, tone: Tone, face: char) -> Line<'static> {
    theme.paint(if tone == PEGS[3] { BLACK_DOT } else { tone }, "●") + strong(face)
}

/// The red key peg, the white one, and the lack of one.
pub fn key_pegs(theme: Theme) -> [Span<'static>; 3] {
    [theme.paint(RED, "●"), theme.paint(WHITE_KEY, "○").bold(), theme.paint(MUTED, "·")]
}

/// An answer: reds first, then whites, so that their order gives no position away.
pub fn keys(theme: Theme, feedback: Feedback, pegs: usize) -> Vec<Span<'static>> {
    let [red, white, none] = key_pegs(theme);
    let reds = std::iter::repeat_n(red, feedback.red.into());
    let whites = std::iter::repeat_n(white, feedback.white.into());
    reds.chain(whites).chain(std::iter::repeat(none)).take(pegs).collect()
}

/// The key holes of a row that has no answer yet.
pub fn key_holes(theme: Theme, pegs: usize) -> Vec<Span<'static>> {
    vec![theme.paint(BORDER, "·"); pegs]
}
