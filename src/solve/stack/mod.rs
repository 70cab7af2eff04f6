//! Stacks of blocks, in exact fractions: checking one that is given, and seeking the best.

mod harmonic;
mod layout;
mod plan;
mod pose;
mod tower;

use self::layout::{Brick, Layout, half};
use self::plan::Plan;
use self::tower::Tower;
use crate::base::{Budget, Failure, Integer, Number, Ratio, Solved};
use crate::ir::{Expr, Question, StackSetup, Value};
use crate::message::msg;

#[derive(Debug)]
pub(crate) struct Stack {
    problem: Problem,
    terms: Terms,
}

#[derive(Debug)]
pub(crate) enum Problem {
    Given(Layout),
    Equal { brick: Brick, count: Option<Integer> },
    Unequal(Vec<Brick>),
    SideBySide { brick: Brick, count: Integer },
    Plan(Plan),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub edge: Ratio,
    pub reach: Option<Ratio>,
    pub counterweights: bool,
}

impl Stack {
    pub fn pose(
        setup: &StackSetup,
        evaluate: &mut dyn FnMut(&Expr) -> Solved<Value>,
        budget: &Budget,
    ) -> Solved<Self> {
        let (problem, terms) = pose::pose(setup, evaluate, budget)?;
        Ok(Self { problem, terms })
    }

    /// What a stack with no `ask` is asked. The first is the headline.
    pub fn natural_questions(&self) -> Vec<Question> {
        vec![match &self.problem {
            Problem::Given(_) => Question::Balance,
            Problem::Equal { count: None, .. } => Question::Blocks,
            Problem::Plan(_) => Question::Score,
            _ => Question::Overhang,
        }]
    }

    pub fn answer(&self, question: Question, budget: &Budget) -> Solved<Value> {
        let answer = match (&self.problem, question, &self.terms.reach) {
            (Problem::Given(layout), Question::Overhang, _) => layout.overhang().map(Value::from),
            (Problem::Given(layout), _, _) if layout.is_tower() => {
                let tower = Tower::check(layout, budget)?;
                match question {
                    Question::Balance => Some(tower.balance().into()),
                    Question::Slack => Some(Value::list(tower.layers.into_iter().map(|l| l.slack))),
                    Question::FailsAt => Some(tower.failing_level().map(|level| level + 1).into()),
                    Question::Shift => Some(tower.shift(layout).into()),
                    _ => None,
                }
            }
            (Problem::Equal { brick, count: Some(count) }, Question::Overhang, _) => {
                harmonic::exact(count, budget)?.map(|sum| (sum * half(&brick.width)).into())
            }
            (Problem::Equal { brick, count: None }, Question::Blocks, Some(reach)) => {
                Some(harmonic::least_reaching(&(reach / half(&brick.width)), budget)?.into())
            }
            _ => None,
        };
        answer.ok_or_else(|| Failure::unknown(msg!("stack-unknown")))
    }

    /// Whether the overhang is above `bound`, or equal to it if `or_equal`.
    pub fn overhang_exceeds(
        &self,
        bound: &Number,
        or_equal: bool,
        budget: &Budget,
    ) -> Solved<bool> {
        let ordering = self.answer(Question::Overhang, budget)?.cmp(&bound.clone().into());
        Ok(if or_equal { ordering.is_ge() } else { ordering.is_gt() })
    }
}
