//! Solutions to documents, by the method a textbook would use.

pub(crate) mod stack;
