//! Draws the record: totals and charts above, and past games below.

use ratatui::layout::Rect;

use super::Record;
use crate::play::{Opponent, Setup};
use crate::store::{Past, Tally};
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::theme::MUTED;
use crate::tui::widgets::{bars, peg};

/// The histogram's last bar takes in longer games, and those not cracked.
const BARS: usize = 8;

pub fn draw(screen: &Record, canvas: &mut Canvas, area: Rect, name: &str) {
    let lang = canvas.lang;
    let mut area = area.middle(104, 38);
    let mut top = area.cut_top(if area.height >= 20 { BARS as u16 + 4 } else { 9 });
    if top.width >= 76 && top.height > 9 {
        let inside = canvas.panel(top.cut_right(top.width / 2), strong(lang.rows_needed()));
        draw_histogram(screen, canvas, inside);
    }
    let inside = canvas.panel(top, strong(lang.totals_title()));
    draw_totals(screen, canvas, inside, name);

    let mut inside = canvas.panel(area, strong(lang.past_games()));
    if screen.stats.past.is_empty() {
        canvas.center(inside.middle(inside.width, 1), canvas.theme.muted(lang.no_games_yet()));
    }
    let shown = usize::from(inside.height);
    // The selection keeps one line from the bottom, so that the mouse can go on down the list.
    let first = (screen.selected + 2).min(screen.stats.past.len()).saturating_sub(shown);
    for (index, past) in screen.stats.past.iter().enumerate().skip(first).take(shown) {
        let line = inside.cut_top(1);
        canvas.clickable(line, Intent::Pick(index));
        draw_past(canvas, line, past, index == screen.selected, name);
    }
}

fn draw_totals(screen: &Record, canvas: &mut Canvas, mut area: Rect, name: &str) {
    let (theme, lang, stats) = (canvas.theme, canvas.lang, &screen.stats);
    canvas.right(area.cut_top(1), theme.muted(lang.tally_heading()));
    let matches = Opponent::ALL.map(|opponent| {
        (format!("{}: {}", lang.cpu(), lang.opponent(opponent)), stats.matches[opponent as usize])
    });
    for (label, Tally { won, lost, tied }) in
        matches.into_iter().chain([(lang.duel(), stats.duels)])
    {
        let line = area.cut_top(1);
        canvas.left(line, label);
        canvas.right(
            line,
            theme.accent(won.to_string())
                + theme.alarm(format!("{lost:8}"))
                + theme.muted(format!("{tied:7}")),
        );
    }
    area.cut_top(u16::from(area.height > 3));

    let games = stats.latest.len();
    let mean = match &screen.costs {
        _ if games == 0 => theme.muted("–"),
        Some(costs) => strong(lang.decimal(costs.iter().sum::<f64>() / games as f64, 2)),
        None => theme.accent(canvas.spinner),
    };
    let figures = [
        (lang.points_title(), theme.score(lang, name, stats.points)),
        (lang.streak_title(), canvas.figures(&lang.streak(stats.streak, stats.best_streak))),
        (lang.skill_title(games), mean.into()),
    ];
    for (label, figure) in figures {
        let line = area.cut_top(1);
        canvas.left(line, label);
        canvas.right(line, figure);
    }

    // Each game's cost, oldest first, once there are enough to show a trend.
    let costs = screen.costs.as_deref().filter(|costs| costs.len() >= 3).unwrap_or_default();
    let (pitch, pixels) =
        ((usize::from(area.width) / games.max(10)).max(1), 2.0 * f64::from(area.height));
    let highest = costs.iter().copied().fold(1.0, f64::max);
    canvas.pixels(area, |x, y| {
        let height = (costs.get(x / pitch)? / highest * pixels).ceil();
        let is_gap = pitch > 1 && x % pitch == pitch - 1;
        (!is_gap && pixels - (y as f64) <= height).then(|| theme.color(MUTED))
    });
}

fn draw_histogram(screen: &Record, canvas: &mut Canvas, mut area: Rect) {
    let (theme, lang, stats) = (canvas.theme, canvas.lang, &screen.stats);
    let mut labels = area.cut_left(6);
    labels.cut_top(1);
    canvas.left(labels.cut_bottom(1), theme.muted(lang.mean()));
    for rows in 1..=BARS {
        canvas.left(
            labels.cut_top(1),
            theme.muted(format!("{rows:3}{}", if rows == BARS { "+" } else { "" })),
        );
    }

    let mut own = bars::merged(&stats.rows, BARS);
    own[BARS - 1] += stats.uncracked;
    draw_side(canvas, area.cut_left(area.width / 2), lang.you(), &own, stats.mean_rows(), true);
    if let Some(solver) = &screen.solver {
        draw_side(
            canvas,
            area,
            lang.machine(),
            &bars::merged(solver.histogram(), BARS),
            Some(solver.mean()),
            false,
        );
    }
}

fn draw_side(
    canvas: &mut Canvas,
    mut area: Rect,
    title: String,
    histogram: &[usize],
    mean: Option<f64>,
    is_lit: bool,
) {
    area.cut_right(1);
    canvas.left(area.cut_top(1), strong(title));
    canvas.left(
        area.cut_bottom(1),
        mean.map_or(canvas.theme.muted("–"), |mean| strong(canvas.lang.decimal(mean, 2))),
    );
    bars::histogram(canvas, area, histogram, histogram.iter().copied().max().unwrap_or(1), is_lit);
}

fn draw_past(canvas: &mut Canvas, mut area: Rect, past: &Past, is_selected: bool, name: &str) {
    let (theme, lang, score) = (canvas.theme, canvas.lang, past.journal.score());
    canvas.left(area.cut_left(2), theme.accent(if is_selected { "►" } else { "" }));
    if area.width >= 70 {
        canvas.left(area.cut_left(12), theme.muted(past.date.to_string()));
    }
    let mode = lang.mode(past.setup);
    canvas.left(area.cut_left(24), if is_selected { theme.accent(mode) } else { mode.into() });

    match (past.journal.puzzles().last(), past.setup) {
        (Some(puzzle), _) => {
            if area.width >= 34 {
                let place = area.cut_left(14);
                canvas.left(place, peg::fitted_code(theme, puzzle.secret, place.width));
            }
            let outcome = match puzzle.game.is_solved() {
                _ if puzzle.player_hid => lang.hid_in(puzzle.game.rows.len()),
                true => lang.guesses(puzzle.game.rows.len()),
                false => lang.not_cracked(),
            };
            canvas.left(area, canvas.figures(&outcome));
        }
        (None, setup @ Setup::Rps { .. }) if area.width >= 50 => canvas.left(
            area,
            theme.score(lang, name, score) + theme.muted(format!(" · {}", lang.options(setup))),
        ),
        (None, _) => canvas.left(
            area,
            theme.verdict(score.outcome(), format!("{} - {}", score.player, score.cpu)),
        ),
    }
}
