//! Marks a class's answers to a set of puzzles. It takes bytes and gives bytes.

mod ask;
mod class;
mod columns;
mod headings;
mod table;

pub(crate) use ask::{Ask, asks};
pub(crate) use class::{Roster, Student};
pub(crate) use table::FileOptions;

use crate::message::Argument;

/// The text on one line, cut short if it has more than `most` characters.
fn clipped(text: &str, most: usize) -> String {
    let mut clipped: String = text.chars().take(most).collect();
    if clipped.len() < text.len() {
        clipped.push('…');
    }
    crate::render::printable(&clipped)
}

/// The first few items, for a message.
fn some_of<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    const MOST: usize = 12;
    let mut items = items.into_iter().map(Into::into);
    let mut shown: Vec<Argument> = items.by_ref().take(MOST).collect();
    shown.extend(items.next().map(|_| "…".into()));
    Argument::List(shown)
}
