//! From a tree to puzzles: statements gathered, names resolved, contradictions refused.

mod about;
mod analysis;
mod clauses;
mod custom;
mod draft;
mod expression;
mod game;
mod heaps;
mod idle_sweep;
mod names;
mod query;
mod references;
mod resolver;
mod surroundings;
mod takes;
#[cfg(test)]
mod tests;
mod warning;

use std::collections::HashSet;
use std::sync::Arc;

pub(crate) use clauses::slot;
use draft::{Draft, Drafts};
pub(crate) use idle_sweep::idle_sweep;
pub(crate) use references::{Mention, NameKind, References};
use resolver::{Findings, Resolver};
pub(crate) use surroundings::{Surroundings, goes_with};
use warning::Allowances;
pub(crate) use warning::Warning;

use crate::base::{Diagnostic, Severity, Span};
use crate::ir::Puzzle;
use crate::message::msg;
use crate::syntax::{self, tree::Tree};

/// A file's sound puzzles, and what is wrong with the rest.
///
/// A puzzle whose game is broken is left out. A bad `ask` or `expect` drops only itself, unless
/// it leaves the puzzle with none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub puzzles: Vec<Arc<Puzzle>>,
    /// In the order of the text, without the warnings that its comments allow.
    pub diagnostics: Vec<Diagnostic>,
    /// The text of every puzzle, sound or not.
    pub extents: Vec<Span>,
    pub references: References,
    allowances: Allowances,
}

pub(crate) fn compile(text: &str) -> Program {
    lower(&syntax::parse(text), text)
}

/// `tree` is what `text` parses to.
pub(crate) fn lower(tree: &Tree, text: &str) -> Program {
    let mut findings = Findings { diagnostics: tree.diagnostics.clone(), ..Findings::default() };
    let Drafts { drafts, loose } = draft::gather(tree, &mut findings.diagnostics);
    let puzzles: Vec<_> = (drafts.iter())
        .filter_map(|draft| Resolver::new(text, draft, &loose, &mut findings).puzzle())
        .map(Arc::new)
        .collect();
    Resolver::new(text, &Draft::after_all(text), &loose, &mut findings).unreached_definitions();

    let Findings { mut diagnostics, used, references } = findings;
    diagnostics.extend(puzzles.iter().filter_map(|puzzle| idle_sweep::warning(puzzle)));
    // After an error there is no telling what the broken part would have used.
    if !diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
        let neighbours = drafts.iter().zip(drafts.iter().skip(1));
        diagnostics.extend(neighbours.filter_map(|(above, below)| above.stray_clause(below, text)));
        let defined = tree.statements().filter_map(|statement| statement.defined_name());
        let unused =
            defined.filter(|name| !used.contains(&name.span) && !name.text.starts_with('_'));
        diagnostics.extend(unused.map(|name| {
            Warning::UnusedName.at(msg!("warn-unused-name", name = &name.text), name.span)
        }));
    }
    let allowances = Allowances::read(tree, text, &mut diagnostics);
    // A loose definition is lowered once for each puzzle, but its faults are told once.
    let mut told = HashSet::new();
    diagnostics.retain(|d| !allowances.cover(d) && told.insert((d.span, d.message.id)));
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    summarise_excess(&mut diagnostics);
    let extents = drafts.iter().map(|draft| draft.span).collect();
    Program { puzzles, diagnostics, extents, references: references.sorted(), allowances }
}

fn summarise_excess(diagnostics: &mut Vec<Diagnostic>) {
    let excess = diagnostics.split_off(syntax::MOST_ERRORS.min(diagnostics.len()));
    if let Some(gravest) = excess.iter().rev().max_by_key(|diagnostic| diagnostic.severity) {
        let summary = Diagnostic::new(gravest.severity, msg!("lower-more-problems"));
        diagnostics.push(Diagnostic { span: gravest.span, code: gravest.code, ..summary });
    }
}

impl Program {
    /// Whether a comment in the file silences this warning.
    pub fn allows(&self, diagnostic: &Diagnostic) -> bool {
        self.allowances.cover(diagnostic)
    }
}
