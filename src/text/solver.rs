//! The strategies, their reasons, and their results over every secret.

use super::Lang::{self, En, Es};
use super::{Section, count};
use crate::mastermind::solver::{Analysis, Plan, Strategy};
use crate::mastermind::{Board, Split};

sentences! {
    strategy(strategy: Strategy) {
        Es => "{}", [
            "Lógica",
            "Mejor",
            "Knuth",
            "Partes",
            "Tamaño",
            "Entropía",
            "Primera",
        ][strategy as usize];
        En => "{}", [
            "Logical",
            "Best",
            "Knuth",
            "Parts",
            "Size",
            "Entropy",
            "First",
        ][strategy as usize];
    }
    strategy_status(strategy: Strategy) {
        Es => "Estrategia {}", Es.strategy(strategy);
        En => "Strategy: {}", En.strategy(strategy);
    }
    about_strategy(strategy: Strategy) {
        Es => "{}", [
            "Busca el camino más corto, probando solo códigos que aún pueden ser el secreto.",
            "Busca el camino más corto, aunque pase por un código ya descartado.",
            "Se prepara para lo peor: deja el menor número de códigos tras la peor respuesta.",
            "Elige el intento que puede recibir más respuestas distintas.",
            "Elige el intento que deja menos códigos de media.",
            "Elige el intento cuya respuesta da más información.",
            "No piensa: prueba el primer código de la lista que aún encaja.",
        ][strategy as usize];
        En => "{}", [
            "Searches for the shortest way, trying only codes that can still be the secret.",
            "Searches for the shortest way, even through a code that is already discarded.",
            "Prepares for the worst: leaves the fewest codes after the worst answer.",
            "Picks the guess that can get the most different answers.",
            "Picks the guess that leaves the fewest codes on average.",
            "Picks the guess whose answer gives the most information.",
            "Does not think: tries the first code on the list that still fits.",
        ][strategy as usize];
    }

    only_one(split: &Split) {
        Es => "Solo queda {}: tiene que ser ese.", split.guess;
        En => "Only {} is left: it must be the one.", split.guess;
    }
    why_probe(split: &Split) {
        Es => "Sondeo: {} no puede ser el secreto, pero dejará {} como mucho.",
            split.guess, Es.codes(split.largest());
        En => "A probe: {} cannot be the secret, but will leave at most {}.",
            split.guess, En.codes(split.largest());
    }
    why_search(split: &Split) {
        Es => "Pruebo {}, la vía más corta que veo: dejará {} como mucho.",
            split.guess, Es.codes(split.largest());
        En => "I'll try {}, the quickest route I can see: it leaves at most {}.",
            split.guess, En.codes(split.largest());
    }
    why_knuth(split: &Split) {
        Es => "Pruebo {}: salga lo que salga, dejará {} como mucho.",
            split.guess, Es.codes(split.largest());
        En => "I'll try {}: whatever the answer, it leaves at most {}.",
            split.guess, En.codes(split.largest());
    }
    why_parts(split: &Split) {
        Es => "Pruebo {}: puede recibir {} respuestas distintas, y ningún otro más.",
            split.guess, split.groups.len();
        En => "I'll try {}: it can get {} different answers, and none can get more.",
            split.guess, split.groups.len();
    }
    why_size(split: &Split) {
        Es => "Pruebo {}: dejará {} códigos de media, y ningún otro menos.",
            split.guess, Es.decimal(split.mean_left(), 1);
        En => "I'll try {}: it leaves {} codes on average, and none leaves fewer.",
            split.guess, En.decimal(split.mean_left(), 1);
    }
    why_entropy(split: &Split) {
        Es => "Pruebo {}: dará {} bits de información, y ningún otro más.",
            split.guess, Es.decimal(split.bits(), 2);
        En => "I'll try {}: it gives {} bits of information, and none gives more.",
            split.guess, En.decimal(split.bits(), 2);
    }
    why_first(split: &Split) {
        Es => "Pruebo {}: es el primero de mi lista de {}.", split.guess, split.before();
        En => "I'll try {}: it is the first on my list of {}.", split.guess, split.before();
    }
    what_it_did(split: &Split) {
        Es => "{} podía dejar hasta {} de {}.",
            split.guess, split.largest(), Es.codes(split.before());
        En => "{} could leave up to {} of {}.",
            split.guess, split.largest(), En.codes(split.before());
    }
    codes(codes: usize) {
        Es => "{}", count(codes, "código", "códigos");
        En => "{}", count(codes, "code", "codes");
    }

    lab { Es => "Laboratorio"; En => "Lab"; }
    lab_pitch {
        Es => "Siete estrategias compiten contra todos los secretos del tablero.";
        En => "Seven strategies race over every secret of a board.";
    }
    lab_rules {
        Es => "Cada estrategia juega contra todos los secretos posibles. Su columna dice cuántos \
               descifró con cada número de intentos, su media y su peor caso. Con Enter la ves \
               jugar su secreto más difícil.";
        En => "Each strategy plays every possible secret. Its column shows how many it cracked in \
               each number of guesses, its mean and its worst case. Enter shows it playing its \
               hardest secret.";
    }
    lab_title(secrets: usize) {
        Es => "Secretos descifrados en cada intento, de {secrets}";
        En => "Secrets cracked at each guess, out of {secrets}";
    }
    too_many_codes(codes: usize, most: usize) {
        Es => "Este tablero tiene {codes} códigos, y el laboratorio admite hasta {most}.";
        En => "This board has {codes} codes, and the lab takes up to {most}.";
    }
    waiting { Es => "en cola"; En => "waiting"; }
    mean { Es => "media"; En => "mean"; }
    worst { Es => "peor"; En => "worst"; }
    total { Es => "total"; En => "total"; }
    hardest(analysis: &Analysis) {
        Es => "Abre con {}. Su secreto más difícil, {}, le lleva {}.",
            analysis.opener(), analysis.hardest(), Es.guesses(analysis.worst());
        En => "It opens with {}. Its hardest secret, {}, takes {}.",
            analysis.opener(), analysis.hardest(), En.guesses(analysis.worst());
    }

    analysis_title(plan: Plan, board: Board) {
        Es => "Estrategia {} contra los {} secretos de {}",
            plan.id(), board.size(), Es.board_size(board);
        En => "Strategy {} against all {} secrets of {}",
            plan.id(), board.size(), En.board_size(board);
    }
    analysis_totals(analysis: &Analysis) {
        Es => "Total: {} intentos. Media: {}. Peor caso: {}.",
            analysis.total(), Es.decimal(analysis.mean(), 4), analysis.worst();
        En => "Total: {} guesses. Mean: {}. Worst case: {}.",
            analysis.total(), En.decimal(analysis.mean(), 4), analysis.worst();
    }
    proved {
        Es => "Demostrado: ninguna estrategia logra un total menor en estas filas.";
        En => "Proved: no strategy has a lower total within these rows.";
    }
    unsolved(secrets: usize, rows: usize) {
        Es => "{} más de {}.",
            count(secrets, "secreto necesita", "secretos necesitan"), count(rows, "fila", "filas");
        En => "{} more than {}.",
            count(secrets, "secret needs", "secrets need"), count(rows, "row", "rows");
    }
    may_take_hours {
        Es => "En este tablero el análisis puede tardar horas; Ctrl-C lo detiene.";
        En => "On this board the analysis may take hours; Ctrl-C stops it.";
    }
    too_few_rows(rows: usize) {
        Es => "Ninguna estrategia descifra todos los secretos de este tablero en {}.",
            count(rows, "fila", "filas");
        En => "No strategy cracks every secret of this board within {}.",
            count(rows, "row", "rows");
    }
}

impl Lang {
    /// Why the solver played a guess; or, of a player's guess, what it could have done.
    pub fn why(self, split: &Split, strategy: Option<Strategy>) -> String {
        match strategy {
            None => self.what_it_did(split),
            _ if split.is_probe() => self.why_probe(split),
            _ if split.before() == 1 => self.only_one(split),
            Some(Strategy::Logical | Strategy::Best) => self.why_search(split),
            Some(Strategy::Knuth) => self.why_knuth(split),
            Some(Strategy::Parts) => self.why_parts(split),
            Some(Strategy::Size) => self.why_size(split),
            Some(Strategy::Entropy) => self.why_entropy(split),
            Some(Strategy::First) => self.why_first(split),
        }
    }

    pub fn lab_help(self) -> Section {
        Section { title: self.lab(), body: self.lab_rules() }
    }
}
