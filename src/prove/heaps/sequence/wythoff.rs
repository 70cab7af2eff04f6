//! The Grundy values of Wythoff's game. No formula is known, so they are tabulated.

use crate::base::{Budget, Exhausted, Failure, Fallible, Integer, in_own_call};
use crate::message::msg;

const WORD_BITS: usize = u64::BITS as usize;
/// The work for one position, apart from the words scanned. It grows with the number of rows,
/// whose bit sets crowd each other out of the cache.
const CELL_WORK: usize = 10;
const ROWS_PER_EXTRA_WORK: usize = 128;

#[derive(Debug, Default)]
pub(crate) struct WythoffValues {
    /// A thin table and a square one are kept apart: one that covered both would be vast.
    tables: Vec<Table>,
}

/// The values of all positions with the smaller heap below `height` and the larger below `width`.
#[derive(Debug)]
struct Table {
    height: usize,
    width: usize,
    /// Column by column.
    values: Vec<u32>,
}

/// The values met so far along one row, column or diagonal.
#[derive(Clone)]
struct Line {
    words: Vec<u64>,
    /// No value in an earlier word can be the next on this line.
    first_open: usize,
}

impl WythoffValues {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn value(&mut self, a: &Integer, b: &Integer, budget: &Budget) -> Fallible<u32> {
        let size = |heap| usize::try_from(heap).unwrap_or(usize::MAX);
        let (row, column) = (size(a.min(b)), size(a.max(b)));
        budget.spend(self.tables.len() as u64)?;
        loop {
            if let Some(value) = self.tables.iter().find_map(|table| table.get(row, column)) {
                return Ok(value);
            }
            self.cover(row.saturating_add(1), column.saturating_add(1), budget).map_err(
                |exhausted| {
                    Failure::from(exhausted).while_trying(|| msg!("sequence-wythoff", a = a, b = b))
                },
            )?;
        }
    }

    /// Adds a table of at least this size. One that replaces a near miss gets room to spare, so
    /// that a sweep computes only a few.
    fn cover(&mut self, height: usize, width: usize, budget: &Budget) -> Result<(), Exhausted> {
        let grown = |old: usize, new: usize| if new <= old { old } else { new.max(old + old / 3) };
        let near_miss = self.tables.iter().rfind(|old| {
            height <= 2 * old.height && width <= 2 * old.width && old.width / 4 <= width
                || height <= old.height + 1 && width <= old.width
        });
        let (height, width) = near_miss
            .map_or((height, width), |old| (grown(old.height, height), grown(old.width, width)));
        for old in self.tables.extract_if(.., |old| old.height <= height && old.width <= width) {
            budget.release(size_of_val(old.values.as_slice()) as u64);
        }
        self.tables.push(Table::compute(height, width.max(height), budget)?);
        Ok(())
    }
}

impl Table {
    fn get(&self, row: usize, column: usize) -> Option<u32> {
        (row < self.height && column < self.width).then(|| self.values[column * self.height + row])
    }

    fn compute(height: usize, width: usize, budget: &Budget) -> Result<Self, Exhausted> {
        // A value is at most the sum of the heaps, since every move lowers that sum.
        let words = height.saturating_add(width) / WORD_BITS + 2;
        let table_bytes = height.saturating_mul(width).saturating_mul(size_of::<u32>());
        let line_bytes = height.saturating_mul(words).saturating_mul(2 * size_of::<u64>());
        let bytes = table_bytes.saturating_add(line_bytes) as u64;
        // No allowance makes room for a table whose values would not fit their type.
        budget.reserve(if width < u32::MAX as usize / 2 { bytes } else { u64::MAX })?;
        let values = Self::fill(height, width, words, budget);
        budget.release(if values.is_ok() { line_bytes as u64 } else { bytes });
        Ok(Self { height, width, values: values? })
    }

