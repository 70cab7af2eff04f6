//! Tables for one heap with a fixed take set.
//!
//! With a greatest take M, each entry follows from the M before it. So once a stretch longer than
//! M has come up twice, everything after it repeats too: that is the proof of a period.

use dashu_base::DivRem;

use crate::base::{Budget, Fallible, Integer, in_own_call};
use crate::games::{Amounts, TakeRules, Verdict};
use crate::ir::Leftover;
use crate::message::msg;
use crate::prove::heaps::sequence::Period;
use crate::search::{Grundy, Measure, Timing};

const FIRST_LENGTH: usize = 16;
const COST_PER_ENTRY: u64 = 15;
const COST_PER_TAKE: u64 = 2;
/// Looking an amount up costs about as much as trying this many.
const SEARCH_COST: usize = 8;

pub(super) struct Recurrences {
    pub takes: FixedTakes,
    pub verdicts: Recurrence<Verdict>,
    pub values: Recurrence<Grundy>,
    timings: Recurrence<Timing>,
}

pub(super) struct FixedTakes {
    amounts: Amounts,
    overshoot: bool,
    leftover: Leftover,
    misere: bool,
}

pub(super) struct Recurrence<M> {
    entries: Vec<M>,
    /// The sizes whose entry decides any size with a move to them.
    deciders: Vec<usize>,
    /// What has to repeat, given an entry's predecessor and the entry.
    pattern: fn(&M, &M) -> i64,
    period: Option<Period>,
    /// The length at which to look for a period next.
    next_look: usize,
}

impl Recurrences {
    pub fn new(amounts: &Amounts, takes: &TakeRules, misere: bool) -> Self {
        let TakeRules { overshoot, leftover, .. } = *takes;
        Self {
            takes: FixedTakes { amounts: amounts.clone(), overshoot, leftover, misere },
            verdicts: Recurrence::new(|_, verdict| *verdict as i64),
            values: Recurrence::new(|_, value| value.0.into()),
            // Turns keep growing, so it is their steps that repeat.
            timings: Recurrence::new(|before, timing| {
                2 * (i64::from(timing.turns) - i64::from(before.turns))
                    + i64::from(timing.verdict == Verdict::Wins)
            }),
        }
    }

    pub fn verdict(&mut self, size: &Integer, budget: &Budget) -> Fallible<Verdict> {
        Ok(self.verdicts.locate(size, &self.takes, budget)?.0)
    }

    pub fn value(&mut self, size: &Integer, budget: &Budget) -> Fallible<u32> {
        Ok(self.values.locate(size, &self.takes, budget)?.0.0)
    }

    pub fn turns(&mut self, size: &Integer, budget: &Budget) -> Fallible<Integer> {
        let (timing, laps) = self.timings.locate(size, &self.takes, budget)?;
        let turns_at = |size: usize| Integer::from(self.timings.entries[size].turns);
        let growth = (self.timings.period.as_ref())
            .map(|proved| turns_at(proved.preperiod + proved.period) - turns_at(proved.preperiod));
        Ok(laps * growth.unwrap_or_default() + timing.turns)
    }
}

impl<M: Measure> Recurrence<M> {
    fn new(pattern: fn(&M, &M) -> i64) -> Self {
        Self {
            entries: Vec::new(),
            deciders: Vec::new(),
            pattern,
            period: None,
            next_look: FIRST_LENGTH,
        }
    }

    pub fn proved_period(&self) -> Option<Period> {
        self.period
    }

    /// `None` for an endless take set, where no such proof exists.
    pub fn period(&mut self, takes: &FixedTakes, budget: &Budget) -> Fallible<Option<Period>> {
        if takes.amounts.most().is_some() {
            self.reach(usize::MAX, takes, budget)?;
        }
        Ok(self.period)
    }

    /// The entry that stands for `size`, and how many periods below `size` it lies.
    fn locate(
        &mut self,
        size: &Integer,
        takes: &FixedTakes,
        budget: &Budget,
    ) -> Fallible<(M, Integer)> {
        let wanted = usize::try_from(size).unwrap_or(usize::MAX);
        self.reach(wanted, takes, budget)?;
        Ok(match self.period.filter(|_| wanted >= self.entries.len()) {
            Some(Period { preperiod, period, .. }) => {
                let (laps, offset) = (size - preperiod).div_rem(Integer::from(period));
                let offset = usize::try_from(offset).unwrap_or_default();
                (self.entries[preperiod + offset].clone(), laps)
            }
            None => (self.entries[wanted].clone(), Integer::ZERO),
        })
    }

