//! What a move may take, from a heap or from a row.

use super::clauses::{Clauses, Given};
use super::resolver::{Resolver, nothing};
use crate::base::{Diagnostic, Number, Span};
use crate::ir::{Arithmetic, Expr, ExprKind, Leftover, Logic, TakeSet, Takes, Value};
use crate::message::msg;
use crate::syntax::tree::{self, Body};
use crate::syntax::vocabulary::{self, NamedSet, Role, Word};

pub(super) const TAKE_WORDS: [Word; 8] = [
    Word::Take,
    Word::By,
    Word::Max,
    Word::Min,
    Word::Opening,
    Word::LeftoverStays,
    Word::LeftoverTaken,
    Word::Overshoot,
];

impl<'t> Resolver<'_, 't> {
    /// The set that `take`, or `min` and `max`, give, and the clause that gives it.
    pub fn written_set(&mut self, clauses: &Clauses<'t>) -> Option<(TakeSet, Span)> {
        let (least, most) = (clauses.get(Word::Min), clauses.get(Word::Max));
        if let Some(take) = clauses.any(&[Word::Take, Word::By]) {
            for bound in least.into_iter().chain(most) {
                self.fail(
                    self.conflict(bound.clause, take.clause).note(msg!("lower-bounds-are-take")),
                );
            }
            return Some((self.set(take), take.span()));
        }
        let span = most.or(least)?.span();
        let start = least.and_then(|least| self.argument(least)).unwrap_or_else(|| number(1, span));
        let set = match most.and_then(|most| self.argument(most)) {
            Some(end) => range(start, end, true),
            None => TakeSet::AtLeast(start),
        };
        self.refuse_bad_amounts(&set);
        Some((set, span))
    }

    pub fn takes(&mut self, clauses: &Clauses<'t>, (set, span): (TakeSet, Span)) -> Takes {
        let opening = clauses.get(Word::Opening).map(|opening| self.set(opening));
        let overshoot = clauses.get(Word::Overshoot);
        if let Some(overshoot) = overshoot
            && opening.iter().chain([&set]).any(|set| !matches!(set, TakeSet::Amounts(_)))
        {
            let error = Diagnostic::error(msg!("lower-endless-overshoot"), overshoot.span());
            self.fail(self.dropping(error.note(msg!("lower-limit-takes")), overshoot.clause));
        }
        let leftover = (clauses.get(Word::LeftoverStays).map(|_| Leftover::Stays))
            .or(clauses.get(Word::LeftoverTaken).map(|_| Leftover::Taken));
        Takes { set, opening, leftover, overshoot: overshoot.is_some(), span }
    }

    pub fn fail_no_takes(&mut self, start: Given) {
        let addition = if start.word() == Word::CountTo { "by 1..=3" } else { "take 1..=3" };
        self.fail_missing(Diagnostic::error(msg!("lower-no-takes"), start.span()), start, addition);
    }

    fn set(&mut self, given: Given<'t>) -> TakeSet {
        self.begin_clause(given.statement);
        if let Body::PowersOf(base) = &given.clause.body {
            return TakeSet::PowersOf(self.expression(base));
        }
        let written = given.clause.arguments().first();
        let set = match written.and_then(|written| self.named_set(written)) {
            Some(NamedSet::Squares) => TakeSet::Squares,
            Some(NamedSet::Primes) => TakeSet::Primes,
            Some(_) => TakeSet::AtLeast(number(1, given.span())),
            None => TakeSet::Amounts(self.argument(given).unwrap_or_else(|| nothing(given.span()))),
        };
        self.refuse_bad_amounts(&set);
        set
    }

    fn named_set(&self, written: &tree::Expr) -> Option<NamedSet> {
        let tree::ExprKind::Name(name) = &written.kind else { return None };
        vocabulary::find(name).find_map(|entry| match entry.role {
            Role::Set(set) if self.definition_of(name).is_none() => Some(set),
            _ => None,
        })
    }

    /// A computed amount that cannot be taken is dropped, but a written one is a mistake.
    fn refuse_bad_amounts(&mut self, set: &TakeSet) {
        let (TakeSet::Amounts(amounts) | TakeSet::AtLeast(amounts)) = set else { return };
        let error = match &amounts.kind {
            ExprKind::List(items) if items.is_empty() => Some(no_amounts(amounts.span)),
            ExprKind::List(items) => items.iter().find_map(bad_amount),
            ExprKind::Range { start, end, inclusive } => {
                bad_range(start, end, *inclusive, amounts.span)
            }
            ExprKind::Arithmetic(least, rest) => dashed_range(least, rest, amounts.span),
            ExprKind::Logic(Logic::Or, choices) => worded_list(choices, amounts.span),
            _ => bad_amount(amounts),
        };
        error.into_iter().for_each(|error| self.fail(error));
    }
}

pub(super) fn number(value: i64, span: Span) -> Expr {
    Expr::new(ExprKind::Literal(value.into()), span)
}

pub(super) fn range(start: Expr, end: Expr, inclusive: bool) -> TakeSet {
    let span = start.span.join(end.span);
    let kind = ExprKind::Range { start: Box::new(start), end: Box::new(end), inclusive };
    TakeSet::Amounts(Expr::new(kind, span))
}

fn written_number(expr: &Expr) -> Option<&Number> {
    match &expr.kind {
        ExprKind::Literal(value) => value.as_number(),
        _ => None,
    }
}

fn bad_amount(expr: &Expr) -> Option<Diagnostic> {
    let ExprKind::Literal(value) = &expr.kind else { return None };
    let items = value.as_items().map_or(std::slice::from_ref(value), |items| items);
    let is_bad = |amount: &&Number| **amount < Number::ONE || !amount.is_integer();
    let amount = items.iter().filter_map(Value::as_number).find(is_bad)?;
    Some(Diagnostic::error(msg!("lower-bad-amount", amount = amount), expr.span))
}

fn bad_range(start: &Expr, end: &Expr, inclusive: bool, span: Span) -> Option<Diagnostic> {
    let least = written_number(start)?;
    if *least < Number::ONE {
        let error = Diagnostic::error(msg!("lower-bad-amount", amount = least), start.span);
        return Some(error.fix(msg!("syntax-write", text = "1"), start.span, "1"));
    }
    let most = written_number(end)?;
    (most < least || (most == least && !inclusive)).then(|| no_amounts(span))
}

/// `take 1-3`, which is a subtraction.
fn dashed_range(least: &Expr, rest: &[(Arithmetic, Expr)], span: Span) -> Option<Diagnostic> {
    let [(Arithmetic::Subtract, most)] = rest else { return None };
    let (least, most) = (written_number(least)?, written_number(most)?);
    let range = format!("{least}..={most}");
    let error = Diagnostic::error(msg!("lower-bad-amount", amount = &(least - most)), span);
    (least <= most).then(|| error.fix(msg!("lower-write-range", range = &range), span, range))
}

/// `take 1 or 2`
fn worded_list(choices: &[Expr], span: Span) -> Option<Diagnostic> {
    let amounts = choices.iter().map(|choice| Some(written_number(choice)?.to_string()));
    let list = format!("[{}]", amounts.collect::<Option<Vec<_>>>()?.join(", "));
    let error = Diagnostic::error(msg!("syntax-list-brackets"), span);
    Some(error.fix(msg!("syntax-write", text = &list), span, list))
}

fn no_amounts(span: Span) -> Diagnostic {
    Diagnostic::error(msg!("lower-no-amounts"), span)
}
