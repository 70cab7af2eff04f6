//! A page being written, and how numbers and long tables appear on it.

use crate::base::{Budget, Ratio, Solved};
use crate::document::{Block, Column, Figure, Line, Table};
use crate::message::{Argument, Language, Message, msg};
use crate::solve::stack::{Rounding, decimal, is_readable};

/// A table or list longer than this is shortened to its two ends.
const LONGEST: usize = 16;
const KEPT_AT_EACH_END: usize = 5;
/// The work of writing one cell.
const CELL_COST: u64 = 2_000;
pub(super) const GAP: &str = "…";

pub(super) struct Page {
    pub language: Language,
    /// Whether nothing is left out.
    pub full: bool,
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn new(language: Language, full: bool) -> Self {
        Self { language, full, blocks: Vec::new() }
    }

    /// A paragraph whose first line is the answer.
    pub fn result(&mut self, answer: Message, rest: impl IntoIterator<Item = Message>) {
        let mut lines = vec![Line::strong(answer.text(self.language))];
        lines.extend(rest.into_iter().map(|line| line.text(self.language).into()));
        self.blocks.push(Block::Paragraph(lines));
    }

    pub fn say(&mut self, lines: impl IntoIterator<Item = Message>) {
        let lines: Vec<_> = lines.into_iter().map(|line| line.text(self.language)).collect();
        if !lines.is_empty() {
            self.blocks.push(Block::paragraph(lines));
        }
    }

    pub fn working(&mut self, lines: impl IntoIterator<Item = String>) {
        self.blocks.push(Block::Working(lines.into_iter().collect()));
    }

    pub fn draw(&mut self, figure: Option<Figure>) {
        self.blocks.extend(figure.map(Block::Figure));
    }

    /// A table with a row for each of `shown`, as [`Page::shown`] gives them.
    pub fn table<T: Copy>(&mut self, shown: &[Option<T>], fields: Vec<Field<'_, T>>) {
        let cell = |row: Option<T>, field: &Field<'_, T>| match row {
            Some(row) => Line::from((field.cell)(row).text(self.language)),
            None => Line::from(GAP.to_owned()),
        };
        let rows = shown.iter().map(|&row| fields.iter().map(|field| cell(row, field)).collect());
        let columns = fields.iter().map(|field| Column::right(field.heading.text(self.language)));
        let table = Table { columns: columns.collect(), rows: rows.collect() };
        self.blocks.push(Block::Table(table));
    }

    /// The indexes to show out of `count`, with `None` for each gap. `keep` is never left out.
    pub fn shown(&self, count: usize, keep: Option<usize>) -> Vec<Option<usize>> {
        let all = self.full || count <= LONGEST;
        let at_an_end = |index: usize| index.min(count - 1 - index) < KEPT_AT_EACH_END;
        let show = |index| (all || at_an_end(index) || keep == Some(index)).then_some(index);
        let mut shown: Vec<_> = (0..count).map(show).collect();
        shown.dedup();
        shown
    }

    /// The same for the levels of a tower, which are listed from the top as in a picture.
    pub fn shown_from_top(&self, count: usize, keep: Option<usize>) -> Vec<Option<usize>> {
        self.shown(count, keep).into_iter().rev().collect()
    }

    pub fn list<T: Clone + Into<Argument>>(&self, items: &[T]) -> Argument {
        let item = |index: Option<usize>| index.map_or(GAP.into(), |i| items[i].clone().into());
        Argument::List(self.shown(items.len(), None).into_iter().map(item).collect())
    }

    /// Counts the work of tables about this many blocks.
    pub fn afford(&self, blocks: usize, budget: &Budget) -> Solved<()> {
        let cells = 16 * if self.full { blocks as u64 } else { 1 };
        budget.reserve(cells * 200)?;
        Ok(budget.spend(cells * CELL_COST)?)
    }
}

/// A column of a table.
pub(super) struct Field<'a, T> {
    heading: Message,
    cell: Box<dyn Fn(T) -> Argument + 'a>,
}

pub(super) fn field<'a, T, Cell: Into<Argument>>(
    heading: Message,
    cell: impl Fn(T) -> Cell + 'a,
) -> Field<'a, T> {
    Field { heading, cell: Box::new(move |row| cell(row).into()) }
}

/// The fraction, or a decimal marked as approximate if that is too long to read.
pub(super) fn number(number: &Ratio) -> String {
    if is_readable(number) {
        number.to_string()
    } else {
        format!("≈{}", decimal(number, Rounding::Nearest))
    }
}

/// The right side of a sum, with its sign of equality: `= 25/24 ≈ 1.041667`.
pub(super) fn equals(total: &Ratio) -> String {
    let rounded = decimal(total, Rounding::Nearest);
    if !is_readable(total) {
        format!("≈ {rounded}")
    } else if (total * Ratio::from(1000)).is_int() {
        format!("= {total}")
    } else {
        format!("= {total} ≈ {rounded}")
    }
}

/// For a sentence: the fraction, or "about" its decimal.
pub(super) fn amount(amount: &Ratio) -> Argument {
    if is_readable(amount) {
        amount.to_string().into()
    } else {
        msg!("stack-about", decimal = decimal(amount, Rounding::Nearest)).into()
    }
}

/// Terms joined by plus signs, with the middle left out of a long sum.
pub(super) fn sum(page: &Page, terms: &[Ratio], total: &Ratio) -> String {
    let term = |index: Option<usize>| match index.map(|index| &terms[index]) {
        Some(term) if *term < Ratio::ZERO => format!("({})", number(term)),
        Some(term) => number(term),
        None => GAP.to_owned(),
    };
    let terms: Vec<_> = page.shown(terms.len(), None).into_iter().map(term).collect();
    format!("{} {}", terms.join(" + "), equals(total))
}
