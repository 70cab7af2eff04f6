//! Finds a `for` that looks like a sweep but names nothing in the game, which would give the same
//! answer for every value.

use crate::base::Diagnostic;
use crate::ir::{Comparison, Comprehension, Expr, ExprKind, Loop, Puzzle};
use crate::message::msg;
use crate::syntax::vocabulary::Word;

/// `start` is the clause that gives the game's start.
pub(super) fn idle(puzzle: &Puzzle, start: Option<Word>) -> Option<Diagnostic> {
    let Loop { name, span, .. } = puzzle.queries.iter().find_map(|q| idle_loop(&q.expr, puzzle))?;
    let advice = match start? {
        Word::State => msg!("warn-sweep-the-start", name = name),
        word @ (Word::Heaps | Word::Values | Word::Wythoff | Word::Nim) => {
            msg!("repl-sweep-one-number", word = word.spelling(), name = name)
        }
        word => msg!("repl-sweep-the-start", word = word.spelling(), name = name),
    };
    Some(Diagnostic::error(msg!("repl-idle-sweep", name = name), *span).note(advice))
}

fn idle_loop<'a>(expr: &'a Expr, puzzle: &Puzzle) -> Option<&'a Loop> {
    if let ExprKind::Comprehension(list) = &expr.kind {
        let Comprehension { item, loops } = &**list;
        // Inside a sweep, or a loop over the game's own moves, a repeated question has its uses.
        let asks = |source| {
            (puzzle.reachable([source]).iter()).any(|e| matches!(e.kind, ExprKind::Question(_)))
        };
        if loops.iter().any(|each| !each.sweeps.is_empty() || asks(&each.source)) {
            return None;
        }
        let body: Vec<_> = loops.iter().flat_map(|each| &each.condition).chain([item]).collect();
        if body.iter().any(|part| asks_plainly(part, puzzle))
            && !puzzle.reachable(body).into_iter().any(|part| varies_game(part, puzzle))
        {
            return loops.first();
        }
    }
    expr.children().into_iter().find_map(|child| idle_loop(child, puzzle))
}

/// Whether it uses a question's whole answer. `m in moves` and `slack[i]` only look inside one.
fn asks_plainly(expr: &Expr, puzzle: &Puzzle) -> bool {
    let is_question = |expr: &&Expr| matches!(expr.kind, ExprKind::Question(_));
    match &expr.kind {
        ExprKind::Question(_) => true,
        ExprKind::Compare(Comparison::In, item, _) => asks_plainly(item, puzzle),
        ExprKind::Index(..) => false,
        ExprKind::Call(..) => puzzle.reachable([expr]).iter().any(is_question),
        _ => expr.children().into_iter().any(|child| asks_plainly(child, puzzle)),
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
