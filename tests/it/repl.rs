//! The prompt and `lastone play`, with piped input.

use crate::command::{Lastone, assert_contains, lastone};

fn prompt(input: impl Into<Vec<u8>>) -> Lastone {
    lastone(["--memory", "1"]).input(input)
}

#[test]
fn piped_input_gets_answers_and_nothing_else() {
    let output = prompt("\u{feff}let n = 6\r\nn * 7\r\n[1,\r\n2]").exits(0);
    assert_eq!((output.stdout.as_str(), output.stderr.as_str()), ("42\n[1, 2]\n", ""));
}

#[test]
fn the_worst_line_gives_the_status() {
    prompt("nim 1 2\nexpect winner == second\nwinner\n").exits(1);
    prompt("puzzle p {\nnim 1 2\n").exits(2);
    prompt("[n for n in 1..10^9]\n").exits(3);
    let output = prompt("1\nexpect false\ntotl 3\n2\n").exits(2);
    assert_eq!(output.stdout, "1\n2\n");
    assert_contains(&output.stderr, &["<input>:3:1", "did you mean `total`?"]);
}

#[test]
fn nothing_is_read_after_quit() {
    assert_eq!(prompt("1\n:quit\ntotl\n").exits(0).stdout, "1\n");
}

#[test]
fn a_puzzle_is_chosen_from_a_file_whose_path_has_spaces() {
    let folder = tempfile::tempdir().unwrap();
    let set = "let k = 2\npuzzle one { max k total 3 }\npuzzle two { max k total 4 }";
    std::fs::write(folder.path().join("my set.pzl"), set).unwrap();
    for choice in [":load my set.pzl two", ":load my set.pzl\n2", ":load \"my set.pzl\"\ntwo"] {
        let output = prompt(format!("{choice}\n(k, moves)\n")).in_folder(&folder).exits(0);
        assert!(output.stdout.ends_with("(2, [1])\n"), "{}", output.stdout);
    }
    let play = || lastone(["play", "my set.pzl"]).in_folder(&folder);
    assert_contains(&play().input("two\n1\n2\n").exits(0).stdout, &["You win."]);
    assert_contains(&play().arg("--puzzle=one").input("1\n").exits(0).stdout, &["computer wins"]);
    assert_contains(&play().arg("--puzzle=twoo").exits(2).stderr, &["did you mean `two`?"]);
    assert_contains(&play().exits(2).stderr, &["--puzzle"]);
}

#[test]
fn play_gives_nothing_away_and_stops_with_its_input() {
    let output = lastone(["play", "-e", "max 3 total 10^100", "--as", "second"]).exits(0);
    assert_contains(&output.stdout, &["Move 1: the first player takes 1", "Play has stopped."]);
    assert!(!output.stdout.contains("second player wins"), "{}", output.stdout);
}

#[test]
fn play_refuses_what_it_cannot_play() {
    assert_contains(&lastone(["play", "-e", "ask 1"]).exits(2).stderr, &["no game"]);
    assert_contains(&lastone(["play", "-e", "max 3 total n"]).exits(2).stderr, &["`n`"]);
    lastone(["play", "--memory", "1", "-e", "state n = 0; move n += 1"]).exits(3);
}

const LAST_TWO: &str = "blackboard 2..=40; erase x for x in blackboard if len(blackboard) > 2
    result if gcd(blackboard) == 1 then first else second";

#[test]
fn play_goes_on_by_guessing_once_the_proof_is_left() {
    let play = |input: String| {
        lastone(["play", "--budget", "1", "-e", LAST_TWO]).input(input).exits(0).stdout
    };
    // Erasing 37 spoils the pairs. Numbers that the computer has erased are refused, and play goes on.
    let order = (3..=39).rev().step_by(2).chain((2..=38).rev().step_by(2));
    let finished = play([40].into_iter().chain(order).map(|n| format!("{n}\n")).collect());
    assert_contains(
        &finished,
        &[
            "Move 4: the second player erases 3.\n",
            "Move 6: the second player erases 4. This is a guess",
            "Move 8: the second player erases 5 (a guess).",
            "The computer wins.",
            "Move 5 left a sure win",
            "“erase 4” is proved to win",
        ],
    );
    assert!(!finished.contains("no mistake") && !finished.contains("stopped"), "{finished}");
    let taken_back = play("40\n39\n37\nundo\n38\n".into());
    assert!(taken_back.contains("Move 6: the second player erases 4.\n"), "{taken_back}");
    assert!(!taken_back.contains("left a sure win"), "{taken_back}");
}
