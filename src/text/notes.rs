//! What is known about a code: facts as clauses, and the notes read out.

use super::Lang;
use super::common::start;
use crate::mastermind::reasoning::{Fact, Notes};
use crate::mastermind::{Code, Color};

messages! {
    color_plural(color: Color) => { number: color.index() + 1 };
    both(first: &str, last: &str) => { first, last, start: start(last) };
    both_clauses(first: &str, last: &str);
    neither(first: &str, last: &str) => { first, last, start: start(last) };

    some_pegs(count: usize, name: &str) => { count, name, start: start(name) };
    nth_peg(nth: usize, color: Color);
    at_least(count: usize, color: Color) => |lang| { count, pegs: lang.pegs_of(count, color) };
    at_most(count: usize, color: Color) => |lang| { count, name: lang.counted(count, color) };
    exactly(count: usize, color: Color) => |lang| { count, name: lang.counted(count, color) };
    there_are(count: usize, pegs: &str);
    there_is_no(colors: &str);

    in_place(place: usize) => |lang| { place: lang.place(place) };
    is_in(color: Color, places: &str);
    is_not_in(color: Color, places: &str);
    but_none_in(pegs: &str, places: &str);
    only_color_left(place: usize, color: Color) => |lang| { place: lang.place(place), color };
    places_left(count: usize, color: Color);

    place_is(place: &str, color: Color);
    place_can_be(place: &str, colors: &str);
    place_is_open(place: &str);
    counts_known(facts: &str);
}

impl Lang {
    /// The letter of a place, counted from 0.
    pub fn place(self, place: usize) -> String {
        char::from(b'A' + place as u8).into()
    }

    /// A line for each place, and one for what is known of how many pegs each colour has.
    pub fn notes(self, notes: &Notes) -> String {
        let board = notes.board();
        let mut lines: Vec<String> = (0..board.pegs())
            .map(|place| match (self.place(place), notes.sure(place)) {
                (name, Some(color)) => self.place_is(&name, color),
                (name, _) if notes.open(place).eq(board.palette()) => self.place_is_open(&name),
                (name, _) => self.place_can_be(&name, &self.any_of(notes.open(place))),
            })
            .collect();
        let counts: Vec<Fact> = board.palette().flat_map(|color| bounds(notes, color)).collect();
        if (0..board.pegs()).any(|place| notes.sure(place).is_none()) {
            lines.extend(self.facts(&counts).map(|facts| capitalized(&self.counts_known(&facts))));
        }
        lines.join("\n")
    }

    /// "there is a blue, there is no green and blue is not in A", unless there is nothing to say.
    pub(super) fn facts(self, facts: &[Fact]) -> Option<String> {
        let mut colors: Vec<Color> = facts.iter().map(|fact| fact.color()).collect();
        colors.sort();
        colors.dedup();
        let (absent, colors): (Vec<_>, Vec<_>) =
            colors.into_iter().partition(|&color| facts.contains(&Fact::AtMost(0, color)));

        let amounts: Vec<_> = colors.iter().flat_map(|&color| self.amounts(facts, color)).collect();
        let present = amounts.first().map(|&(count, _)| count).map(|count| {
            self.there_are(count, &self.all_of(amounts.into_iter().map(|(_, pegs)| pegs)))
        });
        let absent = (!absent.is_empty())
            .then(|| self.there_is_no(&self.none_of(absent.iter().map(|&gone| self.color(gone)))));
        let clauses: Vec<_> = present.into_iter().chain(absent).chain(self.cells(facts)).collect();
        let end = if facts.len() > clauses.len() { Self::both_clauses } else { Self::both };
        (!clauses.is_empty()).then(|| self.list(clauses, end))
    }

