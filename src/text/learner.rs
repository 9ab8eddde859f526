//! The learner's thinking, the player's habits, and sealed moves.

use super::Lang::{self, En, Es};
use super::{Section, quoted};
use crate::play::Opponent;
use crate::rps::habits::{Finding, Habit, Step};
use crate::rps::learner::{Pick, Reason};
use crate::rps::{Move, Outcome, Seal};

sentences! {
    opponent(opponent: Opponent) {
        Es => "{}", ["Al azar", "Aprendiz"][opponent as usize];
        En => "{}", ["Random", "Learner"][opponent as usize];
    }
    about_opponent(opponent: Opponent) {
        Es if opponent == Opponent::Random =>
            "La CPU elige al azar, y lo hace antes de que juegues.";
        Es => "La CPU estudia tus rondas anteriores y elige, antes de que juegues, lo que mejor \
               responde a lo que espera de ti.";
        En if opponent == Opponent::Random =>
            "The CPU picks at random, and does so before you move.";
        En => "The CPU studies your earlier rounds, and before you move it picks the best reply to \
               what it expects of you.";
    }
    i_expected { Es => "Esperaba"; En => "I expected"; }
    lead_title { Es => "Ventaja"; En => "Lead"; }

    too_early {
        Es => "Aún te conozco poco: me basé en lo que suele hacer la gente.";
        En => "I hardly know you yet: I went by what most people do.";
    }
    same_sequence(length: usize, next: Move) {
        Es => "La última vez que encadenaste esas {length} jugadas, seguiste con {}.",
            Es.hand(next);
        En => "The last time you made those {length} moves in a row, {} came next.", En.hand(next);
    }
    safe_throw(unlikely: Move, hand: Move) {
        Es => "Casi no esperaba {}, así que {} era lo más seguro.",
            Es.hand(unlikely), Es.hand(hand);
        En => "I hardly expected {}, so {} was the safe throw.", En.hand(unlikely), En.hand(hand);
    }
    no_clear_pattern {
        Es => "No vi un patrón claro: sumé muchos indicios pequeños.";
        En => "I saw no clear pattern: I added up many small signs.";
    }
    guarding {
        Es => "Mis pronósticos iban perdiendo, así que jugué al azar.";
        En => "My forecasts had been losing, so I played at random.";
    }

    /// The start of a sentence, up to its verb.
    you_tend(after: Option<Outcome>) {
        Es => "{}", after.map_or("Sueles", |outcome| [
            "Tras ganar sueles",
            "Tras perder sueles",
            "Tras empatar sueles",
        ][outcome as usize]);
        En => "{}", after.map_or("You tend to", |outcome| [
            "After a win you tend to",
            "After a loss you tend to",
            "After a tie you tend to",
        ][outcome as usize]);
    }
    often_plays(hand: Move) {
        Es => "Sacas {} muy a menudo", Es.hand(hand);
        En => "You often play {}", En.hand(hand);
    }
    own_step(step: Step) {
        Es => "{}", [
            "repetir jugada",
            "ir en orden piedra, papel, tijera",
            "ir en orden piedra, tijera, papel",
        ][step as usize];
        En => "{}", [
            "repeat your move",
            "go round rock, paper, scissors",
            "go round rock, scissors, paper",
        ][step as usize];
    }
    switch_move { Es => "cambiar de jugada"; En => "change your move"; }
    answer_step(step: Step) {
        Es => "{}", [
            "copiar la última jugada del rival",
            "sacar lo que gana a la última jugada del rival",
            "sacar lo que pierde con la última jugada del rival",
        ][step as usize];
        En => "{}", [
            "copy your opponent's last move",
            "play what beats your opponent's last move",
            "play what loses to your opponent's last move",
        ][step as usize];
    }
    follows(last: Move, next: Move) {
        Es => "Después de {} sueles sacar {}", Es.hand(last), Es.hand(next);
        En => "After {} you tend to play {}", En.hand(last), En.hand(next);
    }
    times_of(times: usize, of: usize) {
        Es => "{times} de {of} veces";
        En => "{times} of {of} times";
    }

    habits_title { Es => "Tus manías"; En => "Your habits"; }
    no_habits {
        Es => "No veo ninguna manía que el azar no explique.";
        En => "I see no habit that chance would not explain.";
    }
    too_few_rounds(needed: usize) {
        Es => "Son pocas rondas para hablar de manías: hacen falta {needed}.";
        En => "Too few rounds to tell any habit: it takes {needed}.";
    }
    advice_for(habit: Habit) {
        Es => "{}", match habit {
            Habit::Favorite(_) => "Reparte más tus jugadas: la favorita es lo primero que se nota.",
            Habit::Steps { after: None, step: Step::Same } =>
                "Cambia más: una jugada repetida es fácil de ganar.",
            Habit::Steps { after: None, .. } => "Rompe el ciclo: repite o vuelve atrás a veces.",
            Habit::Switches { .. } => "Repite a veces: el azar lo hace una de cada tres.",
            Habit::Steps { .. } => "Elige como si no supieras cómo acabó la ronda anterior.",
            Habit::Answers(_) => "No mires al rival: su última jugada está dictando la tuya.",
            Habit::Follows { .. } => "Varía lo que viene después: esa pareja te delata.",
        };
        En => "{}", match habit {
            Habit::Favorite(_) => "Spread your moves: a favourite is the first thing to show.",
            Habit::Steps { after: None, step: Step::Same } =>
                "Change more: a repeated move is easy to beat.",
            Habit::Steps { after: None, .. } => "Break the cycle: repeat or turn back sometimes.",
            Habit::Switches { .. } => "Repeat sometimes: chance does so one time in three.",
            Habit::Steps { .. } => "Choose as if you did not know how the last round ended.",
            Habit::Answers(_) => "Ignore your opponent: their last move is dictating yours.",
            Habit::Follows { .. } => "Vary what comes next: that pair gives you away.",
        };
    }
    game_on_line(game: usize, rounds: usize) {
        Es => "Partida {game}: {}.", Es.rounds(rounds);
        En => "Game {game}: {}.", En.rounds(rounds);
    }
    stored_rounds(rounds: usize) {
        Es => "Tus últimas partidas: {}.", Es.rounds(rounds);
        En => "Your latest matches: {}.", En.rounds(rounds);
    }
    edge(edge: f64) {
        Es => "Ventaja del aprendiz al repasar estas rondas: {} puntos por ronda. En vivo suele \
               ser menor.", Es.signed(edge);
        En => "The learner's edge over these recorded rounds: {} points a round. Live, it is \
               usually less.", En.signed(edge);
    }
    no_rounds { Es => "No hay ninguna ronda que mirar."; En => "There are no rounds to look at."; }
    a_line_is_a_game {
        Es => "Cada línea del archivo cuenta como una partida.";
        En => "Each line of the file counts as one game.";
    }
    bad_token(line: usize, token: &str) {
        Es => "En la línea {line}, {} no es una ronda: escribe tu jugada y la del rival con R, P o \
               S, como en RS.", quoted(Es, token);
        En => "On line {line}, {} is not a round: write your move and then your opponent's as R, P \
               or S, as in RS.", quoted(En, token);
    }
    file_too_large(megabytes: u64) {
        Es => "La entrada pasa de {megabytes} MB, que es lo más que leo.";
        En => "The input is over {megabytes} MB, which is the most that I read.";
    }

    seal_word { Es => "sello"; En => "seal"; }
    fair_play { Es => "Juego limpio"; En => "Fair play"; }
    about_seals {
        Es => "El sello es el SHA-256 de la jugada de la CPU y un número al azar. Lo ves antes de \
               jugar, y después ves qué sellaba, así que no puede cambiarla.";
        En => "The seal is the SHA-256 of the CPU's move and a random number. You see it before \
               you move, and afterwards what it sealed, so the move cannot change.";
    }
    seal_now(seal: Seal) {
        Es => "Sello de esta ronda:\n{}", seal.sha256();
        En => "This round's seal:\n{}", seal.sha256();
    }
    how_to_check(seal: Option<Seal>) {
        Es if seal.is_some() => "Para comprobar el de la ronda anterior:";
        Es => "Para comprobar uno:";
        En if seal.is_some() => "To check the last round's:";
        En => "To check one:";
    }
    seal_placeholder { Es => "JUGADA:NÚMERO"; En => "MOVE:NUMBER"; }
    seal_command {
        Es => "Escribe «sello» para ver la prueba de que la CPU juega limpio.";
        En => "Type \"seal\" for the proof that the CPU plays fair.";
    }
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
        let chances = Move::ALL.map(|hand| {
            format!("{} {:.0}%", self.hand(hand), 100.0 * pick.expected[hand as usize])
        });
        format!("{}: {}. {}", self.i_expected(), chances.join(", "), self.reason(pick))
    }

    pub fn finding(self, Finding { habit, times, of }: Finding) -> String {
        let habit = match habit {
            Habit::Favorite(hand) => self.often_plays(hand),
            Habit::Steps { after, step } => {
                format!("{} {}", self.you_tend(after), self.own_step(step))
            }
            Habit::Switches { after } => format!("{} {}", self.you_tend(after), self.switch_move()),
            Habit::Answers(step) => format!("{} {}", self.you_tend(None), self.answer_step(step)),
            Habit::Follows { last, next } => self.follows(last, next),
        };
        format!("{habit}: {}.", self.times_of(times, of))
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
