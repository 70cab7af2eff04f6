//! The list of a class, and who on it has handed in.

use std::collections::{HashMap, HashSet};

use super::people::{People, Student};
use crate::base::{Failure, Solved};
use crate::grade::columns::Columns;
use crate::grade::headings::{Headings, key};
use crate::grade::table::{FileOptions, Table};
use crate::message::{Message, msg};

#[derive(Debug)]
pub(crate) struct Roster {
    /// In the file's order, each id once.
    pub students: Vec<Student>,
    pub notes: Vec<Message>,
}

#[derive(Debug, Default)]
pub(crate) struct Attendance {
    /// On the roster, with no answers.
    pub missing: Vec<Student>,
    /// With answers, but not on the roster.
    pub unknown: Vec<Student>,
}

impl Roster {
    /// Any class file will do. With no headings, the first column is the id and the second the name.
    pub fn read(bytes: &[u8], options: &FileOptions) -> Solved<Self> {
        let known = Headings::default();
        let is_heading = |cell: &str| known.identity(cell).is_some();
        let table = Table::read(bytes, options, &is_heading)?;
        let columns = match table.heading_row(&is_heading) {
            Some((_, 0)) => Columns::without_headings(),
            _ => Columns::find(&table, &known, &[])?,
        };
        let people = People::new(&table, &columns)?;
        let mut roster = Self { students: Vec::new(), notes: table.notes.clone() };
        let mut rows: HashMap<String, (usize, String)> = HashMap::new();
        for row in table.rows_from(columns.first_row) {
            let Some(student) = people.student(row).filter(|student| !student.is_summary()) else {
                continue;
            };
            let (id, number) = (&student.id, row.number);
            if student.has_lost_digits() {
                return Err(Failure::invalid(msg!("input-lost-digits", row = number, id = id)));
            }
            let (first, name) = rows.entry(id.clone()).or_insert((number, student.name.clone()));
            if *name != student.name {
                let twice = msg!("input-roster-twice", id = id, first = *first, row = number);
                return Err(Failure::invalid(twice));
            }
            roster.students.extend((*first == number).then_some(student));
        }
        if roster.students.is_empty() {
            return Err(Failure::invalid(msg!("input-empty")));
        }
        Ok(roster)
    }

    /// Gives each student their id and name as the roster has them. An id that lost its leading
    /// zeros or its digits, or was never given, is recovered where only one student fits.
    pub fn call(&self, students: &mut [Student], notes: &mut Vec<Message>) -> Attendance {
        let by_id = self.index(|student| student.id.clone());
        let by_loose_id = self.index(|student| loose(&student.id));
        let by_name = self.index(|student| key(&student.name));
        let exact = |student: &Student| by_id.get(&student.id).copied().flatten();
        let mut present: HashSet<usize> = students.iter().filter_map(exact).collect();
        let mut attendance = Attendance::default();
        for student in students {
            let found = exact(student).or_else(|| {
                let found = if student.has_lost_digits() || student.id == student.name {
                    by_name.get(&key(&student.name))
                } else {
                    by_loose_id.get(&loose(&student.id))
                };
                found.copied().flatten().filter(|index| present.insert(*index))
            });
            let Some(listed) = found.map(|index| &self.students[index]) else {
                attendance.unknown.push(student.clone());
                continue;
            };
            if student.id != listed.id && student.id != student.name {
                notes.push(msg!("input-id-recovered", typed = &student.id, id = &listed.id));
            }
            student.id.clone_from(&listed.id);
            if student.name.is_empty() {
                student.name.clone_from(&listed.name);
            }
        }
        let absent = (0..self.students.len()).filter(|index| !present.contains(index));
        attendance.missing = absent.map(|index| self.students[index].clone()).collect();
        attendance
    }

    /// `None` under a key that several students share.
    fn index(&self, key: impl Fn(&Student) -> String) -> HashMap<String, Option<usize>> {
        let mut index = HashMap::new();
        for (place, student) in self.students.iter().enumerate() {
            index.entry(key(student)).and_modify(|shared| *shared = None).or_insert(Some(place));
        }
        index.remove("");
        index
    }
}

fn loose(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}
