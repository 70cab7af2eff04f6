//! `for` loops, and the sweeps among them.

use super::lists::ListBuilder;
use super::sequences::each_subset;
use super::{Evaluator, Flow, GO_ON, proceed};
use crate::base::{Budget, Failure, Fallible, in_own_call, with_stack};
use crate::ir::{Builtin, Comprehension, ExprKind, Loop, Pattern, Value};
use crate::message::msg;

const TURN_COST: u64 = 20;

type Turn<'a> = &'a mut dyn FnMut(&mut Evaluator) -> Fallible<Flow>;

impl Evaluator {
    /// Runs `turn` for each choice of the loops' names that meets their conditions.
    pub fn each_turn(&mut self, loops: &[Loop], budget: &Budget, turn: Turn) -> Fallible<Flow> {
        self.nested(loops, false, budget, turn)
    }

    /// The same, but a value that repeats the one before it is passed over.
    pub fn each_choice(&mut self, loops: &[Loop], budget: &Budget, turn: Turn) -> Fallible<Flow> {
        self.nested(loops, true, budget, turn)
    }

    fn nested(
        &mut self,
        loops: &[Loop],
        once: bool,
        budget: &Budget,
        turn: Turn,
    ) -> Fallible<Flow> {
        let Some((outer, inner)) = loops.split_first() else { return turn(self) };
        let turn: Turn =
            &mut |evaluator| with_stack(|| evaluator.nested(inner, once, budget, turn));
        // A long list has too many subsets to hold, and the first is often all that is wanted.
        if let ExprKind::Builtin(Builtin::Subsets, arguments) = &outer.source.kind
            && let ([list, size], []) = (&arguments[..], &outer.sweeps[..])
        {
            let items = self
                .eval(list, budget)?
                .into_items(budget)
                .map_err(|failure| failure.at(list.span))?;
            let subsets = each_subset(items, &self.integer(size, budget)?);
            let subsets = subsets.map_err(|failure| failure.at(outer.source.span))?;
            let paid =
                subsets.inspect(|subset| _ = budget.spend(TURN_COST * (4 + subset.weight())));
            return self.turns(outer, paid, budget, turn);
        }
        let source = self.eval(&outer.source, budget)?;
        self.sweeping(&outer.sweeps, |evaluator| match source {
            Value::Range(range) => evaluator.turns(outer, range.values(), budget, turn),
            list => {
                let items =
                    list.into_items(budget).map_err(|failure| failure.at(outer.source.span))?;
                let values = items.chunk_by(|a, b| once && a == b).map(|equal| equal[0].clone());
                evaluator.turns(outer, values, budget, turn)
            }
        })
    }

    /// One loop over the given values. The caller is already `sweeping` its names.
    pub(super) fn turns(
        &mut self,
        header: &Loop,
        values: impl Iterator<Item = Value>,
        budget: &Budget,
        turn: Turn,
    ) -> Fallible<Flow> {
        for value in values {
            proceed!(in_own_call(|| self.turn(header, &value, budget, turn)));
        }
        GO_ON
    }

    #[inline(always)]
    fn turn(
        &mut self,
        header: &Loop,
        value: &Value,
        budget: &Budget,
        turn: Turn,
    ) -> Fallible<Flow> {
        budget.spend(TURN_COST)?;
        let outer = self.locals.len();
        let bound = self.bind(&header.pattern, value).map_err(|failure| failure.at(header.span));
        let test = |()| header.condition.as_ref().map_or(Ok(true), |c| self.truth(c, budget));
        let flow = match bound.and_then(test) {
            Ok(true) => turn(self),
            Ok(false) => GO_ON,
            Err(failure) => Err(failure),
        };
        self.locals.truncate(outer);
        flow.map_err(|failure| noting_turn(failure, header, value))
    }

    /// Fills the pattern's slots, and gives the names that it sweeps their values.
    fn bind(&mut self, pattern: &Pattern, value: &Value) -> Fallible<()> {
        match (pattern, value.as_items()) {
            (Pattern::Name { sweeps, .. }, _) => {
                sweeps.iter().for_each(|&name| self.assign(name, value.clone()));
                self.locals.push(value.clone());
                Ok(())
            }
            (Pattern::Parts(parts), Some(items)) if parts.len() == items.len() => {
                parts.iter().zip(items.iter()).try_for_each(|(part, item)| self.bind(part, item))
            }
            (Pattern::Parts(parts), _) => Err(Failure::invalid(msg!(
                "eval-cannot-take-apart",
                value = value,
                count = parts.len()
            ))),
        }
    }

    pub(super) fn comprehension(
        &mut self,
        list: &Comprehension,
        budget: &Budget,
    ) -> Fallible<Value> {
        let mut items = ListBuilder::new(budget);
        let _ = self.each_turn(&list.loops, budget, &mut |evaluator| {
            items.push(evaluator.eval(&list.item, budget)?)?;
            GO_ON
        })?;
        Ok(Value::List(items.finish()))
    }
}

#[cold]
fn noting_turn(failure: Failure, header: &Loop, value: &Value) -> Failure {
    failure.note(msg!("eval-in-turn", name = &header.name, value = value))
}
