//! What an editor asks about a file, as plain data over byte offsets.

mod completion;
#[cfg(test)]
mod testing;

pub(crate) use completion::{Completion, Completions, Offer, complete};
