//! How each type reaches a message: as text, as a number, or as the key of a selector.

use std::cmp::Ordering;
use std::io::ErrorKind;
use std::path::Path;

use fluent_bundle::FluentValue;

use super::input::{AnswerWord, Word};
use super::reasoning::Key;
use super::{Hue, Lang, Preset, sanitize};
use crate::mastermind::puzzle::Lesson;
use crate::mastermind::reasoning::Rule;
use crate::mastermind::review::Verdict;
use crate::mastermind::solver::Strategy;
use crate::mastermind::{Code, Color};
use crate::play::{Aim, Mark, NamedBoard, Opponent};
use crate::rps::habits::{Habit, Step};
use crate::rps::{Move, Outcome};

/// Room for any path that a person would choose.
const PATH_COLUMNS: usize = 200;

/// An argument of a message.
pub trait Fact {
    fn value(&self, lang: Lang) -> FluentValue<'_>;
}

/// Implements [`Fact`] for each group of types, with a function of the value and the language.
macro_rules! facts {
    ($($($kind:ty),+ => |$fact:ident, $lang:pat_param| $value:expr;)+) => {$($(
        impl Fact for $kind {
            fn value(&self, $lang: Lang) -> FluentValue<'_> {
                let $fact = self;
                $value.into()
            }
        }
    )+)+};
}

facts! {
    str => |text, _| text;
    String => |text, _| text.as_str();
    u8, u16, usize => |number, _| *number;
    // Fluent's numbers are floats, which would round a seed.
    u64 => |number, _| number.to_string();
    bool => |yes, _| if *yes { "yes" } else { "no" };
    Path => |path, _| sanitize(&path.to_string_lossy(), PATH_COLUMNS);
    Code => |code, lang| lang.code(*code);
    Color => |color, lang| lang.color(*color);
    Aim, AnswerWord, Hue, Key, Lesson, Mark, Move, NamedBoard, Opponent, Ordering, Outcome, Preset, Rule,
    Step, Strategy, Verdict, Word => |variant, _| kebab_case(&format!("{variant:?}"));
    Habit => |habit, _| match habit {
        Habit::Favorite(_) => "favorite",
        Habit::Steps { after: None, step: Step::Same } => "repeats",
        Habit::Steps { after: None, .. } => "cycles",
        Habit::Steps { .. } => "reacts",
        Habit::Switches { .. } => "switches",
        Habit::Answers(_) => "answers",
        Habit::Follows { .. } => "follows",
    };
    ErrorKind => |kind, _| match kind {
        ErrorKind::NotFound => "missing",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "file",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "denied",
        _ => "other",
    };
    FluentValue<'_> => |value, _| value.clone();
}

impl<T: Fact + ?Sized> Fact for &T {
    fn value(&self, lang: Lang) -> FluentValue<'_> {
        T::value(self, lang)
    }
}

impl<T: Fact> Fact for Option<T> {
    fn value(&self, lang: Lang) -> FluentValue<'_> {
        self.as_ref().map_or("none".into(), |fact| fact.value(lang))
    }
}

/// `GiveUp` is `give-up`.
fn kebab_case(name: &str) -> String {
    let mut key = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !key.is_empty() {
            key.push('-');
        }
        key.push(letter.to_ascii_lowercase());
    }
    key
}
