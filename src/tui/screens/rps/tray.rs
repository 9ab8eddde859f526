//! The bottom of the screen: the moves to pick or the result, the rounds so far and the text field.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Rps, summary};
use crate::rps::{Move, Outcome, Round};
use crate::text::sanitize;
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::widgets::sprite::Sprite;

pub fn draw(screen: &Rps, canvas: &mut Canvas, mut area: Rect, name: &str) {
    let is_folded = area.height < 8;
    let mut side = area.cut_right(if is_folded { 0 } else { (area.width / 3).max(29) });
    if screen.shows_result() {
        draw_result(screen, canvas, area, name);
    } else if screen.is_replay {
        side = side.union(area);
    } else if is_folded {
        draw_field(screen, canvas, area.cut_bottom(3));
        draw_chips(screen, canvas, area);
    } else {
        draw_field(screen, canvas, side.cut_bottom(3));
        draw_cards(screen, canvas, area);
    }
    if screen.game.length().is_long() && screen.shown >= 3 {
        let inside = canvas.panel(side, strong(canvas.lang.lead_title()));
        summary::draw_lead(canvas, inside, screen.shown_rounds());
    } else {
        draw_rounds(screen, canvas, side, name);
    }
}

fn label(canvas: &Canvas, hand: Move) -> Line<'static> {
    canvas.theme.accent((hand as usize + 1).to_string())
        + Span::raw(format!(" {}", canvas.lang.hand(hand)))
}

fn draw_cards(screen: &Rps, canvas: &mut Canvas, mut area: Rect) {
    let width = area.width / 3;
    for hand in Move::ALL {
        let mut room = canvas.card(
            area.cut_left(width),
            label(canvas, hand),
            hand == screen.selected,
            Intent::Pick(hand as usize),
        );
        let lines = if room.width >= 24 { room.height } else { 5 };
        Sprite::of_move(Some(hand), lines).draw(canvas, room.cut_bottom(lines), 0);
    }
}

fn draw_chips(screen: &Rps, canvas: &mut Canvas, mut area: Rect) {
    let width = area.width / 3;
    for hand in Move::ALL {
        let (place, label) = (area.cut_left(width), label(canvas, hand));
        canvas.clickable(place, Intent::Pick(hand as usize));
        canvas.center(
            place,
            if hand == screen.selected {
                canvas.theme.chip(&label.to_string()).into()
            } else {
                label
            },
        );
    }
}

fn draw_field(screen: &Rps, canvas: &mut Canvas, area: Rect) {
    let inside = canvas.panel(area, strong(canvas.lang.or_type_it()));
    canvas.left(inside, screen.field.line(canvas.theme, canvas.lang.valid_moves(), inside.width));
}

fn draw_result(screen: &Rps, canvas: &mut Canvas, area: Rect, name: &str) {
    let (lang, score) = (canvas.lang, screen.game.journal().score());
    let inside = canvas.panel(area, strong(lang.result_title()));
    let mut lines = inside.middle(inside.width, 3);
    let verdict = canvas.theme.verdict(score.outcome(), lang.match_verdict(score.outcome(), name));
    canvas.center(lines.cut_top(lines.height.saturating_sub(1)), verdict);
    canvas.center(lines, lang.scoreboard(name, score));
}

fn draw_rounds(screen: &Rps, canvas: &mut Canvas, area: Rect, name: &str) {
    let mut inside = canvas.panel(area, strong(canvas.lang.rounds_title()));
    let rounds = screen.shown_rounds();
    let coming = usize::from(!screen.shows_result());
    let digits = (rounds.len() + coming).to_string().len();
    for index in (rounds.len() + coming).saturating_sub(inside.height.into())..rounds.len() + coming
    {
        let mut line = inside.cut_top(1);
        canvas.left(
            line.cut_left(digits as u16 + 1),
            canvas.theme.muted(format!("{:digits$}", index + 1)),
        );
        match rounds.get(index) {
            Some(&round) => draw_round(canvas, line, round, name),
            None if screen.is_behind() => canvas.left(line, canvas.theme.muted("…")),
            None => canvas.left(line, canvas.theme.muted(canvas.lang.your_turn())),
        }
    }
}

fn draw_round(canvas: &mut Canvas, mut area: Rect, round: Round, name: &str) {
    let (theme, lang, outcome) = (canvas.theme, canvas.lang, round.outcome());
    let widest = Move::ALL.map(|hand| lang.hand(hand).len()).into_iter().max().unwrap_or_default();
    // The moves line up where that leaves room for the winner.
    let width = if usize::from(area.width) >= 2 * widest + 10 { widest } else { 0 };
    let sign = [">", "<", "="][outcome as usize];
    let moves =
        format!("{:width$} {sign} {:width$} ", lang.hand(round.player), lang.hand(round.cpu));
    canvas.left(
        area.cut_left(moves.len() as u16),
        if outcome == Outcome::Tie { theme.muted(moves) } else { moves.into() },
    );
    let winner = match outcome {
        Outcome::Win => theme.accent(sanitize(name, area.width.into())),
        Outcome::Loss => theme.alarm(sanitize(&lang.cpu(), area.width.into())),
        Outcome::Tie => theme.muted(sanitize(&lang.tie(), area.width.into())),
    };
    if width == 0 { canvas.right(area, winner) } else { canvas.left(area, winner) }
}
