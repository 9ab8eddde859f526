//! The games as lines of text or JSON, for screen readers, dumb terminals and programs.

mod assist;
mod console;
mod crack;
mod event;
mod explain;
mod habits;
mod menu;
mod review;
mod rps;
mod stats;
mod watch;

use std::io;

pub use assist::advise;
pub use console::{Console, Format, Stop};
pub use event::{Event, Json};
pub use explain::explain;
pub use habits::habits;
pub use review::review;
pub use stats::stats;

use crate::play::{Journal, Puzzle, Setup, Stage};
use crate::store::Begun;

/// Plays a game to its end, or with none offers the menu.
pub fn run(console: &mut Console, journal: Option<Journal>) -> Result<(), Stop> {
    let Some(journal) = journal else { return menu::offer(console) };
    let begun = console.store.begin(journal, console.context.name.clone(), console.context.today);
    play(console, begun)
}

fn play(console: &mut Console, begun: Begun) -> Result<(), Stop> {
    console.tell_notices()?;
    let mut journal = console.context.adopt(begun);
    let (lang, name) = (console.lang(), console.context.player());
    loop {
        journal = match console.context.stage(journal) {
            Stage::Match(game) => return rps::play(console, *game),
            Stage::Assist(assist) => return assist::play(console, assist),
            // In lines, the lab is `recreo analyze`.
            Stage::Lab(_) => return Ok(()),
            Stage::DuelResult(duel) => {
                let score = duel.score();
                let end = Event::Duel { score: Json(score), result: Json(score.outcome()) };
                return Ok(console.tell(&end, &lang.duel_result(&name, score))?);
            }
            Stage::Hide(journal) => watch::hide(console, journal)?,
            Stage::Watch(watch) => watch::play(console, watch)?,
            Stage::Crack(crack) => crack::play(console, crack)?,
        };
        let Some(puzzle) = journal.puzzles().last().filter(|puzzle| puzzle.is_over()) else {
            continue;
        };
        tell_result(console, journal.setup, puzzle)?;
        match journal.setup {
            Setup::Duel { .. } => console.say(&lang.scoreboard(&name, journal.score()))?,
            _ => return Ok(()),
        }
    }
}

fn tell_result(console: &mut Console, setup: Setup, puzzle: &Puzzle) -> io::Result<()> {
    let (lang, hints) = (console.lang(), (!puzzle.player_hid).then_some(puzzle.hints));
    let end = Event::game_end(&puzzle.game, Some(puzzle.secret), hints);
    console.tell(&end, &lang.puzzle_result(puzzle).join(" "))?;
    if !puzzle.player_hid && !puzzle.game.rows.is_empty() {
        console.say(&lang.share_summary(setup, puzzle, console.context.is_practice))?;
        console.say(&lang.review_offer(puzzle))?;
    }
    Ok(())
}
