//! The help, which covers a screen and holds its game still.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Text};

use super::canvas::{Canvas, strong, wrapped};
use super::cut::Cut;
use super::keys::{self, Control, Intent};
use super::theme::Theme;
use super::view::bands;
use crate::text::{Lang, Section};

/// Longer lines are hard to read.
const WIDTH: u16 = 84;

#[derive(Debug)]
pub struct Help {
    text: Text<'static>,
    scrolled: u16,
}

impl Help {
    pub fn new(sections: &[Section], controls: &[Control], lang: Lang, theme: Theme) -> Self {
        let mut text = Text::default();
        for Section { title, body } in sections {
            text.push_line(theme.accent(title.clone()));
            text.extend(body.lines().map(str::to_owned));
            text.push_line("");
        }

        text.push_line(theme.accent(lang.keys_title()));
        let plain = controls.iter().map(|control| (control.label(lang), control));
        let with_ctrl = keys::WITH_CTRL
            .iter()
            .map(|control| (format!("Ctrl-{}", control.label(lang).to_uppercase()), control));
        let entries: Vec<_> = plain
            .chain(with_ctrl)
            .map(|(label, control)| {
                [
                    strong(format!("{label:10}")),
                    theme.muted(format!("{:14}", (control.caption)(lang))),
                ]
            })
            .collect();
        text.extend(entries.chunks(3).map(|line| Line::from(line.concat())));
        text.push_line(theme.muted(lang.mouse_note()));
        Self { text, scrolled: 0 }
    }

    pub fn controls(&self, size: Size) -> Vec<Control> {
        let scroll = (self.overflow(body(size)) > 0).then_some(keys::SCROLL);
        scroll.into_iter().chain([keys::BACK]).collect()
    }

    pub fn scroll(&mut self, intent: Intent, size: Size) {
        let step = if intent == Intent::Up { -1 } else { 1 };
        self.scrolled = self.scrolled.saturating_add_signed(step).min(self.overflow(body(size)));
    }

    pub fn view(&self, canvas: &mut Canvas, area: Rect) {
        let mut frame = area.middle(WIDTH, self.height(area));
        let inside = canvas.panel(frame, strong(canvas.lang.help_title()));
        let scrolled = self.scrolled.min(self.overflow(area));
        canvas.widget(inside, wrapped(self.text.clone()).scroll((scrolled, 0)));
        if scrolled < self.overflow(area) {
            canvas.right(frame.cut_bottom(1).inset(2, 0), canvas.theme.accent(" ↓ "));
        }
    }

    /// With its frame.
    fn height(&self, area: Rect) -> u16 {
        wrapped(self.text.clone()).line_count(area.middle(WIDTH, 1).inset(2, 0).width) as u16 + 2
    }

    fn overflow(&self, area: Rect) -> u16 {
        self.height(area).saturating_sub(area.height)
    }
}

fn body(size: Size) -> Rect {
    bands(size.into()).1
}
