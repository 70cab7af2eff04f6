//! What a line of a student's own file starts with.

use crate::grade::headings::{Headings, Identity, numbered};
use crate::grade::table::trim;

const ENDS: [char; 9] = [':', '：', '.', '．', '、', ')', '）', '=', '\t'];
/// With no space after it, a dash is a minus.
const DASHES: [&str; 7] = [" - ", " – ", "—", " -- ", "->", "=>", "→"];

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub target: Target,
    /// The rest of the line.
    pub answer: &'a str,
    pub form: Form,
    /// A number with no word before it.
    pub is_bare: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Question(usize),
    About(Identity),
    /// A number that the set has no question for, or a Markdown heading that names none.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Sure,
    /// `1.5` and `6、12` may be answers with no label.
    RunsOn,
    /// So may `1 1/24`, `2 - 4` and `reach 96`.
    Loose,
}

impl<'a> Label<'a> {
    pub fn of(line: &'a str, headings: &Headings) -> Option<Self> {
        let heading = line.strip_prefix('#').map(|line| line.trim_start_matches('#'));
        let bold = unbolded(line);
        let Some(heading) = heading.filter(|text| text.starts_with(' ')).or(bold).map(trim) else {
            let line = ["- ", "* ", "> "].iter().find_map(|b| line.strip_prefix(b)).unwrap_or(line);
            let label = Self::starting(line, headings)?;
            // `1. who: first`.
            let again = Self::starting(label.answer, headings)
                .filter(|l| l.target == label.target && l.form == Form::Sure && !l.is_bare);
            return again.or(Some(label));
        };
        let named = headings.labelled(heading).map(Target::Question);
        let whole = |target| Self { target, answer: "", form: Form::Sure, is_bare: false };
        match (Self::starting(heading, headings).filter(|label| label.form == Form::Sure), named) {
            // The heading repeats the question.
            (Some(label), _) if label.answer.ends_with(['?', '？']) => Some(whole(label.target)),
            (Some(label), _) => Some(label),
            // An answer may be in bold too.
            (None, _) if bold.is_some() && numbered(heading).is_some_and(|n| n.is_bare) => None,
            (None, Some(question)) => Some(whole(question)),
            (None, None) => bold.is_none().then(|| whole(Target::Nothing)),
        }
    }

    pub fn question(&self) -> Option<usize> {
        match self.target {
            Target::Question(question) => Some(question),
            _ => None,
        }
    }

    fn starting(line: &'a str, headings: &Headings) -> Option<Self> {
        let circled = line.starts_with(|c| ('①'..='⑳').contains(&c)).then(|| ('①'.len_utf8(), "①"));
        let marks = line.match_indices(ENDS).take(2);
        let dashes = DASHES.iter().filter_map(|dash| line.match_indices(dash).next());
        let mut ends: Vec<_> = marks.chain(dashes).collect();
        ends.sort_unstable();
        ends.extend([(line.len(), "")].into_iter().chain(line.match_indices(' ').take(2)));
        let splits = ends.into_iter().map(|(at, end)| (&line[..at], end, &line[at + end.len()..]));
        let circled =
            circled.map(|(at, end)| (&line[..at], end, line[at..].trim_start_matches(ENDS)));
        circled.into_iter().chain(splits).find_map(|split| Self::split(split, headings))
    }

