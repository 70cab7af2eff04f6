//! `pick` and `require` under `solve` and `check`.

use crate::command::{assert_contains, lastone};

fn matches(rest: &str) -> String {
    format!("puzzle matches {{ let n = pick 50..=200; max 5 total n; {rest} }}")
}

#[test]
fn solve_says_what_it_drew() {
    let set = matches("ask n");
    assert_contains(&lastone(["solve", "-e", &set]).exits(0).stdout, &["Drawn: n = 73"]);
    let bare = lastone(["solve", "-e", &set, "--format", "answers"]).exits(0);
    assert_eq!((bare.stdout.as_str(), bare.stderr.as_str()), ("73\n", "Drawn: n = 73\n"));
}

#[test]
fn check_tests_every_variant() {
    let claim = "expect winner == first";
    let sound = matches(&format!("require n % 6 != 0; {claim}"));
    assert_contains(&lastone(["check", "-e", &sound]).exits(0).stdout, &["all 126 variants"]);
    let found = lastone(["check", "-e", &matches(claim)]).exits(1);
    assert_contains(&found.stderr, &["in the variant n = 54", "24 more of the 151", "n = 60"]);
    assert_contains(&found.stdout, &["0 claims hold, 1 is false"]);
}

#[test]
fn check_finds_a_question_that_some_variant_cannot_answer() {
    let found = lastone(["check", "-e", &matches("ask 1 / (n - 199)")]).exits(2);
    assert_contains(&found.stderr, &["in the variant n = 199"]);
}

#[test]
fn check_says_when_it_only_sampled() {
    let set = "puzzle big { let n = pick 1..=10^9; max 5 total 6 * n; expect winner == second }";
    let said = lastone(["check", "-e", set]).exits(0).stdout;
    assert_contains(&said, &["a sample of 200 variants, out of up to 1000000000"]);
}

#[test]
fn an_impossible_require_is_an_error() {
    for command in ["solve", "check"] {
        let found = lastone([command, "-e", &matches("require n < 50")]).exits(2);
        assert_contains(&found.stderr, &["no variant meets every `require`"]);
    }
}
