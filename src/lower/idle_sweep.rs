//! Finds a `for` that looks like a sweep but names nothing in the game, which would give the same
//! answer for every value.

use super::Warning;
use crate::base::Diagnostic;
use crate::ir::{Comprehension, Expr, ExprKind, Loop, Puzzle, Setup};
use crate::message::msg;

pub(super) fn warning(puzzle: &Puzzle) -> Option<Diagnostic> {
    let Loop { name, span, .. } = idle_sweep(puzzle)?;
    let is_state = matches!(puzzle.setup.as_ref()?, Setup::Custom(game)
        if game.variables.iter().any(|variable| variable.name == *name));
    let (message, advice) = match is_state {
        true => ("warn-state-not-swept", "warn-sweep-the-start"),
        false => ("warn-idle-sweep", "warn-name-a-number"),
    };
    Some(Warning::IdleSweep.at(msg!(message, name = name), *span).note(msg!(advice, name = name)))
}

pub(crate) fn idle_sweep(puzzle: &Puzzle) -> Option<&Loop> {
    puzzle.queries.iter().find_map(|query| idle_loop(&query.expr, puzzle))
}

fn idle_loop<'a>(expr: &'a Expr, puzzle: &Puzzle) -> Option<&'a Loop> {
    if let ExprKind::Comprehension(list) = &expr.kind {
        let Comprehension { item, loops } = &**list;
        // Inside a sweep, or a loop over the game's own moves, a repeated question has its uses.
        if loops.iter().any(|each| !each.sweeps.is_empty() || asks(&each.source, puzzle)) {
            return None;
        }
        let body: Vec<_> = loops.iter().flat_map(|each| &each.condition).chain([item]).collect();
        if body.iter().any(|part| asks(part, puzzle))
            && !body.iter().any(|part| mixes(part, puzzle))
            && !puzzle.reachable(body).into_iter().any(|part| varies_game(part, puzzle))
        {
            return loops.first();
        }
    }
    expr.children().into_iter().find_map(|child| idle_loop(child, puzzle))
}

fn asks(expr: &Expr, puzzle: &Puzzle) -> bool {
    puzzle.reaches(expr, |part| matches!(part.kind, ExprKind::Question(_)))
}

/// Whether it works on an answer with a loop's name, as `k in moves` and `slack[i]` do.
fn mixes(expr: &Expr, puzzle: &Puzzle) -> bool {
    use ExprKind::{Compare, If, List, Logic, Not, Tuple};
    let is_claim = |part: &Expr| matches!(part.kind, Compare(..) | Logic(..) | Not(_));
    let has_separate_parts = match &expr.kind {
        Tuple(_) | List(_) | Logic(..) | Not(_) | If { .. } => true,
        Compare(_, left, right) => is_claim(left) || is_claim(right),
        _ => false,
    };
    match has_separate_parts {
        true => expr.children().into_iter().any(|child| mixes(child, puzzle)),
        false => expr.has_local() && asks(expr, puzzle),
    }
}

fn varies_game(expr: &Expr, puzzle: &Puzzle) -> bool {
    match &expr.kind {
        ExprKind::After { .. } | ExprKind::WinsBy(..) => true,
        ExprKind::Call(id, _) => puzzle.function(*id).parameters.iter().any(|p| !p.is_empty()),
        ExprKind::Comprehension(list) => list.loops.iter().any(|each| !each.sweeps.is_empty()),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lower::compile;

    #[test]
    fn only_a_loop_that_cannot_affect_the_answer_is_idle() {
        for (asked, is_idle) in [
            ("[n for n in 1..=9 if winner == second]", true),
            ("[(n, grundy) for n in 1..=9]", true),
            ("all((winner == second) == (n % 4 == 0) for n in 1..=9)", true),
            ("[k for k in 1..=3 if winner == first and k in moves]", false),
            ("any(grundy == k for k in 1..=3)", false),
            ("[after(k, winner) for k in 1..=3]", false),
            ("[winner for k in options]", false),
            ("[k * k for k in 1..=3]", false),
        ] {
            let warnings = compile(&format!("max 3 total 21; ask {asked}")).diagnostics;
            assert_eq!(warnings.iter().any(|w| Warning::IdleSweep.is(w)), is_idle, "{asked}");
        }
    }
}
