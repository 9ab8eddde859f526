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

use self::menu::Entry;
use crate::play::{Activity, Assist, NewGame, OpenGame, Opening, Player, Recap, Stage};

pub fn run(console: &mut Console, opening: Opening) -> Result<(), Stop> {
    match opening {
        Opening::Menu => {
            console.say(&format!("recreo. {}.", console.lang().tagline()))?;
            loop {
                match menu::ask(console)? {
                    Entry::Play(activity) => run(console, Opening::Activity(activity))?,
                    Entry::Record => stats(console)?,
                    Entry::Continue => {
                        let resumed = console.store.resume(console.context.today);
                        resumed.map_or(Ok(()), |game| play(console, game))?;
                    }
                }
            }
        }
        Opening::Game(game) => {
            let game = console.store.begin(game, console.context.today);
            play(console, game)
        }
        Opening::Activity(Activity::Game(setup)) => run(console, Opening::Game(NewGame::of(setup))),
        Opening::Activity(Activity::Assist(board)) => assist::play(console, Assist::new(board)),
        // In lines, the lab is `recreo analyze`.
        Opening::Activity(Activity::Lab(_)) => Ok(()),
    }
}

/// Plays a game to its end.
fn play(console: &mut Console, mut game: OpenGame) -> Result<(), Stop> {
    let (lang, name) = (console.lang(), console.context.player(Some(&game.header)));
    let past = console.store.rounds_known_in(&game);
    loop {
        let stage = console.context.stage(game, &past);
        stage.game().map_or(Ok(()), |game| console.save(game))?;
        game = match stage {
            Stage::Match(stage) => return rps::play(console, *stage),
            Stage::Totals(duel) => {
                let score = duel.journal.score();
                let end = Event::Duel { score: Json(score), result: Json(score.outcome()) };
                return Ok(console.tell(&end, &lang.duel_result(&name, score))?);
            }
            Stage::Hide(stage) => {
                game = watch::hide(console, &stage)?;
                continue;
            }
            Stage::Watch(stage) => watch::play(console, stage)?,
            Stage::Crack(stage) => crack::play(console, stage)?,
        };
        tell_result(console, &game.recap())?;
        if !game.goes_on() {
            return Ok(());
        }
        console.say(&lang.scoreboard(&name, game.journal.score()))?;
    }
}

fn tell_result(console: &mut Console, recap: &Recap) -> io::Result<()> {
    let (lang, turn) = (console.lang(), recap.journal.last_turn());
    let hints = (turn.breaker == Player::Person).then_some(turn.hints);
    let end = Event::game_end(&turn.game, Some(turn.secret), hints);
    console.tell(&end, &lang.turn_result(recap).join(" "))?;
    lang.share_summary(recap).map_or(Ok(()), |summary| console.say(&summary))?;
    if turn.breaker == Player::Person && !turn.game.rows.is_empty() {
        console.say(&lang.review_offer(turn))?;
    }
    Ok(())
}
