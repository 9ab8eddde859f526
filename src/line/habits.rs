//! A player's habits, and how the learner would have fared against them.

use std::io;

use super::console::Console;
use super::event::{Event, FindingJson, Json};
use crate::rps::habits::{self, Finding, Habit, Habits, Step};
use crate::rps::{Round, learner};
use crate::text::Lang;

/// Reports on `games` taken together, as number `number`, under a heading.
pub fn habits(
    console: &mut Console,
    number: usize,
    games: &[Vec<Round>],
    heading: &str,
) -> io::Result<()> {
    let lang = console.lang();
    let (mut picks, mut lead) = (String::new(), 0.0);
    for game in games {
        let replay = learner::replay(game, &mut console.context.dice.split());
        picks.extend(replay.picks.iter().map(|pick| pick.letter()));
        lead += replay.edge * game.len() as f64;
    }
    let (rounds, edge) = (picks.len(), lead / picks.len().max(1) as f64);
    let (findings, message) = match habits::find(games) {
        Habits::Found(findings) => (findings, None),
        Habits::TooFewRounds { needed } => (Vec::new(), Some(lang.too_few_rounds(needed))),
    };
    let report = message
        .clone()
        .unwrap_or_else(|| format!("{}\n{}", lang.findings(&findings), lang.edge(edge)));
    let event = Event::Habits {
        game: number,
        rounds,
        picks,
        edge: Json(edge),
        findings: findings_json(lang, &findings),
        message,
    };
    console.tell(&event, &format!("{heading}\n{report}"))
}

pub fn findings_json(lang: Lang, findings: &[Finding]) -> Vec<FindingJson> {
    let json = |&finding: &Finding| {
        let (habit, after, moves) = match finding.habit {
            Habit::Favorite(hand) => ("favorite", None, vec![hand]),
            Habit::Steps { after, step: Step::Same } => ("repeats", after, Vec::new()),
            Habit::Steps { after, step: Step::Up } => ("cycles_up", after, Vec::new()),
            Habit::Steps { after, step: Step::Down } => ("cycles_down", after, Vec::new()),
            Habit::Switches { after } => ("switches", after, Vec::new()),
            Habit::Answers(Step::Same) => ("copies_opponent", None, Vec::new()),
            Habit::Answers(Step::Up) => ("beats_opponent", None, Vec::new()),
            Habit::Answers(Step::Down) => ("loses_to_opponent", None, Vec::new()),
            Habit::Follows { last, next } => ("follows", None, vec![last, next]),
        };
        let Finding { times, of, .. } = finding;
        let moves = moves.into_iter().map(Json).collect();
        FindingJson {
            habit,
            after: after.map(Json),
            moves,
            times,
            of,
            message: lang.findings(&[finding]),
        }
    };
    findings.iter().map(json).collect()
}
