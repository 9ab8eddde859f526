//! A match of rock-paper-scissors, live or replayed.

mod arena;
mod summary;
mod tray;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::play::{Journal, Match, Reveal};
use crate::rps::habits::Finding;
use crate::rps::{Move, Round, Score};
use crate::text::input::{self, InvalidMove};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::field::Field;

/// The pieces bounce three times before they show.
const BOUNCES: Duration = Duration::from_millis(840);

/// How long a replay rests on each round.
const REST: Duration = Duration::from_millis(1100);

#[derive(Debug)]
pub struct Rps {
    game: Match,
    /// A round is played at once, but shown only when its bounce ends.
    shown: usize,
    /// Time spent on the next round to show.
    clock: Duration,
    is_replay: bool,
    /// Stepping through a replay stops it.
    is_paused: bool,
    /// The reveals of the last round played and, while that bounces, of the one before.
    reveals: Vec<Reveal>,
    habits: Option<Vec<Finding>>,
    selected: Move,
    field: Field,
    refused: Option<InvalidMove>,
}

impl Rps {
    /// A match that is already over is replayed.
    pub fn new(game: Match) -> Self {
        let is_replay = game.journal().is_over();
        Self {
            shown: if is_replay { 0 } else { game.journal().rounds().len() },
            clock: REST,
            is_replay,
            is_paused: false,
            reveals: Vec::new(),
            habits: game.habits(),
            selected: Move::Rock,
            field: Field::default(),
            refused: None,
            game,
        }
    }

    fn play(&mut self, hand: Move) {
        self.field.take();
        (self.selected, self.clock) = (hand, REST);
        self.reveals = self.reveals.pop().into_iter().chain(self.game.play(hand)).collect();
        if self.game.journal().is_over() {
            self.habits = self.game.habits();
        }
    }

    fn show(&mut self, rounds: usize) {
        (self.shown, self.clock) = (rounds.min(self.game.journal().rounds().len()), Duration::ZERO);
    }

    fn is_behind(&self) -> bool {
        self.shown < self.game.journal().rounds().len()
    }

    fn shown_rounds(&self) -> &[Round] {
        &self.game.journal().rounds()[..self.shown]
    }

    fn shown_score(&self) -> Score {
        let mut score = Score::default();
        self.shown_rounds().iter().for_each(|round| score.add(round.outcome()));
        score
    }

    /// Of the last round shown.
    fn reveal(&self) -> Option<&Reveal> {
        self.reveals.iter().rev().nth(usize::from(self.is_behind()))
    }

    /// How many of the three bounces are done, while the pieces bounce.
    fn bounces(&self) -> Option<f32> {
        let bouncing = self.clock.checked_sub(REST).filter(|_| self.is_behind())?;
        Some(3.0 * bouncing.div_duration_f32(BOUNCES))
    }

    fn shows_result(&self) -> bool {
        self.game.journal().is_over() && !self.is_behind()
    }
}

impl Screen for Rps {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        self.refused = None;
        let neighbor = |steps: usize| Move::ALL[(self.selected as usize + steps) % 3];
        match intent {
            Intent::Erase => drop(self.field.erase()),
            Intent::Back if self.is_replay => return Next::Back,
            Intent::Left | Intent::Right if self.is_replay => {
                self.is_paused = true;
                self.show(self.shown.saturating_add_signed(if intent == Intent::Left {
                    -1
                } else {
                    1
                }));
            }
            Intent::Confirm if self.is_replay => self.show(usize::MAX),
            // A key that cuts the bounce short does nothing else.
            _ if self.is_behind() => self.show(self.shown + 1),
            Intent::Back => return Next::Back,
            Intent::Confirm if self.shows_result() => {
                return Next::begin(self.game.journal().setup);
            }
            _ if self.shows_result() => {}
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
        let name = context.player();
        if let Some(findings) = self.habits.as_ref().filter(|_| self.shows_result()) {
            return summary::draw(self, canvas, area.middle(96, 28), &name, findings);
        }
        let tray_lines = match (area.width, area.height) {
            _ if is_large => 11,
            (64.., 22..) => 8,
            _ => 4,
        };
        tray::draw(self, canvas, area.cut_bottom(tray_lines), &name);
        arena::draw(self, canvas, area, &name);
    }

    fn controls(&self) -> Vec<Control> {
        match self.field.is_empty() {
            _ if self.shows_result() => {
                self.is_replay.then_some(keys::STEP_BACK).into_iter().collect()
            }
            _ if self.is_replay => vec![keys::STEP, keys::SKIP],
            true => vec![keys::CHOOSE, keys::PLAY, keys::PLAY_NOW],
            false => vec![keys::PLAY, keys::ERASE],
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        let mut sections = lang.rules(self.game.journal().setup);
        sections.push(
            lang.seal_help(
                self.game.journal().seal(),
                self.reveals.last().map(|reveal| reveal.seal),
            ),
        );
        sections
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.rps())
    }

    fn status(&self, context: &Context) -> Vec<String> {
        let round = self.shown + usize::from(!self.shows_result());
        vec![context.lang.options(self.game.journal().setup), context.lang.round(round)]
    }

    fn has_text_field(&self) -> bool {
        !self.is_replay && !self.shows_result()
    }

    fn type_letter(&mut self, letter: char, _: &mut Context) {
        self.refused = None;
        self.field.push(letter);
    }

    fn is_animating(&self) -> bool {
        self.is_behind() && !self.is_paused
    }

    fn advance(&mut self, by: Duration) {
        self.clock += by;
        if self.clock >= REST + BOUNCES {
            self.show(self.shown + 1);
        }
    }

    fn skip(&mut self) {
        self.show(usize::MAX);
    }

    fn result(&self, context: &Context) -> Option<String> {
        self.shows_result()
            .then(|| context.lang.match_result(&context.player(), self.game.journal().score()))
    }

    fn again(&self) -> Control {
        keys::REMATCH
    }

    fn journal(&self) -> Option<&Journal> {
        Some(self.game.journal())
    }
}
