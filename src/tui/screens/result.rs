//! How a turn ended, whoever cracked it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::context::Context;
use crate::play::{Activity, Mode, OpenGame, Player, Recap, Setup, Standing, Turn};
use crate::text::{Lang, Section};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::{self, Intent};
use crate::tui::screen::{Chrome, Command, Event, Outbox, Screen, Transition};
use crate::tui::widgets::board::{BoardView, RowView};
use crate::tui::widgets::{bars, board_layout, peg};

#[derive(Debug)]
pub struct ResultScreen {
    recap: Recap,
    /// The game, if more of it is to come.
    going_on: Option<OpenGame>,
    /// How many codes each row left.
    counts: Vec<usize>,
    is_copied: bool,
}

impl ResultScreen {
    pub fn of(recap: Recap) -> Self {
        let counts = recap.journal.last_turn().game.counts();
        Self { recap, going_on: None, counts, is_copied: false }
    }

    pub fn after_turn(game: OpenGame) -> Self {
        let screen = Self::of(game.recap());
        Self { going_on: Some(game).filter(OpenGame::goes_on), ..screen }
    }

    fn turn(&self) -> &Turn {
        self.recap.journal.last_turn()
    }

    fn activity(&self) -> Activity {
        Activity::Game(self.recap.journal.setup)
    }

    fn draw_counts(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.counts.len();
        if rows == 0 || usize::from(area.height) <= rows || area.width < 32 {
            return;
        }
        let mut area = area.middle(42, rows as u16 + 1);
        canvas.center(area.cut_top(1), canvas.theme.muted(canvas.lang.codes_after_each_row()));
        // A logarithm, because each row divides the codes.
        let length = |codes: usize| (codes as f64 + 1.0).ln();
        for (row, &left) in (1..).zip(&self.counts) {
            let mut line = area.cut_top(1);
            canvas.right(line.cut_left(3), canvas.theme.muted(format!("{row} ")));
            canvas.right(line.cut_right(7), strong(left.to_string()));
            bars::horizontal(canvas, line, length(left) / length(self.counts[0]), row == rows);
        }
    }
}

impl Screen for ResultScreen {
    fn update(&mut self, event: Event, context: &Context, out: &mut Outbox) {
        let Event::Intent(intent) = event else { return };
        match (intent, &self.going_on) {
            (Intent::Back, _) => out.back(),
            (Intent::Confirm, Some(game)) => out.go(Transition::Play(game.clone(), Vec::new())),
            (Intent::Confirm, None) => out.go(Transition::Start(self.activity())),
            (Intent::Review, _) => out.go(Transition::Review(self.turn().game.clone())),
            (Intent::Left, _) => out.go(Transition::Rewind(self.recap.clone())),
            (Intent::Copy, _) => {
                self.is_copied = true;
                out.0.extend(context.lang.share_summary(&self.recap).map(Command::Copy));
            }
            _ => {}
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (theme, lang, turn) = (canvas.theme, canvas.lang, self.turn());
        let (size, board_area, side) = board_layout::lay_out(canvas, area, turn.game.board);
        let rows = turn.game.rows.iter().zip(&self.counts);
        let rows = rows.map(|(&row, &left)| RowView::scored(row, Some(left))).collect();
        BoardView {
            secret: Some(peg::slots(turn.secret)),
            ..BoardView::new(turn.game.board, size, rows)
        }
        .draw(canvas, board_area);

        let headline = match turn.game.is_solved() {
            true if turn.breaker == Player::Machine => theme.accent(lang.cracked()),
            true => theme.accent(lang.you_cracked_it()),
            false if turn.gave_up => theme.alarm(lang.you_gave_up()),
            false => theme.alarm(lang.out_of_rows()),
        };
        let sentences = lang.turn_result(&self.recap);
        let mut rest = board_layout::draw_result(canvas, side, headline, turn.secret, &sentences);
        let Some(summary) = lang.share_summary(&self.recap) else {
            return self.draw_counts(canvas, rest);
        };
        for line in summary.lines() {
            canvas.flow(&mut rest, Line::from(theme.muted(line)).centered());
        }
        if self.is_copied {
            canvas.flow(&mut rest, Line::from(theme.accent(lang.sent_to_clipboard())).centered());
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (lang, journal, game) = (context.lang, &self.recap.journal, &self.turn().game);
        let standing = journal.standing(journal.turns().len() - 1);
        let standing = standing.map(|before| Standing { score: journal.score(), ..before });
        let mut status = lang.standing(standing, &context.player(self.recap.header.as_ref()));
        if let Setup::Watch { strategy, .. } = journal.setup {
            status.push(lang.strategy_status(strategy));
        }
        status.push(lang.guess_of(game.rows.len().max(1), game.board.rows()));

        let mut controls = Vec::from_iter(self.going_on.as_ref().map(|_| keys::GO_ON));
        controls
            .extend([keys::REVIEW, keys::STEP_BACK].into_iter().filter(|_| !game.rows.is_empty()));
        controls.extend(self.recap.is_shareable().then_some(keys::COPY));
        let mode = Mode::of(journal.setup);
        let again = if mode == Mode::Daily { keys::TO_MENU } else { keys::PLAY_AGAIN };
        Chrome { status, again, ..Chrome::new(lang.mode(mode), controls) }
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        lang.rules(self.activity())
    }

    fn result(&self, context: &Context) -> Option<String> {
        let mut lines = vec![context.lang.turn_result(&self.recap).join(" ")];
        lines.extend(context.lang.share_summary(&self.recap));
        Some(lines.join("\n"))
    }
}
