//! Placing a stack's blocks one by one.

use super::{Request, refusal, typed};
use crate::base::{Budget, Solved};
use crate::explain::stack::play;
use crate::message::msg;
use crate::repl::reply::Replies;
use crate::solve::stack::{Building, Placement};
use crate::syntax::answer;

pub(super) fn introduce(stack: &Building, budget: &Budget, replies: &mut Replies) -> Solved<()> {
    replies.show(play::instructions(stack, replies.language));
    show(stack, budget, replies)
}

pub(super) fn enter(
    stack: &mut Building,
    line: &str,
    request: Option<Request>,
    budget: &Budget,
    replies: &mut Replies,
) -> Solved<()> {
    match request {
        Some(Request::Hint) => replies.say([play::hint(&stack.hint(budget)?)]),
        Some(Request::Undo) if stack.undo() => show(stack, budget, replies)?,
        Some(Request::Undo) => replies.say([msg!("play-nothing-to-undo")]),
        Some(_) => introduce(stack, budget, replies)?,
        None => match placement(line, budget).map(|placement| stack.place(placement)) {
            Some(Ok(())) => show(stack, budget, replies)?,
            Some(Err(reason)) => replies.say([refusal(reason)]),
            None => replies.say([msg!("play-unreadable-placement"), msg!("stack-play-how")]),
        },
    }
    Ok(())
}

pub(super) fn stop(stack: &Building, budget: &Budget, replies: &mut Replies) -> Solved<()> {
    let standing = stack.standing(budget)?;
    let is_empty = standing.layout.blocks.is_empty();
    replies.say([if is_empty { msg!("play-stopped") } else { play::outcome(stack, &standing) }]);
    Ok(())
}

fn show(stack: &Building, budget: &Budget, replies: &mut Replies) -> Solved<()> {
    let standing = stack.standing(budget)?;
    replies.show(play::standing(&standing, replies.language));
    if standing.left.is_empty() && standing.stands() {
        replies.say([msg!("play-all-placed")]);
    }
    Ok(())
}

/// `[[block] BLOCK at] CENTRE [level LEVEL]`
fn placement(line: &str, budget: &Budget) -> Option<Placement> {
    let line = answer::fold(line).to_lowercase();
    let (rest, level) = line.split_once("level").unwrap_or((&line, ""));
    let (block, centre) = rest.split_once("at").unwrap_or(("", rest));
    let number = |text: &str| match text.trim() {
        "" => Some(None),
        digits => digits.parse().ok().map(Some),
    };
    Some(Placement {
        block: number(block.trim_start_matches("block"))?,
        centre: typed::constant(centre, budget)?.as_number()?.to_ratio(),
        level: number(level)?,
    })
}
