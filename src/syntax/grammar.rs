//! The pest grammar, and the small steps of reading its pairs.

use pest::Parser;

use super::plain::Plain;
use super::screen::MAX_NESTING;
use super::tree::Name;
use crate::base::{Diagnostic, Span};
use crate::message::msg;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/puzzle.pest"]
struct Grammar;

pub(super) type Pair<'a> = pest::iterators::Pair<'a, Rule>;
pub(super) type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;
pub(super) type Read<T> = Result<T, Box<Diagnostic>>;

/// How far the grammar got, and what could have come there.
pub(super) struct Mismatch {
    pub offset: usize,
    pub expected: Vec<Rule>,
}

pub(super) fn parse(rule: Rule, plain: &str) -> Result<Pairs<'_>, Mismatch> {
    use pest::error::{ErrorVariant, InputLocation};
    // pest recurses without checking the stack, and takes at least two bytes to go a level deeper.
    const STACK_PER_LEVEL: usize = 32 << 10;
    let stack = STACK_PER_LEVEL * (2 + MAX_NESTING.min(plain.len() / 2));
    stacker::maybe_grow(stack, stack, || Grammar::parse(rule, plain)).map_err(|error| {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let expected = match error.variant {
            ErrorVariant::ParsingError { positives, .. } => positives,
            ErrorVariant::CustomError { .. } => Vec::new(),
        };
        Mismatch { offset, expected }
    })
}

/// Turns the pairs of one statement into a tree.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub source: &'a str,
    pub plain: &'a Plain,
}

impl Reader<'_> {
    pub fn span(self, pair: &Pair) -> Span {
        self.plain.span(pair.as_span().start(), pair.as_span().end())
    }

    pub fn name(self, pair: &Pair) -> Name {
        Name { text: pair.as_str().to_owned(), span: self.span(pair) }
    }

    /// The next pair of this rule, which the grammar promises.
    pub fn next<'p>(self, pairs: &mut Pairs<'p>, rule: Rule) -> Read<Pair<'p>> {
        pairs.find(|pair| pair.as_rule() == rule).ok_or_else(|| self.unreadable())
    }

    /// Stands where the grammar rules a case out, so that a mistake in it is not a crash.
    pub fn unreadable(self) -> Box<Diagnostic> {
        Diagnostic::error(msg!("syntax-unreadable"), self.plain.whole()).into()
    }
}

pub(super) fn all_of(pairs: Pairs<'_>, rule: Rule) -> impl Iterator<Item = Pair<'_>> {
    pairs.filter(move |pair| pair.as_rule() == rule)
}
