//! Counting, summing and testing over a range too long to walk, by a proved period.
//!
//! The loop runs plainly, and now and then asks whether its turns are known to repeat: they are if
//! it sees its name only through remainders and through questions whose answers repeat.

use dashu_base::Gcd;

use super::builtins::Fold;
use super::{Evaluator, Flow, Needs, STOP};
use crate::base::{Budget, Fallible, Integer};
use crate::ir::{
    Arithmetic, Builtin, Comprehension, DefinitionId, Expr, ExprKind, IntegerRange, Value, Variable,
};

/// Turns taken before the first look for a period.
const FIRST_STRETCH: u32 = 1024;

/// The quantity in which an expression may repeat.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    /// A loop's name: its slot, and the definitions it sweeps.
    Loop(usize, &'a [DefinitionId]),
    /// The size of the only heap.
    Heap,
}

impl Evaluator {
    pub(super) fn fold_comprehension(
        &mut self,
        list: &Comprehension,
        fold: &mut Fold,
        budget: &Budget,
    ) -> Fallible<()> {
        let Comprehension { item, loops } = list;
        let add = |evaluator: &mut Self, fold: &mut Fold| {
            fold.add(evaluator.eval(item, budget)?).map_err(|failure| failure.at(item.span))
        };
        let range = match loops.as_slice() {
            [header]
                if fold.takes_series()
                    && !header.takes_apart()
                    && matches!(header.source.kind, ExprKind::Range { .. } | ExprKind::Name(_)) =>
            {
                match self.eval(&header.source, budget)? {
                    Value::Range(range) => Some((header, IntegerRange::clone(&range))),
                    _ => None,
                }
            }
            _ => None,
        };
        let Some((header, mut rest)) = range else {
            return self.each_turn(loops, budget, &mut |evaluator| add(evaluator, fold)).map(drop);
        };
        let slot = self.frame().len();
        let item_is_name = item.kind == ExprKind::Local(slot);
        // The range ascends, so the first name that passes is the least.
        let first_will_do = item_is_name && fold.builtin == Builtin::Min;
        let then = |flow: Flow| if first_will_do { STOP } else { Ok(flow) };
        let watched: Vec<_> =
            header.condition.iter().chain((!item_is_name).then_some(item)).collect();
        self.sweeping(&header.sweeps, |evaluator| {
            let mut stride = Integer::from(FIRST_STRETCH);
            let period = loop {
                let stretch = rest.first(&stride);
                let values = stretch.values();
                let flow = evaluator
                    .turns(header, values, budget, &mut |evaluator| then(add(evaluator, fold)?))?;
                rest.start = stretch.end;
                if flow.is_break() || rest.is_empty() {
                    return Ok(());
                }
                match evaluator.period_of(&watched, Subject::Loop(slot, &header.sweeps), budget) {
                    Some(period) => break period,
                    None => stride = &stride + &stride / 4,
                }
            };
            let step = if item_is_name { period.clone() } else { Integer::ZERO };
            let lap = rest.first(&period).values();
            let laps = evaluator.turns(header, lap, budget, &mut |evaluator| {
                let at = evaluator.frame()[slot].require_integer()?;
                let count = (&rest.end - at + &period - Integer::ONE) / &period;
                then(fold.add_series(evaluator.eval(item, budget)?, &step, &count)?)
            });
            laps.map(drop)
        })
    }

    /// A period of these expressions' values as the subject grows from here on, if one is certain.
    pub fn period_of(
        &mut self,
        roots: &[&Expr],
        subject: Subject,
        budget: &Budget,
    ) -> Option<Integer> {
        let mut common = Integer::ONE;
        let roots: Vec<_> = roots.iter().map(|root| self.unfolded(root, subject)).collect();
        let mut pending: Vec<_> = roots.iter().collect();
        while let Some(expr) = pending.pop() {
            let period = match &expr.kind {
                ExprKind::Arithmetic(first, rest) if self.is_offset(first, subject) => {
                    let [(Arithmetic::Remainder, modulus), later @ ..] = rest.as_slice() else {
                        return None;
                    };
                    pending.extend(later.iter().map(|(_, operand)| operand));
                    self.constant(modulus, subject, budget).filter(|m| *m > Integer::ZERO)?
                }
                ExprKind::Question(question) => {
                    self.questions().ok()?.period(self, *question, subject, budget)?
                }
                ExprKind::Variable(Variable::Last | Variable::Mover) => continue,
                ExprKind::Variable(_)
                | ExprKind::Held(_)
                | ExprKind::After { .. }
                | ExprKind::WinsBy(..) => {
                    return None;
                }
                _ if subject.is(expr) => return None,
                ExprKind::Comprehension(list)
                    if list.loops.iter().any(|l| !l.sweeps.is_empty()) =>
                {
                    return None;
                }
                ExprKind::Name(_) | ExprKind::Geometry(..) if !self.is_apart(expr, subject) => {
                    return None;
                }
                ExprKind::Call(id, _)
                    if !self.is_apart(&self.puzzle.function(*id).body, subject) =>
                {
                    return None;
                }
                _ => {
                    pending.extend(expr.children());
                    continue;
                }
            };
            common = &common / (&common).gcd(&period) * period;
        }
        Some(common)
    }

    /// The value of a whole number that the subject, the game and inner loops have no part in.
    pub fn constant(&mut self, expr: &Expr, subject: Subject, budget: &Budget) -> Option<Integer> {
        self.is_constant(expr, subject).then(|| self.integer(expr, budget).ok()).flatten()
    }

    /// Whether it is the subject, give or take constants.
    fn is_offset(&self, expr: &Expr, subject: Subject) -> bool {
        let ExprKind::Arithmetic(first, rest) = &expr.kind else { return subject.is(expr) };
        subject.is(first)
            && rest.iter().all(|(operator, operand)| {
                matches!(operator, Arithmetic::Add | Arithmetic::Subtract)
                    && self.is_constant(operand, subject)
            })
    }

    fn is_constant(&self, expr: &Expr, subject: Subject) -> bool {
        let mut pending = vec![expr];
        while let Some(part) = pending.pop() {
            if matches!(part.kind, ExprKind::Local(slot) if slot >= self.frame().len()) {
                return false;
            }
            pending.extend(part.children());
        }
        self.is_apart(expr, subject)
    }

    /// Whether it reaches neither the game nor a definition that the subject sweeps.
    pub fn is_apart(&self, expr: &Expr, subject: Subject) -> bool {
        let needs = Needs::of(&self.puzzle, [expr]);
        let swept = |name| matches!(subject, Subject::Loop(_, sweeps) if sweeps.contains(name));
        !needs.game && !needs.names.iter().any(swept)
    }
}

impl Subject<'_> {
    pub fn is(self, expr: &Expr) -> bool {
        match (self, &expr.kind) {
            (Self::Loop(slot, _), ExprKind::Local(other)) => slot == *other,
            (Self::Loop(_, sweeps), ExprKind::Name(id)) => sweeps.contains(id),
            (Self::Heap, ExprKind::Variable(Variable::Heap)) => true,
            _ => false,
        }
    }
}
