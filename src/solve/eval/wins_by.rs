//! `first wins by E`: an expression played as a strategy.

use super::Evaluator;
use super::repeats::Subject;
use crate::base::{Budget, Integer, Solved};
use crate::ir::{Arithmetic, Comparison, Expr, ExprKind, Player, Value, Variable};
use crate::solve::Position;
use crate::solve::rules::MoveForm;
use crate::solve::strategy::{self, LosingLine, Plan, Reply};

impl Evaluator {
    /// Plays `rule` for `side` against every reply. `None` means that it always wins.
    pub fn try_strategy(
        &mut self,
        side: Player,
        rule: &Expr,
        budget: &Budget,
    ) -> Solved<Option<LosingLine>> {
        let (game, start) = self.situation(budget)?;
        if game.rules().move_form(&start) == MoveForm::Amount
            && let Some(plan) = self.as_plan(side, rule, budget)
        {
            return plan.trial(&game, &start, budget);
        }
        let modulus = self.period_of(&[rule], Subject::Heap, budget);
        let mut choose = |position: &Position| {
            self.looking_at(position.clone(), |evaluator| {
                evaluator.eval(rule, budget)?.written_out(budget)
            })
        };
        strategy::trial(&game, &start, side, modulus.as_ref(), &mut choose, budget)
    }

    /// Recognises the classroom rules, `6 - last` and `heap % 6`, which hold at any size.
    fn as_plan(&mut self, side: Player, rule: &Expr, budget: &Budget) -> Option<Plan> {
        let is_last = |expr: &Expr| expr.kind == ExprKind::Variable(Variable::Last);
        let mut constant = |expr: &Expr| self.constant(expr, Subject::Heap, budget);
        let (opening, rule) = match &rule.kind {
            ExprKind::If { condition, then, otherwise } => match &condition.kind {
                ExprKind::Compare(Comparison::Equal, last, zero)
                    if is_last(last) && constant(zero)?.is_zero() =>
                {
                    (Some(Value::from(constant(then)?)), &**otherwise)
                }
                _ => return None,
            },
            _ => (None, rule),
        };
        let ExprKind::Arithmetic(first, rest) = &rule.kind else { return None };
        let reply = match rest.as_slice() {
            [(Arithmetic::Subtract, last)] if is_last(last) => Reply::AddTo(constant(first)?),
            [(Arithmetic::Remainder, modulus)] => {
                let residue = match &first.kind {
                    ExprKind::Variable(Variable::Heap) => Integer::ZERO,
                    ExprKind::Arithmetic(heap, rest) if Subject::Heap.is(heap) => {
                        match rest.as_slice() {
                            [(Arithmetic::Subtract, residue)] => constant(residue)?,
                            _ => return None,
                        }
                    }
                    _ => return None,
                };
                Reply::Leave { residue, modulus: constant(modulus).filter(|m| *m > Integer::ZERO)? }
            }
            _ => return None,
        };
        Some(Plan { side, opening, reply })
    }
}
