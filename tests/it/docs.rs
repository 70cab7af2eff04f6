//! The examples in the README and the manual are run, so they cannot drift from the product.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::command::{ROOT, lastone};

/// On a line of its own in an example's output, this stands for any lines.
const SKIPPED: &str = "…";

#[test]
fn every_puzzle_example_checks() {
    let examples = blocks("pzl");
    assert!(examples.len() > 5);
    for (page, text) in examples {
        let (status, output) = lastone(["check", "-"]).input(text.as_str()).run();
        assert_eq!(status, Some(0), "in {}:\n{text}\n{}", page.display(), output.stderr);
    }
}

#[test]
fn every_command_example_prints_what_it_shows() {
    let examples = blocks("console");
    assert!(examples.len() > 5);
    // The examples write files, so they run beside a copy of the shipped puzzles.
    let folder = tempfile::tempdir().unwrap();
    copy_puzzles(folder.path());
    for (page, text) in examples {
        for example in format!("\n{text}").split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let words = shlex::split(command).unwrap();
            assert_eq!(words[0], "lastone", "in {}", page.display());
            let (_, output) = lastone(&words[1..]).in_folder(&folder).run();
            let either_order =
                [format!("{}{}", output.stdout, output.stderr), output.stderr + &output.stdout];
            let agrees = either_order.iter().any(|printed| matches(&lines(shown), &lines(printed)));
            assert!(agrees, "in {}, `{command}` printed:\n{}", page.display(), either_order[1]);
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in
            targets.filter(|target| !target.starts_with("http") && target.contains(['.', '/']))
        {
            assert!(page.with_file_name(target).exists(), "`{target}` in {}", page.display());
        }
    }
}

fn pages() -> Vec<PathBuf> {
    let files = |folder: &str| {
        fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
    };
    let mut pages: Vec<_> = files("")
        .chain(files("docs"))
        .filter(|path| path.extension().is_some_and(|e| e == "md"))
        .collect();
    pages.sort();
    pages
}

fn blocks(language: &str) -> Vec<(PathBuf, String)> {
    let mut blocks = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        for rest in text.split(&format!("```{language}\n")).skip(1) {
            blocks.push((page.clone(), rest.split("```").next().unwrap().to_owned()));
        }
    }
    blocks
}

fn copy_puzzles(folder: &Path) {
    for entry in WalkDir::new(Path::new(ROOT).join("puzzles")).into_iter().map(Result::unwrap) {
        let copy = folder.join(entry.path().strip_prefix(ROOT).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&SKIPPED, rest)) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}
