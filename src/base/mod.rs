//! What every stage shares: exact numbers, places in a source, diagnostics and the budget.

mod budget;
mod diagnostic;
mod hot;
mod number;
mod recursion;
mod set;
mod span;
pub(crate) mod text;

pub(crate) use budget::{Budget, Exhausted, Limits, Monitor, Watcher};
pub(crate) use diagnostic::{Diagnostic, Failure, Fallible, Fix, Severity};
pub(crate) use hot::{in_own_call, vectorised};
pub(crate) use number::{Integer, Number, Ratio};
pub(crate) use recursion::with_stack;
pub(crate) use set::Set;
pub(crate) use span::Span;
