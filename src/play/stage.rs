//! Which mode plays a journal's next action. A duel is nothing more than this taking turns.

use super::{Action, Assist, Crack, Journal, Match, Puzzle, Setup, Watch};
use crate::dice::Dice;
use crate::mastermind::{Board, share};
use crate::rps::Round;

#[derive(Debug)]
pub enum Stage {
    Match(Box<Match>),
    /// The player is to hide a code.
    Hide(Journal),
    Watch(Watch),
    Crack(Crack),
    DuelResult(Journal),
    Assist(Assist),
    Lab(Board),
}

impl Stage {
    /// `past` is the player's earlier matches, for the learner.
    pub fn of(mut journal: Journal, past: &[Vec<Round>], dice: &mut Dice) -> Self {
        let setup = journal.setup;
        match setup {
            Setup::Rps { length, opponent } => {
                return Self::Match(Box::new(Match::new(journal, length, opponent, past, dice)));
            }
            Setup::Assist { board } => return Self::Assist(Assist::new(board)),
            Setup::Lab { board } => return Self::Lab(board),
            Setup::Duel { .. } if journal.is_over() => return Self::DuelResult(journal),
            _ => {}
        }
        if !journal.is_over() && journal.puzzles().last().is_none_or(Puzzle::is_over) {
            let secret = match setup {
                _ if setup.player_hides(journal.puzzles().len()) => return Self::Hide(journal),
                Setup::Daily { day } => share::daily_secret(day),
                _ => setup.board().random_code(&mut dice.split()),
            };
            journal.apply(Action::Hide(secret));
        }
        match journal.puzzles().last() {
            Some(puzzle) if !puzzle.player_hid && !puzzle.is_over() => {
                Self::Crack(Crack::new(journal))
            }
            _ => Self::Watch(Watch::new(journal, dice)),
        }
    }
}
