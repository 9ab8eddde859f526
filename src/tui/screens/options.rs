//! The options of a mode, before it is played.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::context::Context;
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::Activity::{self, Game};
use crate::play::{Length, Mode, Opponent, Setup};
use crate::store::SettingChange;
use crate::text::{Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Command, Event, Outbox, Screen, Transition};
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
enum Setting {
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
pub struct OptionsScreen {
    chosen: Activity,
    form: Form,
}

impl OptionsScreen {
    pub fn new(chosen: Activity) -> Self {
        Self { chosen, form: Form::default() }
    }

    fn settings(&self) -> &'static [Setting] {
        use Setting::{
            Classic, Colors, Games, Length, Opponent, Pegs, Repeats, Rival, Rows, Strategy,
        };
        match self.chosen.mode() {
            Mode::Rps => &[Opponent, Length, Classic],
            Mode::Watch => &[Pegs, Colors, Rows, Repeats, Strategy, Classic],
            Mode::Crack | Mode::Assist => &[Pegs, Colors, Rows, Repeats, Classic],
            Mode::Duel => &[Rival, Games, Pegs, Colors, Rows, Repeats, Classic],
            Mode::Lab => &[Pegs, Colors, Repeats, Classic],
            Mode::Daily | Mode::Challenge => &[Classic],
        }
    }

    fn setting(&self) -> Setting {
        self.settings()[self.form.selected]
    }

    fn turn(&mut self, steps: isize) {
        match (self.setting(), &mut self.chosen) {
            (Setting::Opponent, Game(Setup::Rps { length, opponent })) => {
                let other = turned(Opponent::ALL, *opponent, steps);
                if *length == opponent.usual_length() {
                    *length = other.usual_length();
                }
                *opponent = other;
            }
            (Setting::Length, Game(Setup::Rps { length, .. })) => {
                *length = turned(LENGTHS, *length, steps)
            }
            (Setting::Strategy, Game(Setup::Watch { strategy, .. })) => {
                *strategy = turned(Strategy::ALL, *strategy, steps)
            }
            (Setting::Rival, Game(Setup::Duel { strategy, .. })) => {
                *strategy = turned(RIVALS, *strategy, steps)
            }
            (Setting::Games, Game(Setup::Duel { games, .. })) => {
                *games = turned(Setup::GAMES, *games, steps)
            }
            (setting, chosen) => {
                if let Some(board) = chosen.board_mut() {
                    *board = resized(*board, setting, steps);
                }
            }
        }
    }

    /// The setting's line, and the sentence that explains it.
    fn describe(&self, setting: Setting, lang: Lang) -> (Entry<'static>, String) {
        let board = self.chosen.board();
        let (label, value, about) = match (setting, self.chosen) {
            (Setting::Opponent, Game(Setup::Rps { opponent, .. })) => {
                (lang.rival_option(), lang.opponent(opponent), lang.about_opponent(opponent))
            }
            (Setting::Length, Game(Setup::Rps { length, .. })) => {
                (lang.length_option(), lang.length(length), lang.about_length())
            }
            (Setting::Strategy, Game(Setup::Watch { strategy, .. })) => {
                (lang.strategy_option(), lang.strategy(strategy), lang.about_strategy(strategy))
            }
            (Setting::Rival, Game(Setup::Duel { strategy, .. })) => {
                (lang.rival_option(), lang.rival(strategy), lang.about_strategy(strategy))
            }
            (Setting::Games, Game(Setup::Duel { games, .. })) => {
                (lang.games_option(), games.to_string(), lang.about_games())
            }
            (Setting::Pegs, _) => {
                (lang.pegs_option(), board.pegs().to_string(), lang.about_board(board))
            }
            (Setting::Colors, _) => {
                (lang.colors_title(), board.colors().to_string(), lang.about_board(board))
            }
            (Setting::Rows, _) => {
                (lang.rows_option(), board.rows().to_string(), lang.about_board(board))
            }
            (Setting::Repeats, _) => {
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
fn resized(board: Board, setting: Setting, steps: isize) -> Board {
    let steps_of = |wanted| if setting == wanted { steps } else { 0 };
    let pegs = turned(Board::PEGS, board.pegs(), steps_of(Setting::Pegs));
    let colors = turned(Board::COLORS, board.colors(), steps_of(Setting::Colors));
    let rows = turned(Board::ROWS, board.rows(), steps_of(Setting::Rows));
    let repeats = board.repeats() != (setting == Setting::Repeats);
    Board::new(pegs, if repeats { colors } else { colors.max(pegs) }, rows, repeats)
        .unwrap_or(board)
}

impl Screen for OptionsScreen {
    fn update(&mut self, event: Event, context: &Context, out: &mut Outbox) {
        let Event::Intent(intent) = event else { return };
        let before = self.chosen;
        if let Some(steps) = self.form.update(intent, self.settings().len()) {
            self.turn(steps);
        }
        match intent {
            Intent::Back => out.back(),
            Intent::Confirm | Intent::Pick(_) if self.setting() == Setting::Classic => {
                *self = Self::new(before.mode().classic(context.today).unwrap_or(before));
            }
            Intent::Confirm if self.chosen.is_valid() => out.go(Transition::Start(self.chosen)),
            _ => {}
        }
        if self.chosen != before && self.chosen.is_valid() {
            out.push(Command::Change(SettingChange::Options(self.chosen)));
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (lang, board) = (canvas.lang, self.chosen.board());
        let entries =
            self.settings().iter().map(|&setting| self.describe(setting, lang).0).collect();
        let about: Line = match self.chosen.is_valid() {
            true => canvas.figures(&self.describe(self.setting(), lang).1),
            false => {
                canvas.theme.alarm(lang.too_many_codes(board.size(), Activity::LAB_CODES)).into()
            }
        };
        let above = self.form.draw(canvas, area, lang.options_title(), entries, about);
        if self.settings().contains(&Setting::Pegs) && above.height >= 2 {
            let size = if above.height >= 4 { PegSize::Large } else { PegSize::Medium };
            peg::draw_code(
                canvas,
                above.middle(peg::code_width(size, board.pegs()), size.lines()),
                size,
                board.example(),
            );
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let controls = match self.setting() {
            Setting::Classic => vec![keys::CHOOSE_LINE, keys::ACCEPT],
            _ if self.chosen.is_valid() => vec![keys::CHOOSE_LINE, keys::CHANGE, keys::PLAY],
            _ => vec![keys::CHOOSE_LINE, keys::CHANGE],
        };
        Chrome::new(context.lang.mode(self.chosen.mode()), controls)
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.chosen)
    }
}
