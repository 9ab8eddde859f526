//! Numbers drawn in pixels, to be read from across the room.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;

/// What can be drawn, in the order of the fonts. Anything else leaves a gap.
const GLYPHS: &str = "0123456789?+-";

const SMALL: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ### ##. ... ...",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..# .#. ...",
    "#.# .#. ### .## ### ### ### ..# ### ### .#. ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... .#. ...",
    "### ### ### ### ..# ### ### ..# ### ### .#. ... ...",
];

const LARGE: [&str; 10] = [
    ".#####. ...##.. .#####. .#####. ##...## ####### .#####. ####### .#####. .#####. .#####. ....... .......",
    "####### ..###.. ####### ####### ##...## ####### ####### ####### ####### ####### ####### ....... .......",
    "##...## .####.. ##...## ##...## ##...## ##..... ##..... .....## ##...## ##...## ##...## ..##... .......",
    "##...## ...##.. .....## .....## ##...## ######. ##..... ....### ##...## ##...## .....## ..##... .......",
    "##...## ...##.. ...#### ..####. ####### ####### ######. ...###. .#####. ####### ...###. ######. .#####.",
    "##...## ...##.. .#####. ..##### ####### .....## ####### ...##.. ####### .###### ..###.. ######. .#####.",
    "##...## ...##.. ###.... .....## .....## .....## ##...## ..###.. ##...## .....## ..##... ..##... .......",
    "##...## ...##.. ##..... ##...## .....## ##...## ##...## ..##... ##...## .....## ....... ..##... .......",
    "####### .###### ####### ####### .....## ####### ####### ..##... ####### ####### ..##... ....... .......",
    ".#####. .###### ####### .#####. .....## .#####. .#####. ..##... .#####. .#####. ..##... ....... .......",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// 3 columns by 3 lines a glyph.
    Small,
    /// 7 columns by 5 lines.
    Large,
}

impl Digits {
    pub fn columns(self, text: &str) -> u16 {
        (text.chars().count() * self.pitch()).saturating_sub(1) as u16
    }

    pub fn lines(self) -> u16 {
        self.font().len().div_ceil(2) as u16
    }

    /// Draws `text` in the middle of `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
        let (font, pitch) = (self.font(), self.pitch());
        canvas.pixels(area.middle(self.columns(text), self.lines()), |x, y| {
            let glyph = GLYPHS.find(text.chars().nth(x / pitch)?)?;
            let pixel = *font.get(y)?.as_bytes().get(glyph * pitch + x % pitch)?;
            (pixel == b'#').then_some(color)
        });
    }

    fn font(self) -> &'static [&'static str] {
        match self {
            Self::Small => &SMALL,
            Self::Large => &LARGE,
        }
    }

    /// A glyph's columns, and the gap after it.
    fn pitch(self) -> usize {
        (self.font()[0].len() + 1) / GLYPHS.len()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::text::Lang;
    use crate::tui::theme::Theme;

    #[test]
    fn glyphs_stand_a_column_apart_in_the_middle() {
        let area = Rect::new(0, 0, 9, 3);
        let mut buffer = Buffer::empty(area);
        let mut canvas = Canvas::new(&mut buffer, Theme::PLAIN, Lang::En);
        Digits::Small.draw(&mut canvas, area, "1+", Color::Reset);
        assert_eq!(buffer, Buffer::with_lines([" ▄█   ▄  ", "  █  ▀█▀ ", " ▀▀▀     "]));
    }
}
