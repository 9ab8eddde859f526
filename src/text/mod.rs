//! Every sentence of the program in each language, and the words that players type.

/// Makes each entry a method of [`Lang`] that matches on the language and formats its arm, so a
/// missing translation is a compile error.
macro_rules! sentences {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($($argument:ident: $kind:ty),*))? {
            $($lang:ident $(if $guard:expr)? => $text:literal $(, $value:expr)*;)+
        }
    )+) => {
        impl $crate::text::Lang {$(
            $(#[$doc])*
            pub fn $name(self $($(, $argument: $kind)*)?) -> String {
                match self {
                    $(Self::$lang $(if $guard)? => format!($text $(, $value)*),)+
                }
            }
        )+}
    };
}

mod arguments;
mod assist;
mod crack;
mod harmless;
mod help;
pub mod input;
mod keys;
mod learner;
mod mastermind;
mod menu;
mod options;
mod review;
mod rps;
mod solver;
mod store;

pub use harmless::{harmless, name, quoted};
pub use help::Section;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    Es,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    pub fn id(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }

    /// The language of a locale such as `es-MX`, or English if recreo does not speak it.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_']).next().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|lang| language.eq_ignore_ascii_case(lang.id()))
            .unwrap_or(Self::En)
    }

    /// "a, b or c"
    pub fn any_of(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => self.either(&rest.join(", "), last),
            _ => items.concat(),
        }
    }
}

sentences! {
    either(first: &str, last: &str) {
        Es if last.starts_with(['o', '8']) || last == "11" => "{first} u {last}";
        Es => "{first} o {last}";
        En => "{first} or {last}";
    }
    decimal(value: f64, places: usize) {
        Es => "{}", format!("{value:.places$}").replace('.', ",");
        En => "{value:.places$}";
    }
    did_you_mean(word: &str) { Es => "¿Querías decir {word}?"; En => "Did you mean {word}?"; }
}

/// A number with its noun: "1 punto", "2 puntos".
fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_spanish_locales_get_spanish() {
        let langs = ["es", "es-MX", "ES_es", "est-EE", "en-US", "C", ""].map(Lang::of_locale);
        assert_eq!(langs.map(Lang::id), ["es", "es", "es", "en", "en", "en", "en"]);
    }

    #[test]
    fn spanish_or_becomes_u_before_the_sound_o() {
        assert_eq!(Lang::Es.any_of([1, 2, 3]), "1, 2 o 3");
        assert_eq!(Lang::Es.any_of([7, 8]), "7 u 8");
        assert_eq!(Lang::En.any_of([7]), "7");
    }
}
