//! The player's record, a line a figure.

use std::io;

use super::console::Console;
use super::event::{Event, GamesJson, Json, TallyJson};
use crate::mastermind::Board;
use crate::mastermind::solver::Strategy;
use crate::play::{Answer, Opponent, Question};
use crate::store::{Stats, Tally};

pub fn stats(console: &mut Console) -> io::Result<()> {
    let stats = console.store.stats(console.context.today);
    console.tell_notices()?;
    let cost = match console.consult(&Question::Costs(stats.latest.iter().cloned().collect())) {
        Some(Answer::Costs(costs)) if !costs.is_empty() => {
            Some(costs.iter().sum::<f64>() / costs.len() as f64)
        }
        _ => None,
    };
    let json = |Tally { won, lost, tied }| TallyJson { won, lost, tied };
    let [random, learner] = stats.matches;
    console.emit(&Event::Stats {
        games: GamesJson {
            rps: random.games() + learner.games(),
            mastermind: stats.watched,
            crack: stats.cracked,
            duel: stats.duels.games(),
        },
        abandoned: stats.abandoned,
        random: json(random),
        learner: json(learner),
        duels: json(stats.duels),
        points: Json(stats.points),
        histogram: &stats.rows,
        uncracked: stats.uncracked,
        cost: cost.map(Json),
        streak: stats.streak,
        best_streak: stats.best_streak,
    })?;
    let lines = sentences(console, &stats, cost);
    console.say(&lines.join("\n"))
}

fn sentences(console: &mut Console, stats: &Stats, cost: Option<f64>) -> Vec<String> {
    let lang = console.lang();
    if stats.past.is_empty() {
        return vec![lang.no_games_yet()];
    }
    let tally =
        |label: String, tally: Tally| lang.tally_line(&label, tally.won, tally.lost, tally.tied);
    let against = |opponent| {
        tally(
            format!("{} ({})", lang.rps(), lang.opponent(opponent)),
            stats.matches[opponent as usize],
        )
    };
    let mut lines = Opponent::ALL.map(against).to_vec();
    lines.extend([
        tally(lang.duel(), stats.duels),
        lang.puzzles_line(stats.watched, stats.cracked, stats.abandoned),
        format!(
            "{}: {} {} - {} {}.",
            lang.points_title(),
            console.context.player(),
            stats.points.player,
            stats.points.cpu,
            lang.cpu()
        ),
        format!("{}: {}.", lang.streak_title(), lang.streak(stats.streak, stats.best_streak)),
    ]);
    let Some(cost) = cost else { return lines };
    lines.extend([lang.skill_line(cost, stats.latest.len()), format!("{}:", lang.rows_needed())]);
    if let Some(Answer::Analysis(best)) =
        console.consult(&Question::Analysis(Board::CLASSIC, Strategy::Best))
    {
        let count =
            |histogram: &[usize], rows: usize| histogram.get(rows - 1).copied().unwrap_or(0);
        let share = |rows| 100.0 * count(best.histogram(), rows) as f64 / best.secrets() as f64;
        lines.extend(
            (1..=best.worst().max(stats.rows.len()))
                .map(|rows| lang.rows_line(rows, count(&stats.rows, rows), share(rows))),
        );
    }
    lines.push(lang.uncracked_line(stats.uncracked));
    lines
}
