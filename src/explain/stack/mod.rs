//! A stack in words: the problem as understood, then the answer, the reason and a picture.

mod balance;
mod harmonic;
mod numbers;
mod order;
mod picture;
mod plan;
pub(crate) mod play;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use self::rules::rules;
use super::page::Page;
use crate::base::{Budget, Solved};
use crate::document::{Block, Figure};
use crate::message::Language;
use crate::solve::stack::{Problem, Stack};

/// A given stack as a question shows it: with no centres of mass, and nothing marked as falling.
pub(crate) fn figure(stack: &Stack) -> Option<Figure> {
    match stack.problem() {
        Problem::Given(layout) => picture::plain(layout),
        _ => None,
    }
}

/// Long tables are shortened unless `full`.
pub(crate) fn solution(
    stack: &Stack,
    language: Language,
    full: bool,
    budget: &Budget,
) -> Solved<Vec<Block>> {
    let mut page = Page::new(language, full);
    match stack.problem() {
        Problem::Given(layout) => balance::given(&mut page, stack, layout, budget)?,
        Problem::Equal { brick, .. } => harmonic::explain(&mut page, stack, brick, budget)?,
        Problem::Unequal(bricks) => order::unequal(&mut page, stack, bricks, budget)?,
        Problem::SideBySide { brick, .. } => order::side_by_side(&mut page, stack, brick, budget)?,
        Problem::Plan(plan) => plan::explain(&mut page, stack, plan, budget)?,
    }
    Ok(page.blocks)
}
