//! The strategies, their reasons, and their results over every secret.

use super::Lang;
use super::Section;
use crate::mastermind::solver::{Analysis, Plan, Strategy};
use crate::mastermind::{Board, Split};

messages! {
    strategy(strategy: Strategy);
    strategy_status(strategy: Strategy);
    about_strategy(strategy: Strategy);

    only_one(split: &Split) => { guess: split.guess };
    settles_it(split: &Split) => { guess: split.guess };
    why_probe(split: &Split) => { guess: split.guess, codes: split.largest() };
    why_search(split: &Split) => { guess: split.guess, codes: split.largest() };
    why_knuth(split: &Split) => { guess: split.guess, codes: split.largest() };
    why_parts(split: &Split) => { guess: split.guess, groups: split.groups.len() };
    why_size(split: &Split) => |lang| {
        guess: split.guess, mean_left: lang.decimal(split.mean_left(), 1)
    };
    why_entropy(split: &Split) => { guess: split.guess, codes: split.largest() };
    why_first(split: &Split) => { guess: split.guess, before: split.before() };
    what_it_did(split: &Split) => {
        guess: split.guess, largest: split.largest(), codes: split.before()
    };

    lab;
    lab_pitch;
    lab_rules;
    lab_title(secrets: usize);
    too_many_codes(codes: usize, most: usize);
    waiting;
    mean;
    worst;
    total;
    guesses_on_average;
    hardest_title;
    hardest(analysis: &Analysis) => {
        opener: analysis.opener(), hardest: analysis.hardest(), guesses: analysis.worst()
    };

    analysis_title(plan: Plan, board: Board) => |lang| {
        id: plan.id(), codes: board.size(), board: lang.board_size(board)
    };
    analysis_totals(analysis: &Analysis) => |lang| {
        total: analysis.total(), mean: lang.decimal(analysis.mean(), 4), worst: analysis.worst()
    };
    proved;
    proved_most_cracked;
    unsolved(secrets: usize, rows: usize);
    may_take_hours;
    too_few_rows(rows: usize);
}

impl Lang {
    /// Why the solver played a guess; or, of a player's guess, what it could have done.
    pub fn why(self, split: &Split, strategy: Option<Strategy>) -> String {
        match strategy {
            None => self.what_it_did(split),
            _ if split.is_probe() => self.why_probe(split),
            _ if split.before() == 1 => self.only_one(split),
            _ if split.largest() == 1 && strategy != Some(Strategy::First) => {
                self.settles_it(split)
            }
            Some(Strategy::Logical | Strategy::Best) => self.why_search(split),
            Some(Strategy::Knuth) => self.why_knuth(split),
            Some(Strategy::Parts) => self.why_parts(split),
            Some(Strategy::Size) => self.why_size(split),
            Some(Strategy::Entropy) => self.why_entropy(split),
            Some(Strategy::First) => self.why_first(split),
        }
    }

    pub fn lab_help(self) -> Section {
        Section { title: self.lab(), body: self.lab_rules() }
    }
}
