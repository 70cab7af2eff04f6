//! Headings that take up two rows.

use crate::grade::headings::{Headings, Identity};
use crate::grade::table::{Row, Table};

/// The headings, and the index of the row after them. One row's gaps are filled from the other.
pub(super) fn headings(table: &Table, row: usize, known: &Headings) -> (Vec<String>, usize) {
    let main = table.row(row);
    let mut headings: Vec<String> = main.cells().map(str::to_owned).collect();
    let mut fill = |other: Row, accepts: &dyn Fn(&str, &str) -> bool| {
        for (column, cell) in other.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if accepts(headings.get(column).map_or("", String::as_str), cell) {
                headings.resize(headings.len().max(column + 1), String::new());
                cell.clone_into(&mut headings[column]);
            }
        }
    };
    let below = table.rows_from(row + 1).next().filter(|below| continues(main, *below, known));
    if let Some(below) = below {
        fill(below, &|heading, cell| heading.is_empty() || known.labelled(cell).is_some());
    }
    if let Some(above) = row.checked_sub(1) {
        fill(table.row(above), &|heading, cell| heading.is_empty() && known.is_heading(cell));
    }
    (headings, row + 1 + usize::from(below.is_some()))
}

/// Whether the row below the headings has more of them, and is not a student's.
fn continues(main: Row, below: Row, known: &Headings) -> bool {
    let filled = || below.cells().enumerate().filter(|(_, cell)| !cell.is_empty());
    let above = || filled().map(|(column, _)| Identity::of(main.cell(column)));
    if above().flatten().any(|identity| identity <= Identity::Name) {
        return false;
    }
    // `1, 2, 3` could be answers, but not where one heading spans them.
    let is_spanned = filled().any(|(column, _)| main.cell(column).is_empty())
        || above().all(|identity| identity.is_some_and(Identity::is_answer));
    let counts = filled().map(|(_, cell)| known.labelled(cell)).eq((0..known.len()).map(Some));
    counts && is_spanned || filled().all(|(_, cell)| known.is_heading(cell))
}
