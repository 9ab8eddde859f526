//! The strategies race over every secret of a board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::mastermind::Board;
use crate::mastermind::solver::{Analysis, Strategy};
use crate::play::{Action, Journal, Recap, Setup, SolverReply, SolverRequest};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Event, Outbox, Screen, Transition};
use crate::tui::widgets::bars;

/// The quickest run first, so that there is soon something to look at.
const STRATEGIES: [Strategy; 7] = {
    use Strategy::{Best, Entropy, First, Knuth, Logical, Parts, Size};
    [First, Knuth, Parts, Size, Entropy, Logical, Best]
};

const LABEL_COLUMNS: u16 = 6;
const NARROWEST: u16 = 10;

#[derive(Debug)]
pub struct LabScreen {
    board: Board,
    /// Of the strategies that have finished, in the order of `STRATEGIES`.
    results: Vec<Analysis>,
    selected: usize,
}

impl LabScreen {
    pub fn new(board: Board) -> Self {
        Self { board, results: Vec::new(), selected: 0 }
    }

    /// The selected strategy's longest game, on a board with rows enough for it.
    fn hardest_game(&self) -> Option<Journal> {
        let (analysis, board) = (self.results.get(self.selected)?, self.board);
        let board = Board::new(
            board.pegs(),
            board.colors(),
            board.rows().max(analysis.worst()),
            board.repeats(),
        )
        .ok()?;
        let guesses =
            analysis.games().find(|guesses| guesses.last() == Some(&analysis.hardest()))?;
        let actions = [Action::Hide(analysis.hardest())]
            .into_iter()
            .chain(guesses.into_iter().map(Action::Guess));
        Journal::replay(Setup::Watch { board, strategy: STRATEGIES[self.selected] }, actions)
    }

    /// `lines` bars, the last of which takes in all longer games.
    fn draw_column(&self, canvas: &mut Canvas, mut area: Rect, index: usize, lines: usize) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        canvas.clickable(area, Intent::Pick(index));
        area.cut_left(1);
        let name = lang.strategy(STRATEGIES[index]);
        let heading = area.cut_top(1);
        canvas.put(
            heading.x - 1,
            heading.y,
            if index == self.selected { theme.chip(&name) } else { strong(format!(" {name}")) },
        );

        let Some(analysis) = self.results.get(index) else {
            if index > self.results.len() {
                return canvas.left(area, theme.faint(lang.waiting()));
            }
            canvas.left(
                area.cut_top(1),
                theme.accent(format!("{} {:3.0}%", canvas.spinner, 100.0 * canvas.progress)),
            );
            return bars::horizontal(canvas, area.cut_top(1), canvas.progress, true);
        };
        let leads = |measure: fn(&Analysis) -> usize| {
            self.results.iter().all(|other| measure(other) >= measure(analysis))
        };
        let mut lines_below = area.cut_bottom(3);
        for (figure, is_leading) in [
            (lang.decimal(analysis.mean(), 3), leads(Analysis::total)),
            (analysis.worst().to_string(), leads(Analysis::worst)),
            (analysis.total().to_string(), leads(Analysis::total)),
        ] {
            canvas.left(
                lines_below.cut_top(1),
                if is_leading { theme.accent(figure) } else { Span::raw(figure) },
            );
        }

        let tallest =
            self.results.iter().flat_map(|result| bars::merged(result.histogram(), lines)).max();
        bars::histogram(
            canvas,
            area,
            &bars::merged(analysis.histogram(), lines),
            tallest.unwrap_or(1),
            index == self.selected,
        );
    }
}

impl Screen for LabScreen {
    fn update(&mut self, event: Event, _: &Context, out: &mut Outbox) {
        let intent = match event {
            Event::Intent(intent) => intent,
            Event::Reply(SolverReply::Analysis(analysis)) => return self.results.push(analysis),
            _ => return,
        };
        match intent {
            Intent::Back => out.back(),
            Intent::Left => {
                self.selected = (self.selected + STRATEGIES.len() - 1) % STRATEGIES.len()
            }
            Intent::Right => self.selected = (self.selected + 1) % STRATEGIES.len(),
            Intent::Pick(index) => self.selected = index,
            Intent::Confirm => {
                if let Some(journal) = self.hardest_game() {
                    out.go(Transition::Replay(Recap { header: None, journal }));
                }
            }
            _ => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let worst = self.results.iter().map(Analysis::worst).max().unwrap_or(6);
        let mut area = area.middle(132, worst as u16 + 13);
        let mut about = area.cut_bottom(if area.width < 80 { 4 } else { 3 }).inset(1, 0);
        canvas.flow(
            &mut about,
            Line::from(lang.about_strategy(STRATEGIES[self.selected])).centered(),
        );
        if let Some(analysis) = self.results.get(self.selected) {
            canvas.flow(&mut about, canvas.figures(&lang.hardest(analysis)).centered());
        }

        let mut inside = canvas.panel(area, strong(lang.lab_title(self.board.size())));
        inside = inside.inset(0, u16::from(usize::from(inside.height) >= worst + 7));
        let lines = worst.min(usize::from(inside.height.saturating_sub(5)));
        canvas.rule(Rect { y: inside.bottom() - 4, height: 1, ..inside });
        let mut labels = inside.cut_left(LABEL_COLUMNS);
        let mut names = labels.cut_bottom(3);
        for name in [lang.mean(), lang.worst(), lang.total()] {
            canvas.left(names.cut_top(1), theme.muted(name));
        }
        labels.cut_top(1);
        for guesses in 1..=lines {
            let or_more = if guesses == lines && lines < worst { "+" } else { "" };
            canvas.left(labels.cut_top(1), theme.muted(format!("{guesses:3}{or_more}")));
        }

        let shown = usize::from(inside.width / NARROWEST).min(STRATEGIES.len());
        let (first, width) =
            ((self.selected + 1).saturating_sub(shown), inside.width / shown as u16);
        if first + shown < STRATEGIES.len() {
            let more = canvas.put(inside.right(), inside.y, theme.accent("►"));
            canvas.clickable(more, Intent::Pick(first + shown));
        }
        for index in first..first + shown {
            self.draw_column(canvas, inside.cut_left(width), index, lines);
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let watch = (self.selected < self.results.len()).then_some(keys::WATCH_HARDEST);
        Chrome {
            status: vec![context.lang.board_size(self.board)],
            ..Chrome::new(context.lang.lab(), [keys::CHOOSE].into_iter().chain(watch))
        }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.lab_help()]
    }

    fn request(&self) -> Option<SolverRequest> {
        STRATEGIES
            .get(self.results.len())
            .map(|&strategy| SolverRequest::Analysis(self.board, strategy))
    }
}
