//! Rock-paper-scissors, a line a round.

use super::console::{Console, Prompt, Stop};
use super::event::{Event, Json};
use crate::play::Match;
use crate::text::input;

pub fn play(console: &mut Console, mut game: Match) -> Result<(), Stop> {
    let (lang, name, length) = (console.lang(), console.context.player(), game.length());
    let help = [lang.rps_help(length)];
    console.say(&format!("{}. {}. {}", lang.rps(), lang.length(length), lang.line_commands()))?;
    console.say(&lang.scoreboard(&name, game.journal().score()))?;

    while !game.journal().is_over() {
        let number = game.journal().rounds().len() + 1;
        let prompt = Prompt {
            question: lang.ask_move(number),
            help: &help,
            board: &|| lang.scoreboard(&name, game.journal().score()),
        };
        let hand = console.ask(&prompt, |line| {
            input::hand(lang, line).map_err(|fault| lang.invalid_move(&fault))
        })?;
        let Some(round) = game.play(hand) else { break };

        console.emit(&Event::Round {
            round: number,
            player: Json(round.player),
            cpu: Json(round.cpu),
            result: Json(round.outcome()),
            score: Json(game.journal().score()),
        })?;
        let verdict = lang.verdict(round.outcome(), &name);
        console.say(&format!(
            "{} {} {verdict}",
            lang.both_moves(&name, round),
            lang.clash(round)
        ))?;
        console.say(&lang.scoreboard(&name, game.journal().score()))?;
    }
    let score = game.journal().score();
    let end = Event::MatchEnd { result: Json(score.outcome()), score: Json(score) };
    Ok(console.tell(&end, &lang.match_result(&name, score))?)
}
