//! What the tests of each feature share.

/// The text without its `$`, and where that stood.
pub(super) fn cursor(marked: &str) -> (String, usize) {
    (marked.replacen('$', "", 1), marked.find('$').unwrap())
}

/// The text of each file in tests/cases.
pub(super) fn cases() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let paths = folder.map(|file| file.unwrap().path());
    let puzzles = paths.filter(|path| path.extension().is_some_and(|ending| ending == "pzl"));
    puzzles.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}
