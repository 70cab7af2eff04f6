//! Each answer, shown after its question.

use super::{File, clipped};
use crate::base::Span;
use crate::check::{Asked, CheckedPuzzle};

const LONGEST_LABEL: usize = 60;
const LONGEST_TOOLTIP: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub offset: usize,
    pub label: String,
    /// More of an answer that is too long for the label.
    pub tooltip: Option<String>,
}

impl File {
    /// The hints of the puzzles solved so far, in order.
    pub fn hints(&self, within: Span) -> Vec<Hint> {
        let hints = self.outcomes.known().flat_map(|known| known.hints());
        hints.filter(|hint| (within.start..=within.end).contains(&hint.offset)).collect()
    }
}

pub(super) fn of(checked: &CheckedPuzzle) -> Vec<Hint> {
    let answer = |asked: &Asked| {
        let answer = clipped(&asked.result.as_ref()?.text(), LONGEST_TOOLTIP);
        let short = clipped(&answer, LONGEST_LABEL);
        let (offset, label) = match checked.puzzle.queries[..] {
            [] => (checked.puzzle.span.end, format!("{} = {short}", asked.question)),
            _ => (asked.span.end, format!("= {short}")),
        };
        Some(Hint { offset, label, tooltip: (short != answer).then_some(answer) })
    };
    // A claim may hold for the default variant and fail for another.
    let is_faulted = |claim: Span| {
        checked.diagnostics.iter().filter_map(|found| found.span).any(|span| claim.contains(span))
    };
    let confirmed = (checked.claims.iter())
        .filter(|claim| claim.holds == Some(true) && !is_faulted(claim.span))
        .map(|claim| Hint { offset: claim.span.end, label: "✓".to_owned(), tooltip: None });
    let mut hints: Vec<_> = checked.answers.iter().filter_map(answer).chain(confirmed).collect();
    hints.sort_by_key(|hint| hint.offset);
    hints
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ide::testing::solved;

    #[track_caller]
    fn check(input: &str, expected: &str) {
        let file = solved(&format!("\n\n{input}")).edited(input);
        let mut shown = input.to_owned();
        for hint in file.hints(Span::new(0, input.len())).iter().rev() {
            shown.insert_str(hint.offset, &format!("«{}»", hint.label));
        }
        assert_eq!(shown, expected);
    }

    #[test]
    fn each_answer_follows_its_question() {
        check("max 5 total 100; ask moves # 甲", "max 5 total 100; ask moves«= [4]» # 甲");
        check("stack blocks 4", "stack blocks 4«overhang = 25/24»");
        check("nim 1 1\nask (\nask winner", "nim 1 1\nask (\nask winner«= second»");
    }

    #[test]
    fn only_a_true_claim_is_ticked() {
        check("expect 1 < 2; expect 2 < 1", "expect 1 < 2«✓»; expect 2 < 1");
        for n in 1..=2 {
            let varied = format!("puzzle p {{ let n = pick 1..=2; nim n; expect n == {n} }}");
            check(&varied, &varied);
        }
    }

    #[test]
    fn a_long_answer_is_cut() {
        check("ask 10^99", &format!("ask 10^99«= 1{}…»", "0".repeat(59)));
    }
}
