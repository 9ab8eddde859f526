//! The strategies race over every secret of a board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::watch::Watching;
use super::{Next, Screen};
use crate::context::Context;
use crate::mastermind::Board;
use crate::mastermind::solver::{Analysis, Strategy};
use crate::play::{Action, Answer, Journal, Question, Setup};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::bars;

/// The quickest run first, so that there is soon something to look at.
const FIELD: [Strategy; 7] = {
    use Strategy::{Best, Entropy, First, Knuth, Logical, Parts, Size};
    [First, Knuth, Parts, Size, Entropy, Logical, Best]
};

const LABEL_COLUMNS: u16 = 6;
const NARROWEST: u16 = 10;

#[derive(Debug)]
pub struct Lab {
    board: Board,
    /// Of the strategies that have finished, in the order of `FIELD`.
    results: Vec<Analysis>,
    selected: usize,
}

impl Lab {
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
        Journal::replay(Setup::Watch { board, strategy: FIELD[self.selected] }, actions)
    }

    /// `lines` bars, the last of which takes in all longer games.
    fn draw_column(&self, canvas: &mut Canvas, mut area: Rect, index: usize, lines: usize) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        canvas.clickable(area, Intent::Pick(index));
        area.cut_left(1);
        let name = lang.strategy(FIELD[index]);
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

impl Screen for Lab {
    fn update(&mut self, intent: Intent, _: &mut Context) -> Next {
        match intent {
            Intent::Back => return Next::Back,
            Intent::Left => self.selected = (self.selected + FIELD.len() - 1) % FIELD.len(),
            Intent::Right => self.selected = (self.selected + 1) % FIELD.len(),
            Intent::Pick(index) => self.selected = index,
            Intent::Confirm => {
                return self
                    .hardest_game()
                    .map_or(Next::Stay, |game| Next::Open(Box::new(Watching::exhibit(game))));
            }
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let worst = self.results.iter().map(Analysis::worst).max().unwrap_or(6);
        let mut area = area.middle(132, worst as u16 + 13);
        let mut about = area.cut_bottom(if area.width < 80 { 4 } else { 3 }).inset(1, 0);
        canvas.flow(&mut about, Line::from(lang.about_strategy(FIELD[self.selected])).centered());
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

        let shown = usize::from(inside.width / NARROWEST).min(FIELD.len());
        let (first, width) =
            ((self.selected + 1).saturating_sub(shown), inside.width / shown as u16);
        if first + shown < FIELD.len() {
            let more = canvas.put(inside.right(), inside.y, theme.accent("►"));
            canvas.clickable(more, Intent::Pick(first + shown));
        }
        for index in first..first + shown {
            self.draw_column(canvas, inside.cut_left(width), index, lines);
        }
    }

    fn controls(&self) -> Vec<Control> {
        [keys::CHOOSE]
            .into_iter()
            .chain((self.selected < self.results.len()).then_some(keys::WATCH_HARDEST))
            .collect()
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.lab_help()]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.lab())
    }

    fn status(&self, context: &Context) -> Vec<String> {
        vec![context.lang.board_size(self.board)]
    }

    fn question(&self) -> Option<Question> {
        FIELD.get(self.results.len()).map(|&strategy| Question::Analysis(self.board, strategy))
    }

    fn hear(&mut self, answer: Answer) {
        if let Answer::Analysis(analysis) = answer {
            self.results.push(analysis);
        }
    }
}