    fn split((label, end, answer): (&str, &str, &'a str), headings: &Headings) -> Option<Self> {
        let number = numbered(label).filter(|number| number.rest.is_empty());
        let is_bare = number.as_ref().is_some_and(|number| number.is_bare);
        let is_unmarked = end.trim_matches(' ').is_empty();
        // The last word of `Q1 first` and the first number of `3 6、12` are part of the answer.
        let is_short = number.is_some() || !label.trim().contains(' ');
        let question = headings.labelled(label).filter(|_| !is_unmarked || is_short);
        let target = match (question, Identity::of(label)) {
            (Some(question), _) => Target::Question(question),
            _ if is_unmarked && is_bare => return None,
            _ if number.is_some() => Target::Nothing,
            (None, Some(identity)) if !is_unmarked && identity < Identity::Question => {
                // "No, it falls" and "No. It falls" give no id.
                Some(Target::About(identity)).filter(|_| !label.eq_ignore_ascii_case("no"))?
            }
            _ => return None,
        };
        let goes_on = answer.starts_with(|c: char| numbered(&c.to_string()).is_some());
        let form = match end {
            _ if number.is_some() && !is_bare => Form::Sure,
            _ if is_unmarked => Form::Loose,
            "." | "．" | "、" if is_bare && goes_on => Form::RunsOn,
            _ if is_bare && DASHES.contains(&end) => Form::Loose,
            _ => Form::Sure,
        };
        // `**who:** first`.
        let answer =
            answer.strip_prefix("**").filter(|_| label.starts_with("**")).unwrap_or(answer);
        Some(Self { target, answer: trim(answer), form, is_bare })
    }
}

pub(super) fn unbolded(text: &str) -> Option<&str> {
    text.strip_prefix("**")?.strip_suffix("**")
}

/// Keeps the labels that the rest of the sheet shows to be labels. `None` if it cannot tell.
pub(super) fn settle<'a>(
    lines: &[&str],
    found: &[Option<Label<'a>>],
) -> Option<Vec<Option<Label<'a>>>> {
    let sure = || found.iter().flatten().filter(|l| l.form == Form::Sure && l.question().is_some());
    if sure().next().is_some() {
        let is_numbered = sure().any(|label| label.is_bare);
        let mut worded: Vec<_> = sure().filter(|l| !l.is_bare).map(|l| l.question()).collect();
        worded.sort_unstable();
        worded.dedup();
        // Under `plan:`, the lines `1.` and `2.` are its steps.
        let is_step = |label: &Label| match label.target {
            Target::Nothing => !worded.is_empty(),
            _ => worded.contains(&label.question()),
        };
        let found = found.iter().map(|label| label.filter(|l| !(l.is_bare && is_step(l))));
        return Some(in_turn(found, |form| form == Form::RunsOn && is_numbered));
    }
    let chain = in_turn(found.iter().copied(), |_| true);
    let asked: Vec<&Label> = chain.iter().flatten().filter(|l| l.question().is_some()).collect();
    let counts_up = asked.iter().enumerate().all(|(at, label)| label.question() == Some(at));
    let mut from_first = (chain.iter().zip(lines))
        .skip_while(|(label, _)| label.is_none_or(|label| label.question().is_none()));
    let is_throughout = from_first.all(|(label, line)| label.is_some() || line.is_empty());
    let is_named = asked.iter().all(|label| !label.is_bare);
    if asked.len() < 2 || !(counts_up || is_throughout || is_named) {
        let is_about = |label: &Label| label.question().is_none() && !label.is_bare;
        return Some(chain.into_iter().map(|label| label.filter(is_about)).collect());
    }
    let is_telling = asked.len() > 2
        || asked.iter().any(|label| !label.is_bare || !label.answer.starts_with(char::is_numeric));
    is_telling.then_some(chain)
}

/// Keeps the sure labels, and those of an accepted form whose questions come in order.
fn in_turn<'a>(
    found: impl Iterator<Item = Option<Label<'a>>>,
    accepts: impl Fn(Form) -> bool,
) -> Vec<Option<Label<'a>>> {
    let mut next = 0;
    let mut kept: Vec<Option<Label>> = Vec::new();
    for label in found {
        // After a label with nothing beside it, the next line is its answer.
        let is_awaited = matches!(kept.last(), Some(Some(Label { answer: "", .. })));
        let is_due = |question| question == next || !is_awaited && question > next;
        let label = label.filter(|label| {
            label.form == Form::Sure || accepts(label.form) && label.question().is_some_and(is_due)
        });
        next = label.and_then(|label| label.question()).map_or(next, |q| next.max(q + 1));
        kept.push(label);
    }
    kept
}
