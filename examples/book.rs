//! Rebuilds the solver's opening book: `cargo run --release --example book`.

use std::{fs, io};

use recreo::internals::solver::{Cancel, write_book};

fn main() -> io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/book.txt");
    let book = write_book(&Cancel::default()).ok_or(io::ErrorKind::Interrupted)?;
    fs::write(path, &book)?;
    println!("Wrote {} positions to {path}.", book.lines().count());
    Ok(())
}
