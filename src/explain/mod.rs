//! Solutions to documents, by the method a textbook would use.

mod game;
mod page;
mod rules;
pub(crate) mod stack;
mod wording;

pub(crate) use self::wording::Wording;
use crate::base::{Budget, Solved};
use crate::document::Block;
use crate::message::Language;
use crate::solve::{Evaluator, Posed};

/// The rules as they were understood. They give nothing of the answer away.
pub(crate) fn rules(
    evaluator: &mut Evaluator,
    language: Language,
    budget: &Budget,
) -> Solved<Vec<Block>> {
    let puzzle = evaluator.puzzle().clone();
    Ok(match evaluator.pose(budget)? {
        Posed::Stack(stack) => stack::rules(&stack, language),
        Posed::Game(game, start) => {
            rules::state(Wording::new(&puzzle, &game, &start), evaluator, language, budget)
        }
    })
}

/// The result, the move, the rule to follow and why it works. Tables are shortened unless `full`.
pub(crate) fn solution(
    evaluator: &mut Evaluator,
    language: Language,
    full: bool,
    budget: &Budget,
) -> Solved<Vec<Block>> {
    match evaluator.pose(budget)? {
        Posed::Stack(stack) => stack::solution(&stack, language, full, budget),
        Posed::Game(game, start) => {
            game::solution(Wording::new(evaluator.puzzle(), &game, &start), language, full, budget)
        }
    }
}

/// The answer to `ask strategy`, on one line.
pub(crate) fn strategy(
    evaluator: &mut Evaluator,
    language: Language,
    budget: &Budget,
) -> Solved<String> {
    let (game, start) = evaluator.situation(budget)?;
    game::strategy(Wording::new(evaluator.puzzle(), &game, &start), language, budget)
}
