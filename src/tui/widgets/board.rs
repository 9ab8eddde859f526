//! The board: the secret, then a line or more for each row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::peg::{self, PegSize, Slot};
use crate::mastermind::{Board, Feedback, Row};
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::theme::ACCENT;

/// Empty rows past this many wait out of view, unless there are lines to spare.
const ROWS_IN_VIEW: u16 = 14;

/// Columns for the marker and the row's number.
const MARGIN: u16 = 4;

/// What stands to the right of a row's pegs.
#[derive(Clone, Debug)]
pub enum Aside {
    Nothing,
    Label(String),
    Keys { feedback: Feedback, left: Option<usize> },
}

#[derive(Clone, Debug)]
pub struct RowView {
    pub slots: Vec<Slot>,
    pub aside: Aside,
}

impl RowView {
    pub fn scored(row: Row, left: Option<usize>) -> Self {
        Self { slots: peg::slots(row.guess), aside: Aside::Keys { feedback: row.feedback, left } }
    }
}

#[derive(Debug)]
pub struct BoardView {
    pub board: Board,
    /// The size of the newest rows. Older ones shrink as the lines run out.
    pub size: PegSize,
    pub secret: Option<Vec<Slot>>,
    pub rows: Vec<RowView>,
    pub current: Option<usize>,
    /// In the current row, while it is being written.
    pub selected_slot: Option<usize>,
    /// Rows whose answer may be wrong.
    pub suspects: Vec<usize>,
}

/// The columns that a board takes.
pub fn width(board: Board, size: PegSize) -> u16 {
    let pegs = board.pegs() as u16;
    let digits = board.size().ilog10().max(3) as u16;
    let aside = match size {
        PegSize::Large => (2 * pegs).max(digits + 8),
        _ => (pegs + 1 + digits).max(8),
    };
    MARGIN + pegs * size.pitch() + aside
}

impl BoardView {
    pub fn new(board: Board, size: PegSize, rows: Vec<RowView>) -> Self {
        Self {
            board,
            size,
            secret: None,
            rows,
            current: None,
            selected_slot: None,
            suspects: Vec::new(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        // Every row played matters to whoever is cracking, so the secret gives way to them.
        let played = self.rows.len() as u16;
        let secret = self.secret.as_ref().filter(|_| played + self.size.lines() <= area.height);
        let head = secret.map_or(0, |_| self.size.lines());
        let room = area.height - head;
        let wanted = ROWS_IN_VIEW.max(played).max(room.saturating_sub(5));
        let shown = wanted.min(self.board.rows() as u16).min(room);
        let is_tall = area.height >= 2 * ROWS_IN_VIEW;
        let focus = self.current.map_or(self.rows.len(), |row| row + 1);
        let first = focus.saturating_sub(shown.into());
        let (sizes, mut spare) = self.share_lines(first..first + usize::from(shown), room - shown);

        if let Some(secret) = secret {
            let strip = area.cut_top(head);
            self.draw_slots(canvas, strip, self.size, secret);
            self.draw_aside(
                canvas,
                strip,
                self.size,
                canvas.theme.muted(canvas.lang.secret()).into(),
            );
            if spare > 0 {
                canvas.rule(area.cut_top(1).inset(1, 0));
                spare -= 1;
            }
        }
        for (index, size) in (first..).zip(sizes) {
            let is_airy = is_tall && index >= self.rows.len() && spare > 0;
            spare -= u16::from(is_airy);
            let lines = size.lines() + u16::from(is_airy);
            self.draw_row(canvas, area.cut_top(lines), size, index);
        }
    }

    /// Gives the spare lines to the newest rows, a size at a time. Returns those left over too.
    fn share_lines(&self, shown: std::ops::Range<usize>, mut spare: u16) -> (Vec<PegSize>, u16) {
        let played = self.rows.len().clamp(shown.start, shown.end) - shown.start;
        let mut sizes = vec![PegSize::Small; shown.len()];
        for larger in
            [PegSize::Medium, PegSize::Large].into_iter().filter(|&size| size <= self.size)
        {
            for size in sizes[..played].iter_mut().rev() {
                if let Some(rest) = spare.checked_sub(larger.lines() - size.lines()) {
                    (*size, spare) = (larger, rest);
                }
            }
        }
        (sizes, spare)
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, size: PegSize, index: usize) {
        let theme = canvas.theme;
        let mut number = theme.row_number(index, self.current == Some(index));
        if self.suspects.contains(&index) {
            number = theme.alarm(format!("{}!", number.content));
        }
        canvas.put(area.x, area.y + size.waist(), number);
        canvas.clickable(area, Intent::Row(index));

        let empty = RowView { slots: vec![Slot::Empty; self.board.pegs()], aside: Aside::Nothing };
        let row = self.rows.get(index).unwrap_or(&empty);
        self.draw_slots(canvas, area, size, &row.slots);
        if self.current == Some(index) {
            self.draw_cursor(canvas, area, size);
        }
        match &row.aside {
            Aside::Nothing => self.draw_aside(
                canvas,
                area,
                size,
                self.spaced(peg::key_holes(theme, self.board.pegs())),
            ),
            Aside::Label(label) => {
                self.draw_aside(canvas, area, size, theme.paint(ACCENT, label.as_str()).into())
            }
            Aside::Keys { feedback, left } => {
                self.draw_aside(
                    canvas,
                    area,
                    size,
                    self.spaced(peg::keys(theme, *feedback, self.board.pegs())),
                );
                match left {
                    Some(left) if size == PegSize::Large => {
                        let below = Rect { y: area.y + 1, ..area };
                        self.draw_aside(
                            canvas,
                            below,
                            size,
                            theme.muted(canvas.lang.left(*left)).into(),
                        );
                    }
                    Some(left) => canvas.right(area, theme.muted(left.to_string())),
                    None => {}
                }
            }
        }
    }

    fn draw_slots(&self, canvas: &mut Canvas, area: Rect, size: PegSize, slots: &[Slot]) {
        let centring = (self.size.pitch() - size.pitch()) / 2;
        for (place, &slot) in (0..).zip(slots) {
            peg::draw(
                canvas,
                area.x + MARGIN + place * self.size.pitch() + centring,
                area.y,
                size,
                slot,
            );
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas, mut area: Rect, size: PegSize) {
        area.cut_left(MARGIN);
        for slot in 0..self.board.pegs() {
            let cells = area.cut_left(self.size.pitch());
            canvas.clickable(cells, Intent::Pick(slot));
            if self.selected_slot == Some(slot) {
                canvas.put(cells.x - 1, cells.y + size.waist(), canvas.theme.accent("["));
                canvas.put(cells.right() - 1, cells.y + size.waist(), canvas.theme.accent("]"));
            }
        }
    }

    fn draw_aside(&self, canvas: &mut Canvas, area: Rect, size: PegSize, line: Line) {
        canvas.put(
            area.x + MARGIN + self.board.pegs() as u16 * self.size.pitch(),
            area.y + size.waist(),
            line,
        );
    }

    fn spaced(&self, keys: Vec<Span<'static>>) -> Line<'static> {
        let gap = if self.size == PegSize::Large { " " } else { "" };
        keys.into_iter().flat_map(|key| [key, gap.into()]).collect()
    }
}
