//! The player writes the secret code.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Next, Screen, duel};
use crate::context::Context;
use crate::mastermind::{Board, share};
use crate::play::{Action, Journal, Setup};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::editor::Editor;
use crate::tui::widgets::palette;
use crate::tui::widgets::peg::{self, PegSize, Slot};

const CARD_WIDTH: u16 = 13;

#[derive(Debug)]
pub struct Hide {
    journal: Journal,
    board: Board,
    editor: Editor,
}

impl Hide {
    pub fn new(journal: Journal) -> Self {
        let board = journal.setup.board();
        Self { journal, board, editor: Editor::new(board) }
    }

    fn draw_slots(&self, canvas: &mut Canvas, area: Rect) {
        let pegs = self.board.pegs() as u16;
        let is_large = area.width >= CARD_WIDTH * pegs && area.height >= 7;
        let (size, width, height) =
            if is_large { (PegSize::Large, CARD_WIDTH, 7) } else { (PegSize::Medium, 7, 4) };
        let mut area = area.middle(width * pegs, height);
        for (place, slot) in self.editor.slots().into_iter().enumerate() {
            let label = match slot {
                Slot::Peg(color) if is_large => canvas.lang.color(color),
                _ => String::new(),
            };
            let room = canvas.card(
                area.cut_left(width),
                label.into(),
                place == self.editor.selected(),
                Intent::Pick(place),
            );
            let corner = room.middle(size.pitch() - 1, size.lines().min(3));
            peg::draw(canvas, corner.x, corner.y, size, slot);
        }
    }
}

impl Screen for Hide {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        match intent {
            Intent::Back => return Next::Back,
            Intent::Confirm => {
                if let Some(secret) = self.editor.submit() {
                    self.journal.apply(Action::Hide(secret));
                    return Next::Become(super::open(self.journal.clone(), context));
                }
            }
            _ => self.editor.update(intent),
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut area = area.middle(80, 22).inset(1, 0);
        let air = u16::from(area.height >= 22);
        area.cut_top(air);
        canvas.center(area.cut_top(1), strong(lang.hide_a_code()));
        canvas.center(area.cut_top(1 + air), theme.muted(lang.code_rule(self.board)));

        let colors = canvas.panel(area.cut_bottom(6), strong(lang.colors_title()));
        palette::draw(canvas, colors, self.board);
        let mut message = area.cut_bottom(4);
        message.cut_top(air);
        canvas.flow(
            &mut message,
            self.editor.message(canvas, lang.how_to_fill(), lang.ready_to_hide()).centered(),
        );
        if let (Setup::Watch { .. }, Ok(secret)) = (self.journal.setup, self.editor.code()) {
            canvas.flow(
                &mut message,
                Line::from(theme.muted(lang.share_offer(&share::encode(self.board, secret))))
                    .centered(),
            );
        }
        self.draw_slots(canvas, area);
    }

    fn controls(&self) -> Vec<Control> {
        vec![keys::HIDE, keys::PICK_SLOT, keys::PICK_COLOR, keys::ERASE]
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.journal.setup)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode(self.journal.setup))
    }

    fn status(&self, context: &Context) -> Vec<String> {
        match self.journal.setup {
            Setup::Duel { .. } => duel::standing(
                &self.journal,
                self.journal.puzzles().len(),
                self.journal.score(),
                context,
            ),
            _ => vec![context.lang.board_summary(self.board)],
        }
    }

    fn has_text_field(&self) -> bool {
        true
    }

    fn type_letter(&mut self, letter: char, _: &mut Context) {
        self.editor.type_letter(letter);
    }
}
