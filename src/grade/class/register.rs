//! Which rows are one student's, and whose id is in doubt.

use hashbrown::{HashMap, HashSet};

use super::people::{People, Student, name_key};
use super::roster::{Attendance, Fit, Roster, loose};
use crate::grade::some_of;
use crate::grade::table::Row;
use crate::message::{Message, msg};

pub(super) struct Register<'a> {
    people: &'a People,
    roster: Option<&'a Roster>,
    /// Whether the file's ids are of the roster's kind. If not, only names can be compared.
    shares_ids: bool,
    entries: Vec<Entry>,
    /// The first entry with each loose id, and whether there are others.
    by_id: HashMap<String, (usize, bool)>,
    /// The entries whose id is not theirs alone, by that id and their traits.
    by_traits: HashMap<(String, [String; 3]), usize>,
}

struct Entry {
    student: Student,
    class: String,
    /// An id of another kind than the roster's, which gave way to the roster's.
    alias: String,
    has_id: bool,
    fit: Fit,
}

pub(super) struct Roll {
    pub students: Vec<Student>,
    /// For each student, the id that their variant was drawn with. `None` if it is in doubt.
    pub variant_ids: Vec<Option<String>>,
    pub attendance: Option<Attendance>,
}

impl<'a> Register<'a> {
    pub fn new<'b>(
        people: &'a People,
        roster: Option<&'a Roster>,
        mut rows: impl Iterator<Item = Row<'b>>,
    ) -> Self {
        let shares_ids = roster.is_some_and(|roster| {
            rows.any(|row| people.id(row).is_some_and(|id| roster.has_id(&id)))
        });
        let (entries, by_id, by_traits) = Default::default();
        Self { people, roster, shares_ids, entries, by_id, by_traits }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn student(&self, index: usize) -> &Student {
        &self.entries[index].student
    }

    /// The student's index, which is a new one unless an earlier row is theirs.
    pub fn enrol(&mut self, row: Row, notes: &mut Vec<Message>) -> usize {
        let typed = self.people.student(row).unwrap_or_else(|| Student::anonymous(row.number));
        let entry = self.entry(row, &typed);
        let next = self.entries.len();
        let index = self.place(&entry, row);
        if index < next {
            self.entries[index].absorb(entry);
            return index;
        }
        let (id, row) = (&typed.id, row.number);
        if typed.has_lost_digits() {
            notes.push(msg!("input-lost-digits", row = row, id = id));
        } else if !entry.has_id && (self.people.has_ids() || typed.is_anonymous()) {
            notes.push(msg!("input-row-without-id", row = row, id = id));
        }
        match entry.fit {
            Fit::Conflict(other) => {
                let (name, other) = (&typed.name, self.listed(other).map_or("", |s| &s.id));
                notes.push(msg!(
                    "input-others-name",
                    row = row,
                    id = id,
                    name = name,
                    other = other
                ));
            }
            // One note says it for the whole file.
            _ if !self.shares_ids && !typed.has_lost_digits() => {}
            _ if entry.student.id != *id && *id != typed.name => {
                notes.push(msg!("input-id-recovered", typed = id, id = &entry.student.id));
            }
            _ => {}
        }
        self.entries.push(entry);
        index
    }

    pub fn finish(self, notes: &mut Vec<Message>) -> Roll {
        let doubted = self.shared_ids(notes);
        if !self.shares_ids && self.entries.iter().any(|entry| !entry.alias.is_empty()) {
            notes.push(msg!("input-matched-by-name"));
        }
        let is_padded = |id: &&str| id.starts_with('0') && id.bytes().all(|b| b.is_ascii_digit());
        let ids = self.entries.iter().map(|entry| entry.student.id.as_str());
        let padded_to = ids.filter(is_padded).map(str::len).min().unwrap_or(0);
        let (mut present, mut unknown) = (HashSet::new(), Vec::new());
        let mut variant_id = |(index, entry): (usize, &Entry)| {
            let Student { id, .. } = &entry.student;
            if self.roster.is_none() {
                let is_damaged = !entry.has_id && self.people.has_ids()
                    || entry.student.has_lost_digits()
                    || entry.student.is_anonymous()
                    || id.len() < padded_to && id.bytes().all(|byte| byte.is_ascii_digit());
                return (!is_damaged && !doubted.contains(&index)).then(|| id.clone());
            }
            let listed = entry.fit.place().filter(|_| !doubted.contains(&index));
            present.extend(listed);
            unknown.extend(listed.is_none().then(|| entry.student.clone()));
            Some(self.listed(listed?)?.id.clone())
        };
        let variant_ids = self.entries.iter().enumerate().map(&mut variant_id).collect();
        let attendance = self.roster.map(|roster| {
            let absent = roster.students.iter().enumerate().filter(|(at, _)| !present.contains(at));
            Attendance { missing: absent.map(|(_, student)| student.clone()).collect(), unknown }
        });
        let named = |Entry { mut student, fit, .. }| {
            if let Some((roster, place)) = self.roster.zip(fit.place())
                && student.name.is_empty()
            {
                student.name.clone_from(&roster.students[place].name);
            }
            student
        };
        let students = self.entries.into_iter().map(named).collect();
        Roll { students, variant_ids, attendance }
    }

    fn listed(&self, place: usize) -> Option<&'a Student> {
        self.roster.map(|roster| &roster.students[place])
    }

    fn entry(&self, row: Row, typed: &Student) -> Entry {
        let has_id = self.people.id(row).is_some();
        let is_comparable = has_id && self.shares_ids && !typed.has_lost_digits();
        let fit = self.roster.map_or(Fit::Unknown, |roster| roster.fit(typed, is_comparable));
        let (mut student, mut alias) = (typed.clone(), String::new());
        // A roster of names alone has no id to give.
        if let Some(listed) = fit.place().and_then(|place| self.listed(place))
            && (!listed.goes_by_name() || !has_id)
        {
            let own = std::mem::replace(&mut student.id, listed.id.clone());
            if matches!(fit, Fit::Name(_)) && own != typed.name {
                alias = own;
            }
        }
        Entry { student, class: self.people.class(row).to_owned(), alias, has_id, fit }
    }

    /// The index of the entry that this one is the same student as, or else the next index.
    fn place(&mut self, entry: &Entry, row: Row) -> usize {
        let next = self.entries.len();
        let Student { id, name } = &entry.student;
        // Different students' ids can lose their digits to the same number.
        let id = match entry.student.has_lost_digits() {
            true if name.is_empty() => format!("{id} {}", row.number),
            true => format!("{id} {}", name_key(name)),
            false if id == name && !name_key(id).is_empty() => name_key(id),
            // Only a name, or the roster, can show that `7` is `007`.
            false if !self.people.has_names() => id.to_lowercase(),
            false => loose(id),
        };
        let (first, is_shared) = self.by_id.entry(id.clone()).or_insert((next, false));
        let Some(other) = self.entries.get(*first) else { return next };
        let agrees = |(a, b): (String, String)| a.is_empty() || b.is_empty() || a == b;
        let is_conflict = |entry: &Entry| matches!(entry.fit, Fit::Conflict(_));
        if !*is_shared
            && is_conflict(entry) == is_conflict(other)
            && entry.traits().into_iter().zip(other.traits()).all(agrees)
        {
            return *first;
        }
        if !std::mem::replace(is_shared, true) {
            self.by_traits.insert((id.clone(), other.traits()), *first);
        }
        *self.by_traits.entry((id, entry.traits())).or_insert(next)
    }

    /// Reports each id that several students give. Returns those whom nothing shows it to belong to.
    fn shared_ids(&self, notes: &mut Vec<Message>) -> HashSet<usize> {
        let mut sharers: Vec<_> = (self.by_traits.iter())
            .map(|((id, [_, class, _]), index)| (self.by_id[id].0, class, *index))
            .collect();
        sharers.sort_unstable();
        let mut doubted = HashSet::new();
        for group in sharers.chunk_by(|a, b| a.0 == b.0) {
            let who = |(.., index): &(usize, &String, usize)| {
                let Entry { student, class, alias, .. } = &self.entries[*index];
                let parts = [class, &student.name, alias].into_iter().filter(|p| !p.is_empty());
                parts.cloned().collect::<Vec<_>>().join(" ")
            };
            let (id, students) = (&self.student(group[0].0).id, some_of(group.iter().map(who)));
            notes.push(msg!("input-shared-id", id = id, students = students));
            // Each class may number its students from 1.
            for classmates in group.chunk_by(|a, b| a.1 == b.1) {
                let is_doubted = |index: &usize| match self.roster {
                    Some(_) => !matches!(self.entries[*index].fit, Fit::Both(_)),
                    None => classmates.len() > 1,
                };
                doubted.extend(classmates.iter().map(|(.., index)| *index).filter(is_doubted));
            }
        }
        doubted
    }
}

impl Entry {
    /// What tells two students with one id apart.
    fn traits(&self) -> [String; 3] {
        [name_key(&self.student.name), name_key(&self.class), self.alias.to_lowercase()]
    }

    /// Takes what a later row of the same student adds.
    fn absorb(&mut self, later: Self) {
        let pairs = [
            (&mut self.student.name, later.student.name),
            (&mut self.class, later.class),
            (&mut self.alias, later.alias),
        ];
        pairs.into_iter().filter(|(own, _)| own.is_empty()).for_each(|(own, later)| *own = later);
        if later.has_id && later.student.id.len() > self.student.id.len() {
            self.student.id = later.student.id;
        }
        if matches!(later.fit, Fit::Both(_)) {
            self.fit = later.fit;
        }
    }
}
