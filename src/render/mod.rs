//! Documents, figures and diagnostics written out in each format.

mod legend;
#[cfg(test)]
mod samples;
mod terminal;
mod text;

pub(crate) use terminal::terminal;
pub(crate) use text::printable;
