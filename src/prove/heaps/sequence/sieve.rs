//! Finds most of the values that splitting reaches, for a whole block of heaps at once.
//!
//! Each value has a row of bits, set at the heaps that have it. Cutting off a part of size a
//! reaches w from just those heaps whose remainder has the value g(a) ^ w: that value's row,
//! shifted. A few well-chosen parts, the *witnesses*, settle nearly every heap. What the sieve
//! reports is certain; what it misses is left to an exact search.

use std::cmp::Reverse;
use std::ops::Range;

use super::moves::{Moves, Nimber};
use super::sparse::SparseSpace;

/// The heaps sifted together.
pub(super) const BLOCK: usize = 512;
pub(super) const WORD_BITS: usize = u64::BITS as usize;
const BLOCK_WORDS: usize = BLOCK / WORD_BITS;
/// How far below a heap a witness may look.
const MAX_REACH: usize = 1 << 15;
/// How many heaps one sieve may serve.
const MAX_SPAN: usize = 1 << 17;
/// Larger values are not sifted.
const MAX_VALUES: usize = 1 << 12;
const MAX_WITNESSES: usize = 1024;
const WITNESSES_PER_VALUE: usize = 48;
/// Sifting for a value stops once this many witnesses in a row have settled no further heap.
const BATCH: usize = 32;
const WITNESS_WORK: usize = 3;

/// One bit for each heap of a block.
type Lanes = [u64; BLOCK_WORDS];

#[derive(Debug)]
pub(super) struct Sieve {
    /// The heaps at which a block may start.
    span: Range<usize>,
    /// The heaps that have been entered in the rows.
    entered: Range<usize>,
    row_bits: usize,
    rows: Vec<u8>,
    /// For each value, rare and common witnesses, the likeliest first. Each is given as the bit of
    /// `rows` that it reads for the first heap of the span.
    witnesses: Vec<[Vec<u32>; 2]>,
    /// For each group of 64 values and each heap of the block, those known to be reached.
    reached: Vec<[u64; BLOCK]>,
}

impl Sieve {
    /// A sieve for the heaps that follow `values`, which are below `bound`, a power of two.
    pub fn new(
        moves: &Moves,
        values: &[Nimber],
        bound: usize,
        space: Option<&SparseSpace>,
    ) -> Self {
        let start = values.len();
        // The part cut off stays the smaller, so the two are never equal.
        let reach = MAX_REACH.min((start - 1) / 2);
        let span = start..start + MAX_SPAN.min(start);
        let row_bits = (reach + span.len() + BLOCK).next_multiple_of(WORD_BITS) + WORD_BITS;
        let bound = bound.min(MAX_VALUES);
        let mut sieve = Self {
            span,
            entered: start - reach..start - reach,
            row_bits,
            rows: vec![0; bound * row_bits / 8],
            witnesses: Vec::new(),
            reached: vec![[0; BLOCK]; bound.div_ceil(WORD_BITS)],
        };
        sieve.choose_witnesses(moves, values, space);
        sieve
    }

    pub fn serves(&self, heap: usize) -> bool {
        self.span.contains(&heap)
    }

    pub fn bytes(&self) -> usize {
        let witnesses = self.witnesses.iter().flatten().map(|list| size_of_val(list.as_slice()));
        size_of_val(self.rows.as_slice()) + witnesses.sum::<usize>()
    }

    fn choose_witnesses(&mut self, moves: &Moves, values: &[Nimber], space: Option<&SparseSpace>) {
        let bound = self.rows.len() * 8 / self.row_bits;
        let reach = self.span.start - self.entered.start;
        // By the value of the part cut off and its kind: how far below the heap the rest lies.
        let mut distances = vec![[Vec::new(), Vec::new()]; bound];
        for (part, &value) in values.iter().enumerate().take(reach).skip(1) {
            let Some(lists) = distances.get_mut(usize::from(value)) else { continue };
            let list = &mut lists[usize::from(space.is_none_or(|s| s.is_common(part, value)))];
            let within = moves.leaving_two.iter().map(|take| part + take);
            let room = WITNESSES_PER_VALUE - list.len();
            list.extend(within.take_while(|&distance| distance <= reach).take(room));
        }
        let likely = by_frequency(&values[self.entered.start..], bound);
        let largest = likely.iter().copied().max().unwrap_or(0);
        let witnesses_for = |target: usize, kind: usize| -> Vec<u32> {
            let bits = likely.iter().flat_map(|&rest| {
                let first_bit = rest * self.row_bits + reach;
                distances[rest ^ target][kind].iter().map(move |distance| first_bit - distance)
            });
            bits.take(MAX_WITNESSES).map(|bit| bit as u32).collect()
        };
        self.witnesses =
            (0..=largest).map(|target| [0, 1].map(|kind| witnesses_for(target, kind))).collect();
    }

