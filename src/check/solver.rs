use std::sync::Arc;

use super::{Checker, Report, Task};
use crate::base::Limits;
use crate::message::Language;
use crate::render::SourceFile;

/// Solves and checks puzzle text. It never fails: whatever goes wrong is in the [`Report`].
#[derive(Clone, Debug, Default)]
pub struct Solver {
    language: Language,
    limits: Limits,
}

impl Solver {
    /// In English, with about 10 seconds of work and 1 GiB for each question.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the language of explanations and problems.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets what each question may use. Work is counted, not timed, so results repeat.
    #[must_use]
    pub fn budget(self, seconds: u64, mebibytes: u64) -> Self {
        Self { limits: Limits::new(seconds, mebibytes), ..self }
    }

    /// Answers the questions, tests the claims and explains each puzzle, as `lastone solve` does.
    pub fn solve(&self, text: &str) -> Report {
        self.run(text, Task::Explain { full: false })
    }

    /// Tests the claims on every variant and looks for likely mistakes, as `lastone check` does.
    pub fn check(&self, text: &str) -> Report {
        self.run(text, Task::Check)
    }

    fn run(&self, text: &str, task: Task) -> Report {
        let checked = Checker::new(self.language, self.limits, Arc::default()).file(text, task);
        Report::new(&checked, &SourceFile::new(SourceFile::UNNAMED, text), self.language)
    }
}
