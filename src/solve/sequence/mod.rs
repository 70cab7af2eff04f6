//! Tables of Grundy values, and proofs that they repeat.

mod heaps;
mod octal;
mod period;
mod wythoff;

pub(crate) use octal::{OctalValues, UnequalSplitValues};
pub(crate) use period::Period;
pub(crate) use wythoff::WythoffValues;
