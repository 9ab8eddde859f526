//! The player cracks a code.

use ratatui::layout::Rect;

use crate::context::Context;
use crate::mastermind::{Code, Color};
use crate::play::{
    Activity, Check, Crack, Hint, Mode, OpenGame, Repeated, SolverReply, SolverRequest,
};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};
use crate::tui::widgets::board::{Aside, BoardView, RowView};
use crate::tui::widgets::dialog::{self, Dialog};
use crate::tui::widgets::editor::Editor;
use crate::tui::widgets::peg::Slot;
use crate::tui::widgets::{board_layout, palette};

#[derive(Clone, Copy, Debug)]
enum Exit {
    Leave,
    GiveUp,
    PlayOn,
}

#[derive(Debug)]
pub struct CrackScreen {
    crack: Crack,
    editor: Editor,
    repeated: Option<Repeated>,
    /// The first two hints, once taken, kept up to date with the row being written.
    remaining: Option<usize>,
    check: Option<Check>,
    advice: Option<Code>,
    exit: Option<Dialog<Exit>>,
}

impl CrackScreen {
    pub fn new(crack: Crack) -> Self {
        let editor = Editor::new(crack.turn().game.board);
        let mut screen = Self {
            crack,
            editor,
            repeated: None,
            remaining: None,
            check: None,
            advice: None,
            exit: None,
        };
        screen.refresh_hints(&[]);
        screen
    }

    fn submit(&mut self) {
        let Some(guess) = self.editor.submit() else { return };
        self.repeated = self.crack.guess(guess).err();
        if self.repeated.is_none() {
            self.editor = Editor::new(self.crack.turn().game.board);
            (self.remaining, self.check, self.advice) = (None, None, None);
        }
    }

    /// `old_draft` is the row as it was last checked.
    fn refresh_hints(&mut self, old_draft: &[Option<Color>]) {
        let (taken, draft) = (self.crack.hints(), self.editor.draft());
        if taken.contains(&Hint::Remaining) && self.remaining.is_none() {
            self.remaining = Some(self.crack.remaining());
        }
        if taken.contains(&Hint::Check) && (self.check.is_none() || draft != old_draft) {
            self.check = Some(self.crack.check(&draft));
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let remaining = self.remaining.map(|codes| lang.left_line(codes));
        for hint in remaining.into_iter().chain(self.check.map(|check| lang.check(check))) {
            canvas.flow(&mut area, canvas.figures(&hint));
        }
        if self.crack.hints().contains(&Hint::Advice) {
            board_layout::draw_advice(canvas, &mut area, self.advice);
        }
        canvas.clickable(area, Intent::Hint);
        canvas.flow(&mut area, theme.muted(lang.hint_offer(self.crack.next_hint())));
    }
}

impl Screen for CrackScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let intent = match event {
            Event::Intent(intent) => intent,
            Event::Reply(SolverReply::Guess(advice)) => return self.advice = Some(advice),
            _ => return,
        };
        let (actions, draft) = (self.crack.game().journal.actions().len(), self.editor.draft());
        self.repeated = None;
        match (&mut self.exit, intent) {
            (Some(dialog), _) => match dialog.update(intent) {
                Some(Exit::Leave) => out.back(),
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
                None => _ = self.crack.take_hint(None),
            },
            (None, Intent::CopyRow) => {
                if let Some(last) = self.crack.turn().game.rows.last() {
                    self.editor.set(last.guess);
                }
            }
            (None, _) => self.editor.update(intent),
        }
        if self.crack.game().journal.actions().len() > actions {
            out.save(self.crack.game());
        }
        match self.crack.turn().is_over() {
            true => out.go(Transition::TurnEnded(self.crack.game().clone())),
            false => self.refresh_hints(&draft),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (lang, game) = (canvas.lang, &self.crack.turn().game);
        let (size, board_area, mut side) = board_layout::lay_out(canvas, area, game.board);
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
        let is_roomy = board_layout::draw_editing(canvas, &mut side, game.board, message);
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

    fn chrome(&self, context: &Context) -> Chrome {
        let (lang, OpenGame { header, journal, .. }) = (context.lang, self.crack.game());
        let (game, is_leaving) = (&self.crack.turn().game, self.exit.is_some());
        let copy = (!game.rows.is_empty()).then_some(keys::COPY_ROW);
        let controls = match is_leaving {
            true => dialog::CONTROLS.to_vec(),
            false => [keys::GUESS, keys::EDIT, keys::HINT].into_iter().chain(copy).collect(),
        };
        let standing = journal.standing(journal.turns().len() - 1);
        let mut status = lang.standing(standing, &context.player(Some(header)));
        status.extend(header.is_practice.then(|| lang.practice()));
        status.push(lang.guess_of(game.rows.len() + 1, game.board.rows()));
        Chrome {
            status,
            way_out: Some(if is_leaving { keys::BACK } else { keys::LEAVE }),
            takes_text: !is_leaving,
            ..Chrome::new(lang.mode(Mode::of(journal.setup)), controls)
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(Activity::Game(self.crack.game().journal.setup))
    }

    fn request(&self) -> Option<SolverRequest> {
        self.crack.request().filter(|_| self.advice.is_none())
    }
}
