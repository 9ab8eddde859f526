//! What is remembered: unfinished games, the record, the settings, and trouble with their files.

use std::io::ErrorKind::{
    self, AlreadyExists, FileTooLarge, IsADirectory, NotADirectory, NotFound, PermissionDenied,
    QuotaExceeded, ReadOnlyFilesystem, StorageFull, Unsupported,
};
use std::path::Path;

use super::Lang::{self, En, Es};
use super::{Section, count, harmless};
use crate::play::{Journal, Setup};

sentences! {
    continue_game { Es => "Continuar"; En => "Continue"; }
    continue_pitch {
        Es => "Vuelve a la última partida que dejaste a medias.";
        En => "Go back to the last game that you left unfinished.";
    }

    record { Es => "Historial"; En => "Record"; }
    record_pitch {
        Es => "Tus resultados, tu racha y tus partidas para volver a verlas.";
        En => "Your results, your streak, and your games to watch again.";
    }
    record_rules {
        Es => "Los puntos son los de quien esconde un código. La racha cuenta los días seguidos en \
               que descifraste el código del día, a la primera y empezando en su fecha.\n\
               El coste son los intentos que pierdes en una partida frente al juego perfecto, en \
               tus últimas 20 del tablero clásico: cuanto menor, mejor.\n\
               Las barras de la máquina son las de su mejor estrategia contra todos los secretos.";
        En => "Points are those of a code's maker. The streak counts the days in a row on which \
               you cracked the daily code, at the first try and starting on its date.\n\
               Cost is the guesses that you lose in a game against perfect play, over your last 20 \
               on the classic board: the lower, the better.\n\
               The machine's bars are those of its best strategy against every secret.";
    }
    no_games_yet {
        Es => "Aún no has terminado ninguna partida.";
        En => "You have not finished a game yet.";
    }
    totals_title { Es => "Resumen"; En => "Totals"; }
    tally_heading { Es => "ganas pierdes empate"; En => "  won    lost   tied"; }
    tally_line(label: &str, won: usize, lost: usize, tied: usize) {
        Es => "{label}: {}, {} y {}.",
            count(won, "victoria", "victorias"), count(lost, "derrota", "derrotas"),
            count(tied, "empate", "empates");
        En => "{label}: {won} won, {lost} lost and {tied} tied.";
    }
    puzzles_line(watched: usize, cracked: usize, abandoned: usize) {
        Es => "Mastermind: escondiste el código en {} y te tocó descifrarlo en {cracked}. Partidas \
               abandonadas: {abandoned}.", Es.games(watched);
        En => "Mastermind: you hid the code in {} and had to crack it in {cracked}. Abandoned \
               games: {abandoned}.", En.games(watched);
    }
    points_title { Es => "Puntos"; En => "Points"; }
    streak_title { Es => "Racha diaria"; En => "Daily streak"; }
    streak(days: usize, best: usize) {
        Es => "{} (récord: {best})", count(days, "día", "días");
        En => "{} (best: {best})", count(days, "day", "days");
    }
    skill_title(games: usize) {
        Es => "Coste medio ({})", Es.games(games);
        En => "Mean cost ({})", En.games(games);
    }
    skill_line(cost: f64, games: usize) {
        Es => "Coste medio frente al juego perfecto, en {}: {} intentos.",
            Es.games(games), Es.decimal(cost, 2);
        En => "Mean cost against perfect play, over {}: {} guesses.",
            En.games(games), En.decimal(cost, 2);
    }
    rows_needed { Es => "Intentos en el tablero clásico"; En => "Guesses on the classic board"; }
    rows_line(rows: usize, player: usize, machine: f64) {
        Es => "En {}: tú, {}; la máquina, el {} % de los secretos.",
            Es.guesses(rows), count(player, "vez", "veces"), Es.decimal(machine, 1);
        En => "In {}: you, {}; the machine, {machine:.1}% of all secrets.",
            En.guesses(rows), count(player, "time", "times");
    }
    uncracked_line(games: usize) { Es => "Sin descifrar: {games}."; En => "Not cracked: {games}."; }
    you { Es => "tú"; En => "you"; }
    machine { Es => "máquina"; En => "machine"; }
    past_games { Es => "Partidas"; En => "Past games"; }
    hid_in(rows: usize) {
        Es => "aguantó {}", Es.guesses(rows);
        En => "held for {}", En.guesses(rows);
    }
    not_cracked { Es => "sin descifrar"; En => "not cracked"; }

    settings { Es => "Ajustes"; En => "Settings"; }
    settings_pitch {
        Es => "Tu nombre, el idioma, los colores y las animaciones.";
        En => "Your name, the language, the colours and the animations.";
    }
    settings_rules {
        Es => "Cada cambio se aplica y se guarda al momento. --lang y --name mandan sobre lo \
               guardado.";
        En => "Each change applies and is saved at once. --lang and --name outrank what is saved.";
    }
    name_setting { Es => "Nombre"; En => "Name"; }
    about_name_setting {
        Es => "Escribe el nombre que quieres ver en el marcador.";
        En => "Type the name that you want on the scoreboard.";
    }
    lang_setting { Es => "Idioma"; En => "Language"; }
    own_name { Es => "Español"; En => "English"; }
    automatic { Es => "Automático"; En => "Automatic"; }
    about_lang_setting {
        Es => "En automático se usa el idioma del sistema.";
        En => "Automatic follows the system's language.";
    }
    shade_setting { Es => "Fondo"; En => "Background"; }
    shade(shade: usize) {
        Es => "{}", ["Automático", "Oscuro", "Claro"][shade];
        En => "{}", ["Automatic", "Dark", "Light"][shade];
    }
    about_shade {
        Es => "En automático se usa el fondo de la terminal.";
        En => "Automatic follows the terminal's background.";
    }
    pace_setting { Es => "Animaciones"; En => "Animations"; }
    pace(pace: usize) {
        Es => "{}", ["Lentas", "Normales", "Rápidas", "Ninguna"][pace];
        En => "{}", ["Slow", "Normal", "Fast", "None"][pace];
    }
    about_pace {
        Es => "Sin animaciones ves el resultado al instante, y puedes retroceder paso a paso.";
        En => "With none you see each result at once, and can step back through it.";
    }
    erase_setting { Es => "Borrar todo"; En => "Erase everything"; }
    about_erase {
        Es => "Borra el historial, las partidas a medias y los ajustes.";
        En => "Erases the record, the unfinished games and the settings.";
    }
    erase_question {
        Es => "¿Borrar todo lo guardado? No se puede deshacer.";
        En => "Erase all that is stored? This cannot be undone.";
    }
    erase_choice(erases: bool) {
        Es if erases => "Borrar";
        Es => "Conservar";
        En if erases => "Erase";
        En => "Keep";
    }
    erased { Es => "Todo borrado."; En => "Everything is erased."; }

    not_being_saved { Es => "no se está guardando"; En => "not being saved"; }
    not_saved(path: &Path, cause: ErrorKind) {
        Es => "Esto no se está guardando en {}: {}.", shown(path), Es.cause(cause);
        En => "This is not being saved in {}: {}.", shown(path), En.cause(cause);
    }
    later_file(path: &Path) {
        Es => "{} es de una versión posterior de recreo, y lo dejo como está.", shown(path);
        En => "{} is from a later version of recreo, and is left as it is.", shown(path);
    }
    damaged_lines(path: &Path, lines: usize) {
        Es => "Hay {} en {}: se queda todo como está, y el resto cuenta.",
            count(lines, "línea dañada", "líneas dañadas"), shown(path);
        En => "{} has {}: nothing is removed, and the rest still counts.",
            shown(path), count(lines, "damaged line", "damaged lines");
    }
    set_aside(path: &Path) {
        Es => "Un archivo estaba dañado: su contenido se conserva en {}.", shown(path);
        En => "A file was damaged: what it held is kept in {}.", shown(path);
    }
    cannot_read(path: &Path, cause: ErrorKind) {
        Es => "No puedo leer {}: {}.", shown(path), Es.cause(cause);
        En => "Cannot read {}: {}.", shown(path), En.cause(cause);
    }
    /// The system's own words are English, so the usual causes have ours.
    cause(kind: ErrorKind) {
        Es if kind == NotFound => "no existe";
        Es if kind == Unsupported => "es de una versión posterior de recreo";
        Es if kind == IsADirectory => "es una carpeta";
        Es if matches!(kind, NotADirectory | AlreadyExists) => "hay un archivo en vez de carpeta";
        Es if matches!(kind, StorageFull | QuotaExceeded | FileTooLarge) => "no queda espacio";
        Es if matches!(kind, PermissionDenied | ReadOnlyFilesystem) => "no hay permiso";
        Es => "{kind}";
        En if kind == NotFound => "it does not exist";
        En if kind == IsADirectory => "it is a folder";
        En if kind == Unsupported => "it is from a later version of recreo";
        En if matches!(kind, NotADirectory | AlreadyExists) => "a file is in the folder's place";
        En => "{kind}";
    }
}

fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy(), 200)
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
