//! Chooses the row that counts for each student and question.

use std::cmp::Ordering;

use hashbrown::HashMap;

use super::people::{People, Student};
use super::time::Clock;
use crate::base::{Failure, Solved};
use crate::grade::columns::{Columns, Platform};
use crate::grade::headings::{Headings, key};
use crate::grade::table::{Row, Table};
use crate::grade::{clipped, some_of};
use crate::message::{Message, msg};

pub(super) struct Submissions<'a> {
    table: &'a Table,
    columns: &'a Columns,
    pub students: Vec<Student>,
    /// The index of the row that counts: for each student, or for each of their answers.
    chosen: Vec<Option<u32>>,
    rows_per_student: usize,
    /// Where a file with a row for each answer has them.
    answer_column: Option<usize>,
}

struct Gatherer<'a, 'b> {
    found: Submissions<'a>,
    people: &'b People,
    clock: Clock<'a>,
    by_id: HashMap<String, usize>,
    notes: &'b mut Vec<Message>,
}

impl<'a> Submissions<'a> {
    pub fn gather(
        table: &'a Table,
        columns: &'a Columns,
        people: &People,
        headings: &Headings,
        notes: &mut Vec<Message>,
    ) -> Solved<Self> {
        let answer_column = columns.by_answer().map(|(_, answer)| answer);
        let rows_per_student = answer_column.map_or(1, |_| columns.questions.len());
        let (students, chosen) = (Vec::new(), Vec::new());
        let found = Self { table, columns, students, chosen, rows_per_student, answer_column };
        let clock = Clock::new(table, columns);
        let mut gatherer = Gatherer { found, people, clock, by_id: HashMap::new(), notes };
        match columns.by_answer() {
            Some((question, _)) => gatherer.rows_of_answers(question, headings)?,
            None => gatherer.rows_of_students()?,
        }
        Ok(gatherer.found)
    }

    pub fn answer(&self, student: usize, question: usize) -> &'a str {
        let (row, column) = match self.answer_column {
            Some(column) => (self.chosen[student * self.rows_per_student + question], Some(column)),
            None => (self.chosen[student], self.columns.questions[question].map(|(c, _)| c)),
        };
        row.zip(column).map_or("", |(row, column)| self.table.row(row as usize).cell(column))
    }
}

impl Gatherer<'_, '_> {
    fn rows_of_students(&mut self) -> Solved<()> {
        let Submissions { table, columns, .. } = self.found;
        for index in columns.first_row..table.len() {
            let row = table.row(index);
            let mut answers = columns.questions.iter().flatten().map(|(c, _)| row.cell(*c));
            let has_answers = answers.any(|cell| !cell.is_empty());
            let student = self.people.student(row);
            if self.is_furniture(row, student.as_ref(), has_answers) {
                self.skip(row);
                continue;
            }
            self.check_width(row)?;
            let student = self.enrol(row, student);
            self.offer(student, index, None);
        }
        Ok(())
    }

    fn rows_of_answers(&mut self, question_column: usize, headings: &Headings) -> Solved<()> {
        let Submissions { table, columns, rows_per_student, .. } = self.found;
        let mut questions: HashMap<&str, Option<usize>> = HashMap::new();
        let mut previous = None;
        for index in columns.first_row..table.len() {
            let row = table.row(index);
            let label = row.cell(question_column);
            let question = *questions.entry(label).or_insert_with(|| headings.labelled(label));
            let Some(question) = question else {
                self.skip(row);
                continue;
            };
            self.check_width(row)?;
            // An id in a merged cell is on the first of its rows only.
            let is_open = |student: &usize| {
                self.found.chosen[student * rows_per_student + question].is_none()
            };
            let student = match (self.people.student(row), previous.filter(is_open)) {
                (None, Some(above)) => above,
                (Some(student), Some(above)) if student == self.found.students[above] => above,
                (student, _) => self.enrol(row, student),
            };
            previous = Some(student);
            self.offer(student * rows_per_student + question, index, Some(label));
        }
        if self.found.students.is_empty() && !questions.is_empty() {
            let names = some_of(headings.names());
            return Err(Failure::invalid(msg!("input-no-answers", names = names)));
        }
        Ok(())
    }

