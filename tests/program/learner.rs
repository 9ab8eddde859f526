//! The learner as an opponent, sealed moves, and habits.

use recreo::internals::rig::Rig;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::command::{run, run_in};

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_seal_comes_before_its_round_and_checks() {
    for opponent in ["random", "learner"] {
        let events = run(
            &format!("rps --json --seed 1 --rounds 60 --opponent {opponent}"),
            "rock\npaper\n".repeat(30),
        )
        .events();
        assert_eq!(events.len(), 121);
        for pair in events.chunks_exact(2) {
            let reveal = pair[1]["reveal"].as_str().unwrap();
            assert_eq!(
                pair[0],
                json!({"event": "commit", "round": pair[1]["round"], "sha256": sha256(reveal)})
            );
            assert_eq!(
                reveal.split_once(':').map(|(hand, nonce)| (hand, nonce.len())),
                Some((pair[1]["cpu"].as_str().unwrap(), 32))
            );
        }
    }
}

#[test]
fn without_a_seed_no_two_runs_seal_alike() {
    assert_ne!(
        run("rps --json --opponent learner", "").out,
        run("rps --json --opponent learner", "").out
    );
}

#[test]
fn the_screen_shows_the_seal_first_and_its_reveal_afterwards() {
    let mut rig = Rig::start("rps --seed 1");
    let before = rig.screen();
    assert!(!rig.type_text("?").screen().contains("scissors:"));
    let help = rig.type_text("\x1b1").wait(900).type_text("?").screen();
    let reveal = help.split_whitespace().find(|word| word.starts_with("scissors:")).unwrap();
    assert_has!(before, &sha256(reveal)[..16]);
    assert_has!(help, "| sha256sum", &sha256(reveal));
    assert_has!(rig.type_text("\x1b").screen(), reveal);
}

#[test]
fn the_options_offer_the_learner_a_longer_match() {
    assert_has!(Rig::start("").type_text("ol\n").screen(), "Learner · 30 rounds");
}

#[test]
fn a_long_match_shows_the_thinking_and_then_the_habits() {
    let out =
        run("rps --opponent learner --rounds 30 --seed 1", "rock\npaper\nscissors\n".repeat(10))
            .out;
    assert_has!(
        out,
        "I expected: rock",
        "You tend to go round rock, paper, scissors: 29 of 29 times. Break the cycle"
    );
}

#[test]
fn a_file_reads_the_same_as_people_save_it() {
    let clean = format!("{0}\n{0}\n", "RS PP SR ".repeat(10));
    let expected = run("habits - --json --seed 1", clean.clone());
    assert_eq!(
        (expected.events().len(), &expected.events()[1]["findings"][0]["habit"]),
        (2, &json!("cycles_up"))
    );
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.to_lowercase(),
        clean.replace('\n', "\r\n\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', ","),
        clean.replace(' ', ";\t"),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(run("habits - --json --seed 1", bytes).out, expected.out);
    }
}

#[test]
fn a_bad_file_gets_one_sentence() {
    for (arguments, input, message) in [
        ("habits -", "RS\nRS RX".to_owned(), "On line 2, \"RX\" is not a round"),
        ("habits -", "RS ".repeat(1_400_000), "over 4 MB"),
        ("habits no-such-file", String::new(), "Cannot read no-such-file: it does not exist."),
    ] {
        let ran = run(arguments, input);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.lines().count()), (1, "", 1));
        assert_has!(ran.err, message);
    }
    assert_has!(run("habits -", "RS PP").out, "Too few rounds");
}

#[test]
fn habits_and_the_learner_start_from_the_last_2000_stored_rounds() {
    let home = tempfile::tempdir().unwrap();
    for hand in ["paper\n", "scissors\n"] {
        run_in(home.path(), "rps --rounds 1500", hand.repeat(1500));
    }
    assert_eq!(run_in(home.path(), "habits --json", "").events()[0]["rounds"], 2000);
    assert_has!(
        run_in(home.path(), "rps --opponent learner", "rock\nquit\n").out,
        "the CPU plays rock"
    );
    let seeded = "rps --opponent learner --seed 1";
    assert_eq!(run_in(home.path(), seeded, "rock\nquit\n").out, run(seeded, "rock\nquit\n").out);
}