    fn fill(
        height: usize,
        width: usize,
        words: usize,
        budget: &Budget,
    ) -> Result<Vec<u32>, Exhausted> {
        let mut column = Line { words: vec![0; words], first_open: 0 };
        let mut rows = vec![column.clone(); height];
        // A ring: the diagonal that leaves by the last row comes back as a new one in the first.
        let mut diagonals = rows.clone();
        let mut values = Vec::with_capacity(height * width);
        for larger in 0..width {
            let floor = rows.iter().map(|row| row.first_open).min().unwrap_or(0);
            let ceiling = (larger + height) / WORD_BITS;
            let (wrapped, newest) = diagonals.split_at_mut(height - 1 - larger % height);
            column.restart(floor, ceiling);
            newest[0].restart(floor, ceiling);
            let mut work = (height + 2) * (CELL_WORK + height / ROWS_PER_EXTRA_WORK);
            let lines = rows.iter_mut().zip(newest.iter_mut().chain(wrapped));
            let found = lines.map(|(row, diagonal)| {
                let start = row.first_open.max(column.first_open).max(diagonal.first_open);
                let value = least_absent(start, [row, &column, diagonal]);
                work += value / WORD_BITS - start;
                row.insert(value);
                column.insert(value);
                diagonal.insert(value);
                value as u32
            });
            in_own_call(|| values.extend(found));
            budget.spend(work as u64)?;
        }
        Ok(values)
    }
}

#[inline]
fn least_absent(start: usize, [a, b, c]: [&Line; 3]) -> usize {
    let met = |index: usize| a.words[index] | b.words[index] | c.words[index];
    let mut index = start;
    while met(index) == u64::MAX {
        index += 1;
    }
    index * WORD_BITS + met(index).trailing_ones() as usize
}

impl Line {
    /// Empties the line. Every row is full below word `floor`, and no value is above `ceiling`.
    fn restart(&mut self, floor: usize, ceiling: usize) {
        self.words[floor..=ceiling].fill(0);
        self.first_open = floor;
    }

    #[inline]
    fn insert(&mut self, value: usize) {
        let word = &mut self.words[value / WORD_BITS];
        *word |= 1 << (value % WORD_BITS);
        if *word == u64::MAX {
            while self.words[self.first_open] == u64::MAX {
                self.first_open += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_values(height: usize, width: usize) -> Vec<Vec<u32>> {
        let mut values = vec![vec![0; width]; height];
        for a in 0..height {
            for b in 0..width {
                let mut seen = vec![false; height + width];
                let options = (1..=a)
                    .map(|take| (a - take, b))
                    .chain((1..=b).map(|take| (a, b - take)))
                    .chain((1..=a.min(b)).map(|take| (a - take, b - take)));
                options.for_each(|(a, b)| seen[values[a][b] as usize] = true);
                values[a][b] = seen.iter().position(|seen| !seen).unwrap() as u32;
            }
        }
        values
    }

    #[test]
    fn sweeps_match_the_definition_and_share_their_work() {
        for (height, width) in [(150, 150), (7, 900), (400, 3)] {
            let (mut game, budget) = (WythoffValues::new(), Budget::default());
            for (a, row) in plain_values(height, width).into_iter().enumerate() {
                for (b, value) in row.into_iter().enumerate() {
                    assert_eq!(game.value(&a.into(), &b.into(), &budget), Ok(value), "{a} {b}");
                }
            }
            assert!(budget.spent() < 300 * (height * width) as u64, "{}", budget.spent());
        }
    }

    #[test]
    fn square_thin_and_impossible_tables_do_not_disturb_each_other() {
        let (mut game, budget) = (WythoffValues::new(), Budget::default());
        let huge = Integer::from(10).pow(30);
        assert!(game.value(&huge, &huge, &budget).unwrap_err().is_unknown());
        // Row 1 is 1, 2, 0, 4, 5, 3, …
        assert_eq!(game.value(&1.into(), &1_000_001.into(), &budget), Ok(999_999));
        assert_eq!(game.value(&999.into(), &999.into(), &budget), Ok(1516));
        assert!(budget.held() < 20_000_000);
    }
}
