//! Reads moves and codes as people type them.

mod names;

use std::sync::LazyLock;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use self::names::split_names;
use super::Lang;
use crate::mastermind::share::{self, ShareError};
use crate::mastermind::{Board, Code, CodeError, Color, Feedback, Row};
use crate::rps::Move;

/// A word that is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMove {
    pub word: String,
    pub nearest: Option<Move>,
}

/// The Spanish moves are valid in every language; the others only in their own.
pub fn hand(lang: Lang, text: &str) -> Result<Move, InvalidMove> {
    let names = |lang: Lang| Move::ALL.map(|hand| (lang.hand(hand), hand));
    let word = text.trim().to_lowercase();
    match [lang, Lang::Es].into_iter().flat_map(names).find(|(name, _)| *name == word) {
        Some((_, hand)) => Ok(hand),
        None => Err(InvalidMove {
            word: text.trim().to_owned(),
            nearest: nearest(&fold(&word), Lang::ALL.into_iter().flat_map(names)),
        }),
    }
}

/// Digits, or names in any language. Where there are separators, each token is one peg.
pub fn code(board: Board, text: &str) -> Result<Code, CodeError> {
    let tokens: Vec<&str> = text.split(is_separator).filter(|token| !token.is_empty()).collect();
    match tokens[..] {
        [digits] if digits.bytes().all(|byte| byte.is_ascii_digit()) => board.code(digits),
        _ => board
            .check(&tokens.iter().map(|token| color(board, token)).collect::<Result<Vec<_>, _>>()?),
    }
}

/// Why a text is no `GUESS=RED,WHITE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowError {
    Shape,
    Guess(CodeError),
}

pub fn row(board: Board, text: &str) -> Result<Row, RowError> {
    let (guess, answer) = text.split_once(['=', ':']).ok_or(RowError::Shape)?;
    let guess = code(board, guess).map_err(RowError::Guess)?;
    Ok(Row { guess, feedback: feedback(answer).ok_or(RowError::Shape)? })
}

/// How many pegs the guess of a row has, if a board can have that many.
pub fn pegs_in_row(text: &str) -> Option<usize> {
    let (guess, _) = text.split_once(['=', ':'])?;
    let fits = |board| code(board, guess).is_ok();
    Board::PEGS.into_iter().find(|&pegs| Board::new(pegs, Color::COUNT, 1, true).is_ok_and(fits))
}

/// Two digits, red then white.
pub fn feedback(text: &str) -> Option<Feedback> {
    let digits =
        text.chars().filter(|&letter| !is_separator(letter)).map(|digit| digit.to_digit(10));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [red, white] => Some(Feedback { red: red as u8, white: white as u8 }),
        _ => None,
    }
}

/// The code alone, or the whole result that a friend copied.
pub fn share_code(text: &str) -> Result<(Board, Code), ShareError> {
    let text = text
        .split_once("--code")
        .and_then(|(_, rest)| rest.split_whitespace().next())
        .unwrap_or(text);
    share::decode(text.chars().filter(|&letter| !is_separator(letter)))
}

/// Year, month and day. A shorter year could be a day, so it is refused.
pub fn date(text: &str) -> Option<Date> {
    let text = text.trim().replace(['/', '.'], "-");
    Date::strptime("%Y-%m-%d", &text).ok().filter(|_| text.find('-') == Some(4))
}

/// A command of line mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Board,
    Quit,
    Seal,
    Hint,
    GiveUp,
    Fix,
}

impl Word {
    pub const ALL: [Self; 7] =
        [Self::Help, Self::Board, Self::Quit, Self::Seal, Self::Hint, Self::GiveUp, Self::Fix];
}

/// The command, in any language, that is the whole line or its first word; and what follows it.
pub fn command(line: &str) -> Option<(Word, &str)> {
    static WORDS: LazyLock<Vec<(String, Word)>> =
        LazyLock::new(|| vocabulary(Word::ALL, Lang::spellings));
    let first = line.split_once(char::is_whitespace);
    [(line, "")].into_iter().chain(first).find_map(|(typed, rest)| {
        let typed = fold(typed);
        WORDS.iter().find(|(name, _)| *name == typed).map(|&(_, word)| (word, rest.trim()))
    })
}