    /// Extends the table to `wanted`, or until a period is proved.
    fn reach(&mut self, wanted: usize, takes: &FixedTakes, budget: &Budget) -> Fallible<()> {
        while self.period.is_none() && self.entries.len() <= wanted {
            // Some room to spare, so that a sweep does not list the takes again for each size.
            let length =
                wanted.saturating_add(1).max(self.entries.len() / 8 * 9).min(self.next_look);
            let grown = self.extend(length, takes, budget).and_then(|()| self.look(takes, budget));
            grown.map_err(|f| {
                f.while_trying(|| msg!("solve-tabulated", size = self.entries.len()))
            })?;
        }
        Ok(())
    }

    fn extend(&mut self, length: usize, takes: &FixedTakes, budget: &Budget) -> Fallible<()> {
        let amounts = takes.amounts.up_to(length, budget)?;
        let most = takes.amounts.most().map(|most| usize::try_from(most).unwrap_or(usize::MAX));
        let stuck = M::at_end(Verdict::wins_unless(!takes.misere));
        let mut reached = Vec::new();
        for size in self.entries.len()..length {
            reached.clear();
            let legal = &amounts[..amounts.partition_point(|&amount| amount <= size)];
            let empties = (takes.overshoot && most > Some(size))
                || (takes.leftover == Leftover::Taken && legal.is_empty());
            let (entries, emptied) = (&self.entries[..], (empties && size > 0).then_some(0));
            let left = legal.iter().map(move |amount| size - amount).chain(emptied);
            // With many takes and few deciders, as for primes, it is quicker to start from those.
            let (mut decided, mut tried) = (None, 0);
            if self.deciders.len() * SEARCH_COST < legal.len() {
                let found = self
                    .deciders
                    .iter()
                    .position(|left| legal.binary_search(&(size - left)).is_ok());
                decided = found.and_then(|index| entries[self.deciders[index]].decides());
                tried = found.map_or(self.deciders.len(), |index| index + 1) * SEARCH_COST;
            }
            // Two passes, since the first compiles to nothing for a measure that no one move decides.
            let decider = |(index, left): (_, usize)| Some((index, entries.get(left)?.decides()?));
            if decided.is_none() {
                match left.clone().enumerate().find_map(decider) {
                    Some((index, entry)) => (decided, tried) = (Some(entry), tried + index),
                    None => {
                        in_own_call(|| reached.extend(left.map(move |left| entries[left].clone())))
                    }
                }
            }
            budget.spend(COST_PER_ENTRY + COST_PER_TAKE * (tried + reached.len()) as u64)?;
            let combined =
                || if reached.is_empty() { stuck.clone() } else { M::combine(&reached, &[]) };
            let entry = decided.unwrap_or_else(combined);
            let is_decider = most.is_none() && entry.decides().is_some();
            budget
                .reserve((size_of::<M>() + usize::from(is_decider) * size_of::<usize>()) as u64)?;
            self.deciders.extend(is_decider.then_some(size));
            self.entries.push(entry);
        }
        Ok(())
    }

    fn look(&mut self, takes: &FixedTakes, budget: &Budget) -> Fallible<()> {
        let length = self.entries.len();
        if length < self.next_look {
            return Ok(());
        }
        let most = takes.amounts.most().and_then(|most| usize::try_from(most).ok());
        if let Some(most) = most.filter(|&most| most < length) {
            budget.has_room((length * size_of::<usize>()) as u64)?;
            budget.spend(COST_PER_ENTRY * length as u64)?;
            self.period = self.least_period(most);
        }
        self.next_look = length * 2;
        Ok(())
    }

    /// Finds, for each shift, how far back from the end the table matches itself (the Z-algorithm).
    fn least_period(&self, most: usize) -> Option<Period> {
        let length = self.entries.len();
        let from_end = |back: usize| {
            let size = length - 1 - back;
            (self.pattern)(&self.entries[size.saturating_sub(1)], &self.entries[size])
        };
        let mut matched = vec![0; length];
        let mut known = 0..0;
        for shift in 1..length {
            let mut run = if shift < known.end {
                matched[shift - known.start].min(known.end - shift)
            } else {
                0
            };
            while shift + run < length && from_end(run) == from_end(shift + run) {
                run += 1;
            }
            if run > most {
                let preperiod = length - shift - run;
                return Some(Period {
                    preperiod,
                    period: shift,
                    checked_to: preperiod + shift + most,
                });
            }
            matched[shift] = run;
            if shift + run > known.end {
                known = shift..shift + run;
            }
        }
        None
    }
}
