//! The player's turn to crack a code: hints, the daily code, share codes and the duel.

use super::Lang;
use super::{Section, quoted};
use crate::mastermind::share::{self, ShareError};
use crate::mastermind::{Board, Code};
use crate::play::{Hint, Puzzle, Setup};
use crate::rps::{Outcome, Score};

messages! {
    crack;
    crack_pitch;
    crack_rules(board: Board) => { pegs: board.pegs(), guesses: board.rows() };
    your_turn_to_crack;
    crack_commands;
    ask_guess(number: usize, rows: usize);
    no_rows_yet;
    fill_the_row;
    ready_to_guess;
    repeated_guess(number: usize);
    hints_title;
    offer_count;
    offer_check;
    offer_advice;
    offer_to_fill;
    nothing_written;
    nothing_to_check;
    can_be_secret;
    ruled_out(number: usize);
    would_try;
    advice(guess: Code) => |lang| { guess: lang.spelled(guess) };
    leave_or_give_up;
    leave;
    give_up;
    play_on;

    you_cracked_it;
    you_gave_up;
    gave_up_result(secret: Code, hints: usize);
    cracked_result(secret: Code, guesses: usize, hints: usize);
    out_of_rows_result(secret: Code, hints: usize);
    with_hints(hints: usize);
    machine_scores(points: usize);
    sent_to_clipboard;

    daily;
    daily_pitch;
    practice;
    a_date;

    challenge;
    challenge_pitch;
    challenge_rules;
    ask_share_code;
    share_offer(share: &str);
    share_symbol(symbol: char) => |lang| { symbol: quoted(lang, &symbol.to_string()) };
    share_length(given: usize, needed: usize);
    share_mistyped;

    duel;
    duel_pitch;
    duel_rules;
    game_of(number: usize, games: usize);
    you_hid;
    cpu_hid;
    duel_verdict(outcome: Outcome, name: &str);
}

impl Lang {
    pub fn hint(self, hint: Hint) -> String {
        match hint {
            Hint::Remaining(codes) => self.left_line(codes),
            Hint::NothingWritten => self.nothing_written(),
            Hint::CanBeSecret => self.can_be_secret(),
            Hint::RuledOut(index) => self.ruled_out(index + 1),
        }
    }

    pub fn player_result(self, puzzle: &Puzzle) -> String {
        if puzzle.gave_up {
            self.gave_up_result(puzzle.secret, puzzle.hints)
        } else if puzzle.game.is_solved() {
            self.cracked_result(puzzle.secret, puzzle.game.rows.len(), puzzle.hints)
        } else {
            self.out_of_rows_result(puzzle.secret, puzzle.hints)
        }
    }

    pub fn share_fault(self, fault: ShareError) -> String {
        match fault {
            ShareError::Symbol(symbol) => self.share_symbol(symbol),
            ShareError::Length { given, needed } => self.share_length(given, needed),
            ShareError::Mistyped => self.share_mistyped(),
        }
    }

    /// A result to pass on. It shows the answers and no guess, so it spoils nothing.
    pub fn share_summary(self, setup: Setup, puzzle: &Puzzle, is_practice: bool) -> String {
        let game = &puzzle.game;
        let title = match setup {
            Setup::Daily { day } if is_practice => {
                format!("· {} · {day} ({})", self.daily(), self.practice())
            }
            Setup::Daily { day } => format!("· {} · {day}", self.daily()),
            _ => format!("crack --code {}", share::encode(game.board, puzzle.secret)),
        };
        let rows = if game.is_solved() { game.rows.len().to_string() } else { "X".to_owned() };
        let answers = game.rows.iter().map(|row| {
            let keys = "●".repeat(row.feedback.red.into()) + &"○".repeat(row.feedback.white.into());
            format!("{keys:·<0$}", game.board.pegs())
        });
        let answers = answers.collect::<Vec<_>>().join(" ");
        format!(
            "recreo {title}\n{rows}/{}, {}\n{answers}",
            game.board.rows(),
            self.with_hints(puzzle.hints)
        )
    }

    pub fn duel_result(self, name: &str, score: Score) -> String {
        format!("{} {}", self.duel_verdict(score.outcome(), name), self.scoreboard(name, score))
    }

    pub fn crack_help(self, board: Board) -> Section {
        Section {
            title: self.crack(),
            body: format!("{}\n{}", self.crack_rules(board), self.key_peg_rules()),
        }
    }

    pub fn duel_help(self) -> Section {
        Section { title: self.duel(), body: self.duel_rules() }
    }
}
