use super::compile;
use crate::message::Language;
use crate::syntax::vocabulary::ENTRIES;

fn complaints(text: &str) -> Vec<String> {
    compile(text).diagnostics.iter().map(|d| d.message.text(Language::English)).collect()
}

#[test]
fn every_case_compiles_without_complaint() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert_eq!(complaints(&text), [""; 0]);
        let queries: usize = compile(&text).puzzles.iter().map(|puzzle| puzzle.queries.len()).sum();
        assert_eq!(queries, text.lines().filter(|line| line.trim().starts_with("expect")).count());
    }
}

#[test]
fn every_example_in_the_vocabulary_compiles() {
    for entry in ENTRIES {
        assert_eq!(complaints(entry.example), [""; 0], "{}", entry.example);
        assert_eq!(compile(entry.example).puzzles.len(), 1, "{}", entry.example);
    }
}
