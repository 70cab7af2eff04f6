//! The Grundy values of single heaps, from the smallest up, in a game of taking and splitting.

use crate::base::{Budget, Failure, Solved};
use crate::message::msg;

/// A Grundy value as tables hold it. Narrow, so that one instruction compares many.
pub(super) type Nimber = u16;

/// The amounts that a move may take, by what it leaves. Each list ascends.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    pub leaving_none: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps left must differ.
    pub unequal: bool,
}

impl Moves {
    pub fn longest_take(&self) -> usize {
        let lists = [&self.leaving_none, &self.leaving_one, &self.leaving_two];
        lists.into_iter().filter_map(|takes| takes.last().copied()).max().unwrap_or(0)
    }

    /// The values of the options that leave at most one heap, for the heap after `values`.
    pub fn unsplit_options(&self, values: &[Nimber]) -> impl Iterator<Item = Nimber> {
        let heap = values.len();
        let emptied = self.leaving_none.binary_search(&heap).is_ok().then_some(0);
        let takes = self.leaving_one.iter().take_while(move |&&take| take < heap);
        takes.map(move |take| values[heap - take]).chain(emptied)
    }

    /// The numbers of counters that a move from this heap may share between two heaps.
    pub fn split_totals(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.leaving_two.iter().map_while(move |&take| heap.checked_sub(take).filter(|&n| n >= 2))
    }

    /// The most that the smaller part of a split may hold.
    pub fn largest_smaller_part(&self, total: usize) -> usize {
        (total - usize::from(self.unequal)) / 2
    }
}

#[derive(Debug)]
pub(super) struct HeapTable {
    moves: Moves,
    values: Vec<Nimber>,
    /// Scratch space, by value. Its length is a power of two above every value so far.
    seen: Vec<bool>,
}

impl HeapTable {
    pub fn new(moves: Moves) -> Self {
        Self { moves, values: vec![0], seen: vec![false] }
    }

    pub fn values(&self) -> &[Nimber] {
        &self.values
    }

    pub fn last_heap(&self) -> usize {
        self.values.len() - 1
    }

    pub fn extend_to(&mut self, heap: usize, budget: &Budget) -> Solved<()> {
        while self.values.len() <= heap {
            if self.values.len() == self.values.capacity() {
                budget.reserve(size_of_val(self.values.as_slice()) as u64)?;
                self.values.reserve_exact(self.values.len());
            }
            let value = self.next_by_marking(budget)?;
            self.push(value)?;
        }
        Ok(())
    }

    /// The definition itself: the least value that no option has.
    fn next_by_marking(&mut self, budget: &Budget) -> Solved<usize> {
        let Self { moves, values, seen } = self;
        seen.fill(false);
        let mut work = 10 + seen.len() / 4;
        for value in moves.unsplit_options(values) {
            seen[usize::from(value)] = true;
            work += 1;
        }
        budget.spend(work as u64)?;
        for total in moves.split_totals(values.len()) {
            let smaller = &values[1..=moves.largest_smaller_part(total)];
            budget.spend(smaller.len() as u64)?;
            for (a, b) in smaller.iter().zip(values[..total].iter().rev()) {
                seen[usize::from(a ^ b)] = true;
            }
        }
        Ok(seen.iter().position(|seen| !seen).unwrap_or(seen.len()))
    }

    fn push(&mut self, value: usize) -> Solved<()> {
        let too_large =
            |_| Failure::unknown(msg!("sequence-value-too-large", most = u32::from(Nimber::MAX)));
        self.values.push(Nimber::try_from(value).map_err(too_large)?);
        if value >= self.seen.len() {
            self.seen.resize(2 * self.seen.len(), false);
        }
        Ok(())
    }
}