/// One colour of the board, by its digit or its name.
pub fn color(board: Board, word: &str) -> Result<Color, CodeError> {
    let folded = fold(word);
    let by_digit = folded.parse().ok().and_then(Color::from_digit);
    let by_name = || color_names().find(|(name, _)| *name == folded).map(|(_, color)| color);
    match by_digit.or_else(by_name) {
        Some(color) if board.has(color) => Ok(color),
        Some(color) if by_digit.is_some() => Err(CodeError::OffBoard(color)),
        _ => {
            let on_board = color_names().filter(|&(_, color)| board.has(color));
            Err(CodeError::UnknownColor {
                word: word.to_owned(),
                nearest: nearest(&folded, on_board),
            })
        }
    }
}

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || [',', ';', '-', '–', '—'].contains(&letter)
}

/// Lower case, without accents.
pub fn fold(word: &str) -> String {
    word.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

/// All that stands for one peg of the board, folded: digits, and names in every language.
pub fn peg_names(board: Board) -> Vec<String> {
    let names = color_names().filter(|&(_, color)| board.has(color)).map(|(name, _)| name);
    names.chain(board.palette().map(|color| color.to_string())).collect()
}

fn color_names() -> impl Iterator<Item = (String, Color)> {
    static NAMES: LazyLock<Vec<(String, Color)>> = LazyLock::new(|| {
        let colors = || (0..Color::COUNT).map(Color::nth);
        [vocabulary(colors(), Lang::color), vocabulary(colors(), Lang::color_spellings)].concat()
    });
    NAMES.iter().cloned()
}

/// Each meaning's spellings in every language, folded. A message lists them between commas.
fn vocabulary<T: Copy>(
    meanings: impl IntoIterator<Item = T>,
    message: fn(Lang, T) -> String,
) -> Vec<(String, T)> {
    let mut words = Vec::new();
    for meaning in meanings {
        for list in Lang::ALL.map(|lang| message(lang, meaning)) {
            let spellings = list.split(',').map(str::trim).filter(|word| !word.is_empty());
            words.extend(spellings.map(|word| (fold(word), meaning)));
        }
    }
    words
}

/// What the most similar name stands for, if `word` could be a slip for it.
fn nearest<T>(word: &str, names: impl Iterator<Item = (String, T)>) -> Option<T> {
    names
        .map(|(name, meaning)| (strsim::osa_distance(word, &name), name.len(), meaning))
        .filter(|&(edits, letters, _)| edits <= letters / 3)
        .min_by_key(|&(edits, ..)| edits)
        .map(|(.., meaning)| meaning)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::Lang::{En, Es};

    fn classic(text: &str) -> Result<String, CodeError> {
        code(Board::CLASSIC, text).map(|code| code.to_string())
    }

    fn unknown(word: &str, nearest: Option<char>) -> Result<String, CodeError> {
        Err(CodeError::UnknownColor {
            word: word.into(),
            nearest: nearest.and_then(Color::from_digit),
        })
    }

    #[test]
    fn moves_are_read_in_any_case_with_spaces_around() {
        assert_eq!(hand(Es, "  PIEDRA "), Ok(Move::Rock));
        assert_eq!(hand(Es, "Papel\r\n"), Ok(Move::Paper));
        assert_eq!(
            [hand(En, "Scissors"), hand(En, "tijera")],
            [Ok(Move::Scissors), Ok(Move::Scissors)]
        );
    }

    #[test]
    fn other_words_are_invalid_and_get_a_suggestion_when_near() {
        let words = ["Roca", "rock", "tijeras", "pápel", "piedra papel", "1"];
        let near = [
            Some(Move::Rock),
            Some(Move::Rock),
            Some(Move::Scissors),
            Some(Move::Paper),
            None,
            None,
        ];
        assert_eq!(words.map(|word| hand(Es, word).unwrap_err().nearest), near);
    }

    #[test]
    fn accents_and_case_do_not_matter_in_colours() {
        assert_eq!(classic("Marrón marron MARRÓN marro\u{301}n").unwrap(), "5555");
    }

    #[test]
    fn a_colour_may_have_other_spellings() {
        let board = Board::new(4, 10, 14, true).unwrap();
        assert_eq!(
            ["gris", "grey", "Gray"].map(|name| color(board, name).ok()),
            [Some(Color::nth(9)); 3]
        );
        assert!(color(board, "").is_err());
    }

    #[test]
    fn commands_are_read_in_every_language() {
        assert_eq!(["AYUDA", "help", "?"].map(command), [Some((Word::Help, "")); 3]);
        assert_eq!(["rendirse", "giveup", "Give up"].map(command), [Some((Word::GiveUp, "")); 3]);
        assert_eq!(command("pista  11 22"), Some((Word::Hint, "11 22")));
        assert_eq!(["", "give", "hints"].map(command), [None; 3]);
    }

    #[test]
    fn a_wrong_code_names_its_fault() {
        assert_eq!(classic("azul verde"), Err(CodeError::WrongLength { given: 2, needed: 4 }));
        assert_eq!(classic("azul rojo verde negro"), unknown("rojo", None));
        assert_eq!(classic("azul morao verde negro"), unknown("morao", Some('6')));
        assert_eq!(classic("1 2 3 10"), unknown("10", None));
        assert_eq!(classic("1237"), Err(CodeError::OffBoard(Color::nth(6))));
    }

    #[test]
    fn suggestions_name_only_colours_of_the_board() {
        assert_eq!(classic("naranjo 1 1 1"), unknown("naranjo", None));
    }

    #[test]
    fn a_row_reads_the_same_however_it_is_spaced() {
        let rows = ["1122=1,0", "1 1 2 2 = 1 0", "yellow,yellow,green,green=10"]
            .map(|text| row(Board::CLASSIC, text));
        let clean =
            Row { guess: crate::mastermind::code("1122"), feedback: Feedback { red: 1, white: 0 } };
        assert_eq!(rows, [Ok(clean), Ok(clean), Ok(clean)]);
        assert_eq!(row(Board::CLASSIC, "1122=1"), Err(RowError::Shape));
    }

    #[test]
    fn only_real_and_unambiguous_dates_are_read() {
        let day = Some(jiff::civil::date(2027, 1, 5));
        assert_eq!(
            ["2027-01-05", "2027/1/5", "2027-02-29", "05-01-27"].map(date),
            [day, day, None, None]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(256))]

        #[test]
        fn every_spelling_of_a_code_reads_the_same(
            pegs in prop::collection::vec((0..10_usize, 0..4_usize, "[ ,;\t-]{1,3}"), 2..=6),
            lead in "[ ,;-]{0,2}",
        ) {
            let board = Board::new(pegs.len(), 10, 14, true).unwrap();
            let mut text = lead;
            for (index, spelling, separator) in &pegs {
                let color = Color::nth(*index);
                let (digit, spanish) = (color.to_string(), Es.color(color));
                text += &[digit, spanish.to_uppercase(), spanish, En.color(color)][*spelling];
                text += separator;
            }
            let meant = Code::from_fn(pegs.len(), |place| Color::nth(pegs[place].0));
            prop_assert_eq!(code(board, &text), Ok(meant));
        }

        #[test]
        fn any_text_is_a_code_or_a_short_harmless_message(text in "(?s).{0,60}") {
            if let Err(fault) = code(Board::CLASSIC, &text) {
                let message = Es.code_fault(Board::CLASSIC, &fault);
                prop_assert!(message.len() < 300 && !message.contains(char::is_control));
            }
        }
    }
}