    /// "there is a blue but none in A", for facts that say of each colour just that.
    pub(super) fn misplaced(self, facts: &[Fact]) -> Option<String> {
        let present = facts.iter().filter_map(|&fact| match fact {
            Fact::AtLeast(count, color) => Some((count, color)),
            _ => None,
        });
        let (first, _) = present.clone().next()?;
        let items = present.map(|(count, color)| {
            self.but_none_in(&self.at_least(count, color), &self.crossed_places(facts, color))
        });
        Some(self.there_are(first, &self.list(items, Self::both_clauses)))
    }

    /// "A or B"
    pub(super) fn crossed_places(self, facts: &[Fact], color: Color) -> String {
        let places = (0..Code::MAX_PEGS).filter(|&at| facts.contains(&Fact::IsNot(at, color)));
        self.none_of(places.map(|place| self.in_place(place)))
    }

    /// What `facts` say of how many pegs a colour has, each with its number.
    fn amounts(self, facts: &[Fact], color: Color) -> Vec<(usize, String)> {
        let (mut least, mut most) = (None, None);
        for fact in facts.iter().filter(|fact| fact.color() == color) {
            match *fact {
                Fact::AtLeast(count, _) => least = least.max(Some(count)),
                Fact::AtMost(count, _) => most = Some(most.unwrap_or(count).min(count)),
                _ => {}
            }
        }
        match least {
            Some(count) if least == most => vec![(count, self.exactly(count, color))],
            _ => (least.map(|count| (count, self.at_least(count, color))).into_iter())
                .chain(most.map(|count| (count, self.at_most(count, color))))
                .collect(),
        }
    }

    /// Where each colour is and is not, from left to right.
    fn cells(self, facts: &[Fact]) -> impl Iterator<Item = String> {
        let mut cells: Vec<_> = facts.iter().filter_map(|&fact| cell(fact)).collect();
        cells.sort();
        std::iter::from_fn(move || {
            let &(is_out, _, color) = cells.first()?;
            let alike = cells.extract_if(.., |cell| (cell.0, cell.2) == (is_out, color));
            let places = alike.map(|(_, place, _)| self.in_place(place));
            Some(match is_out {
                true => self.is_not_in(color, &self.none_of(places)),
                false => self.is_in(color, &self.all_of(places)),
            })
        })
    }

    /// "a blue", "two blues"
    pub(super) fn pegs_of(self, count: usize, color: Color) -> String {
        self.some_pegs(count, &self.counted(count, color))
    }

    /// The name of a colour after a number.
    fn counted(self, count: usize, color: Color) -> String {
        if count == 1 { self.color(color) } else { self.color_plural(color) }
    }

    /// "a, b and c"
    pub fn all_of(self, items: impl IntoIterator<Item = String>) -> String {
        self.list(items, Self::both)
    }

    /// "a, b or c", after a "no".
    pub(super) fn none_of(self, items: impl IntoIterator<Item = String>) -> String {
        self.list(items, Self::neither)
    }
}

/// Whether the cell is crossed out, its place and its colour.
fn cell(fact: Fact) -> Option<(bool, usize, Color)> {
    match fact {
        Fact::Is(place, color) => Some((false, place, color)),
        Fact::IsNot(place, color) => Some((true, place, color)),
        _ => None,
    }
}

/// The bounds on a colour that its places and the board do not make obvious.
fn bounds(notes: &Notes, color: Color) -> impl Iterator<Item = Fact> {
    let (board, (least, most)) = (notes.board(), notes.count(color));
    let open = (0..board.pegs()).filter(|&place| notes.is_open(place, color)).count();
    let is_capped = most == least || (most < open && board.repeats());
    let least = (least > 0).then_some(Fact::AtLeast(least, color));
    least.into_iter().chain(is_capped.then_some(Fact::AtMost(most, color)))
}

/// With a capital at the start of each sentence, which a clause cannot know that it is.
pub(super) fn capitalized(text: &str) -> String {
    let sentence = |sentence: &str| {
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    text.split_inclusive(". ").map(sentence).collect()
}
