//! What can be seen of an author's rules without playing them.

use crate::base::Number;
use crate::ir::{
    Arithmetic, Assignment, Comparison, CustomGame, Ending, Expr, ExprKind, MoveRule, Value,
};

/// Whether every move uses something up, or every move climbs towards a limit that ends play.
pub(crate) fn plainly_ends(game: &CustomGame) -> bool {
    let every_move = |test: fn(&MoveRule, &Assignment) -> bool| {
        game.moves.iter().all(|rule| !rule.assignments.is_empty() && all_assignments(rule, test))
    };
    let is_limit = |ending: &Ending| {
        use Comparison::{Greater, GreaterOrEqual};
        matches!(ending.condition.kind, ExprKind::Compare(Greater | GreaterOrEqual, ..))
    };
    every_move(shrinks) || (every_move(grows) && game.endings.iter().any(is_limit))
}

/// Whether some move is legal in every position.
pub(crate) fn always_has_move(game: &CustomGame) -> bool {
    let is_always_legal = |rule: &MoveRule| {
        rule.condition.is_none() && rule.loops.is_empty() && all_assignments(rule, grows)
    };
    game.variables.iter().all(|variable| variable.within.is_none())
        && game.moves.iter().any(is_always_legal)
}

/// Whether some move might make this variable smaller.
pub(crate) fn may_fall(game: &CustomGame, variable: usize) -> bool {
    let lowers = |rule: &MoveRule| {
        rule.assignments.iter().any(|change| change.variable == variable && !grows(rule, change))
    };
    game.moves.iter().any(lowers)
}

fn all_assignments(rule: &MoveRule, test: fn(&MoveRule, &Assignment) -> bool) -> bool {
    rule.assignments.iter().all(|assignment| test(rule, assignment))
}

fn shrinks(rule: &MoveRule, assignment: &Assignment) -> bool {
    assignment.operator == Some(Arithmetic::Subtract) && exceeds(rule, &assignment.value, 0)
}

fn grows(rule: &MoveRule, assignment: &Assignment) -> bool {
    match assignment.operator {
        Some(Arithmetic::Add) => exceeds(rule, &assignment.value, 0),
        Some(Arithmetic::Multiply) => exceeds(rule, &assignment.value, 1),
        _ => false,
    }
}

/// Whether it can be seen, without playing, that every value of `expr` is above `floor`.
fn exceeds(rule: &MoveRule, expr: &Expr, floor: i64) -> bool {
    let is_above = |value: &Value| value.as_number().is_some_and(|n| *n > Number::from(floor));
    match &expr.kind {
        ExprKind::Literal(Value::List(items)) => items.iter().all(is_above),
        ExprKind::Literal(value) => is_above(value),
        ExprKind::Range { start, .. } => exceeds(rule, start, floor),
        ExprKind::Local(slot) => {
            rule.loops.get(*slot).is_some_and(|each| exceeds(rule, &each.source, floor))
        }
        _ => false,
    }
}
