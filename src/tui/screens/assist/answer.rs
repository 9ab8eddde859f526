//! The two digits of an answer: red key pegs, then white.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::mastermind::Feedback;
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::widgets::peg;

#[derive(Debug, Default)]
pub struct AnswerField {
    counts: [Option<u8>; 2],
    selected: usize,
}

impl AnswerField {
    pub fn of(feedback: Feedback) -> Self {
        Self { counts: [Some(feedback.red), Some(feedback.white)], selected: 0 }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        Some(Feedback { red: self.counts[0]?, white: self.counts[1]? })
    }

    pub fn type_letter(&mut self, letter: char) {
        if let Some(digit) = letter.to_digit(10) {
            // A first digit starts afresh, so an old white count is never kept by mistake.
            self.counts = match self.selected {
                0 => [Some(digit as u8), None],
                _ => [self.counts[0], Some(digit as u8)],
            };
            self.selected = 1 - self.selected;
        }
    }

    pub fn update(&mut self, intent: Intent, pegs: u8) {
        let count = &mut self.counts[self.selected];
        match intent {
            Intent::Up => self.selected = 0,
            Intent::Down => self.selected = 1,
            Intent::Left => *count = Some(count.map_or(0, |count| count.saturating_sub(1))),
            Intent::Right => *count = Some(count.map_or(0, |count| (count + 1).min(pegs))),
            Intent::Count(key, count) => self.counts[key] = Some(count),
            Intent::Erase => {
                self.selected = usize::from(self.counts[1].is_some());
                self.counts[self.selected] = None;
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, pegs: u8) {
        let theme = canvas.theme;
        let pitch = if area.height >= 3 { 2 } else { 1 };
        let cell = if area.width >= 11 + 3 * (u16::from(pegs) + 1) { 3 } else { 1 };
        let mut area = area.middle(11 + cell * (u16::from(pegs) + 1), pitch + 1);
        let names = [canvas.lang.key_reds(), canvas.lang.key_whites()];
        for (key, (glyph, name)) in peg::key_pegs(theme).into_iter().zip(names).enumerate() {
            let mut line = area.cut_top(pitch).cut_top(1);
            let marker = theme.accent(if key == self.selected { "► " } else { "  " });
            canvas.left(line.cut_left(11), marker + glyph + Span::raw(format!(" {name}")));
            for count in 0..=pegs {
                let (place, label) = (line.cut_left(cell), count.to_string());
                canvas.clickable(place, Intent::Count(key, count));
                canvas.center(
                    place,
                    if self.counts[key] == Some(count) {
                        theme.chip(&label)
                    } else {
                        theme.muted(label)
                    },
                );
            }
        }
    }
}