    /// Whether the row is a footer, a stray cell, or the headings again.
    fn is_furniture(&self, row: Row, student: Option<&Student>, has_answers: bool) -> bool {
        let Some(student) = student else { return !has_answers };
        if student.id.starts_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let headings = &self.found.columns.headings;
        let is_sentence = student.name.is_empty()
            && (student.id.contains([' ', ':', '：']) || key(&student.id).is_empty());
        row.cells().eq(headings.iter().map(String::as_str))
            || is_sentence && row.cells().filter(|cell| !cell.is_empty()).count() == 1
            || student.is_summary()
    }

    fn skip(&mut self, row: Row) {
        let cells: Vec<&str> = row.cells().filter(|cell| !cell.is_empty()).collect();
        let text = clipped(&cells.join(", "), 40);
        self.notes.push(msg!("input-skipped-row", row = row.number, text = text));
    }

    /// A separator typed inside an answer moves every later answer to the wrong question.
    fn check_width(&mut self, row: Row) -> Solved<()> {
        let Submissions { table, columns, .. } = self.found;
        let (cells, width) = (row.len(), columns.headings.len());
        if !table.is_delimited || cells == width {
            return Ok(());
        }
        if row.cells().skip(width).any(|cell| !cell.is_empty()) {
            let long = msg!("input-long-row", row = row.number, cells = cells, width = width);
            return Err(Failure::invalid(long));
        }
        if columns.questions.iter().flatten().any(|(column, _)| *column >= cells) {
            self.notes.push(msg!(
                "input-short-row",
                row = row.number,
                cells = cells,
                width = width
            ));
        }
        Ok(())
    }

    /// The student's index, which is a new one unless an earlier row has their id.
    fn enrol(&mut self, row: Row, student: Option<Student>) -> usize {
        let is_known = student.is_some() && (self.people.has_id(row) || !self.people.has_ids());
        let student = student.unwrap_or_else(|| Student::anonymous(row.number));
        let next = self.found.students.len();
        // Different students' ids can lose their digits to the same number.
        let id = match (student.has_lost_digits(), student.name.is_empty()) {
            (false, _) => student.id.clone(),
            (true, false) => format!("{} {}", student.id, student.name),
            (true, true) => format!("{} {}", student.id, row.number),
        };
        let index = *self.by_id.entry(id).or_insert(next);
        if index == next {
            if student.has_lost_digits() {
                self.notes.push(msg!("input-lost-digits", row = row.number, id = &student.id));
            } else if !is_known {
                self.notes.push(msg!("input-row-without-id", row = row.number, id = &student.id));
            }
            self.found.students.push(student);
            self.found.chosen.extend(std::iter::repeat_n(None, self.found.rows_per_student));
        }
        index
    }

    /// The latest row counts: by its time, or failing that by its place in the file.
    fn offer(&mut self, slot: usize, index: usize, question: Option<&str>) {
        let Submissions { table, columns, rows_per_student, .. } = self.found;
        let earlier = *self.found.chosen[slot].get_or_insert(index as u32) as usize;
        if earlier == index {
            return;
        }
        let order = self.clock.compare(table.row(index), table.row(earlier));
        let replaces = match order {
            Ordering::Equal => !columns.platform.is_some_and(Platform::lists_newest_first),
            order => order.is_gt(),
        };
        let (kept, dropped) = if replaces { (index, earlier) } else { (earlier, index) };
        self.found.chosen[slot] = Some(kept as u32);
        let [kept, dropped] = [kept, dropped].map(|index| table.row(index));
        let student = &mut self.found.students[slot / rows_per_student];
        let [name, other_name] =
            [kept, dropped].map(|row| self.people.student(row).map(|s| s.name));
        student.name = name.filter(|name| !name.is_empty()).unwrap_or(student.name.clone());
        let who = [Some(student.id.as_str()), question].into_iter().flatten().collect::<Vec<_>>();
        let id = if order.is_eq() { "input-duplicate-by-place" } else { "input-duplicate-by-time" };
        self.notes.push(msg!(
            id,
            who = who.join(", "),
            kept = kept.number,
            dropped = dropped.number
        ));
        if let Some(other) = other_name.filter(|n| !n.is_empty() && key(n) != key(&student.name)) {
            let (id, name) = (&student.id, &student.name);
            self.notes.push(msg!("input-two-names", id = id, name = name, other = other));
        }
    }
}
