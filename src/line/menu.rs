//! The numbered menu.

use super::console::{Console, Prompt, Stop};
use crate::context::Start;
use crate::mastermind::Board;
use crate::rps::Length;
use crate::text::quoted;

pub fn offer(console: &mut Console) -> Result<(), Stop> {
    let lang = console.lang();
    let entries = [
        (lang.rps(), Start::Rps(Length::CLASSIC)),
        (lang.mastermind(), Start::Mastermind(Board::CLASSIC, None)),
    ];
    let list: Vec<String> =
        (1..).zip(&entries).map(|(number, (name, _))| format!("{number}. {name}")).collect();
    let prompt = Prompt {
        question: lang.ask_menu(),
        help: &[lang.rps_help(Length::CLASSIC), lang.watch_help(Board::CLASSIC)],
        board: &|| list.join("\n"),
    };
    console.say(&format!("recreo. {}.", lang.tagline()))?;
    loop {
        console.say(&list.join("\n"))?;
        let chosen = console.ask(&prompt, |line| {
            let number = line.trim_end_matches('.').parse::<usize>().ok();
            let entry = number.and_then(|number| entries.get(number.checked_sub(1)?));
            entry.ok_or_else(|| lang.not_on_menu(&quoted(lang, line), entries.len()))
        });
        match chosen {
            Err(Stop::InputEnded) => return Ok(()),
            chosen => super::run(chosen?.1.clone(), console)?,
        }
    }
}
