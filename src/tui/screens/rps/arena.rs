//! The top of the screen: the score, the two moves and the verdict.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Rps;
use crate::rps::learner::Pick;
use crate::rps::{Move, Outcome, Round};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::theme::{ACCENT, RED};
use crate::tui::widgets::bars;
use crate::tui::widgets::sprite::Sprite;

/// Longer matches show no pips: the score says it better.
const MOST_PIPS: usize = 4;

/// The help has the whole seal.
const SEAL_DIGITS: usize = 16;

pub fn draw(screen: &Rps, canvas: &mut Canvas, area: Rect, name: &str) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let mut stage = canvas.panel(area, "");
    let mut caption = stage.cut_bottom(2);
    let side = (stage.width.saturating_sub(20) / 2).max(12);
    let sides = [stage.cut_left(side), stage.cut_right(side)];
    let pick =
        screen.reveal().and_then(|reveal| reveal.pick).filter(|_| screen.bounces().is_none());
    let mut center = stage.middle(20, stage.height.min(12));
    if let Some(pick) = pick {
        draw_expectation(canvas, center.cut_bottom(4), &pick);
    }
    let between =
        if pick.is_some() { center.cut_bottom(2).cut_top(1) } else { center.middle(20, 1) };

    let message = match (screen.bounces(), screen.shown_rounds().last()) {
        (Some(beats), _) => {
            for (index, side) in sides.into_iter().enumerate() {
                draw_side(
                    canvas,
                    side,
                    index,
                    Some(Move::Rock),
                    Span::default(),
                    (beats.fract() * PI).sin(),
                );
            }
            let chant = match beats as usize {
                0 => lang.chant_first(),
                1 => lang.chant_second(),
                _ => lang.chant_third(),
            };
            canvas.center(between, strong(chant));
            Line::default()
        }
        (None, Some(&round)) => {
            draw_round(canvas, sides, between, round);
            Span::raw(lang.clash(round) + " ")
                + theme.verdict(round.outcome(), lang.verdict(round.outcome(), name))
        }
        (None, None) => {
            draw_side(
                canvas,
                sides[0],
                0,
                Some(screen.selected),
                theme.muted(lang.hand(screen.selected)),
                0.0,
            );
            draw_side(canvas, sides[1], 1, None, Span::default(), 0.0);
            canvas.center(between, theme.muted(lang.versus()));
            lang.pick_a_move().into()
        }
    };
    let message = screen
        .refused
        .as_ref()
        .map_or(message, |fault| theme.alarm(lang.invalid_move(fault)).into());
    let reason =
        pick.filter(|_| screen.refused.is_none()).map(|pick| theme.muted(lang.reason(&pick)));
    if reason.is_none() && message.width() <= caption.width.into() {
        caption.cut_top(1);
    }
    canvas.flow(&mut caption, message.centered());
    if let Some(reason) = reason.filter(|reason| reason.width() <= caption.width.into()) {
        canvas.center(caption, reason);
    }
    draw_score(screen, canvas, area, name);
    draw_seals(screen, canvas, area);
}

fn draw_expectation(canvas: &mut Canvas, mut area: Rect, pick: &Pick) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let likeliest = pick.expected.into_iter().fold(0.0, f64::max);
    canvas.center(area.cut_top(1), theme.muted(lang.i_expected()));
    for (hand, chance) in Move::ALL.into_iter().zip(pick.expected) {
        let mut line = area.cut_top(1);
        canvas.right(line.cut_left(9), theme.muted(lang.hand(hand) + " "));
        canvas.right(line.cut_right(4), format!("{:.0}%", 100.0 * chance));
        bars::horizontal(canvas, line, chance / likeliest.max(0.6), chance == likeliest);
    }
}

/// In the frame's own colour, along its bottom edge, for the player who cares to look.
fn draw_seals(screen: &Rps, canvas: &mut Canvas, mut area: Rect) {
    let (theme, mut edge) = (canvas.theme, area.cut_bottom(1).inset(2, 0));
    let bouncing = screen.reveals.last().filter(|_| screen.is_behind()).map(|reveal| reveal.seal);
    if let Some(seal) = bouncing.or(screen.game.journal().seal()) {
        let label =
            theme.faint(format!(" {} {} ", canvas.lang.seal_word(), &seal.sha256()[..SEAL_DIGITS]));
        canvas.left(edge.cut_right(label.width() as u16), label);
    }
    let opened = screen.reveal().map(|reveal| theme.faint(format!(" {} ", reveal.seal.reveal())));
    if let Some(opened) = opened.filter(|opened| opened.width() <= edge.width.into()) {
        canvas.left(edge, opened);
    }
}

fn draw_round(canvas: &mut Canvas, sides: [Rect; 2], between: Rect, round: Round) {
    let (theme, lang, outcome) = (canvas.theme, canvas.lang, round.outcome());
    for (index, (hand, wins_on)) in
        [(round.player, Outcome::Win), (round.cpu, Outcome::Loss)].into_iter().enumerate()
    {
        let label = if outcome == wins_on {
            theme.verdict(outcome, lang.hand(hand))
        } else {
            theme.muted(lang.hand(hand))
        };
        draw_side(canvas, sides[index], index, Some(hand), label, 0.0);
    }
    canvas.center(between, theme.verdict(outcome, lang.relation(outcome)));
}

/// `jump` is the height of the bounce, from 0 to 1.
fn draw_side(
    canvas: &mut Canvas,
    mut area: Rect,
    side: usize,
    hand: Option<Move>,
    label: Span,
    jump: f32,
) {
    area.cut_top(1);
    let lines = match (area.width, area.height) {
        (48.., 17..) => 16,
        (24.., 9..) => 8,
        _ => 5,
    };
    let mut area = area.middle(area.width, lines + 1);
    canvas.center(area.cut_bottom(1), label);
    let sprite = Sprite::of_move(hand, lines);
    // The player's blades point at the CPU.
    let sprite = if side == 0 && hand == Some(Move::Scissors) { sprite.mirrored() } else { sprite };
    sprite.draw(canvas, area, (jump * 2.4).round() as usize);
}

/// A tab that hangs from the top edge.
fn draw_score(screen: &Rps, canvas: &mut Canvas, area: Rect, name: &str) {
    let (theme, score) = (canvas.theme, screen.shown_score());
    let line = theme.score(canvas.lang, name, score);
    let width = line.width() as u16 + 4;
    let pips = screen.game.length().points_to_win().filter(|&points| points <= MOST_PIPS);
    let mut tab = area
        .middle(width.max(if pips.is_some() { 20 } else { 0 }), area.height)
        .cut_top(3 + u16::from(pips.is_some()));
    canvas.widget(tab, ratatui::widgets::Clear);
    let mut inside = canvas.panel(tab, "");
    canvas
        .left(tab.cut_top(1), theme.faint(format!("┬{}┬", "─".repeat(usize::from(tab.width) - 2))));
    canvas.center(inside.cut_top(1), line);

    if let Some(points) = pips {
        let pips = |won: usize, tone| -> Line {
            let pip =
                |point| if point < won { theme.paint(tone, "●") } else { theme.muted("○") };
            (0..points).flat_map(|point| [" ".into(), pip(point)]).skip(1).collect()
        };
        canvas.left(inside, pips(score.player, ACCENT));
        canvas.right(inside, pips(score.cpu, RED));
    }
}
