//! The player types a share code, to crack the secret in it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Next, Screen};
use crate::context::Context;
use crate::mastermind::share::ShareError;
use crate::play::{Action, Journal, Setup};
use crate::text::{Lang, Section, input};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::peg::{self, PegSize, Slot};

#[derive(Debug, Default)]
pub struct Challenge {
    field: Field,
    refused: Option<ShareError>,
}

impl Screen for Challenge {
    fn update(&mut self, intent: Intent, _: &mut Context) -> Next {
        self.refused = None;
        match intent {
            Intent::Back => return Next::Back,
            Intent::Erase => drop(self.field.erase()),
            Intent::Confirm => match input::share_code(self.field.text()) {
                Ok((board, secret)) => {
                    let mut journal = Journal::new(Setup::Crack { board });
                    journal.apply(Action::Hide(secret));
                    return Next::Begin(journal);
                }
                Err(fault) => self.refused = Some(fault),
            },
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut area = area.middle(60, 14).inset(1, 0);
        let pegs = area.cut_top(5).middle(peg::code_width(PegSize::Large, 4), 4);
        peg::draw_slots(canvas, pegs, PegSize::Large, &[Slot::Hidden; 4]);
        let inside = canvas.panel(area.cut_top(3).middle(40, 3), strong(lang.ask_share_code()));
        canvas.left(inside, self.field.line(theme, "XXXX-XXXX".to_owned(), inside.width));
        area.cut_top(1);
        let message = self.refused.map_or(theme.muted(lang.challenge_rules()), |fault| {
            theme.alarm(lang.share_fault(fault))
        });
        canvas.flow(&mut area, Line::from(message).centered());
    }

    fn controls(&self) -> Vec<Control> {
        vec![keys::PLAY, keys::ERASE]
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![Section { title: lang.challenge(), body: lang.challenge_rules() }]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.challenge())
    }

    fn has_text_field(&self) -> bool {
        true
    }

    fn type_letter(&mut self, letter: char, _: &mut Context) {
        self.refused = None;
        self.field.push(letter);
    }
}
