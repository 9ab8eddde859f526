//! Turns parsed arguments into checked values.

use clap::ArgMatches;

use super::Failure;
use crate::context::{Context, Start};
use crate::dice::Dice;
use crate::line::Format;
use crate::mastermind::{Board, Code};
use crate::rps::Length;
use crate::text::{self, Lang, input};

#[derive(Debug)]
pub struct Request {
    pub start: Start,
    pub context: Context,
    /// Set where the arguments ask for line mode.
    pub format: Option<Format>,
}

impl Request {
    pub fn read(matches: &ArgMatches, lang: Lang) -> Result<Self, Failure> {
        let (command, matches) = matches.subcommand().unwrap_or(("", matches));
        let arguments = Arguments { matches, lang };
        let start = match command {
            "rps" => Start::Rps(arguments.length()),
            "mastermind" => {
                let board = arguments.board()?;
                let words = arguments.words("secret");
                let secret = (!words.is_empty()).then(|| arguments.code(board, &words.join(" ")));
                Start::Mastermind(board, secret.transpose()?)
            }
            _ => Start::Menu,
        };
        let context = Context {
            lang,
            name: arguments.get::<String>("name").as_deref().and_then(text::name),
            dice: arguments.get("seed").map_or_else(Dice::unpredictable, Dice::seeded),
        };
        let format = [("json", Format::Json), ("plain", Format::Plain)]
            .into_iter()
            .find_map(|(flag, format)| matches.get_flag(flag).then_some(format));
        Ok(Self { start, context, format })
    }

    /// Reads a command line whose arguments are split by spaces.
    pub fn of_line(line: &str) -> Option<Self> {
        let arguments: Vec<_> =
            ["recreo"].into_iter().chain(line.split_whitespace()).map(Into::into).collect();
        let lang = super::command::lang_flag(&arguments).unwrap_or(Lang::En);
        Self::read(&super::command::build(lang).try_get_matches_from(arguments).ok()?, lang).ok()
    }
}

struct Arguments<'a> {
    matches: &'a ArgMatches,
    lang: Lang,
}

impl Arguments<'_> {
    /// `None` also where this command has no such argument.
    fn get<T: Clone + Send + Sync + 'static>(&self, id: &str) -> Option<T> {
        self.matches.try_get_one(id).ok()?.cloned()
    }

    fn words(&self, id: &str) -> Vec<&str> {
        self.matches.get_many::<String>(id).into_iter().flatten().map(String::as_str).collect()
    }

    fn length(&self) -> Length {
        let best_of = self.get("best-of").map(Length::BestOf);
        best_of.or(self.get("rounds").map(Length::Rounds)).unwrap_or(Length::CLASSIC)
    }

    fn board(&self) -> Result<Board, Failure> {
        let classic = Board::CLASSIC;
        let rows = self.get("rows").unwrap_or(classic.rows());
        Board::new(classic.pegs(), classic.colors(), rows, true)
            .map_err(|_| Failure::Usage(self.lang.wrong_arguments()))
    }

    fn code(&self, board: Board, text: &str) -> Result<Code, Failure> {
        input::code(board, text)
            .map_err(|fault| Failure::Usage(self.lang.code_fault(board, &fault)))
    }
}
