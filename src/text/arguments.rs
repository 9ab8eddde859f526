//! `--help`, and wrong arguments.

use super::Lang::{En, Es};
use super::quoted;

sentences! {
    about {
        Es => "Piedra, papel o tijera y Mastermind en la terminal. Sin comando, abre el menú.";
        En => "Rock-paper-scissors and Mastermind in the terminal. With no command, opens the \
               menu.";
    }
    usage_heading { Es => "Uso"; En => "Usage"; }
    commands_heading { Es => "Comandos"; En => "Commands"; }
    arguments_heading { Es => "Argumentos"; En => "Arguments"; }
    options_heading { Es => "Opciones"; En => "Options"; }
    general_heading { Es => "Opciones generales"; En => "General options"; }
    command_value { Es => "COMANDO"; En => "COMMAND"; }
    options_value { Es => "OPCIONES"; En => "OPTIONS"; }
    name_value { Es => "NOMBRE"; En => "NAME"; }
    secret_value { Es => "SECRETO"; En => "SECRET"; }
    guess_value { Es => "INTENTO"; En => "GUESS"; }
    row_value { Es => "INTENTO=ROJAS,BLANCAS"; En => "GUESS=RED,WHITE"; }
    date_value { Es => "AAAA-MM-DD"; En => "YYYY-MM-DD"; }
    file_value { Es => "ARCHIVO"; En => "FILE"; }
    share_value { Es => "CLAVE"; En => "SHARE"; }

    about_help { Es => "Muestra esta ayuda"; En => "Show this help"; }
    about_version { Es => "Muestra la versión"; En => "Show the version"; }
    about_lang {
        Es => "Idioma (por defecto, el del sistema)";
        En => "Language (by default, the system's)";
    }
    about_seed {
        Es => "Semilla del azar, para repetir una partida";
        En => "Seed for chance, to repeat a game";
    }
    about_plain {
        Es => "Juega con líneas de texto, sin pantalla completa";
        En => "Play in lines of text, not full screen";
    }
    about_json {
        Es => "Juega con un objeto JSON por línea";
        En => "Play in one JSON object a line";
    }
    about_rps {
        Es => "Juega a piedra, papel o tijera contra la CPU";
        En => "Play rock-paper-scissors against the CPU";
    }
    about_best_of {
        Es => "Al mejor de N, impar hasta 99 (por defecto, 3)";
        En => "Best of N, an odd number up to 99 (default 3)";
    }
    about_rounds {
        Es => "N rondas, empates incluidos, hasta 100000";
        En => "N rounds, ties included, up to 100000";
    }
    about_name { Es => "Tu nombre en el marcador"; En => "Your name on the scoreboard"; }
    about_habits {
        Es => "Tus manías en piedra, papel o tijera";
        En => "Your habits at rock-paper-scissors";
    }
    about_habits_file {
        Es => "Una partida por línea, con rondas como RS PP SR (- es la entrada estándar); sin él, \
               tus partidas";
        En => "A game a line, in rounds such as RS PP SR (- is standard input); without it, your \
               own matches";
    }
    about_mastermind {
        Es => "Esconde un código y mira cómo lo descifra la máquina";
        En => "Hide a code, and watch the machine crack it";
    }
    about_secret {
        Es => "Cifras o colores: 3632, o azul morado azul verde";
        En => "Digits or colours: 3632, or blue purple blue green";
    }
    about_rows {
        Es => "Filas del tablero, de 1 a 20 (por defecto, 14)";
        En => "Rows on the board, 1 to 20 (default 14)";
    }
    about_pegs {
        Es => "Fichas del código, de 2 a 6 (por defecto, 4)";
        En => "Pegs in a code, 2 to 6 (default 4)";
    }
    about_colors {
        Es => "Colores, de 2 a 10 (por defecto, 6)";
        En => "Colours, 2 to 10 (default 6)";
    }
    about_no_repeats { Es => "Ningún código repite un color"; En => "No code repeats a colour"; }
    one_of(choices: &str, usual: &str) {
        Es => "{choices} (por defecto, {usual})";
        En => "{choices} (default {usual})";
    }
    about_crack { Es => "Descifra tú un código"; En => "Crack a code yourself"; }
    about_daily {
        Es => "El código de hoy, o el de esa fecha";
        En => "The code of today, or of that date";
    }
    about_code {
        Es => "El código que lleva una clave de reto";
        En => "The code that a share code carries";
    }
    about_share {
        Es => "Escribe la clave de reto de un secreto y termina";
        En => "Print the share code of a secret, and exit";
    }
    about_duel {
        Es => "Esconde y descifra por turnos contra la máquina";
        En => "Hide and crack in turn against the machine";
    }
    about_duel_games {
        Es => "Partidas, de 1 a 20 (por defecto, 2)";
        En => "Games, 1 to 20 (default 2)";
    }
    about_assist {
        Es => "Consejos para una partida en un tablero de verdad";
        En => "Advice for a game on a real board";
    }
    about_assist_rows {
        Es => "Las filas jugadas, como 1122=1,0: responde y termina";
        En => "The rows played, such as 1122=1,0: answers and exits";
    }
    about_review {
        Es => "Compara cada intento con el mejor";
        En => "Set each guess against the best one";
    }
    about_guesses {
        Es => "Los intentos, en orden; 20 como mucho";
        En => "The guesses, in order; 20 at most";
    }
    about_analyze {
        Es => "Prueba una estrategia contra todos los secretos";
        En => "Play a strategy against every secret";
    }
    about_stats { Es => "Tu historial"; En => "Your record"; }
    about_completions {
        Es => "Escribe el autocompletado para un intérprete";
        En => "Print the completions for a shell";
    }
    about_man { Es => "Escribe la página de manual"; En => "Print the manual page"; }
    about_threads {
        Es => "Hilos (por defecto, uno por procesador)";
        En => "Threads (by default, one a processor)";
    }
    about_all_games {
        Es => "Escribe cada partida en vez del resumen";
        En => "Print every game in place of the summary";
    }

    too_few_colors(pegs: usize) {
        Es => "Con --no-repeats y {pegs} fichas, --colors debe ser un número del {pegs} al 10.";
        En => "With --no-repeats and {pegs} pegs, --colors must be a number from {pegs} to 10.";
    }
    number_between(least: u64, most: u64) {
        Es => "un número del {least} al {most}";
        En => "a number from {least} to {most}";
    }
    odd_number_up_to(most: usize) {
        Es => "un número impar del 1 al {most}";
        En => "an odd number from 1 to {most}";
    }
    wrong_value(value: &str, flag: &str, valid: &str) {
        Es => "{} no vale para {flag}: usa {valid}.", quoted(Es, value);
        En => "{} is not valid for {flag}: use {valid}.", quoted(En, value);
    }
    missing_value(flag: &str) { Es => "Falta el valor de {flag}."; En => "{flag} needs a value."; }
    needless_value(flag: &str) { Es => "{flag} no lleva valor."; En => "{flag} takes no value."; }
    missing_argument(name: &str) {
        Es => "Falta el argumento {name}.";
        En => "The argument {name} is missing.";
    }
    conflict(one: &str, other: &str) {
        Es if one == other => "{one} aparece más de una vez.";
        Es => "{one} y {other} no pueden ir juntos.";
        En if one == other => "{one} is given more than once.";
        En => "{one} and {other} cannot be used together.";
    }
    unknown_argument(word: &str, nearest: Option<&str>) {
        Es if nearest.is_some() => "No conozco {}: ¿querías decir {}?",
            quoted(Es, word), nearest.unwrap_or_default();
        Es => "No conozco {}: --help muestra lo que puedes usar.", quoted(Es, word);
        En if nearest.is_some() => "{} is not known here: did you mean {}?",
            quoted(En, word), nearest.unwrap_or_default();
        En => "{} is not known here: --help lists what you can use.", quoted(En, word);
    }
    not_utf8 { Es => "Un argumento no es texto UTF-8."; En => "An argument is not UTF-8 text."; }
    wrong_arguments {
        Es => "Los argumentos no son válidos: --help muestra lo que puedes usar.";
        En => "The arguments are not valid: --help lists what you can use.";
    }
}
