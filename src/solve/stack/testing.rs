//! Stacks for tests, posed without the parser.

use proptest::test_runner::{Config, RngSeed};

use super::Stack;
use crate::base::{Budget, Ratio, Solved, Span};
use crate::ir::{Expr, ExprKind, StackSetup, Value};

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// Clauses such as `count 2; widths [1, 3/2]; counterweights`.
pub(crate) fn try_pose(clauses: &str) -> Solved<Stack> {
    let mut setup = StackSetup::default();
    for clause in clauses.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
        let (word, argument) = clause.split_once(' ').unwrap_or((clause, ""));
        let slot = match word {
            "counterweights" | "side" => {
                let flag = if word == "side" {
                    &mut setup.side_by_side
                } else {
                    &mut setup.counterweights
                };
                *flag = Some(Span::default());
                continue;
            }
            "count" => &mut setup.count,
            "widths" => &mut setup.widths,
            "heights" => &mut setup.heights,
            "densities" => &mut setup.densities,
            "masses" => &mut setup.masses,
            "at" => &mut setup.at,
            "levels" => &mut setup.levels,
            "edge" => &mut setup.edge,
            "reach" => &mut setup.reach,
            "values" => &mut setup.values,
            "bears" => &mut setup.bears,
            "capacity" => &mut setup.capacity,
            "multipliers" => &mut setup.multipliers,
            _ => panic!("no clause {word}"),
        };
        let number = |text: &str| Value::from(text.trim().parse::<Ratio>().unwrap());
        let value = match argument.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(items) => Value::list(items.split_terminator(',').map(number)),
            None => number(argument),
        };
        *slot = Some(Expr::new(ExprKind::Literal(value), Span::default()));
    }
    let mut evaluate = |expr: &Expr| match &expr.kind {
        ExprKind::Literal(value) => Ok(value.clone()),
        other => panic!("{other:?}"),
    };
    Stack::pose(&setup, &mut evaluate, &Budget::default())
}

pub(crate) fn pose(clauses: &str) -> Stack {
    try_pose(clauses).unwrap()
}
