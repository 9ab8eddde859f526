//! The numbered menu.

use super::console::{Console, Prompt, Stop};
use crate::play::{Journal, Setup};
use crate::text::quoted;

pub fn offer(console: &mut Console) -> Result<(), Stop> {
    let lang = console.lang();
    console.say(&format!("recreo. {}.", lang.tagline()))?;
    loop {
        let daily = Setup::Daily { day: crate::context::today() };
        let modes = [Setup::RPS, Setup::WATCH, Setup::CRACK, daily, Setup::DUEL, Setup::ASSIST];
        let list: Vec<String> = (1..)
            .zip(modes)
            .map(|(number, mode)| format!("{number}. {}", lang.mode(mode)))
            .collect();
        let prompt = Prompt {
            question: lang.ask_menu(),
            help: &[Setup::RPS, Setup::WATCH].map(|mode| lang.rules(mode)).concat(),
            board: &|| list.join("\n"),
        };
        console.say(&list.join("\n"))?;
        let chosen = console.ask(&prompt, |line| {
            let number = line.trim_end_matches('.').parse::<usize>().ok();
            let mode = number.and_then(|number| modes.get(number.checked_sub(1)?));
            mode.ok_or_else(|| lang.not_on_menu(&quoted(lang, line), list.len()))
        });
        match chosen {
            Err(Stop::InputEnded) => return Ok(()),
            chosen => super::run(console, Some(Journal::new(*chosen?)))?,
        }
    }
}
