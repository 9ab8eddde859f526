//! The player watches a code being cracked, by the solver or in a replay.

mod chart;
mod playhead;
mod survivors;
mod view;

use ratatui::layout::Rect;

use self::playhead::{Moment, Playhead};
use crate::context::Context;
use crate::mastermind::{Code, Game, Split};
use crate::play::{
    Activity, GameHeader, Journal, Mode, Recap, Setup, SolverReply, SolverRequest, Turn, Watch,
};
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};
use crate::tui::widgets::code_map::CodeMap;

#[derive(Debug)]
enum Source {
    Live(Watch),
    Replay(Recap),
    /// A replay that was stepped back into from its result, which waits underneath.
    Rewound(Recap),
}

#[derive(Debug)]
pub struct WatchScreen {
    source: Source,
    /// The codes that fit every row played.
    candidates: Vec<Code>,
    /// One a row.
    splits: Vec<Split>,
    map: CodeMap,
    playhead: Playhead,
}

impl Source {
    fn journal(&self) -> &Journal {
        match self {
            Self::Live(watch) => &watch.game().journal,
            Self::Replay(recap) | Self::Rewound(recap) => &recap.journal,
        }
    }

    fn header(&self) -> Option<&GameHeader> {
        match self {
            Self::Live(watch) => Some(&watch.game().header),
            Self::Replay(recap) | Self::Rewound(recap) => recap.header.as_ref(),
        }
    }

    fn ending(&self) -> Transition {
        match self {
            Self::Live(watch) => Transition::TurnEnded(watch.game().clone()),
            Self::Replay(recap) => Transition::ReplayEnded(recap.clone()),
            Self::Rewound(_) => Transition::Back,
        }
    }
}

impl WatchScreen {
    pub fn live(watch: Watch) -> Self {
        Self::new(Source::Live(watch))
    }

    pub fn replay(recap: Recap) -> Self {
        Self::new(Source::Replay(recap))
    }

    pub fn rewound(recap: Recap) -> Self {
        let mut screen = Self::new(Source::Rewound(recap));
        screen.playhead.skip();
        screen.playhead.step_back();
        screen
    }

    fn new(source: Source) -> Self {
        let board = source.journal().setup.board();
        let (candidates, mut map): (Vec<Code>, _) = (board.codes().collect(), CodeMap::new(board));
        map.mark(&candidates);
        let mut screen =
            Self { source, candidates, splits: Vec::new(), map, playhead: Playhead::new() };
        screen.take_in_new_rows();
        screen
    }

    fn take_in_new_rows(&mut self) {
        let turn = self.source.journal().last_turn();
        for &row in &turn.game.rows[self.splits.len()..] {
            self.splits.push(Split::narrow(&mut self.candidates, row));
            self.map.mark(&self.candidates);
        }
        self.playhead.extend(self.splits.len(), turn.is_over());
    }

    fn turn(&self) -> &Turn {
        self.source.journal().last_turn()
    }

    fn game(&self) -> &Game {
        &self.turn().game
    }

    fn setup(&self) -> Setup {
        self.source.journal().setup
    }

    /// The animation has caught up with the solver.
    fn is_waiting(&self) -> bool {
        self.playhead.is_at_end()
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

impl Screen for WatchScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        match event {
            Event::Intent(Intent::Back) => return out.back(),
            Event::Intent(Intent::Confirm) | Event::SkipAnimation => self.playhead.skip(),
            Event::Intent(Intent::Pause) => self.playhead.is_paused ^= true,
            Event::Intent(Intent::Left) => self.playhead.step_back(),
            Event::Intent(Intent::Right) => self.playhead.step_forward(),
            Event::Intent(Intent::Faster) => self.playhead.change_speed(1),
            Event::Intent(Intent::Slower) => self.playhead.change_speed(-1),
            Event::Intent(_) => {}
            Event::Elapsed(by) => self.playhead.advance(by),
            Event::Reply(reply) => {
                if let (SolverReply::Guess(guess), Source::Live(watch)) = (reply, &mut self.source)
                {
                    watch.play(guess);
                    out.save(watch.game());
                    self.take_in_new_rows();
                }
            }
        }
        if self.turn().is_over() && self.playhead.is_at_end() {
            out.go(self.source.ending());
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (lang, journal) = (context.lang, self.source.journal());
        let standing = journal.standing(journal.turns().len() - 1);
        let mut status = lang.standing(standing, &context.player(self.source.header()));
        if let Setup::Watch { strategy, .. } = self.setup() {
            status.push(lang.strategy_status(strategy));
        }
        status.extend(self.playhead.unusual_speed().map(|factor| lang.speed(factor)));
        status.extend(self.playhead.is_paused.then(|| lang.paused()));
        let number = if self.is_waiting() { self.splits.len() } else { self.moment().row } + 1;
        status.push(lang.guess_of(number, self.game().board.rows()));

        let pause = if self.playhead.is_paused { keys::RESUME } else { keys::PAUSE };
        let controls = [pause, keys::STEP, keys::SPEED, keys::SKIP];
        Chrome { status, ..Chrome::new(lang.mode(Mode::of(self.setup())), controls) }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(Activity::Game(self.setup()))
    }

    fn request(&self) -> Option<SolverRequest> {
        if let Source::Live(watch) = &self.source { watch.request() } else { None }
    }

    fn is_animating(&self) -> bool {
        !self.playhead.is_paused && !self.playhead.is_at_end()
    }
}
