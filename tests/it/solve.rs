use std::process::Stdio;

use crate::command::{assert_contains, lastone};

fn answers(text: &str) -> String {
    lastone(["solve", "--format", "answers", "-e", text]).exits(0).stdout
}

#[test]
fn the_founding_problems_work_as_typed() {
    for (text, result) in [
        ("take 1..=3 from left, values [1,2,3,7]", "second player wins"),
        ("misere max 7 total 1000", "take 7, leaving 993"),
        ("wythoff 8 15", "(8, 13)"),
        ("stack blocks 4", "25/24"),
    ] {
        let output = lastone(["solve", "-e", text]).exits(0);
        assert_contains(&output.stdout, &[result]);
        assert_eq!(output.stderr, "");
        assert!(!output.stdout.contains('\u{1b}'), "colour in a pipe");
    }
}

#[test]
fn answers_are_printed_as_the_language_writes_them() {
    let text = "wythoff 8 15; ask winner; ask moves; expect true; ask -1/20; ask after(move, move); ask 1..=3";
    assert_eq!(answers(text), "first\n[(8, 13)]\n-1/20\nnone\n[1, 2, 3]\n");
    assert_eq!(answers("stack blocks 4"), "25/24\n");
    let natural = answers("max 3 total 8");
    assert_eq!((natural.lines().next(), natural.lines().count()), (Some("second"), 2));
}

#[test]
fn a_fraction_too_long_to_write_is_explained_but_is_no_exact_answer() {
    let solve = || lastone(["solve", "-e", "stack blocks 10^100"]);
    assert_contains(&solve().exits(0).stdout, &["about 115.4179"]);
    assert_eq!(solve().arg("--format=answers").exits(3).stdout, "");
}

#[test]
fn the_language_comes_from_the_flag_or_else_the_locale() {
    let solve = || lastone(["solve", "-e", "max 3 total 9"]).env("LC_ALL", "zh_CN.UTF-8");
    assert_contains(&solve().exits(0).stdout, &["先手"]);
    assert_contains(&solve().arg("--lang=en").exits(0).stdout, &["first player"]);
    assert_contains(&solve().arg("--lang=fr").exits(2).stderr, &["`en` and `zh`"]);
}

#[test]
fn bad_input_outranks_a_false_claim_which_outranks_a_limit() {
    let (unknown, wrong, bad) = ("ask 9^9^9^9", "expect 1 == 2", "ask 1/0");
    for (text, status) in
        [([unknown; 3], 3), ([unknown, wrong, unknown], 1), ([wrong, bad, unknown], 2)]
    {
        for command in ["solve", "check"] {
            lastone([command, "-e", &text.join("\n")]).exits(status);
        }
    }
}

#[test]
fn one_bad_line_does_not_hide_the_rest() {
    let text = "max 3 totl 9\nmax 3 total 9\nask 1/0\nask moves";
    let output = lastone(["solve", "--format", "answers", "-", "missing.pzl"]).input(text).exits(2);
    assert_eq!(output.stdout, "[1]\n");
    assert_contains(&output.stderr, &["<stdin>:1:7", "`total`", "<stdin>:3:5", "missing.pzl"]);
}

#[test]
fn a_limit_says_what_was_tried_and_how_to_raise_it() {
    let output = lastone(["solve", "--memory", "1", "-e", "state n = 0; move n += 1"]).exits(3);
    assert_contains(&output.stderr, &["unknown", "positions", "--memory 4"]);
    assert!(!output.stdout.contains("wins:"), "{}", output.stdout);
}

#[test]
fn json_keeps_its_fields() {
    let text = "puzzle p {\ntitle \"Nine\"\nmax 3 total 9\nask who: winner\nexpect move == 2\n}";
    let output = lastone(["solve", "--format", "json", "-e", text]).exits(1);
    assert_eq!(output.stderr, "");
    insta::assert_snapshot!(output.stdout);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut run = lastone(["solve", "--format", "answers", "-e", "ask 1..=99999"]).command;
    let mut child = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn new_writes_a_sound_set_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    for language in ["en", "zh"] {
        let run = |command| lastone([command, "--lang", language]).in_folder(&folder);
        run("new").arg(language).exits(0);
        run("new").arg(language).exits(2);
        run("check").arg("--deny-warnings").arg(format!("{language}.pzl")).exits(0);
    }
}

#[test]
fn help_shows_examples_and_completions_name_the_commands() {
    assert_contains(&lastone(["--help"]).exits(0).stdout, &["lastone solve -e", "Exit status"]);
    assert_contains(&lastone(["completions", "bash"]).exits(0).stdout, &["--deny-warnings"]);
}

#[test]
fn a_noun_in_u_has_the_article_of_its_sound() {
    let erase = "blackboard [1, 2, 3]; erase x for x in blackboard if len(blackboard) > 2";
    for (text, said) in [
        ("grid 5 3; place d for d in runs(3)".into(), "an unbroken line"),
        ("chords 5; place c for c in empty if c[0] != 2 or c[1] > 3".into(), "an undrawn chord"),
        (format!("item \"umbrella\" \"umbrellas\"; {erase}"), "an umbrella"),
        (format!("item \"unit\" \"units\"; {erase}"), "a unit"),
    ] {
        assert_contains(&lastone(["solve", "-e", text.as_str()]).exits(0).stdout, &[said]);
    }
}
