//! The steps of a proof, in words.

use std::cmp::Ordering;

use super::Lang;
use super::notes::capitalized;
use crate::mastermind::reasoning::{Cited, Fact, Rule, Step};
use crate::mastermind::{Code, Color};

/// A kind of key peg.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    Any,
    Placed,
    Misplaced,
}

/// A row's number, and how many key pegs of one kind it has.
#[derive(Clone, Copy)]
pub struct Keys {
    row: usize,
    key: Key,
    count: usize,
}

messages! {
    row_at_a_glance(rule: Rule, keys: Keys, pegs: &str) => {
        rule, pegs, row: keys.row, key: keys.key, count: keys.count
    };
    row_counted(step: &Step, keys: Keys, others: usize) => |lang| {
        others, row: keys.row, key: keys.key, count: keys.count,
        rule: step.rule, given: lang.facts(&step.given), finds: lang.finds(step),
        denied: lang.any_of(lang.denied(step)), color: subject(step),
    };
    whites_counted(step: &Step, keys: Keys, own: &[Fact], rest: &[Fact]) => |lang| {
        row: keys.row, key: keys.key, count: keys.count,
        rule: step.rule, given: lang.facts(own), others: lang.misplaced(rest), finds: lang.finds(step),
        denied: lang.any_of(lang.denied(step)),
    };
    too_many_whites(step: &Step, keys: Keys) => |lang| {
        row: keys.row, key: keys.key, count: keys.count, given: lang.misplaced(&step.given)
    };
    only_place(step: &Step, count: usize, color: Color, places: &str) => |lang| {
        count, places, given: lang.facts(&[Fact::AtLeast(count, color)]), finds: lang.finds(step)
    };
    code_counted(step: &Step) => |lang| {
        rule: step.rule, given: lang.facts(&step.given), finds: lang.finds(step),
        denied: lang.none_of(lang.denied(step)),
    };
    row_lacks(step: &Step, keys: Keys, lacking: usize) => |lang| {
        lacking, row: keys.row, key: keys.key, count: keys.count,
        rule: step.rule, given: lang.facts(&step.given), finds: lang.finds(step),
        denied: lang.any_of(lang.denied(step)),
    };
    rows_lack(first: usize, keys: Keys, lacking: usize) => {
        first, lacking, row: keys.row, key: keys.key, count: keys.count
    };
    colors_compared(old: Keys, new: Keys, taken: &str, put: &str) => {
        taken, put, first: old.row, row: new.row,
        key: new.key, count: new.count.abs_diff(old.count), change: change(old, new),
    };
    places_compared(old: Keys, new: Keys, places: &str) => {
        places, first: old.row, row: new.row,
        key: new.key, count: new.count.abs_diff(old.count), change: change(old, new),
    };
    therefore(step: &Step) => |lang| { given: lang.facts(&step.given), finds: lang.finds(step) };
    does_not_fit(given: &str);

    suppose(fact: Fact) => |lang| { fact: lang.facts(&[fact]) };
    supposition_fails(step: &Step) => |lang| { finds: lang.finds(step) };
    leaves(facts: &str);
    /// No rule applies, though more could be crossed out.
    no_rule_applies;
    nothing_to_cross;
}

impl Lang {
    /// The whole of a step, as one paragraph.
    pub fn step(self, step: &Step) -> String {
        self.step_lines(step).join(" ")
    }

    /// One line; or for a supposition, what is supposed, each link, and the conclusion.
    pub fn step_lines(self, step: &Step) -> Vec<String> {
        let opening = (step.supposition.iter())
            .map(|supposition| self.leaving(self.suppose(supposition.fact), &supposition.leaves));
        let links = step.chain().iter().map(|link| self.step(link));
        opening.chain(links).chain([self.leaving(self.grounds(step), &step.leaves)]).collect()
    }

    fn leaving(self, sentence: String, leaves: &[Fact]) -> String {
        let clauses = leaves.iter().filter_map(|&fact| match fact {
            Fact::Is(place, color) => Some(self.only_color_left(place, color)),
            Fact::AtMost(count, color) => Some(self.places_left(count, color)),
            _ => None,
        });
        capitalized(&match leaves {
            [] => sentence,
            _ => format!("{sentence} {}", self.leaves(&self.all_of(clauses))),
        })
    }

    fn grounds(self, step: &Step) -> String {
        match (step.rule, &step.rows[..]) {
            (Rule::Suppose, _) => self.supposition_fails(step),
            (_, &[old, new]) => self.two_rows(step, old, new),
            (_, &[cited]) => self.one_row(step, cited),
            _ => self.notes_alone(step),
        }
    }

    fn notes_alone(self, step: &Step) -> String {
        match (step.rule, step.given.last()) {
            (Rule::OnlyPlace, Some(&Fact::AtLeast(count, color))) => {
                self.only_place(step, count, color, &self.crossed_places(&step.given, color))
            }
            _ => self.code_counted(step),
        }
    }

