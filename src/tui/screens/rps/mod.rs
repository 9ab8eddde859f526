//! A match of rock-paper-scissors.

mod arena;
mod tray;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::play::Match;
use crate::rps::{Move, Round, Score};
use crate::text::input::{self, InvalidMove};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::field::Field;

/// The pieces bounce three times before they show.
const BOUNCES: Duration = Duration::from_millis(840);

#[derive(Debug)]
pub struct Rps {
    game: Match,
    selected: Move,
    field: Field,
    refused: Option<InvalidMove>,
    bounce: Option<Bounce>,
}

/// The round is already played. Until the bounce ends, the screen shows the match without it.
#[derive(Debug)]
struct Bounce {
    elapsed: Duration,
    score_before: Score,
}

impl Rps {
    pub fn new(game: Match) -> Self {
        Self { game, selected: Move::Rock, field: Field::default(), refused: None, bounce: None }
    }

    fn play(&mut self, hand: Move) {
        self.selected = hand;
        self.field.take();
        self.bounce =
            Some(Bounce { elapsed: Duration::ZERO, score_before: self.game.journal().score() });
        self.game.play(hand);
    }

    fn shown_rounds(&self) -> &[Round] {
        let rounds = self.game.journal().rounds();
        &rounds[..rounds.len() - usize::from(self.bounce.is_some())]
    }

    fn shown_score(&self) -> Score {
        self.bounce.as_ref().map_or(self.game.journal().score(), |bounce| bounce.score_before)
    }

    fn shows_result(&self) -> bool {
        self.game.journal().is_over() && self.bounce.is_none()
    }
}

impl Screen for Rps {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        self.refused = None;
        let neighbor = |steps: usize| Move::ALL[(self.selected as usize + steps) % 3];
        match intent {
            Intent::Erase => drop(self.field.erase()),
            // A key that cuts the bounce short does nothing else.
            _ if self.bounce.is_some() => self.bounce = None,
            Intent::Back => return Next::Back,
            Intent::Confirm if self.game.journal().is_over() => {
                return Next::Begin(self.game.journal().setup);
            }
            _ if self.game.journal().is_over() => {}
            Intent::Left => self.selected = neighbor(2),
            Intent::Right => self.selected = neighbor(1),
            Intent::Pick(card) => self.play(Move::ALL[card]),
            Intent::Confirm if self.field.is_empty() => self.play(self.selected),
            Intent::Confirm => match input::hand(context.lang, &self.field.take()) {
                Ok(hand) => self.play(hand),
                Err(fault) => self.refused = Some(fault),
            },
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let is_large = area.width >= 128 && area.height >= 34;
        let mut area = if is_large { area.middle(132, 36) } else { area.middle(96, 24) };
        let tray_lines = match (area.width, area.height) {
            _ if is_large => 11,
            (64.., 22..) => 8,
            _ => 4,
        };
        let name = context.player();
        tray::draw(self, canvas, area.cut_bottom(tray_lines), &name);
        arena::draw(self, canvas, area, &name);
    }

    fn controls(&self) -> Vec<Control> {
        match (self.shows_result(), self.field.is_empty()) {
            (true, _) => Vec::new(),
            (_, true) => vec![keys::CHOOSE, keys::PLAY, keys::PLAY_NOW],
            (_, false) => vec![keys::PLAY, keys::ERASE],
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.rps_help(self.game.length())]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.rps())
    }

    fn status(&self, context: &Context) -> Vec<String> {
        let lang = context.lang;
        let round = self.shown_rounds().len() + usize::from(!self.shows_result());
        vec![lang.length(self.game.length()), lang.round(round)]
    }

    fn has_text_field(&self) -> bool {
        !self.shows_result()
    }

    fn type_letter(&mut self, letter: char) {
        self.refused = None;
        self.field.push(letter);
    }

    fn is_animating(&self) -> bool {
        self.bounce.is_some()
    }

    fn advance(&mut self, by: Duration) {
        self.bounce.take_if(|bounce| {
            bounce.elapsed += by;
            bounce.elapsed >= BOUNCES
        });
    }

    fn result(&self, context: &Context) -> Option<String> {
        self.shows_result()
            .then(|| context.lang.match_result(&context.player(), self.game.journal().score()))
    }

    fn again(&self) -> Control {
        keys::REMATCH
    }
}
