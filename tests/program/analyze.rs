//! `recreo analyze`, other boards and strategies, and the lab.

use recreo::internals::rig::Rig;
use serde_json::json;

use crate::command::run;

#[test]
fn knuth_as_json() {
    let expected = json!({
        "event": "analysis", "strategy": "knuth", "secrets": 1296, "total": 5801, "worst": 5,
        "histogram": [1, 6, 62, 533, 694], "opener": "1122", "unsolved": 0, "proven": false,
    });
    assert_eq!(run("analyze --strategy knuth --json --threads 2", "").events(), [expected]);
}

#[test]
fn the_summary_has_a_histogram() {
    insta::assert_snapshot!(run("analyze --strategy first --rows 8 --lang es", "").out);
}

#[test]
fn games_lists_every_secret_with_its_guesses() {
    let out = run("analyze --strategy knuth --games", "").out;
    assert_eq!((out.lines().count(), out.split_whitespace().count()), (1296, 5801));
    assert_has!(out, "\n1122 1344 3526 1462 3632\n");
}

#[test]
fn a_limit_that_no_strategy_meets_is_status_1() {
    let ran = run("analyze --strategy optimal --rows 4", "");
    assert_eq!(
        (ran.status, ran.err.as_str()),
        (1, "No strategy cracks every secret of this board within 4 rows.\n")
    );
}

#[test]
fn a_probe_says_that_it_is_one_and_what_it_gains() {
    let screen = Rig::start("mastermind 3632 --strategy knuth").type_text("lllllll").screen();
    assert_has!(screen, "A probe: 1462 cannot be the secret", "most 1 code.");
}

#[test]
fn the_options_screen_sets_the_board() {
    let mut rig = Rig::start("");
    assert_has!(rig.type_text("lohjhh\n").screen(), "3 pegs and 4 colours");
    assert_has!(rig.type_text("\x1b").screen(), "3 pegs and 4 colours · 14 guesses · Logical");
    assert_has!(rig.type_text("ok\n\n").screen(), "4 pegs and 6 colours");
}

#[test]
fn the_lab_shows_every_total_and_replays_the_hardest_secret() {
    let mut rig = Rig::start("");
    assert_has!(
        rig.type_text("jjl\n").screen(),
        "7471",
        "5801",
        "5668",
        "5696",
        "5722",
        "5660",
        "5625"
    );
    assert_has!(rig.type_text("\n\n").screen(), "in 9 guesses");
    assert_has!(rig.wait(300).type_text("\n").screen(), "Lab", "5625");
}

#[test]
fn the_lab_refuses_a_board_past_its_limit() {
    assert_has!(Rig::start("").type_text("jjloll\n").screen(), "This board has 46656 codes");
}

#[test]
fn the_extreme_boards_show_their_whole_sentence_at_80x24() {
    for (secret, pegs, colors) in
        [("21", 2, 2), ("09", 2, 10), ("212121", 6, 2), ("654321", 6, 6), ("098765", 6, 10)]
    {
        let mut rig = Rig::start(&format!(
            "mastermind {secret} --pegs {pegs} --colors {colors} --rows 2 --strategy first --lang es"
        ));
        let size = u32::pow(colors, pegs);
        assert_has!(
            rig.type_text("l").screen(),
            "Pruebo",
            &format!("{size}."),
            "su sitio",
            "Intento 1 de 2"
        );
    }
}
