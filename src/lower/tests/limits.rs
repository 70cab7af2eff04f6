//! Tests run on a small stack, so each of these also shows that nothing overflows.

use super::{assert_sound, compile, faults};

const MANY: usize = 20_000;

#[test]
fn deep_nesting_is_refused() {
    for (before, after) in [
        ("(", ")"),
        ("[", "]"),
        ("abs(", ")"),
        ("-", ""),
        ("not ", ""),
        ("2^", ""),
        ("", "[0]"),
        ("if true then 1 else ", ""),
        ("if ", " then 1 else 2"),
        ("(", "^2*3 + 4..5 == 6 and true or false)"),
        ("(true or true and 1 == 1..2 + 3*", ")"),
    ] {
        let nested = |depth| format!("ask {}[1]{}", before.repeat(depth), after.repeat(depth));
        assert_sound(&nested(190));
        assert_eq!(faults(&nested(MANY)), ["syntax-too-deep"], "{before}{after}");
    }
    assert_eq!(
        faults(&format!("ask [1 for {}k in [1]]", "k in [1], ".repeat(MANY))),
        ["syntax-too-deep"]
    );
}

#[test]
fn long_flat_chains_are_read() {
    for link in ["1 + ", "1*", "true and ", "[1] + "] {
        assert_sound(&format!("ask {}1", link.repeat(MANY)));
    }
    assert_sound(&format!("ask [{}]", "if true then 1 else 2, ".repeat(1000)));
}

#[test]
fn long_chains_and_circles_of_definitions_are_refused_once() {
    let chain = |length, last| {
        let links: String = (0..length).map(|n| format!("let x{n} = x{}\n", n + 1)).collect();
        format!("puzzle {{\n{links}let x{length} = {last}\nask x0 }}")
    };
    assert_sound(&chain(199, "1"));
    assert_eq!(faults(&chain(MANY, "1")), ["lower-long-chain"]);
    assert_eq!(faults(&chain(MANY, "x0")), ["lower-circle"]);
}

#[test]
fn an_enormous_number_is_refused() {
    assert_eq!(faults(&format!("ask {}", "9".repeat(300_001))), ["syntax-long-number"]);
}

#[test]
fn only_a_list_of_plain_numbers_may_be_very_long() {
    let items = "-1.5, 20, ".repeat(110_000);
    assert_sound(&format!("ask len([{items}])"));
    assert_eq!(faults(&format!("ask len([{items} 1 + 1])")), ["syntax-too-long"]);
    assert_eq!(faults(&format!("ask len([{items}]) 5")), ["syntax-unexpected"]);
}

#[test]
fn endless_errors_are_summarised() {
    let faults = faults(&"?;".repeat(1500));
    assert_eq!((faults.len(), faults[1000]), (1001, "lower-more-problems"));
    let cut_short = format!("max 3 total 9\n{}misere", "ask ?\n".repeat(1500));
    assert!(crate::lower::compile(&cut_short).puzzles.is_empty());
}

#[test]
fn each_puzzle_carries_only_what_it_uses() {
    let text: String = (0..1000).map(|n| format!("let x{n} = {n}\nnim x{n}\n")).collect();
    let puzzles = compile(&text).puzzles;
    assert_eq!(
        puzzles.iter().map(|puzzle| puzzle.definitions.len()).collect::<Vec<_>>(),
        [1; 1000]
    );
}
