//! The numbered menu.

use super::console::{Console, Prompt, Stop};
use crate::context;
use crate::play::{Journal, Setup};
use crate::text::quoted;

#[derive(Clone, Copy)]
enum Entry {
    Mode(Setup),
    Record,
    Continue,
}

pub fn offer(console: &mut Console) -> Result<(), Stop> {
    let lang = console.lang();
    console.say(&format!("recreo. {}.", lang.tagline()))?;
    loop {
        let today = context::today();
        console.context.today = today;
        console.context.leave_game();
        let modes = [
            Setup::RPS,
            Setup::WATCH,
            Setup::CRACK,
            Setup::Daily { day: today },
            Setup::DUEL,
            Setup::ASSIST,
        ];
        let mut entries = modes.map(|mode| (Entry::Mode(mode), lang.mode(mode))).to_vec();
        entries.push((Entry::Record, lang.record()));
        // It comes last, so that every other entry keeps its number.
        let unfinished = console.store.put_down(today);
        entries.extend(unfinished.map(|game| {
            (Entry::Continue, format!("{}: {}", lang.continue_game(), lang.progress(&game)))
        }));
        console.tell_notices()?;

        let list: Vec<String> =
            (1..).zip(&entries).map(|(number, (_, name))| format!("{number}. {name}")).collect();
        let help = [Setup::RPS, Setup::WATCH].map(|mode| lang.rules(mode)).concat();
        console.say(&list.join("\n"))?;
        let chosen = console.ask(
            &Prompt { question: lang.ask_menu(), help: &help, board: &|| list.join("\n") },
            |line| {
                let number = line.trim_end_matches('.').parse::<usize>().ok();
                let entry = number.and_then(|number| entries.get(number.checked_sub(1)?));
                entry
                    .map(|&(entry, _)| entry)
                    .ok_or_else(|| lang.not_on_menu(&quoted(lang, line), list.len()))
            },
        );
        match chosen {
            Err(Stop::InputEnded) => return Ok(()),
            Err(stop) => return Err(stop),
            Ok(Entry::Mode(setup)) => super::run(console, Some(Journal::new(setup)))?,
            Ok(Entry::Record) => super::stats(console)?,
            Ok(Entry::Continue) => {
                if let Some(begun) = console.store.resume(today) {
                    super::play(console, begun)?;
                }
            }
        }
    }
}
