//! Who a row is from.

use super::Source;
use crate::base::{Failure, Solved};
use crate::grade::columns::Columns;
use crate::grade::headings::{Identity, key};
use crate::grade::table::{Row, Table, column_letters};
use crate::message::msg;
use crate::render::has_chinese;
use crate::syntax::answer::fold;

/// With the row's number, the id of a student who gave neither id nor name.
const ANONYMOUS: &str = "row-";
/// What stands in the place of a student in a row that sums up the others.
#[rustfmt::skip]
const SUMMARY_ROWS: [&str; 13] = [
    "total", "totals", "sum", "average", "mean", "overallaverage", "groupaverage", "pointspossible",
    "合计", "总计", "平均", "平均分", "总平均分",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Student {
    /// Never empty: a row with no id goes by its name, or failing that its number.
    pub id: String,
    pub name: String,
}

/// The columns that say who a student is, best first.
pub(super) struct People {
    ids: Vec<usize>,
    names: Vec<usize>,
    given_name_and_surname: [Option<usize>; 2],
}

impl People {
    pub fn new(table: &Table, columns: &Columns) -> Solved<Self> {
        let in_use = |column: &usize| {
            table.rows_from(columns.first_row).any(|row| is_given(row.cell(*column)))
        };
        let mut people = Self {
            ids: columns.holding(|identity| matches!(identity, Identity::Id(_))),
            names: columns.holding(|identity| identity == Identity::Name),
            given_name_and_surname: [Identity::GivenName, Identity::Surname]
                .map(|i| columns.only(i)),
        };
        let has_headings = people.ids.len() + people.name_columns().count() > 0;
        if let Some(column) = columns.unknown.first().filter(|_| !has_headings) {
            let unknown = columns.describe_all(&columns.unknown);
            return Err(Failure::invalid(msg!("input-no-id", columns = unknown)).note(msg!(
                "input-name-column",
                name = "id",
                letter = column_letters(*column)
            )));
        }
        people.ids.retain(in_use);
        people.names.retain(in_use);
        Ok(people)
    }

    pub fn sources(&self, columns: &Columns) -> Vec<Source> {
        let ids = self.ids.first().map(|column| ("id", *column));
        let names = self.name_columns().map(|column| ("name", column));
        let source = |(what, column): (&str, usize)| Source {
            what: what.to_owned(),
            column: columns.describe(column),
            evidence: None,
        };
        ids.into_iter().chain(names).map(source).collect()
    }

    pub fn has_ids(&self) -> bool {
        !self.ids.is_empty()
    }

    /// Whether the best column for ids has one in this row.
    pub fn has_id(&self, row: Row) -> bool {
        self.ids.first().is_some_and(|column| is_given(row.cell(*column)))
    }

    /// `None` if the row has neither an id nor a name.
    pub fn student(&self, row: Row) -> Option<Student> {
        let first_given =
            |columns: &[usize]| columns.iter().map(|c| row.cell(*c)).find(|cell| is_given(cell));
        let name = first_given(&self.names).map_or_else(|| self.joined_name(row), str::to_owned);
        let id = first_given(&self.ids).map_or_else(|| name.clone(), plain_id);
        (!id.is_empty()).then_some(Student { id, name })
    }

    fn name_columns(&self) -> impl Iterator<Item = usize> {
        let parts = self.given_name_and_surname.into_iter().flatten();
        self.names.first().copied().into_iter().chain(parts.filter(|_| self.names.is_empty()))
    }

    fn joined_name(&self, row: Row) -> String {
        let [given, surname] = self.given_name_and_surname.map(|c| c.map_or("", |c| row.cell(c)));
        if has_chinese(surname) {
            format!("{surname}{given}")
        } else {
            format!("{given} {surname}").trim().to_owned()
        }
    }
}

impl Student {
    pub(super) fn anonymous(row: usize) -> Self {
        Self { id: format!("{ANONYMOUS}{row}"), name: String::new() }
    }

    pub fn is_anonymous(&self) -> bool {
        self.name.is_empty() && self.id.starts_with(ANONYMOUS)
    }

    pub(super) fn is_summary(&self) -> bool {
        !self.id.contains(|c: char| c.is_ascii_digit())
            && SUMMARY_ROWS.contains(&key(&self.id).as_str())
    }

    /// Whether a spreadsheet has turned the id into something like `2.02609E+17`.
    pub fn has_lost_digits(&self) -> bool {
        let is_number = |text: &str| {
            !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit() || b == b'.' || b == b',')
        };
        let parts = self.id.split_once("E+").or_else(|| self.id.split_once("e+"));
        parts.is_some_and(|(digits, exponent)| is_number(digits) && is_number(exponent))
    }
}

fn is_given(cell: &str) -> bool {
    !["", "-", "(空)", "(跳过)", "anonymous", "匿名"].contains(&cell)
}

/// An id without what spreadsheets and input methods do to one: `5521.0`, `="007"`, `'007`, `００７`.
fn plain_id(cell: &str) -> String {
    let is_digits = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    if is_digits(&cell) {
        return cell.to_owned();
    }
    let folded = fold(cell);
    let id = if folded.is_ascii() { folded.as_str() } else { cell };
    let whole = id.split_once('.').filter(|(_, zeros)| ["0", "00"].contains(zeros));
    let formula = id.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let digits = [whole.map(|(digits, _)| digits), formula, id.strip_prefix('\'')];
    digits.into_iter().flatten().find(is_digits).unwrap_or(id).to_owned()
}
