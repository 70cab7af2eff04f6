//! Solutions to documents, by the method a textbook would use.

mod game;
mod page;
mod positions;
mod rules;
pub(crate) mod stack;
#[cfg(test)]
mod tests;
mod wording;

use self::game::Lesson;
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
            let words = Wording::new(evaluator.puzzle(), &game, &start);
            Ok(Lesson::new(words, full, budget)?.solution(language))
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
    let words = Wording::new(evaluator.puzzle(), &game, &start);
    Ok(Lesson::new(words, false, budget)?.strategy(language))
}

/// Which positions win and which lose, as a strip or a grid; for a row, its table.
pub(crate) fn positions(
    evaluator: &mut Evaluator,
    language: Language,
    budget: &Budget,
) -> Solved<Vec<Block>> {
    let (game, start) = evaluator.situation(budget)?;
    positions::chart(Wording::new(evaluator.puzzle(), &game, &start), language, budget)
}
