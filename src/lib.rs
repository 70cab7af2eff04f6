//! A language, solver and checker for textbook game puzzles.

mod base;
mod check;
mod cli;
mod document;
mod explain;
mod grade;
mod ide;
mod ir;
mod lower;
mod lsp;
mod message;
mod render;
mod repl;
mod solve;
mod syntax;
mod worksheet;

pub use message::Language;
