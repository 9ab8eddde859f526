//! A long match at a glance: the lead round by round, and at the end the player's habits.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Rps;
use crate::rps::habits::Finding;
use crate::rps::{Round, Score};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::theme::{LIT, RED};

/// The result of a long match, in place of the arena.
pub fn draw(screen: &Rps, canvas: &mut Canvas, mut area: Rect, name: &str, findings: &[Finding]) {
    let (theme, lang, score) = (canvas.theme, canvas.lang, screen.shown_score());
    let lines_each = if area.width >= 80 { 2 } else { 4 };
    let shown = findings.len().min(usize::from((area.height / 2 - 1) / lines_each));
    let mut habits = canvas
        .panel(area.cut_bottom(2 + lines_each * shown.max(1) as u16), strong(lang.habits_title()));
    if findings.is_empty() {
        canvas.flow(&mut habits, lang.no_habits());
    }
    for &finding in &findings[..shown] {
        canvas.flow(&mut habits, canvas.figures(&lang.finding(finding)));
        canvas.flow(&mut habits, theme.muted(lang.advice_for(finding.habit)));
    }

    let mut inside = canvas.panel(area, strong(lang.result_title()));
    let air = u16::from(inside.height >= 12);
    inside.cut_top(air);
    canvas.center(
        inside.cut_top(1),
        theme.verdict(score.outcome(), lang.match_verdict(score.outcome(), name)),
    );
    canvas.center(inside.cut_top(1), theme.score(canvas.lang, name, score));
    if let Some(&round) = screen.shown_rounds().last() {
        let last =
            format!("{} {}", lang.both_moves(name, round), lang.verdict(round.outcome(), name));
        canvas.flow(&mut inside, Line::from(theme.muted(last)).centered());
    }
    draw_lead(canvas, inside.inset(0, air), screen.shown_rounds());
}

/// The player's lead above the line, and the CPU's below it.
pub fn draw_lead(canvas: &mut Canvas, mut area: Rect, rounds: &[Round]) {
    let mut score = Score::default();
    let lead_after = |round: &Round| {
        score.add(round.outcome());
        score.player as f64 - score.cpu as f64
    };
    let leads: Vec<f64> = rounds.iter().map(lead_after).collect();
    let (low, high) = leads
        .iter()
        .fold((-1.0_f64, 1.0_f64), |(low, high), &lead| (low.min(lead), high.max(lead)));

    let theme = canvas.theme;
    let mut labels = area.cut_left(format!("{}", high.max(-low)).len() as u16 + 2);
    labels.cut_right(1);
    canvas.right(labels.cut_top(1), theme.muted(format!("+{high}")));
    canvas.right(labels.cut_bottom(1), theme.muted(format!("−{}", -low)));
    if area.is_empty() || leads.is_empty() {
        return;
    }

    // Zero falls between two lines, so that without colour the chart still shows who leads.
    let lines = f64::from(area.height);
    let above = (lines * high / (high - low)).round().clamp(1.0, (lines - 1.0).max(1.0));
    let pixels_a_point =
        2.0 * (above / high).min((lines - above) / -low).max(lines / (high - low) / 2.0);
    canvas.put(area.x, area.y + above as u16 - 1, theme.faint("▁".repeat(area.width.into())));
    let columns = usize::from(area.width).min(4 * leads.len());
    canvas.pixels(area, |x, y| {
        let lead = *leads.get(((x + 1) * leads.len()).div_ceil(columns) - 1)?;
        let (reach, height) = ((lead.abs() * pixels_a_point).ceil(), 2.0 * above - y as f64 - 0.5);
        (height * lead > 0.0 && height.abs() < reach)
            .then(|| theme.color(if lead > 0.0 { LIT } else { RED }))
    });
}
