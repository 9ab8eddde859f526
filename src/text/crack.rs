//! The player's turn to crack a code: hints, the daily code, share codes and the duel.

use super::Lang::{self, En, Es};
use super::{Section, count, quoted};
use crate::mastermind::share::{self, ShareError};
use crate::mastermind::{Board, Code};
use crate::play::{Hint, Puzzle, Setup};
use crate::rps::{Outcome, Score};

sentences! {
    crack { Es => "Descifra tú"; En => "Crack it"; }
    crack_pitch {
        Es => "La máquina esconde el código y te toca a ti, con pistas y revisión.";
        En => "The machine hides the code and it is your turn, with hints and a review.";
    }
    crack_rules(board: Board) {
        Es => "Hay un código secreto de {} fichas y tienes {} para descifrarlo. Si te rindes, \
               cuentan todas las filas.\n\
               En cada fila puedes pedir tres pistas: cuántos códigos quedan, si lo que escribes \
               puede ser el secreto y qué probaría la máquina.",
            board.pegs(), Es.guesses(board.rows());
        En => "There is a secret code of {} pegs, and you have {} to crack it. Giving up counts as \
               all the rows.\n\
               On each row you can ask for three hints: how many codes remain, whether what you \
               are writing can be the secret, and what the machine would try.",
            board.pegs(), En.guesses(board.rows());
    }
    your_turn_to_crack {
        Es => "Te toca: descifra mi código secreto.";
        En => "Your turn: crack my secret code.";
    }
    crack_commands {
        Es => "Escribe «pista» para pedir una, «pista» y un código para comprobarlo, o «rendirse».";
        En => "Type \"hint\" for a hint, \"hint\" and a code to check that code, or \"giveup\".";
    }
    ask_guess(number: usize, rows: usize) {
        Es => "Intento {number} de {rows}. ¿Qué pruebas?";
        En => "Guess {number} of {rows}. What do you try?";
    }
    no_rows_yet { Es => "Aún no hay ninguna fila."; En => "No row has been played yet."; }
    fill_the_row {
        Es => "Llena la fila con números o nombres de colores, y pruébala con Enter.";
        En => "Fill the row with numbers or colour names, and try it with Enter.";
    }
    ready_to_guess {
        Es => "Pulsa Enter para probar esta fila.";
        En => "Press Enter to try this row.";
    }
    repeated_guess(number: usize) {
        Es => "Ya probaste ese código en la fila {number}: cambia alguna ficha.";
        En => "You already tried that code in row {number}: change a peg.";
    }
    hints_title { Es => "Pistas"; En => "Hints"; }
    hint_offer(step: usize) {
        Es => "Tab: {}", [
            "cuántos códigos quedan",
            "si tu fila puede ser el secreto",
            "qué probaría la máquina",
            "ponerlo en tu fila",
        ][step];
        En => "Tab: {}", [
            "how many codes remain",
            "whether your row can be the secret",
            "what the machine would try",
            "put it in your row",
        ][step];
    }
    nothing_written {
        Es => "Escribe tu fila y te diré si encaja.";
        En => "Write your row, and I will say if it fits.";
    }
    nothing_to_check {
        Es => "Escribe pista y un código, y te diré si puede ser el secreto.";
        En => "Type hint and a code, and I will say if it can be the secret.";
    }
    can_be_secret { Es => "Tu fila puede ser el secreto."; En => "Your row can be the secret."; }
    ruled_out(number: usize) {
        Es => "No puede ser: lo descarta la fila {number}.";
        En => "It cannot be the secret: row {number} rules it out.";
    }
    would_try { Es => "Yo probaría"; En => "I would try"; }
    leave_or_give_up {
        Es => "¿Dejas la partida? Si sales, queda guardada.";
        En => "Leave this game? It will be kept for you.";
    }
    leave_choice(choice: usize) {
        Es => "{}", ["Salir", "Rendirme", "Seguir"][choice];
        En => "{}", ["Leave", "Give up", "Play on"][choice];
    }

    you_cracked_it { Es => "¡Lo descifraste!"; En => "You cracked it!"; }
    you_gave_up { Es => "Te rendiste"; En => "You gave up"; }
    player_result(puzzle: &Puzzle) {
        Es if puzzle.gave_up =>
            "El código secreto era {}. Te rendiste {}, así que cuentan todas las filas.",
            puzzle.secret, Es.with_hints(puzzle.hints);
        Es if puzzle.game.is_solved() => "Descifraste {} en {}, {}.",
            puzzle.secret, Es.guesses(puzzle.game.rows.len()), Es.with_hints(puzzle.hints);
        Es => "El código secreto era {}. Agotaste las filas, {}.",
            puzzle.secret, Es.with_hints(puzzle.hints);
        En if puzzle.gave_up => "The secret code was {}. You gave up, {}, so all the rows count.",
            puzzle.secret, En.with_hints(puzzle.hints);
        En if puzzle.game.is_solved() => "You cracked {} in {}, {}.",
            puzzle.secret, En.guesses(puzzle.game.rows.len()), En.with_hints(puzzle.hints);
        En => "The secret code was {}. You used every row, {}.",
            puzzle.secret, En.with_hints(puzzle.hints);
    }
    with_hints(hints: usize) {
        Es if hints == 0 => "sin pistas";
        Es => "con {}", count(hints, "pista", "pistas");
        En if hints == 0 => "with no hints";
        En => "with {}", count(hints, "hint", "hints");
    }
    machine_scores(points: usize) {
        Es => "La máquina gana {}.", Es.points(points);
        En => "The machine scores {}.", En.points(points);
    }
    sent_to_clipboard { Es => "Enviado al portapapeles."; En => "Sent to the clipboard."; }

    daily { Es => "Código del día"; En => "Daily code"; }
    daily_pitch {
        Es => "Un código cada día, el mismo para todo el mundo.";
        En => "One code a day, the same for everyone.";
    }
    practice { Es => "práctica: no cuenta"; En => "practice: does not count"; }
    a_date {
        Es => "una fecha que exista, escrita AAAA-MM-DD";
        En => "a date that exists, written YYYY-MM-DD";
    }

    challenge { Es => "Aceptar un reto"; En => "Take a challenge"; }
    challenge_pitch {
        Es => "Descifra el código que alguien te ha mandado en una clave.";
        En => "Crack the code that someone sent you as a share code.";
    }
    challenge_rules {
        Es => "Una clave de reto lleva un código secreto y su tablero sin mostrarlos. Verás una al \
               esconder un código en Mastermind y al acabar de descifrar otro.";
        En => "A share code carries a secret and its board without showing them. You get one when \
               you hide a code in Mastermind, and when you finish cracking one.";
    }
    ask_share_code {
        Es => "Escribe o pega la clave del reto";
        En => "Type or paste the share code";
    }
    share_offer(share: &str) {
        Es => "Clave para retar a alguien: {share}";
        En => "Share code, to challenge someone: {share}";
    }
    share_symbol(symbol: char) {
        Es => "La clave tiene una errata: ninguna lleva {}.", quoted(Es, &symbol.to_string());
        En => "The share code is mistyped: none has {} in it.", quoted(En, &symbol.to_string());
    }
    share_length(given: usize, needed: usize) {
        Es => "Una clave tiene {needed} letras y cifras, y esta tiene {given}.";
        En => "A share code has {needed} letters and digits, and this one has {given}.";
    }
    share_mistyped {
        Es => "La clave tiene una errata: repásala letra por letra.";
        En => "The share code is mistyped: check it letter by letter.";
    }

    duel { Es => "Duelo"; En => "Duel"; }
    duel_pitch {
        Es => "Tú contra la máquina: por turnos, uno esconde y el otro descifra.";
        En => "You and the machine take turns to hide and to crack.";
    }
    duel_rules {
        Es => "En cada partida escondes un código, y luego lo esconde la máquina. Quien esconde \
               gana un punto por cada fila que use su rival, y vence quien sume más.";
        En => "In each game you hide a code, and then the machine does. The maker scores a point \
               for each row that the other side uses, and the higher total wins.";
    }
    game_of(number: usize, games: usize) {
        Es => "Partida {number} de {games}";
        En => "Game {number} of {games}";
    }
    you_hid { Es => "escondiste"; En => "you hid"; }
    cpu_hid { Es => "escondió la CPU"; En => "the CPU hid"; }
    duel_verdict(outcome: Outcome, name: &str) {
        Es if outcome == Outcome::Win => "¡{name} gana el duelo!";
        Es if outcome == Outcome::Loss => "La CPU gana el duelo.";
        Es => "El duelo acaba en empate.";
        En if outcome == Outcome::Win => "{name} wins the duel!";
        En if outcome == Outcome::Loss => "The CPU wins the duel.";
        En => "The duel ends in a draw.";
    }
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

    pub fn advice(self, guess: Code) -> String {
        format!("{} {}.", self.would_try(), self.spelled(guess))
    }

    pub fn share_fault(self, fault: ShareError) -> String {
        match fault {
            ShareError::Symbol(symbol) => self.share_symbol(symbol),
            ShareError::Length { given, needed } => self.share_length(given, needed),
            ShareError::Mistyped => self.share_mistyped(),
        }
    }

    /// A result to pass on. It shows the answers and no guess, so it spoils nothing.
    pub fn boast(self, setup: Setup, puzzle: &Puzzle, is_practice: bool) -> String {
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
