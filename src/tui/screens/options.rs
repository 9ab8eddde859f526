//! The options of a mode, before it is played.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Next, Screen};
use crate::context::Context;
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{Opponent, Setup};
use crate::rps::Length;
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::form::{Entry, Form, Value, turned};
use crate::tui::widgets::peg::{self, PegSize};

const LENGTHS: [Length; 9] = {
    use Length::{BestOf, Rounds};
    [
        BestOf(1),
        BestOf(3),
        BestOf(5),
        BestOf(7),
        BestOf(15),
        Rounds(30),
        Rounds(50),
        Rounds(100),
        Rounds(300),
    ]
};

/// From gentle to strongest.
const RIVALS: [Strategy; 4] = [Strategy::First, Strategy::Knuth, Strategy::Logical, Strategy::Best];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Knob {
    Opponent,
    Length,
    Strategy,
    Rival,
    Games,
    Pegs,
    Colors,
    Rows,
    Repeats,
    Classic,
}

#[derive(Debug)]
pub struct Options {
    setup: Setup,
    form: Form,
}

impl Options {
    pub fn new(setup: Setup) -> Self {
        Self { setup, form: Form::default() }
    }

    fn knobs(&self) -> &'static [Knob] {
        use Knob::{
            Classic, Colors, Games, Length, Opponent, Pegs, Repeats, Rival, Rows, Strategy,
        };
        match self.setup {
            Setup::Rps { .. } => &[Opponent, Length, Classic],
            Setup::Watch { .. } => &[Pegs, Colors, Rows, Repeats, Strategy, Classic],
            Setup::Duel { .. } => &[Rival, Games, Pegs, Colors, Rows, Repeats, Classic],
            Setup::Lab { .. } => &[Pegs, Colors, Repeats, Classic],
            _ => &[Pegs, Colors, Rows, Repeats, Classic],
        }
    }

    fn knob(&self) -> Knob {
        self.knobs()[self.form.selected]
    }

    fn turn(&mut self, steps: isize) {
        match (self.knob(), &mut self.setup) {
            (Knob::Opponent, Setup::Rps { length, opponent }) => {
                let other = turned(Opponent::ALL, *opponent, steps);
                if *length == opponent.usual_length() {
                    *length = other.usual_length();
                }
                *opponent = other;
            }
            (Knob::Length, Setup::Rps { length, .. }) => *length = turned(LENGTHS, *length, steps),
            (Knob::Strategy, Setup::Watch { strategy, .. }) => {
                *strategy = turned(Strategy::ALL, *strategy, steps)
            }
            (Knob::Rival, Setup::Duel { strategy, .. }) => {
                *strategy = turned(RIVALS, *strategy, steps)
            }
            (Knob::Games, Setup::Duel { games, .. }) => {
                *games = turned(Setup::GAMES, *games, steps)
            }
            (knob, setup) => {
                if let Some(board) = setup.board_mut() {
                    *board = resized(*board, knob, steps);
                }
            }
        }
    }

    /// The knob's line, and the sentence that explains it.
    fn describe(&self, knob: Knob, lang: Lang) -> (Entry<'static>, String) {
        let board = self.setup.board();
        let (label, value, about) = match (knob, self.setup) {
            (Knob::Opponent, Setup::Rps { opponent, .. }) => {
                (lang.rival_option(), lang.opponent(opponent), lang.about_opponent(opponent))
            }
            (Knob::Length, Setup::Rps { length, .. }) => {
                (lang.length_option(), lang.length(length), lang.about_length())
            }
            (Knob::Strategy, Setup::Watch { strategy, .. }) => {
                (lang.strategy_option(), lang.strategy(strategy), lang.about_strategy(strategy))
            }
            (Knob::Rival, Setup::Duel { strategy, .. }) => {
                (lang.rival_option(), lang.rival(strategy), lang.about_strategy(strategy))
            }
            (Knob::Games, Setup::Duel { games, .. }) => {
                (lang.games_option(), games.to_string(), lang.about_games())
            }
            (Knob::Pegs, _) => {
                (lang.pegs_option(), board.pegs().to_string(), lang.about_board(board))
            }
            (Knob::Colors, _) => {
                (lang.colors_title(), board.colors().to_string(), lang.about_board(board))
            }
            (Knob::Rows, _) => {
                (lang.rows_option(), board.rows().to_string(), lang.about_board(board))
            }
            (Knob::Repeats, _) => {
                (lang.repeats_option(), lang.yes_or_no(board.repeats()), lang.about_board(board))
            }
            _ => {
                return (
                    Entry { label: lang.classic_option(), value: Value::Button },
                    lang.about_classic(),
                );
            }
        };
        (Entry { label, value: Value::Choice(value) }, about)
    }
}

/// Without repeats the colours cannot be fewer than the pegs, so they follow.
fn resized(board: Board, knob: Knob, steps: isize) -> Board {
    let steps_of = |wanted| if knob == wanted { steps } else { 0 };
    let pegs = turned(Board::PEGS, board.pegs(), steps_of(Knob::Pegs));
    let colors = turned(Board::COLORS, board.colors(), steps_of(Knob::Colors));
    let rows = turned(Board::ROWS, board.rows(), steps_of(Knob::Rows));
    let repeats = board.repeats() != (knob == Knob::Repeats);
    Board::new(pegs, if repeats { colors } else { colors.max(pegs) }, rows, repeats)
        .unwrap_or(board)
}

impl Screen for Options {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        if let Some(steps) = self.form.update(intent, self.knobs().len()) {
            self.turn(steps);
        }
        match intent {
            Intent::Back => return Next::Back,
            Intent::Confirm | Intent::Pick(_) if self.knob() == Knob::Classic => {
                *self = Self::new(self.setup.classic())
            }
            Intent::Confirm if self.setup.is_valid() => return Next::begin(self.setup),
            _ => {}
        }
        if self.setup.is_valid() {
            context.remember(self.setup);
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (lang, board) = (canvas.lang, self.setup.board());
        let entries = self.knobs().iter().map(|&knob| self.describe(knob, lang).0).collect();
        let about: Line = match self.setup.is_valid() {
            true => canvas.figures(&self.describe(self.knob(), lang).1),
            false => canvas.theme.alarm(lang.too_many_codes(board.size(), Setup::LAB_CODES)).into(),
        };
        let above = self.form.draw(canvas, area, lang.options_title(), entries, about);
        if self.knobs().contains(&Knob::Pegs) && above.height >= 2 {
            let size = if above.height >= 4 { PegSize::Large } else { PegSize::Medium };
            peg::draw_code(
                canvas,
                above.middle(peg::code_width(size, board.pegs()), size.lines()),
                size,
                board.example(),
            );
        }
    }

    fn controls(&self) -> Vec<Control> {
        match self.knob() {
            Knob::Classic => vec![keys::CHOOSE_LINE, keys::ACCEPT],
            _ if self.setup.is_valid() => vec![keys::CHOOSE_LINE, keys::CHANGE, keys::PLAY],
            _ => vec![keys::CHOOSE_LINE, keys::CHANGE],
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.setup)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode(self.setup))
    }
}
