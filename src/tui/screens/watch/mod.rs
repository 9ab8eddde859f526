//! The player watches the solver crack the code.

mod chart;
mod playhead;
mod survivors;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::playhead::{Moment, Playhead};
use super::{Next, Screen};
use crate::context::{Context, Start};
use crate::mastermind::Split;
use crate::play::{Answer, Question, Watch};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::code_map::CodeMap;

#[derive(Debug)]
pub struct Watching {
    watch: Watch,
    /// One a row.
    splits: Vec<Split>,
    map: CodeMap,
    playhead: Playhead,
}

impl Watching {
    pub fn new(watch: Watch) -> Self {
        Self {
            map: CodeMap::of(watch.game()),
            watch,
            splits: Vec::new(),
            playhead: Playhead::new(),
        }
    }

    fn shows_result(&self) -> bool {
        self.watch.game().is_over() && self.playhead.is_at_end()
    }

    /// The animation has caught up with the solver.
    fn is_waiting(&self) -> bool {
        !self.watch.game().is_over() && self.playhead.is_at_end()
    }

    fn moment(&self) -> Moment {
        self.playhead.moment(self.splits.len())
    }

    /// How many codes fit the first `rows` rows.
    fn left_after(&self, rows: usize) -> usize {
        match rows.checked_sub(1) {
            Some(last) => self.splits[last].left(self.watch.game().rows[last].feedback),
            None => self.watch.game().board.size(),
        }
    }
}

impl Screen for Watching {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        match intent {
            Intent::Back => return Next::Back,
            Intent::Confirm if self.shows_result() => {
                return Next::Become(super::open(
                    Start::Mastermind(self.watch.game().board, None),
                    context,
                ));
            }
            Intent::Confirm => self.playhead.skip(),
            Intent::Pause => self.playhead.is_paused ^= true,
            Intent::Left => self.playhead.step_back(),
            Intent::Right => self.playhead.step_forward(),
            Intent::Faster => self.playhead.change_speed(1),
            Intent::Slower => self.playhead.change_speed(-1),
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn controls(&self) -> Vec<Control> {
        if self.shows_result() {
            return vec![keys::STEP_BACK];
        }
        let pause = if self.playhead.is_paused { keys::RESUME } else { keys::PAUSE };
        vec![pause, keys::STEP, keys::SPEED, keys::SKIP]
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.watch_help(self.watch.game().board)]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mastermind())
    }

    fn status(&self, lang: Lang) -> Vec<String> {
        let number = if self.is_waiting() { self.splits.len() } else { self.moment().row } + 1;
        let speed = self.playhead.unusual_speed().map(|factor| lang.speed(factor));
        let paused = (self.playhead.is_paused && !self.shows_result()).then(|| lang.paused());
        speed
            .into_iter()
            .chain(paused)
            .chain([lang.guess_of(number, self.watch.game().board.rows())])
            .collect()
    }

    fn is_animating(&self) -> bool {
        !self.playhead.is_paused && !self.playhead.is_at_end()
    }

    fn advance(&mut self, by: Duration) {
        self.playhead.advance(by);
    }

    fn question(&self) -> Option<Question> {
        self.watch.question()
    }

    fn hear(&mut self, Answer::Guess(guess): Answer) {
        self.splits.push(Split::of(self.watch.game(), guess));
        self.watch.play(guess);
        self.map = CodeMap::of(self.watch.game());
        self.playhead.extend(self.splits.len(), self.watch.game().is_over());
    }

    fn result(&self, context: &Context) -> Option<String> {
        self.shows_result()
            .then(|| context.lang.watch_result(self.watch.game(), self.watch.secret()))
    }
}
