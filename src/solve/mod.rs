//! The IR to answers, each with its evidence. Nothing here holds prose.

pub(crate) mod sequence;
pub(crate) mod stack;
mod vector;
