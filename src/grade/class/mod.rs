//! Students and what they typed, with every row of the file accounted for.

mod people;
mod roster;
mod rows;
#[cfg(test)]
mod tests;
mod time;

use std::borrow::Cow;

use hashbrown::HashMap;

use self::people::People;
pub(crate) use self::people::Student;
pub(crate) use self::roster::{Attendance, Roster};
use self::rows::Submissions;
use super::columns::{Columns, Platform};
use super::headings::{Evidence, Headings};
use super::table::{FileOptions, Table, column_letters};
use crate::base::{Failure, Solved};
use crate::message::{Message, msg};

#[derive(Debug)]
pub(crate) struct Class {
    pub students: Vec<Student>,
    /// For each question, the different things that were typed.
    pub typed: Vec<Vec<String>>,
    /// For each student and then each question, an index into `typed`.
    pub answers: Vec<u32>,
    /// Where the ids, the names and each question's answers were found.
    pub sources: Vec<Source>,
    /// What was guessed, and the rows that were set aside.
    pub notes: Vec<Message>,
    pub rows_read: usize,
}

#[derive(Debug)]
pub(crate) struct Source {
    /// `id`, `name` or a question's name.
    pub what: String,
    pub column: Message,
    pub evidence: Option<Evidence>,
}

impl Class {
    /// `told` pairs `id`, `name` or a question with the heading or the letter of its column.
    fn read(
        bytes: &[u8],
        options: &FileOptions,
        told: &[(String, String)],
        headings: &Headings,
    ) -> Solved<Self> {
        let table = Table::read(bytes, options, &|cell| headings.is_heading(cell))?;
        Self::of(&table, told, headings)
    }

    /// A text file, which is named for its `student` if it turns out to be one student's own.
    pub fn read_any(
        bytes: Vec<u8>,
        student: Option<String>,
        options: &FileOptions,
        told: &[(String, String)],
        headings: &Headings,
    ) -> Solved<Self> {
        let is_heading = |cell: &str| headings.is_heading(cell);
        // A table has a row of headings and nothing else; `Q1: 4, 5` has an answer beside one.
        let is_table = |table: Table| {
            let is_label =
                |cell: &str| headings.identity(cell).is_some() || headings.labelled(cell).is_some();
            table.heading_row(&is_label).is_some_and(|(row, known)| {
                known > 1 && table.row(row).cells().any(|c| headings.identity(c).is_some())
            }) || table.heading_row(&is_heading).is_some_and(|(_, known)| known > 2)
        };
        match student.filter(|_| told.is_empty()) {
            Some(student)
                if Table::read(&bytes, options, &is_heading).is_ok_and(|t| !is_table(t)) =>
            {
                Self::read_sheets(&[(student, bytes)], options, headings)
            }
            _ => Self::read(&bytes, options, told, headings),
        }
    }

    /// One text file for each student, given as its name without the ending, and its bytes.
    pub fn read_sheets(
        files: &[(String, Vec<u8>)],
        options: &FileOptions,
        headings: &Headings,
    ) -> Solved<Self> {
        let class = Self::of(&super::table::read_sheets(files, options, headings)?, &[], headings)?;
        Ok(Self { sources: Vec::new(), ..class })
    }

    fn of(table: &Table, told: &[(String, String)], headings: &Headings) -> Solved<Self> {
        let columns = Columns::find(table, headings, told)?;
        let mut notes = table.notes.clone();
        notes.extend(columns.platform.map(|from| msg!("input-platform", name = from.name())));
        let mut sources = question_sources(&columns, headings, &mut notes)?;
        let people = People::new(table, &columns)?;
        sources.splice(0..0, people.sources(&columns));
        if !columns.unknown.is_empty() {
            let unused = columns.describe_all(&columns.unknown);
            notes.push(msg!("input-unused-columns", columns = unused));
        }
        let submissions = Submissions::gather(table, &columns, &people, headings, &mut notes)?;
        let (typed, answers) = intern(&submissions, columns.platform, headings.names().len());
        let rows_read = table.len().saturating_sub(columns.first_row);
        Ok(Self { students: submissions.students, typed, answers, sources, notes, rows_read })
    }
}

fn question_sources(
    columns: &Columns,
    headings: &Headings,
    notes: &mut Vec<Message>,
) -> Solved<Vec<Source>> {
    let source = |what: &str, column, evidence| Source {
        what: what.to_owned(),
        column: columns.describe(column),
        evidence,
    };
    if let Some((question, answer)) = columns.by_answer() {
        return Ok(vec![source("question", question, None), source("answer", answer, None)]);
    }
    let found = || headings.names().zip(&columns.questions);
    let missing: Vec<&str> = found().filter(|(_, c)| c.is_none()).map(|(name, _)| name).collect();
    if let Some(name) = missing.first() {
        let names = super::some_of(missing.iter().copied());
        if let Some(column) = columns.unknown.first() {
            let unknown = columns.describe_all(&columns.unknown);
            return Err(Failure::invalid(msg!(
                "input-unmatched",
                names = names,
                columns = unknown
            ))
            .note(msg!(
                "input-name-column",
                name = *name,
                letter = column_letters(*column)
            )));
        }
        if missing.len() == columns.questions.len() {
            return Err(Failure::invalid(msg!("input-no-answers", names = names)));
        }
        notes.push(msg!("input-missing-questions", names = names));
    }
    let sources =
        found().filter_map(|(name, found)| found.map(|(c, by)| source(name, c, Some(by))));
    Ok(sources.collect())
}

/// Classes repeat themselves, so each different answer is kept, and later marked, only once.
fn intern(
    submissions: &Submissions,
    platform: Option<Platform>,
    questions: usize,
) -> (Vec<Vec<String>>, Vec<u32>) {
    let mut typed = vec![Vec::new(); questions];
    let mut indexes: Vec<HashMap<&str, u32>> = vec![HashMap::new(); questions];
    let mut answers = Vec::with_capacity(submissions.students.len() * questions);
    for student in 0..submissions.students.len() {
        for question in 0..questions {
            let cell = submissions.answer(student, question);
            answers.push(*indexes[question].entry(cell).or_insert_with(|| {
                typed[question].push(unescaped(cell, platform).into_owned());
                typed[question].len() as u32 - 1
            }));
        }
    }
    (typed, answers)
}

fn unescaped(cell: &str, platform: Option<Platform>) -> Cow<'_, str> {
    if platform == Some(Platform::Canvas) { cell.replace("\\,", ",").into() } else { cell.into() }
}
