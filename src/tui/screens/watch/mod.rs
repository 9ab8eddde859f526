//! The player watches a code being cracked, by the solver or in a replay, and sees the result.

mod chart;
mod playhead;
mod result;
mod survivors;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::playhead::{Moment, Playhead};
use super::review::Reviewing;
use super::{Next, Screen, duel};
use crate::context::Context;
use crate::mastermind::{Code, Game, Split};
use crate::play::{Answer, Journal, Question, Setup, Watch};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::code_map::CodeMap;

#[derive(Debug)]
pub struct Watching {
    watch: Watch,
    /// The codes that fit every row played.
    candidates: Vec<Code>,
    /// One a row.
    splits: Vec<Split>,
    map: CodeMap,
    playhead: Playhead,
    is_copied: bool,
    /// Nobody hid this code, so nobody scores.
    is_exhibit: bool,
}

impl Watching {
    pub fn new(watch: Watch) -> Self {
        let board = watch.puzzle().game.board;
        let (candidates, mut map): (Vec<Code>, _) = (board.codes().collect(), CodeMap::new(board));
        map.mark(&candidates);
        let mut screen = Self {
            watch,
            candidates,
            splits: Vec::new(),
            map,
            playhead: Playhead::new(),
            is_copied: false,
            is_exhibit: false,
        };
        screen.take_in_new_rows();
        screen
    }

    fn take_in_new_rows(&mut self) {
        for &row in &self.watch.puzzle().game.rows[self.splits.len()..] {
            self.splits.push(Split::narrow(&mut self.candidates, row));
            self.map.mark(&self.candidates);
        }
        self.playhead.extend(self.splits.len(), self.watch.puzzle().is_over());
    }

    /// The result of the journal's last puzzle, from which the player can step back through it.
    pub fn at_result(journal: Journal) -> Self {
        let mut screen = Self::new(Watch::again(journal));
        screen.playhead.skip();
        screen
    }

    pub fn exhibit(journal: Journal) -> Self {
        Self { is_exhibit: true, ..Self::new(Watch::again(journal)) }
    }

    fn game(&self) -> &Game {
        &self.watch.puzzle().game
    }

    fn setup(&self) -> Setup {
        self.watch.journal().setup
    }

    fn shows_result(&self) -> bool {
        self.watch.puzzle().is_over() && self.playhead.is_at_end()
    }

    /// The animation has caught up with the solver.
    fn is_waiting(&self) -> bool {
        !self.watch.puzzle().is_over() && self.playhead.is_at_end()
    }

    fn can_share(&self) -> bool {
        matches!(self.setup(), Setup::Crack { .. } | Setup::Daily { .. })
    }

    fn moment(&self) -> Moment {
        self.playhead.moment(self.splits.len())
    }

    /// Of the row on show, once there is one.
    fn split(&self) -> Option<&Split> {
        self.splits.get(self.moment().row)
    }

    /// How many codes fit the first `rows` rows.
    fn left_after(&self, rows: usize) -> usize {
        match rows.checked_sub(1) {
            Some(last) => self.splits[last].left(self.game().rows[last].feedback),
            None => self.game().board.size(),
        }
    }
}

impl Screen for Watching {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        match intent {
            Intent::Back => return Next::Back,
            Intent::Confirm if self.shows_result() && self.goes_on() => {
                return Next::Become(super::open(self.watch.journal().clone(), context));
            }
            Intent::Confirm if self.shows_result() => return Next::begin(self.setup()),
            Intent::Review => return Next::Open(Box::new(Reviewing::new(self.game().clone()))),
            Intent::Copy => {
                self.is_copied = true;
                return Next::Copy(context.lang.share_summary(
                    self.setup(),
                    self.watch.puzzle(),
                    context.is_practice,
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

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, context);
    }

    fn controls(&self) -> Vec<Control> {
        if self.shows_result() {
            let rows =
                [keys::REVIEW, keys::STEP_BACK].into_iter().filter(|_| !self.splits.is_empty());
            return rows.chain(self.can_share().then_some(keys::COPY)).collect();
        }
        let pause = if self.playhead.is_paused { keys::RESUME } else { keys::PAUSE };
        vec![pause, keys::STEP, keys::SPEED, keys::SKIP]
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.setup())
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode(self.setup()))
    }

    fn status(&self, context: &Context) -> Vec<String> {
        let (lang, journal) = (context.lang, self.watch.journal());
        // The score must not tell how the game ends before the animation does.
        let score =
            if self.shows_result() { journal.score() } else { journal.score_before_last_puzzle() };
        let mut status = duel::standing(journal, journal.puzzles().len() - 1, score, context);
        if let Setup::Watch { strategy, .. } = self.setup() {
            status.push(lang.strategy_status(strategy));
        }
        status.extend(self.playhead.unusual_speed().map(|factor| lang.speed(factor)));
        status.extend((self.playhead.is_paused && !self.shows_result()).then(|| lang.paused()));
        let number = if self.is_waiting() { self.splits.len() } else { self.moment().row } + 1;
        status.push(lang.guess_of(number, self.game().board.rows()));
        status
    }

    fn is_animating(&self) -> bool {
        !self.playhead.is_paused && !self.playhead.is_at_end()
    }

    fn advance(&mut self, by: Duration) {
        self.playhead.advance(by);
    }

    fn skip(&mut self) {
        self.playhead.skip();
    }

    fn question(&self) -> Option<Question> {
        self.watch.question()
    }

    fn hear(&mut self, answer: Answer) {
        if let Answer::Guess(guess) = answer {
            self.watch.play(guess);
            self.take_in_new_rows();
        }
    }

    fn result(&self, context: &Context) -> Option<String> {
        let (lang, puzzle) = (context.lang, self.watch.puzzle());
        self.shows_result().then(|| {
            let summary = self
                .can_share()
                .then(|| lang.share_summary(self.setup(), puzzle, context.is_practice));
            [lang.puzzle_result(puzzle).join(" ")]
                .into_iter()
                .chain(summary)
                .collect::<Vec<_>>()
                .join("\n")
        })
    }

    fn again(&self) -> Control {
        if matches!(self.setup(), Setup::Daily { .. }) { keys::TO_MENU } else { keys::PLAY_AGAIN }
    }

    fn goes_on(&self) -> bool {
        matches!(self.setup(), Setup::Duel { .. })
    }

    fn journal(&self) -> Option<&Journal> {
        Some(self.watch.journal())
    }
}
