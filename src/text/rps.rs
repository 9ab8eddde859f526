//! Rock-paper-scissors.

use super::Lang::{self, En, Es};
use super::input::InvalidMove;
use super::{count, quoted};
use crate::rps::{Length, Move, Outcome, Round, Score};

sentences! {
    rps { Es => "Piedra, papel o tijera"; En => "Rock, paper, scissors"; }
    default_name { Es => "Jugador"; En => "Player"; }
    hand(hand: Move) {
        Es => "{}", ["piedra", "papel", "tijera"][hand as usize];
        En => "{}", ["rock", "paper", "scissors"][hand as usize];
    }
    /// What is called out on each of the three bounces.
    chant(beat: usize) {
        Es => "{}", ["Piedra…", "papel…", "¡o tijera!"][beat];
        En => "{}", ["Rock…", "paper…", "scissors!"][beat];
    }
    triumph(winner: Move) {
        Es => "{}", [
            "La piedra rompe la tijera.",
            "El papel envuelve la piedra.",
            "La tijera corta el papel.",
        ][winner as usize];
        En => "{}", [
            "Rock breaks scissors.",
            "Paper wraps rock.",
            "Scissors cut paper.",
        ][winner as usize];
    }
    same_move { Es => "La misma jugada."; En => "The same move."; }
    versus { Es => "contra"; En => "against"; }
    relation(outcome: Outcome) {
        Es => "{}", ["gana a", "pierde contra", "empata con"][outcome as usize];
        En => "{}", ["beats", "loses to", "ties with"][outcome as usize];
    }
    verdict(outcome: Outcome, name: &str) {
        Es if outcome == Outcome::Win => "¡Gana {name}!";
        Es if outcome == Outcome::Loss => "Gana CPU.";
        Es => "Empate.";
        En if outcome == Outcome::Win => "{name} wins!";
        En if outcome == Outcome::Loss => "CPU wins.";
        En => "Tie.";
    }
    match_verdict(outcome: Outcome, name: &str) {
        Es if outcome == Outcome::Win => "¡{name} gana la partida!";
        Es if outcome == Outcome::Loss => "La CPU gana la partida.";
        Es => "La partida acaba en empate.";
        En if outcome == Outcome::Win => "{name} wins the match!";
        En if outcome == Outcome::Loss => "The CPU wins the match.";
        En => "The match ends in a tie.";
    }
    best_of(points: usize) { Es => "Al mejor de {points}"; En => "Best of {points}"; }
    rounds(rounds: usize) {
        Es => "{}", count(rounds, "ronda", "rondas");
        En => "{}", count(rounds, "round", "rounds");
    }
    round(number: usize) { Es => "ronda {number}"; En => "round {number}"; }
    rounds_title { Es => "Rondas"; En => "Rounds"; }
    result_title { Es => "Resultado"; En => "Result"; }
    tie { Es => "empate"; En => "tie"; }
    your_turn { Es => "te toca…"; En => "your turn…"; }
    pick_a_move {
        Es => "Elige tu jugada: la CPU ya tiene la suya.";
        En => "Pick your move: the CPU already has its own.";
    }
    or_type_it { Es => "O escríbelo"; En => "Or type it"; }
    ask_move(round: usize) {
        Es => "Ronda {round}. ¿Piedra, papel o tijera?";
        En => "Round {round}. Rock, paper or scissors?";
    }
    both_moves(name: &str, round: Round) {
        Es => "{name} saca {} y la CPU saca {}.", Es.hand(round.player), Es.hand(round.cpu);
        En => "{name} plays {} and the CPU plays {}.", En.hand(round.player), En.hand(round.cpu);
    }
    scoreboard(name: &str, score: Score) {
        Es => "Marcador: {name} {} - {} CPU", score.player, score.cpu;
        En => "Score: {name} {} - {} CPU", score.player, score.cpu;
    }
    invalid_option(word: &str) {
        Es => "Opción inválida: {}. Usa {}.", quoted(Es, word), Es.valid_moves();
        En => "Invalid option: {}. Use {}.", quoted(En, word), En.valid_moves();
    }
}

impl Lang {
    pub fn valid_moves(self) -> String {
        self.any_of(Move::ALL.map(|hand| self.hand(hand)))
    }

    pub fn invalid_move(self, fault: &InvalidMove) -> String {
        let message = self.invalid_option(&fault.word);
        match fault.nearest {
            Some(hand) => format!("{message} {}", self.did_you_mean(&self.hand(hand))),
            None => message,
        }
    }

    pub fn length(self, length: Length) -> String {
        match length {
            Length::BestOf(points) => self.best_of(points),
            Length::Rounds(rounds) => self.rounds(rounds),
        }
    }

    /// Why the round went as it did.
    pub fn clash(self, round: Round) -> String {
        match round.outcome() {
            Outcome::Win => self.triumph(round.player),
            Outcome::Loss => self.triumph(round.cpu),
            Outcome::Tie => self.same_move(),
        }
    }

    pub fn match_result(self, name: &str, score: Score) -> String {
        format!("{} {}", self.match_verdict(score.outcome(), name), self.scoreboard(name, score))
    }
}
