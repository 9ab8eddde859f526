//! Advice for a game on a real board.

mod answer;
mod view;

use ratatui::layout::Rect;

use self::answer::AnswerField;
use crate::context::Context;
use crate::mastermind::{Code, Row};
use crate::play::{Activity, Assist, Impossible, Situation, SolverReply, SolverRequest};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};
use crate::tui::widgets::dialog::{self, Dialog};
use crate::tui::widgets::editor::Editor;

#[derive(Debug)]
pub struct AssistScreen {
    assist: Assist,
    /// How many codes each row left.
    counts: Vec<usize>,
    advice: Option<Code>,
    /// The row being written or corrected. With none, the result shows.
    row: Option<usize>,
    editor: Editor,
    /// Set once the row's guess is in.
    answer: Option<AnswerField>,
    refused: Option<Impossible>,
    /// These rows are stored nowhere, so leaving asks first.
    leaving: Option<Dialog<bool>>,
}

impl AssistScreen {
    pub fn new(assist: Assist) -> Self {
        let editor = Editor::new(assist.game().board);
        Self {
            assist,
            counts: Vec::new(),
            advice: None,
            row: Some(0),
            editor,
            answer: None,
            refused: None,
            leaving: None,
        }
    }

    /// A played row opens on its answer, where most slips are. The next row opens on the advice.
    fn select(&mut self, row: Option<usize>) {
        let played = row.and_then(|row| self.assist.game().rows.get(row));
        self.row = row;
        self.editor = Editor::new(self.assist.game().board);
        self.answer = played.map(|row| AnswerField::of(row.feedback));
        if let Some(guess) = played.map(|row| row.guess).or(self.advice) {
            self.editor.suggest(guess);
        }
    }

    /// Goes up the board, and from the first row round to where play is.
    fn select_another(&mut self) {
        let played = self.assist.game().rows.len();
        self.select(match (self.row.unwrap_or(played).checked_sub(1), self.assist.situation()) {
            (Some(above), _) => Some(above),
            (None, Situation::Contradiction { .. }) => Some(played - 1),
            (None, _) => self.assist.wants_a_row().then_some(played),
        });
    }

    fn submit(&mut self, index: usize) {
        let Some(guess) = self.editor.submit() else { return };
        let old = self.assist.game().rows.get(index).map(|row| AnswerField::of(row.feedback));
        let Some(answer) = &self.answer else {
            self.answer = Some(old.unwrap_or_default());
            return;
        };
        let Some(feedback) = answer.feedback() else { return };
        self.refused = self.assist.enter(index, Row { guess, feedback }).err();
        if self.refused.is_none() {
            (self.counts, self.advice) = (self.assist.game().counts(), None);
            self.select(match self.assist.situation() {
                Situation::Contradiction { suspects } => suspects.first().copied().or(Some(index)),
                _ => self.assist.wants_a_row().then_some(self.counts.len()),
            });
        }
    }

    fn advise(&mut self, guess: Code) {
        self.advice = Some(guess);
        if self.is_on_next_row() && self.editor.is_blank() {
            self.editor.suggest(guess);
        }
    }

    fn is_on_next_row(&self) -> bool {
        self.row == Some(self.assist.game().rows.len())
    }
}

impl Screen for AssistScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let intent = match event {
            Event::Intent(intent) => intent,
            Event::Reply(SolverReply::Guess(advice)) => return self.advise(advice),
            _ => return,
        };
        self.refused = None;
        let (board, played) = (self.assist.game().board, self.assist.game().rows.len());
        if let Some(dialog) = &mut self.leaving {
            match dialog.update(intent) {
                Some(true) => out.back(),
                Some(false) => self.leaving = None,
                None => {}
            }
            return;
        }
        match (intent, self.row, &mut self.answer) {
            (Intent::OtherRow, ..) => self.select_another(),
            (Intent::Row(row), ..) if row < played + usize::from(self.assist.wants_a_row()) => {
                self.select(Some(row))
            }
            (Intent::Confirm, None, _) => out.go(Transition::Start(Activity::Assist(board))),
            (Intent::Back, Some(_), Some(_)) => self.answer = None,
            (Intent::Back, Some(_), None) if played > 0 => {
                self.leaving = Some(Dialog::new(&[true, false], 0))
            }
            (Intent::Back, ..) => out.back(),
            // Enter on a row that was wiped brings the advice back.
            (Intent::Confirm, Some(row), _) if self.editor.is_blank() => self.select(Some(row)),
            (Intent::Confirm, Some(row), _) => self.submit(row),
            (Intent::Pick(_), Some(_), _) | (_, Some(_), None) => {
                self.answer = None;
                self.editor.update(intent);
            }
            (_, _, Some(answer)) => answer.update(intent, board.win().red),
            (_, None, None) => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (lang, is_leaving) = (context.lang, self.leaving.is_some());
        let other_row = (!self.counts.is_empty()).then_some(keys::OTHER_ROW);
        let controls = match self.row {
            _ if is_leaving => dialog::CONTROLS.to_vec(),
            Some(_) => [keys::ACCEPT, keys::EDIT].into_iter().chain(other_row).collect(),
            None => vec![keys::OTHER_ROW],
        };
        let number = self.row.map_or(self.counts.len(), |row| row + 1);
        Chrome {
            status: vec![lang.guess_of(number, self.assist.game().board.rows())],
            way_out: is_leaving
                .then_some(keys::BACK)
                .or(self.answer.as_ref().map(|_| keys::BACK_TO_GUESS)),
            takes_text: self.row.is_some() && !is_leaving,
            ..Chrome::new(lang.assist(), controls)
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.assist_help(self.assist.game().board)]
    }

    fn request(&self) -> Option<SolverRequest> {
        (self.advice.is_none() && self.assist.wants_a_row()).then(|| self.assist.request())
    }

    fn result(&self, context: &Context) -> Option<String> {
        self.row.is_none().then(|| match self.assist.situation() {
            Situation::Solved(secret) => context.lang.assist_solved(*secret, self.counts.len()),
            _ => format!("{}.", context.lang.out_of_rows()),
        })
    }
}
