//! What is remembered: unfinished games, the record, the settings, and trouble with their files.

use std::io::ErrorKind;
use std::path::Path;

use super::Lang;
use super::Section;
use crate::play::{Journal, Setup};

messages! {
    continue_game;
    continue_pitch;

    record;
    record_pitch;
    record_rules;
    no_games_yet;
    totals_title;
    tally_heading;
    tally_line(label: &str, won: usize, lost: usize, tied: usize);
    puzzles_line(watched: usize, cracked: usize, abandoned: usize) => {
        games: watched, cracked, abandoned
    };
    points_title;
    streak_title;
    streak(days: usize, best: usize);
    skill_title(games: usize);
    skill_line(cost: f64, games: usize) => |lang| { games, cost: lang.decimal(cost, 2) };
    rows_needed;
    rows_line(rows: usize, player: usize, machine: f64) => |lang| {
        guesses: rows, player, machine: lang.decimal(machine, 1)
    };
    uncracked_line(games: usize);
    you;
    machine;
    past_games;
    hid_in(rows: usize) => { guesses: rows };
    not_cracked;

    settings;
    settings_pitch;
    settings_rules;
    name_setting;
    about_name_setting;
    lang_setting;
    own_name;
    automatic;
    about_lang_setting;
    shade_setting;
    automatic_shade;
    dark_shade;
    light_shade;
    about_shade;
    pace_setting;
    slow_pace;
    normal_pace;
    fast_pace;
    no_pace;
    about_pace;
    erase_setting;
    about_erase;
    erase_question;
    erase_choice(erases: bool);
    erased;

    not_being_saved;
    not_saved(path: &Path, cause: ErrorKind) => |lang| { path, cause: lang.cause(cause) };
    later_file(path: &Path);
    damaged_lines(path: &Path, lines: usize);
    set_aside(path: &Path);
    cannot_read(path: &Path, cause: ErrorKind) => |lang| { path, cause: lang.cause(cause) };
    cause(kind: ErrorKind) => { kind, system: kind.to_string() };
}

impl Lang {
    /// Where an unfinished game stands.
    pub fn progress(self, journal: &Journal) -> String {
        let score = journal.score();
        let standing = match (journal.setup, journal.puzzles().last()) {
            (Setup::Rps { .. } | Setup::Duel { .. }, _) | (_, None) => {
                format!("{} - {}", score.player, score.cpu)
            }
            (_, Some(puzzle)) => {
                self.guess_of(puzzle.game.rows.len() + 1, puzzle.game.board.rows())
            }
        };
        format!("{} · {standing}", self.mode(journal.setup))
    }

    pub fn record_help(self) -> Section {
        Section { title: self.record(), body: self.record_rules() }
    }

    pub fn settings_help(self) -> Section {
        Section { title: self.settings(), body: self.settings_rules() }
    }
}
