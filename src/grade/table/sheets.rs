//! One text file for each student, with an answer on each line: `who: first`, `2. 先拿4根`.

use super::{FileOptions, Table, lines, text_of, trim};
use crate::base::{Failure, Solved};
use crate::grade::headings::{Headings, Identity};
use crate::message::msg;
use crate::syntax::answer::fold;

/// The columns of the table that come before the answers.
const FIXED_HEADINGS: [&str; 2] = ["id", "name"];
const LABEL_ENDS: [char; 9] = [':', '：', '.', '．', '、', ')', '）', '=', '\t'];

/// Each file is given as its name without the ending, and its bytes.
pub(crate) fn read_sheets(
    files: &[(String, Vec<u8>)],
    options: &FileOptions,
    headings: &Headings,
) -> Solved<Table> {
    let mut table = Table::default();
    let mut row = FIXED_HEADINGS.map(str::to_owned).to_vec();
    row.extend(headings.names().map(str::to_owned));
    table.push_row(&row, 0)?;
    for ((file, bytes), number) in files.iter().zip(1..) {
        let in_file = |failure: Failure| failure.note(msg!("input-in-file", file = file));
        let (text, note) = text_of(bytes, options).map_err(in_file)?;
        table.notes.extend(note.filter(|note| !table.notes.contains(note)));
        table.push_row(&sheet(file, &text, headings), number).map_err(in_file)?;
    }
    Ok(table)
}

fn sheet(file: &str, text: &str, headings: &Headings) -> Vec<String> {
    let mut cells = vec![String::new(); FIXED_HEADINGS.len() + headings.names().len()];
    let lines: Vec<&str> = lines(text).map(trim).collect();
    let labels = labels(&lines, headings);
    let is_labelled = labels.iter().flatten().any(|(column, _)| *column >= FIXED_HEADINGS.len());
    let (mut column, mut loose) = (None, Vec::new());
    for (line, label) in lines.iter().zip(labels) {
        column = label.map(|(column, _)| column).or(column.filter(|c| *c >= FIXED_HEADINGS.len()));
        let Some(cell) = column.map(|column| &mut cells[column]) else {
            loose.push(*line);
            continue;
        };
        cell.push_str(if cell.is_empty() { "" } else { "\n" });
        cell.push_str(label.map_or(line, |(_, answer)| answer));
    }
    if !is_labelled {
        fill_in_order(&mut cells[FIXED_HEADINGS.len()..], loose, file);
    }
    // A file named `00417_林小禾`.
    let is_id = |id: &str| id.len() > 1 && id.bytes().all(|byte| byte.is_ascii_digit());
    let named = |name: &str| name.chars().all(|c| !c.is_ascii_digit());
    let parts = file.split_once(['_', '-', ' ']).filter(|(id, name)| is_id(id) && named(name));
    let (id, name) = parts.unwrap_or((file, ""));
    for (cell, from_file) in cells.iter_mut().zip([id, name]).filter(|(cell, _)| cell.is_empty()) {
        from_file.clone_into(cell);
    }
    cells
}

fn fill_in_order(answers: &mut [String], mut lines: Vec<&str>, file: &str) {
    while lines.len() > answers.len() && lines.pop_if(|line| line.is_empty()).is_some() {}
    if lines.len() != answers.len() {
        lines.retain(|line| !line.is_empty());
    }
    if lines.len() == answers.len() {
        answers.iter_mut().zip(lines).for_each(|(answer, line)| line.clone_into(answer));
    } else if let [only] = answers {
        *only = lines.join("\n");
    } else if !lines.is_empty() {
        // Which line answers which question is for the teacher to say. No grammar reads this.
        answers.fill(format!("<{file}> {}", lines.join("\n")));
    }
}

/// For each line that starts with a label, its column and the rest of the line.
fn labels<'a>(lines: &[&'a str], headings: &Headings) -> Vec<Option<(usize, &'a str)>> {
    let found: Vec<_> = lines.iter().map(|line| label(line, headings)).collect();
    let answers = || found.iter().flatten().filter(|label| label.column >= FIXED_HEADINGS.len());
    let counts_up = answers().zip(FIXED_HEADINGS.len()..).all(|(label, at)| label.column == at);
    let is_numbered = counts_up && answers().count() > 1
        || answers().any(|label| label.is_number && !label.runs_on);
    let mut next = FIXED_HEADINGS.len();
    let mut accepted: Vec<Option<(usize, &str)>> = Vec::new();
    for label in found.iter().copied() {
        // After a label with nothing beside it, the next line is its answer.
        let is_awaited = matches!(accepted.last(), Some(Some((_, ""))));
        let in_turn = |label: &Label| label.column == next || !is_awaited && label.column > next;
        let label = label.filter(|label| !label.runs_on || is_numbered && in_turn(label));
        next = label.map_or(next, |label| next.max(label.column + 1));
        accepted.push(label.map(|label| (label.column, label.answer)));
    }
    accepted
}

#[derive(Clone, Copy)]
struct Label<'a> {
    column: usize,
    answer: &'a str,
    is_number: bool,
    /// `1.5` and `6、12` may be answers with no label.
    runs_on: bool,
}

fn label<'a>(line: &'a str, headings: &Headings) -> Option<Label<'a>> {
    let ends = line.match_indices(LABEL_ENDS).take(2).chain(line.match_indices(' ').take(1));
    let mut splits = ends.map(|(at, end)| (&line[..at], end, &line[at + end.len()..]));
    splits.find_map(|(label, end, answer)| {
        let is_number = fold(label).bytes().all(|byte| byte.is_ascii_digit());
        if end == " " && (is_number || !label.contains(|c: char| c.is_ascii_digit())) {
            return None;
        }
        let column = match (headings.labelled(label), headings.identity(label)) {
            (Some(question), _) => FIXED_HEADINGS.len() + question,
            (None, Some(Identity::Id(_))) => 0,
            (None, Some(Identity::Name)) => 1,
            _ => return None,
        };
        let runs_on = matches!(end, "." | "．" | "、") && answer.starts_with(char::is_numeric);
        Some(Label { column, answer: trim(answer), is_number, runs_on: is_number && runs_on })
    })
}
