//! The learner's thinking, the player's habits, and sealed moves.

use super::Lang;
use super::{Section, quoted};
use crate::play::Opponent;
use crate::rps::habits::{Finding, Habit, Step};
use crate::rps::learner::{Pick, Reason};
use crate::rps::{Move, Outcome, Seal};

messages! {
    opponent(opponent: Opponent);
    about_opponent(opponent: Opponent);
    i_expected;
    chance(hand: Move, chance: f64) => |lang| { hand, percent: lang.decimal(100.0 * chance, 0) };
    expectation(chances: &str, reason: &str);
    lead_title;

    too_early;
    same_sequence(length: usize, next: Move) => |lang| { length, next: lang.hand(next) };
    safe_throw(unlikely: Move, hand: Move) => |lang| {
        unlikely: lang.hand(unlikely), hand: lang.hand(hand)
    };
    no_clear_pattern;
    guarding;

    often_plays(hand: Move) => |lang| { hand: lang.hand(hand) };
    tends_to_step(after: Option<Outcome>, step: Step);
    tends_to_switch(after: Option<Outcome>);
    tends_to_answer(after: Option<Outcome>, step: Step);
    follows(last: Move, next: Move) => |lang| { last: lang.hand(last), next: lang.hand(next) };
    habit_count(habit: &str, times: usize, of: usize);

    habits_title;
    no_habits;
    too_few_rounds(needed: usize);
    advice_for(habit: Habit);
    game_on_line(game: usize, rounds: usize);
    stored_rounds(rounds: usize);
    edge(edge: f64) => |lang| { edge: lang.signed(edge) };
    no_rounds;
    a_line_is_a_game;
    bad_token(line: usize, token: &str) => |lang| { line, token: quoted(lang, token) };
    file_too_large(megabytes: u64);

    seal_word;
    fair_play;
    about_seals;
    seal_now(seal: Seal) => { hash: seal.sha256() };
    how_to_check(seal: Option<Seal>) => { opened: seal.is_some() };
    seal_placeholder;
    seal_command;
}

impl Lang {
    pub fn reason(self, pick: &Pick) -> String {
        match pick.reason {
            Reason::TooFewRounds => self.too_early(),
            Reason::Habit(finding) => self.finding(finding),
            Reason::Sequence { length, next } => self.same_sequence(length, next),
            Reason::Hedge { unlikely } => self.safe_throw(unlikely, pick.hand),
            Reason::Unclear => self.no_clear_pattern(),
            Reason::Guarding => self.guarding(),
        }
    }

    /// The three bars and the reason, as a sentence.
    pub fn thinking_line(self, pick: &Pick) -> String {
        let chances = Move::ALL.map(|hand| self.chance(hand, pick.expected[hand as usize]));
        self.expectation(&chances.join(", "), &self.reason(pick))
    }

    pub fn finding(self, Finding { habit, times, of }: Finding) -> String {
        let habit = match habit {
            Habit::Favorite(hand) => self.often_plays(hand),
            Habit::Steps { after, step } => self.tends_to_step(after, step),
            Habit::Switches { after } => self.tends_to_switch(after),
            Habit::Answers(step) => self.tends_to_answer(None, step),
            Habit::Follows { last, next } => self.follows(last, next),
        };
        self.habit_count(&habit, times, of)
    }

    /// Each habit with its advice, a line each.
    pub fn findings(self, findings: &[Finding]) -> String {
        let lines: Vec<_> = findings
            .iter()
            .map(|&found| format!("{} {}", self.finding(found), self.advice_for(found.habit)))
            .collect();
        if lines.is_empty() { self.no_habits() } else { lines.join("\n") }
    }

    /// Of this round's seal only the hash is told. `opened` is the last round's.
    pub fn seal_help(self, sealed: Option<Seal>, opened: Option<Seal>) -> Section {
        let mut lines = vec![self.about_seals()];
        lines.extend(sealed.map(|seal| self.seal_now(seal)));
        lines.push(self.how_to_check(opened));
        lines.push(format!(
            "printf %s {} | sha256sum",
            opened.map_or_else(|| self.seal_placeholder(), Seal::reveal)
        ));
        lines.extend(opened.map(Seal::sha256));
        Section { title: self.fair_play(), body: lines.join("\n") }
    }
}
