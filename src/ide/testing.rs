//! What the tests of each feature share.

use super::File;
use crate::base::Limits;
use crate::check::Checker;
use crate::message::Language;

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

/// The file with every puzzle solved.
pub(super) fn solved(text: &str) -> File {
    let mut file = File::new(text);
    solve(&mut file);
    file
}

/// Solves what is not yet known, and says how many puzzles that was.
pub(super) fn solve(file: &mut File) -> usize {
    let jobs = file.unsolved();
    jobs.iter().for_each(|job| file.record(job.solve(&checker())));
    jobs.len()
}

pub(super) fn checker() -> Checker {
    Checker::new(Language::English, Limits::default(), Default::default())
}
