//! The menu, and what surrounds every game.

sentences! {
    tagline {
        Es => "Dos juegos y una máquina que piensa en voz alta";
        En => "Two games, and a machine that thinks out loud";
    }
    rps_pitch {
        Es => "Tú contra la CPU, ronda a ronda y con marcador en directo.";
        En => "You against the CPU, round by round, with a live score.";
    }
    mastermind_pitch {
        Es => "Esconde un código de colores y mira cómo la máquina lo descifra.";
        En => "Hide a code of colours, and watch the machine crack it.";
    }
    and_also { Es => "y además"; En => "and also"; }
    too_small(columns: u16, rows: u16) {
        Es => "Agranda la ventana a {columns}×{rows}";
        En => "Enlarge the window to {columns}×{rows}";
    }

    ask_menu { Es => "Escribe un número, o salir."; En => "Type a number, or quit."; }
    not_on_menu(typed: &str, entries: usize) {
        Es => "Opción inválida: {typed}. Escribe un número del 1 al {entries}.";
        En => "Invalid option: {typed}. Type a number from 1 to {entries}.";
    }
    line_too_long(bytes: usize) {
        Es => "Opción inválida: la línea pasa de {bytes} bytes.";
        En => "Invalid option: the line is over {bytes} bytes long.";
    }
    input_ended {
        Es => "La entrada terminó antes de acabar la partida.";
        En => "The input ended before the game did.";
    }
    io_failed(cause: &str) {
        Es => "Falló la entrada o la salida: {cause}.";
        En => "Input or output failed: {cause}.";
    }
}
