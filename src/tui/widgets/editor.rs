//! The one editor for codes: digits, names, arrows and clicks all fill its slots.

use ratatui::text::Line;

use super::field::Field;
use super::peg::Slot;
use crate::mastermind::{Board, Code, CodeError, Color};
use crate::text::input;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Intent;

#[derive(Clone, Debug)]
pub struct Editor {
    board: Board,
    /// One a slot. A word that is no colour keeps its slot, so that it can be corrected.
    entries: Vec<Option<Result<Color, CodeError>>>,
    /// Pegs typed past the last slot. Dropping them would submit a code that nobody meant.
    surplus: usize,
    /// The selected slot, or one past the last when the row has just been filled.
    cursor: usize,
    /// The name being typed.
    word: Field,
    /// Enter was pressed on a row that is not full.
    is_refused: bool,
    /// The row was put there by the program, so typing starts afresh.
    is_suggested: bool,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            entries: vec![None; board.pegs()],
            surplus: 0,
            cursor: 0,
            word: Field::default(),
            is_refused: false,
            is_suggested: false,
        }
    }

    /// Fills the row, to be edited.
    pub fn set(&mut self, code: Code) {
        *self = Self {
            entries: code.pegs().iter().map(|&color| Some(Ok(color))).collect(),
            ..Self::new(self.board)
        };
    }

    /// Fills the row, to be taken as it is or written over.
    pub fn suggest(&mut self, code: Code) {
        self.set(code);
        self.is_suggested = true;
    }

    pub fn type_letter(&mut self, letter: char) {
        if self.is_suggested && !input::is_separator(letter) {
            *self = Self::new(self.board);
        }
        self.is_refused = false;
        if input::is_separator(letter) {
            return self.end_word();
        }
        if letter.is_ascii_digit() {
            self.end_word();
        }
        self.word.push(letter);
        if letter.is_ascii_digit() { self.end_word() } else { self.take_names(false) }
    }

    pub fn update(&mut self, intent: Intent) {
        (self.is_refused, self.is_suggested) = (false, false);
        if intent == Intent::Erase {
            return self.erase();
        }
        self.end_word();
        // Whoever edits the slots means the row that they can see.
        self.surplus = 0;
        let (last, selected) = (self.board.pegs() - 1, self.selected());
        match intent {
            Intent::Left => self.cursor = selected.saturating_sub(1),
            Intent::Right => self.cursor = (selected + 1).min(last),
            Intent::Pick(slot) => self.cursor = slot.min(last),
            Intent::Up => self.turn(1),
            Intent::Down => self.turn(self.board.colors() - 1),
            Intent::Paint(color) => {
                self.cursor = selected;
                self.fill(Ok(color));
            }
            _ => {}
        }
    }

    /// The code, if it is right. If not, the first slot that needs work is selected.
    pub fn submit(&mut self) -> Option<Code> {
        self.end_word();
        if let Some(slot) = self.entries.iter().position(|entry| !matches!(entry, Some(Ok(_)))) {
            self.cursor = slot;
        }
        self.is_refused = true;
        self.code().ok()
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        let pegs = self.entries.iter().flatten().cloned().collect::<Result<Vec<_>, _>>()?;
        match self.surplus {
            0 => self.board.check(&pegs),
            surplus => Err(CodeError::WrongLength {
                given: self.board.pegs() + surplus,
                needed: self.board.pegs(),
            }),
        }
    }

    /// The colours so far, slot by slot.
    pub fn draft(&self) -> Vec<Option<Color>> {
        self.entries.iter().map(|entry| entry.clone()?.ok()).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.word.is_empty() && self.entries.iter().all(Option::is_none)
    }

    pub fn selected(&self) -> usize {
        self.cursor.min(self.board.pegs() - 1)
    }

    pub fn slots(&self) -> Vec<Slot> {
        let slot = |entry: &Option<Result<Color, CodeError>>| match entry {
            None => Slot::Empty,
            Some(Ok(color)) => Slot::Peg(*color),
            Some(Err(_)) => Slot::Wrong,
        };
        self.entries.iter().map(slot).collect()
    }

    /// The name being typed, or what is wrong, or what to do next.
    pub fn message(&self, canvas: &Canvas, unfilled: String, ready: String) -> Line<'static> {
        let (theme, lang) = (canvas.theme, canvas.lang);
        match self.code() {
            _ if !self.word.is_empty() => self.word.line(theme, String::new(), 30),
            Ok(_) => theme.accent(ready).into(),
            Err(CodeError::WrongLength { given, needed }) if given < needed && !self.is_refused => {
                theme.muted(unfilled).into()
            }
            Err(fault @ CodeError::WrongLength { .. }) if self.surplus > 0 => theme
                .alarm(format!("{} {}", lang.code_fault(self.board, &fault), lang.drop_surplus()))
                .into(),
            Err(fault) => theme.alarm(lang.code_fault(self.board, &fault)).into(),
        }
    }

    /// Moves the names that are certain from the word to the slots.
    fn take_names(&mut self, is_over: bool) {
        let typed = self.word.take();
        let (names, rest) = input::split_names(&typed, &input::peg_names(self.board), is_over);
        names.iter().for_each(|name| self.fill(input::color(self.board, name)));
        rest.chars().for_each(|letter| self.word.push(letter));
    }

    fn end_word(&mut self) {
        self.take_names(true);
        let word = self.word.take();
        if !input::fold(&word).is_empty() {
            self.fill(input::color(self.board, &word));
        }
    }

    fn fill(&mut self, entry: Result<Color, CodeError>) {
        if self.cursor == self.board.pegs() {
            self.cursor = self.entries.iter().position(Option::is_none).unwrap_or(self.cursor);
        }
        match self.entries.get_mut(self.cursor) {
            Some(slot) => {
                *slot = Some(entry);
                self.cursor += 1;
            }
            None => self.surplus += 1,
        }
    }

    /// Moves the selected slot's colour along the palette.
    fn turn(&mut self, steps: usize) {
        let (colors, selected) = (self.board.colors(), self.selected());
        let index = match self.entries[selected] {
            Some(Ok(color)) => (color.index() + steps) % colors,
            _ if steps == 1 => 0,
            _ => colors - 1,
        };
        self.entries[selected] = Some(Ok(Color::nth(index)));
    }

    fn erase(&mut self) {
        if self.word.erase() || std::mem::take(&mut self.surplus) > 0 {
            return;
        }
        self.cursor = self.selected();
        if self.entries[self.cursor].take().is_none() {
            self.cursor = self.cursor.saturating_sub(1);
            self.entries[self.cursor] = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::code;

    fn typed(text: &str) -> Editor {
        let mut editor = Editor::new(Board::CLASSIC);
        text.chars().for_each(|letter| editor.type_letter(letter));
        editor
    }

    #[test]
    fn digits_and_names_fill_the_same_slots() {
        for text in ["3532", "3, 5-3;2", "AZUL marro\u{301}n blue 2", "azulmarrónazulverde"] {
            assert_eq!(typed(text).submit(), Some(code("3532")), "{text}");
        }
    }

    #[test]
    fn a_wrong_word_keeps_its_slot_until_it_is_corrected() {
        let mut editor = typed("azul rojo verde negro");
        assert_eq!(editor.submit(), None);
        assert_eq!(
            editor.code(),
            Err(CodeError::UnknownColor { word: "rojo".into(), nearest: None })
        );
        editor.type_letter('1');
        assert_eq!(editor.submit(), Some(code("3124")));
    }

    #[test]
    fn a_fifth_peg_is_refused_and_not_dropped() {
        let mut editor = typed("12345");
        assert_eq!(editor.code(), Err(CodeError::WrongLength { given: 5, needed: 4 }));
        editor.update(Intent::Erase);
        assert_eq!(editor.submit(), Some(code("1234")));
    }

    #[test]
    fn arrows_alone_write_a_code() {
        let mut editor = typed("");
        let keys = [
            Intent::Up,
            Intent::Right,
            Intent::Down,
            Intent::Right,
            Intent::Up,
            Intent::Up,
            Intent::Right,
            Intent::Up,
        ];
        keys.into_iter().for_each(|key| editor.update(key));
        assert_eq!(editor.submit(), Some(code("1621")));
    }

    #[test]
    fn backspace_removes_pegs_from_the_right() {
        let mut editor = typed("1234");
        editor.update(Intent::Erase);
        editor.update(Intent::Erase);
        "56".chars().for_each(|letter| editor.type_letter(letter));
        assert_eq!(editor.submit(), Some(code("1256")));
    }
}
