//! `recreo habits`: the player's stored rounds taken together, or each game of a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::slice;

use super::failure::Failure;
use crate::line::{self, Console};
use crate::rps::transcript;

const MEGABYTES: u64 = 4;

pub fn in_store(console: &mut Console) -> io::Result<()> {
    let games = console.store.recent_rounds();
    console.tell_notices()?;
    let heading = console.lang().stored_rounds(games.iter().map(Vec::len).sum());
    line::habits(console, 1, &games, &heading)
}

pub fn in_file(console: &mut Console, path: &Path) -> Result<(), Failure> {
    let lang = console.lang();
    let bytes = read(console, path).map_err(|error| {
        Failure::Unanswerable(lang.cannot_read(path, &lang.cause(error.kind())))
    })?;
    if bytes.len() as u64 > MEGABYTES << 20 {
        return Err(Failure::Unanswerable(lang.file_too_large(MEGABYTES)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let games = transcript::parse(&text)
        .map_err(|bad| Failure::Unanswerable(lang.bad_token(bad.line, &bad.token)))?;

    for (number, game) in (1..).zip(&games) {
        line::habits(
            console,
            number,
            slice::from_ref(game),
            &lang.game_on_line(number, game.len()),
        )?;
    }
    if games.is_empty() {
        console.note(&lang.no_rounds())?;
    } else if games.len() > 1 && games.iter().all(|game| game.len() == 1) {
        console.note(&lang.a_line_is_a_game())?;
    }
    Ok(())
}

/// At most one byte past the limit.
fn read(console: &mut Console, path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(console.input())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take((MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
