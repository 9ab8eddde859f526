//! Random keys, clicks, pastes, waits and sizes, sent to every screen.

use crossterm::event::{Event, KeyCode};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use recreo::internals::rig::Rig;

use crate::looks::SCREENS;

#[derive(Clone, Debug)]
enum Act {
    Press(KeyCode),
    Type(String),
    Paste(String),
    Click(u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn act() -> impl Strategy<Value = Act> {
    use KeyCode::{Backspace, Down, Enter, Esc, Left, Right, Tab, Up};
    let keys = vec![Enter, Enter, Esc, Left, Right, Up, Down, Tab, Backspace];
    prop_oneof![
        8 => select(keys).prop_map(Act::Press),
        4 => "[1-6]{1,4}\n?|[a-z0-9 ?=+ñ日\u{301}-]".prop_map(Act::Type),
        1 => "(?s).{0,12}".prop_map(Act::Paste),
        3 => (0..100_u16, 0..30_u16).prop_map(|(column, row)| Act::Click(column, row)),
        1 => (0..60_u16, 0..20_u16).prop_map(|(columns, lines)| Act::Resize(columns, lines)),
        4 => (48..150_u16, 18..50_u16).prop_map(|(columns, lines)| Act::Resize(columns, lines)),
        3 => (0..3000_u64).prop_map(Act::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_and_no_control_code_is_drawn(
        (_, arguments, keys) in select(SCREENS),
        lang in select(vec!["es", "en"]),
        acts in prop::collection::vec(act(), 1..60),
    ) {
        let mut rig = Rig::start(&format!("{arguments} --seed 1 --lang {lang}"));
        rig.type_text(keys);
        for act in acts {
            match act {
                Act::Press(key) => rig.press(key),
                Act::Type(text) => rig.type_text(&text),
                Act::Paste(text) => rig.event(Event::Paste(text)),
                Act::Click(column, row) => rig.click(column, row),
                Act::Resize(columns, lines) => rig.resize(columns, lines),
                Act::Wait(milliseconds) => rig.wait(milliseconds),
            };
            let mut symbols = rig.buffer().content.iter().map(|cell| cell.symbol());
            prop_assert!(!symbols.any(|symbol| symbol.contains(char::is_control)));
        }
    }
}
