//! CSV and its kin. The `csv` crate is not used, because it takes an unclosed quote to swallow
//! the rows after it and says nothing.

use super::{HEADING_SEARCH_ROWS, IsHeading, Table};
use crate::base::{Failure, Solved};
use crate::message::msg;

/// The last is preferred when several fit equally well.
const SEPARATORS: [char; 5] = ['，', '|', ',', ';', '\t'];

pub(super) fn read(text: &str, is_heading: IsHeading) -> Solved<Table> {
    let (mut reader, mut table) = (Reader::new(text, is_heading), Table::default());
    reader.read_rows(&mut table, usize::MAX)?;
    Ok(Table { is_delimited: true, ..table })
}

struct Reader<'a> {
    rest: &'a str,
    separator: char,
    row: usize,
    /// The most cells in any row so far.
    width: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, is_heading: IsHeading) -> Self {
        let with = |separator| Self { rest: text, separator, row: 0, width: 0 };
        let mut declared = text.strip_prefix("sep=").unwrap_or_default().chars();
        if let (Some(separator), Some('\r' | '\n')) = (declared.next(), declared.next()) {
            return Self { rest: &text["sep=".len()..], ..with(separator) };
        }
        let fit = |separator: &char| {
            let mut sample = Table::default();
            // A sample that stops at a fault still shows the headings.
            let _ = with(*separator).read_rows(&mut sample, HEADING_SEARCH_ROWS);
            let headings = sample.heading_row(is_heading);
            let width = headings.map_or(0, |(row, _)| sample.row(row).len());
            (headings.map(|(_, known)| known), width, *separator == ',')
        };
        with(SEPARATORS.into_iter().max_by_key(fit).unwrap_or(','))
    }

    fn read_rows(&mut self, table: &mut Table, most: usize) -> Solved<()> {
        let mut unquoted = String::new();
        while !self.rest.is_empty() && table.len() < most {
            self.row += 1;
            for width in 1.. {
                let cell = self.quoted(&mut unquoted)?.unwrap_or_else(|| self.plain());
                table.push_cell(cell, self.row)?;
                let Some(rest) = self.rest.strip_prefix(self.separator) else {
                    self.width = self.width.max(width);
                    break;
                };
                self.rest = rest;
            }
            table.end_row(self.row)?;
            let line_end = if self.rest.starts_with("\r\n") { 2 } else { self.rest.len().min(1) };
            self.rest = &self.rest[line_end..];
        }
        Ok(())
    }

    fn plain(&mut self) -> &'a str {
        let (cell, rest) = self.rest.split_at(self.cell_end(self.rest));
        self.rest = rest;
        cell
    }

    fn cell_end(&self, text: &str) -> usize {
        let end = match u8::try_from(self.separator) {
            Ok(separator @ ..0x80) => {
                text.bytes().position(|byte| byte == separator || byte == b'\n' || byte == b'\r')
            }
            _ => text.find([self.separator, '\n', '\r']),
        };
        end.unwrap_or(text.len())
    }

    /// The next cell if it is in quotes. Quotes that enclose only part of it are ordinary text.
    fn quoted<'b>(&mut self, cell: &'b mut String) -> Solved<Option<&'b str>> {
        let Some(mut rest) = self.rest.trim_start_matches(' ').strip_prefix('"') else {
            return Ok(None);
        };
        let unclosed = || Failure::invalid(msg!("input-unclosed-quote", row = self.row));
        cell.clear();
        loop {
            let (part, after) = rest.split_once('"').ok_or_else(unclosed)?;
            cell.push_str(part);
            rest = after;
            let Some(after) = after.strip_prefix('"') else { break };
            cell.push('"');
            rest = after;
        }
        let (trailing, rest) = rest.split_at(self.cell_end(rest));
        let is_whole = trailing.trim().is_empty();
        if cell.contains(['\n', '\r']) {
            if !is_whole || self.holds_a_row(cell) {
                return Err(unclosed());
            }
            *cell = cell.replace("\r\n", "\n").replace('\r', "\n");
        }
        if is_whole {
            self.rest = rest;
        }
        Ok(is_whole.then_some(cell))
    }

    /// Whether a stray quote has been closed by another one, rows later.
    fn holds_a_row(&self, cell: &str) -> bool {
        const FEWEST_TELLING_CELLS: usize = 4;
        let is_row = |line: &str| line.split(self.separator).count() == self.width;
        self.width >= FEWEST_TELLING_CELLS
            && super::lines(cell).skip(1).filter(|l| is_row(l)).count() > 1
    }
}
