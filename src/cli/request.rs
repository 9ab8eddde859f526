//! Turns parsed arguments into checked values.

use std::path::PathBuf;

use clap::ArgMatches;
use clap_complete::Shell;

use crate::context::{Context, LangSources};
use crate::line::Format;
use crate::mastermind::solver::{Plan, Strategy};
use crate::mastermind::{Board, Code, Game, Row};
use crate::play::{Activity, Assist, Impossible, Length, NewGame, Opening, Opponent, Setup};
use crate::store::Settings;
use crate::text::{self, Lang, input};

#[derive(Debug)]
pub struct Request {
    pub task: Task,
    pub context: Context,
    /// Set where the arguments ask for line mode.
    pub format: Option<Format>,
}

#[derive(Debug)]
pub enum Task {
    Play(Opening),
    Share(Board, Code),
    Advise(Assist),
    Explain(Assist),
    Review(Game),
    Stats,
    Completions(Shell),
    Man,
    /// Of the games in a file, or with none of the stored ones.
    Habits {
        file: Option<PathBuf>,
        column: Option<String>,
    },
    Analyze {
        board: Board,
        plan: Plan,
        threads: Option<usize>,
        lists_games: bool,
    },
}

impl Request {
    /// Its error is the sentence for the player.
    pub fn read(
        matches: &ArgMatches,
        langs: LangSources,
        settings: Settings,
    ) -> Result<Self, String> {
        let (command, matches) = matches.subcommand().unwrap_or(("", matches));
        let arguments = Arguments { matches, lang: langs.choose(&settings) };
        let context = Context::new(langs, settings, arguments.get("seed"));
        let task = arguments.task(command, &context)?;
        let format = [("json", Format::Json), ("plain", Format::Plain)]
            .into_iter()
            .find_map(|(flag, format)| matches.get_flag(flag).then_some(format));
        Ok(Self { task, context, format })
    }
}

struct Arguments<'a> {
    matches: &'a ArgMatches,
    lang: Lang,
}

/// Each error is the sentence for the player.
impl Arguments<'_> {
    fn task(&self, command: &str, context: &Context) -> Result<Task, String> {
        let play = |setup, secret: Option<Code>| {
            let game = secret.map_or(NewGame::of(setup), |code| NewGame::with_secret(setup, code));
            let name = self.get::<String>("name").as_deref().and_then(text::name);
            Task::Play(Opening::Game(NewGame { name, ..game }))
        };
        let board = self.board(command)?;
        let strategy = || self.get("strategy").unwrap_or(Strategy::Best);
        Ok(match command {
            "rps" => play(
                Setup::Rps {
                    length: self.length(),
                    opponent: self.get("opponent").unwrap_or(Opponent::Random),
                },
                None,
            ),
            "mastermind" => {
                play(Setup::Watch { board, strategy: strategy() }, self.code(board, "secret")?)
            }
            "crack" if self.matches.contains_id("daily") => {
                play(Setup::Daily { day: self.get("daily").unwrap_or(context.today) }, None)
            }
            "crack" => match (self.code(board, "share")?, self.get::<String>("code")) {
                (Some(secret), _) => Task::Share(board, secret),
                (_, Some(share)) => {
                    let (board, secret) =
                        input::share_code(&share).map_err(|fault| self.lang.share_fault(fault))?;
                    play(Setup::Crack { board }, Some(secret))
                }
                _ => play(Setup::Crack { board }, None),
            },
            "duel" => play(
                Setup::Duel {
                    board,
                    strategy: strategy(),
                    games: self.get("games").unwrap_or(Setup::USUAL_GAMES),
                },
                None,
            ),
            "assist" if self.matches.contains_id("played") => Task::Advise(self.assisted(board)?),
            "assist" => Task::Play(Opening::Activity(Activity::Assist(board))),
            "explain" => Task::Explain(self.assisted(board)?),
            "review" => Task::Review(self.reviewed(board)?),
            "analyze" => Task::Analyze {
                board,
                plan: self.get("strategy").unwrap_or(Plan::Play(Strategy::Best)),
                threads: self.get("threads"),
                lists_games: self.matches.get_flag("games"),
            },
            "habits" => Task::Habits { file: self.get("file"), column: self.get("column") },
            "stats" => Task::Stats,
            "completions" => Task::Completions(self.get("shell").unwrap_or(Shell::Bash)),
            "man" => Task::Man,
            _ => Task::Play(Opening::Menu),
        })
    }

    /// `None` also where this command has no such argument.
    fn get<T: Clone + Send + Sync + 'static>(&self, id: &str) -> Option<T> {
        self.matches.try_get_one(id).ok()?.cloned()
    }

    /// The values of an argument that stands for at most this many rows.
    fn rows(&self, id: &str, most: usize) -> Result<Vec<&str>, String> {
        let rows = self.words(id);
        if rows.len() > most { Err(self.lang.too_many_rows(rows.len(), most)) } else { Ok(rows) }
    }

    fn words(&self, id: &str) -> Vec<&str> {
        self.matches.get_many::<String>(id).into_iter().flatten().map(String::as_str).collect()
    }

    fn length(&self) -> Length {
        let best_of = self.get("best-of").map(Length::BestOf);
        best_of.or(self.get("rounds").map(Length::Rounds)).unwrap_or(Length::CLASSIC)
    }

    fn board(&self, command: &str) -> Result<Board, String> {
        let classic = Board::CLASSIC;
        let (pegs, rows) = match command {
            "explain" => (input::pegs_in_row(self.words("played")[0]), *Board::ROWS.end()),
            _ => (None, classic.rows()),
        };
        let pegs = pegs.unwrap_or(classic.pegs());
        let [pegs, colors, rows] = [("pegs", pegs), ("colors", classic.colors()), ("rows", rows)]
            .map(|(id, usual)| self.get(id).unwrap_or(usual));
        // Each number is already in range, so only their combination can be wrong.
        Board::new(pegs, colors, rows, self.get("no-repeats") != Some(true))
            .map_err(|_| self.lang.too_few_colors(pegs))
    }

    fn code(&self, board: Board, id: &str) -> Result<Option<Code>, String> {
        let words = self.words(id);
        (!words.is_empty()).then(|| self.lang.read_code(board, &words.join(" "))).transpose()
    }

    fn assisted(&self, board: Board) -> Result<Assist, String> {
        let mut assist = Assist::new(board);
        for (index, text) in self.rows("played", board.rows())?.into_iter().enumerate() {
            let row = self.lang.read_row(board, text)?;
            assist.enter(index, row).map_err(|Impossible(row)| self.lang.impossible_answer(row))?;
        }
        Ok(assist)
    }

    fn reviewed(&self, board: Board) -> Result<Game, String> {
        let secret = self.lang.read_code(board, &self.words("secret").concat())?;
        let mut game = Game::new(board);
        for text in self.rows("guesses", *Board::ROWS.end())? {
            if game.is_solved() {
                return Err(self.lang.past_the_secret(game.rows.len()));
            }
            game.rows.push(Row::scored(self.lang.read_code(board, text)?, secret));
        }
        Ok(game)
    }
}
