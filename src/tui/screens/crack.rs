//! The player cracks a code.

use ratatui::layout::Rect;

use super::watch::Watching;
use super::{Next, Screen, duel};
use crate::context::Context;
use crate::mastermind::Code;
use crate::play::{Answer, Crack, Hint, Journal, Question, Repeated};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::board::{Aside, BoardView, RowView};
use crate::tui::widgets::dialog::{self, Dialog};
use crate::tui::widgets::editor::Editor;
use crate::tui::widgets::peg::Slot;
use crate::tui::widgets::{palette, table};

#[derive(Clone, Copy, Debug)]
enum Exit {
    Leave,
    GiveUp,
    PlayOn,
}

#[derive(Debug)]
pub struct Cracking {
    crack: Crack,
    editor: Editor,
    repeated: Option<Repeated>,
    /// The first two hints, once taken, kept up to date with the row being written.
    hints: Vec<Hint>,
    advice: Option<Code>,
    exit: Option<Dialog<Exit>>,
}

impl Cracking {
    pub fn new(crack: Crack) -> Self {
        let editor = Editor::new(crack.puzzle().game.board);
        let mut screen =
            Self { crack, editor, repeated: None, hints: Vec::new(), advice: None, exit: None };
        screen.refresh_hints();
        screen
    }

    fn submit(&mut self) {
        let Some(guess) = self.editor.submit() else { return };
        self.repeated = self.crack.guess(guess).err();
        if self.repeated.is_none() {
            self.editor = Editor::new(self.crack.puzzle().game.board);
            (self.hints, self.advice) = (Vec::new(), None);
        }
    }

    fn refresh_hints(&mut self) {
        let taken = self.crack.puzzle().row_hints;
        self.hints.truncate(1);
        if taken >= 1 && self.hints.is_empty() {
            self.hints.push(self.crack.remaining());
        }
        if taken >= 2 {
            self.hints.push(self.crack.judge(&self.editor.draft()));
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, lang, taken) = (canvas.theme, canvas.lang, self.crack.puzzle().row_hints);
        for &hint in &self.hints {
            canvas.flow(&mut area, canvas.figures(&lang.hint(hint)));
        }
        if taken >= Crack::HINTS_A_ROW {
            table::draw_advice(canvas, &mut area, self.advice);
        }
        canvas.clickable(area, Intent::Hint);
        let offer = match taken {
            0 => lang.offer_count(),
            1 => lang.offer_check(),
            2 => lang.offer_advice(),
            _ => lang.offer_to_fill(),
        };
        canvas.flow(&mut area, theme.muted(offer));
    }
}

impl Screen for Cracking {
    fn update(&mut self, intent: Intent, _: &mut Context) -> Next {
        self.repeated = None;
        match (&mut self.exit, intent) {
            (Some(dialog), _) => match dialog.update(intent) {
                Some(Exit::Leave) => return Next::Back,
                Some(Exit::GiveUp) => self.crack.give_up(),
                Some(Exit::PlayOn) => self.exit = None,
                None => {}
            },
            (None, Intent::Back) => {
                self.exit = Some(Dialog::new(&[Exit::Leave, Exit::GiveUp, Exit::PlayOn], 0))
            }
            (None, Intent::Confirm) => self.submit(),
            (None, Intent::Hint) => match self.advice {
                Some(advice) => self.editor.set(advice),
                None => drop(self.crack.take_hint()),
            },
            (None, Intent::CopyRow) => {
                if let Some(last) = self.crack.puzzle().game.rows.last() {
                    self.editor.set(last.guess);
                }
            }
            (None, _) => self.editor.update(intent),
        }
        if self.crack.puzzle().is_over() {
            return Next::Become(Box::new(Watching::at_result(self.crack.journal().clone())));
        }
        self.refresh_hints();
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (lang, game) = (canvas.lang, &self.crack.puzzle().game);
        let (size, board_area, mut side) = table::lay_out(canvas, area, game.board);
        let mut rows: Vec<_> = game.rows.iter().map(|&row| RowView::scored(row, None)).collect();
        rows.push(RowView { slots: self.editor.slots(), aside: Aside::Nothing });
        let board = BoardView {
            secret: Some(vec![Slot::Hidden; game.board.pegs()]),
            current: Some(game.rows.len()),
            selected_slot: Some(self.editor.selected()),
            ..BoardView::new(game.board, size, rows)
        };
        board.draw(canvas, board_area);

        let message = match self.repeated {
            Some(Repeated(index)) => canvas.theme.alarm(lang.repeated_guess(index + 1)).into(),
            None => self.editor.message(canvas, lang.fill_the_row(), lang.ready_to_guess()),
        };
        let is_roomy = table::draw_editing(canvas, &mut side, game.board, message);
        if is_roomy {
            let inside = canvas.panel(side.cut_top(7), strong(lang.hints_title()));
            self.draw_hints(canvas, inside);
            palette::draw_legend(canvas, side.cut_bottom(3).inset(2, 0));
        } else {
            self.draw_hints(canvas, side);
        }
        if let Some(dialog) = &self.exit {
            dialog.draw(canvas, area, lang.leave_or_give_up(), |exit| match exit {
                Exit::Leave => lang.leave(),
                Exit::GiveUp => lang.give_up(),
                Exit::PlayOn => lang.play_on(),
            });
        }
    }

    fn controls(&self) -> Vec<Control> {
        if self.exit.is_some() {
            return dialog::CONTROLS.to_vec();
        }
        let copy = (!self.crack.puzzle().game.rows.is_empty()).then_some(keys::COPY_ROW);
        [keys::GUESS, keys::EDIT, keys::HINT].into_iter().chain(copy).collect()
    }

    fn way_out(&self) -> Option<Control> {
        Some(if self.exit.is_some() { keys::BACK } else { keys::LEAVE })
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.crack.journal().setup)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode(self.crack.journal().setup))
    }

    fn status(&self, context: &Context) -> Vec<String> {
        let game = &self.crack.puzzle().game;
        let journal = self.crack.journal();
        let mut status =
            duel::standing(journal, journal.puzzles().len() - 1, journal.score(), context);
        status.extend(context.is_practice.then(|| context.lang.practice()));
        status.push(context.lang.guess_of(game.rows.len() + 1, game.board.rows()));
        status
    }

    fn has_text_field(&self) -> bool {
        self.exit.is_none()
    }

    fn type_letter(&mut self, letter: char, _: &mut Context) {
        self.repeated = None;
        let before = self.editor.draft();
        self.editor.type_letter(letter);
        if self.editor.draft() != before {
            self.refresh_hints();
        }
    }

    fn question(&self) -> Option<Question> {
        self.crack.question().filter(|_| self.advice.is_none())
    }

    fn hear(&mut self, answer: Answer) {
        if let Answer::Guess(guess) = answer {
            self.advice = Some(guess);
        }
    }

    fn journal(&self) -> Option<&Journal> {
        Some(self.crack.journal())
    }
}