    /// Sifts the block of heaps that follows `values`, and returns the work done.
    #[inline(always)]
    pub fn sift(&mut self, values: &[Nimber]) -> usize {
        self.enter(values);
        let offset = values.len() - self.span.start;
        let mut work = 0;
        for (group, reached) in self.witnesses.chunks(WORD_BITS).zip(&mut self.reached) {
            let mut by_value = [Lanes::default(); WORD_BITS];
            for (lanes, kinds) in by_value.iter_mut().zip(group) {
                for witnesses in kinds {
                    work += WITNESS_WORK * cover(lanes, &self.rows, witnesses, offset);
                }
            }
            transpose(&mut by_value);
            for (lane, reached) in reached.iter_mut().enumerate() {
                *reached = by_value[lane % WORD_BITS][lane / WORD_BITS];
            }
            work += 2 * BLOCK;
        }
        work
    }

    /// Values that splitting reaches from one heap of the block, as words of bits.
    #[inline(always)]
    pub fn reached(&self, lane: usize) -> impl Iterator<Item = u64> {
        self.reached.iter().map(move |group| group[lane])
    }

    fn enter(&mut self, values: &[Nimber]) {
        for (heap, &value) in values.iter().enumerate().skip(self.entered.end) {
            let bit = usize::from(value) * self.row_bits + heap - self.entered.start;
            if let Some(byte) = self.rows.get_mut(bit / 8) {
                *byte |= 1 << (bit % 8);
            }
        }
        self.entered.end = values.len();
    }
}

/// The values below `bound` that occur, the most frequent first.
fn by_frequency(values: &[Nimber], bound: usize) -> Vec<usize> {
    let mut counts = vec![0_usize; bound];
    for value in values.iter().map(|&value| usize::from(value)).filter(|&value| value < bound) {
        counts[value] += 1;
    }
    let mut occurring: Vec<usize> = (0..bound).filter(|&value| counts[value] > 0).collect();
    occurring.sort_by_key(|&value| Reverse(counts[value]));
    occurring
}

/// Adds the heaps that the witnesses settle, and returns how many witnesses were tried.
#[inline(always)]
fn cover(lanes: &mut Lanes, rows: &[u8], witnesses: &[u32], offset: usize) -> usize {
    let mut tried = 0;
    for batch in witnesses.chunks(BATCH) {
        let settled = bits_from(rows, batch.iter().map(|&witness| witness as usize + offset));
        let covered = std::array::from_fn(|index| lanes[index] | settled[index]);
        tried += batch.len();
        if std::mem::replace(lanes, covered) == covered || covered == [u64::MAX; BLOCK_WORDS] {
            break;
        }
    }
    tried
}

/// The union of the blocks of bits that begin at each of the `starts`.
///
/// Two bytes times 2^(8 - s) have in their high byte the eight bits from bit s on. That stands in
/// for a shift by a varying amount, which WebAssembly's vectors are slow at.
#[inline(always)]
fn bits_from(rows: &[u8], starts: impl Iterator<Item = usize>) -> Lanes {
    // A table, or the compiler would make the product a shift again.
    const FACTORS: [u16; 8] = [256, 128, 64, 32, 16, 8, 4, 2];
    let (mut even, mut odd) = ([0_u16; BLOCK / 16], [0_u16; BLOCK / 16]);
    for bit in starts {
        let (bytes, factor) = (&rows[bit / 8..][..=BLOCK / 8], FACTORS[bit % 8]);
        let (from_even, from_odd) = (bytes.as_chunks().0, bytes[1..].as_chunks().0);
        for index in 0..BLOCK / 16 {
            even[index] |= u16::from_le_bytes(from_even[index]).wrapping_mul(factor);
            odd[index] |= u16::from_le_bytes(from_odd[index]).wrapping_mul(factor);
        }
    }
    let mut bytes = [[0; 2]; BLOCK / 16];
    for index in 0..BLOCK / 16 {
        bytes[index] = (even[index] >> 8 | odd[index]).to_le_bytes();
    }
    let words = bytes.as_flattened().as_chunks().0;
    std::array::from_fn(|index| u64::from_le_bytes(words[index]))
}

/// Transposes each of the 64 × 64 squares of bits that lie side by side.
#[inline(always)]
fn transpose(rows: &mut [Lanes; WORD_BITS]) {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for chunk in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = chunk.split_at_mut(half);
            for (a, b) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
                let swapped = (*a >> half ^ *b) & low_halves;
                *a ^= swapped << half;
                *b ^= swapped;
            }
        }
    }
}
