//! The end of a duel, and its running score on the screens that play it.

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::play::{Journal, Puzzle, Setup};
use crate::rps::Score;
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::bars;
use crate::tui::widgets::peg::{self, PegSize};

/// So many games fit the smallest screen.
const FEW_GAMES: usize = 6;

/// For the header of a duel: the game that this puzzle belongs to, and the score.
pub fn standing(journal: &Journal, puzzle: usize, score: Score, context: &Context) -> Vec<String> {
    let Setup::Duel { games, .. } = journal.setup else { return Vec::new() };
    let game = context.lang.game_of(puzzle / 2 + 1, games);
    vec![
        game,
        format!("{} {} - {} {}", context.player(), score.player, score.cpu, context.lang.cpu()),
    ]
}

#[derive(Debug)]
pub struct DuelResult {
    journal: Journal,
    /// The game that is kept in view.
    selected: usize,
}

impl DuelResult {
    pub fn new(journal: Journal) -> Self {
        Self { journal, selected: 0 }
    }

    fn games(&self) -> usize {
        self.journal.puzzles().len() / 2
    }
}

impl Screen for DuelResult {
    fn update(&mut self, intent: Intent, _: &mut Context) -> Next {
        match intent {
            Intent::Back => return Next::Back,
            Intent::Confirm => return Next::begin(self.journal.setup),
            Intent::Up => self.selected = self.selected.saturating_sub(1),
            Intent::Down => self.selected = (self.selected + 1).min(self.games() - 1),
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (theme, lang, name, score) =
            (canvas.theme, canvas.lang, context.player(), self.journal.score());
        let games = self.journal.puzzles().chunks(2);
        let frame = area.middle(78, 3 * games.len() as u16 + 10);
        let mut inside = canvas.panel(frame, strong(lang.result_title())).inset(0, 1);
        canvas.center(
            inside.cut_top(1),
            theme.verdict(score.outcome(), lang.duel_verdict(score.outcome(), &name)),
        );
        canvas.center(inside.cut_top(3).inset(0, 1), theme.score(lang, &name, score));

        let mut heading = inside.cut_top(2);
        canvas.center(heading.cut_left(heading.width / 2), theme.muted(lang.you_hid()));
        canvas.center(heading, theme.muted(lang.cpu_hid()));
        let has_room = 3 * games.len() <= usize::from(inside.height) && inside.width >= 70;
        let (size, lines) = if has_room { (PegSize::Medium, 3) } else { (PegSize::Small, 1) };
        let shown = usize::from(inside.height / lines);
        for (index, game) in
            games.enumerate().skip((self.selected + 1).saturating_sub(shown)).take(shown)
        {
            let mut line = inside.cut_top(lines);
            canvas.left(
                line.cut_left(3),
                theme.row_number(index, index == self.selected && self.games() > FEW_GAMES),
            );
            for (puzzle, half) in game.iter().zip([line.cut_left(line.width / 2), line]) {
                draw_puzzle(canvas, half.inset(1, 0), size, puzzle);
            }
        }
    }

    fn controls(&self) -> Vec<Control> {
        (self.games() > FEW_GAMES).then_some(keys::SCROLL).into_iter().collect()
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.duel_help()]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.duel())
    }

    fn status(&self, context: &Context) -> Vec<String> {
        vec![context.lang.options(self.journal.setup)]
    }

    fn result(&self, context: &Context) -> Option<String> {
        Some(context.lang.duel_result(&context.player(), self.journal.score()))
    }

    fn again(&self) -> Control {
        keys::REMATCH
    }
}

fn draw_puzzle(canvas: &mut Canvas, mut area: Rect, size: PegSize, puzzle: &Puzzle) {
    let (board, points) = (puzzle.game.board, puzzle.game.points());
    if size == PegSize::Small {
        let place = area.cut_left((area.width / 2).max(13));
        canvas.left(place, peg::fitted_code(canvas.theme, puzzle.secret, place.width));
    } else {
        peg::draw_code(
            canvas,
            area.cut_left(peg::code_width(size, board.pegs()) + 1),
            size,
            puzzle.secret,
        );
    }
    canvas.left(area.cut_left(4), strong(format!("+{points}")));
    bars::horizontal(canvas, area, points as f64 / board.rows() as f64, puzzle.player_hid);
}
