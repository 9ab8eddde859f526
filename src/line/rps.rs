//! Rock-paper-scissors, a line a round.

use std::io;

use super::console::{Console, Prompt, Stop};
use super::event::{Event, Json, Thinking};
use super::habits::findings_json;
use crate::play::{Match, Reveal};
use crate::rps::Score;
use crate::text::input::{self, Word};

pub fn play(console: &mut Console, mut game: Match) -> Result<(), Stop> {
    let (lang, name, setup) = (console.lang(), console.context.player(), game.journal().setup);
    let mut help = lang.rules(setup);
    help[0].body += &format!("\n{}", lang.seal_command());
    console.say(&format!("{}. {}.", lang.rps(), lang.options(setup)))?;
    console.say(&format!("{} {}", lang.line_commands(), lang.seal_command()))?;
    console.say(&lang.scoreboard(&name, game.journal().score()))?;

    let mut opened = None;
    while let Some(seal) = game.journal().seal() {
        let (number, score) = (game.journal().rounds().len() + 1, game.journal().score());
        console.emit(&Event::Commit { round: number, sha256: seal.sha256() })?;
        let prompt = Prompt {
            question: lang.ask_move(number),
            help: &help,
            board: &|| lang.scoreboard(&name, score),
        };
        let read = |line: &str| match input::command(line) {
            Some((Word::Seal, "")) => Ok(None),
            _ => input::hand(lang, line).map(Some).map_err(|fault| lang.invalid_move(&fault)),
        };
        let hand = loop {
            match console.ask(&prompt, read)? {
                Some(hand) => break hand,
                None => console.note(&lang.seal_help(Some(seal), opened).body)?,
            }
        };
        if let Some(reveal) = game.play(hand) {
            console.keep(game.journal())?;
            tell_round(console, number, reveal, game.journal().score())?;
        }
        opened = Some(seal);
    }

    let (score, habits) = (game.journal().score(), game.habits());
    if let Some(findings) = &habits {
        console.say(&format!("{}:\n{}", lang.habits_title(), lang.findings(findings)))?;
    }
    let findings = habits.map(|findings| findings_json(lang, &findings));
    let end = Event::MatchEnd { result: Json(score.outcome()), score: Json(score), findings };
    Ok(console.tell(&end, &lang.match_result(&name, score))?)
}

fn tell_round(
    console: &mut Console,
    number: usize,
    Reveal { round, seal, pick }: Reveal,
    score: Score,
) -> io::Result<()> {
    let (lang, name) = (console.lang(), console.context.player());
    console.emit(&Event::Round {
        round: number,
        player: Json(round.player),
        cpu: Json(round.cpu),
        result: Json(round.outcome()),
        score: Json(score),
        reveal: seal.reveal(),
        thinking: pick.map(|pick| Thinking {
            expected: pick.expected.map(Json),
            message: lang.reason(&pick),
        }),
    })?;
    let verdict = lang.verdict(round.outcome(), &name);
    console.say(&format!("{} {} {verdict}", lang.both_moves(&name, round), lang.clash(round)))?;
    if let Some(pick) = pick {
        console.say(&lang.thinking_line(&pick))?;
    }
    console.say(&lang.scoreboard(&name, score))
}