    fn one_row(self, step: &Step, cited: Cited) -> String {
        use Rule::*;
        let (guess, keys) = (cited.row.guess, |key| Keys::of(cited, key));
        match step.rule {
            AllReds => self.row_at_a_glance(AllReds, keys(Key::Placed), &self.spelled(guess)),
            AllKeyPegs => {
                self.row_at_a_glance(AllKeyPegs, keys(Key::Any), &self.pegs_beyond(guess, None))
            }
            NoReds | RedsAccountedFor | RedsNeeded | TooManyReds | TooFewReds => {
                self.row_counted(step, keys(Key::Placed), 0)
            }
            WhiteIfPresent | WhiteIfMoved | WhiteIfElsewhere => {
                let (own, rest): (Vec<_>, Vec<_>) =
                    step.given.iter().partition(|fact| Some(fact.color()) == subject(step));
                self.whites_counted(step, keys(Key::Misplaced), &own, &rest)
            }
            TooManyWhites => self.too_many_whites(step, keys(Key::Misplaced)),
            RoomBesideRow | TooManyLacking => {
                let lacking = guess.pegs().len() - cited.row.key_pegs();
                self.row_lacks(step, keys(Key::Any), lacking)
            }
            _ => {
                let own = if let [Fact::AtLeast(count, _)] = step.finds[..] { count } else { 0 };
                self.row_counted(step, keys(Key::Any), cited.row.key_pegs().saturating_sub(own))
            }
        }
    }

    fn two_rows(self, step: &Step, old: Cited, new: Cited) -> String {
        let (had, has) = (old.row.guess, new.row.guess);
        let [old_keys, new_keys] = [old, new].map(|cited| Keys::of(cited, Key::Any));
        let seen = match step.rule {
            Rule::ColorsCompared => {
                let taken = self.pegs_beyond(had, Some(has));
                let put = self.pegs_beyond(has, Some(had));
                self.colors_compared(old_keys, new_keys, &taken, &put)
            }
            Rule::PlacesCompared => {
                let changed = (0..has.pegs().len()).filter(|&at| had.pegs()[at] != has.pegs()[at]);
                let places = self.all_of(changed.map(|place| self.in_place(place)));
                let [old, new] = [old, new].map(|cited| Keys::of(cited, Key::Placed));
                self.places_compared(old, new, &places)
            }
            _ => {
                let both = Keys { count: old_keys.count + new_keys.count, ..new_keys };
                self.rows_lack(old_keys.row, both, has.pegs().len() - both.count)
            }
        };
        format!("{seen} {}", self.conclusion(step))
    }

    fn conclusion(self, step: &Step) -> String {
        match self.facts(&step.given) {
            Some(given) if step.finds.is_empty() => self.does_not_fit(&given),
            _ => self.therefore(step),
        }
    }

    /// Given a blue, "at most one blue" is better said as "exactly one".
    fn finds(self, step: &Step) -> Option<String> {
        let met = step.given.iter().filter(|&&given| match given {
            Fact::AtLeast(count, color) => step.finds.contains(&Fact::AtMost(count, color)),
            Fact::AtMost(count, color) => step.finds.contains(&Fact::AtLeast(count, color)),
            _ => false,
        });
        self.facts(&step.finds.iter().chain(met).copied().collect::<Vec<_>>())
    }

    /// The pegs that a step rules out: "a blue", "two greens".
    fn denied(self, step: &Step) -> impl Iterator<Item = String> {
        step.finds.iter().filter_map(move |&fact| match !fact {
            Fact::AtLeast(count, color) => Some(self.pegs_of(count, color)),
            _ => None,
        })
    }

    /// The pegs that `code` has and `other` does not: "two blues and a second green".
    fn pegs_beyond(self, code: Code, other: Option<Code>) -> String {
        self.all_of((0..Color::COUNT).map(Color::nth).flat_map(|color| {
            match (other.map_or(0, |other| other.count(color)), code.count(color)) {
                (0, count @ 1..) => vec![self.pegs_of(count, color)],
                (shared, count) => (shared..count).map(|n| self.nth_peg(n + 1, color)).collect(),
            }
        }))
    }
}

impl Keys {
    fn of(Cited { index, row }: Cited, key: Key) -> Self {
        let count = match key {
            Key::Any => row.key_pegs(),
            Key::Placed => row.feedback.red.into(),
            Key::Misplaced => row.feedback.white.into(),
        };
        Self { row: index + 1, key, count }
    }
}

/// The colour of a step that is about one colour.
fn subject(step: &Step) -> Option<Color> {
    step.finds.first().map(|fact| fact.color())
}

fn change(old: Keys, new: Keys) -> &'static str {
    match new.count.cmp(&old.count) {
        Ordering::Greater => "gains",
        Ordering::Less => "loses",
        Ordering::Equal => "keeps",
    }
}
