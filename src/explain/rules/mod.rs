//! A game's rules as they were understood, with every one that affects the answer.

mod custom;
mod heaps;
mod notation;
mod takes;

use self::notation::Notation;
use super::page::Page;
use super::wording::Wording;
use crate::base::Budget;
use crate::document::Block;
use crate::ir::{Player, RowEnd};
use crate::message::{Argument, Language, Message, msg};
use crate::solve::Evaluator;
use crate::solve::rules::{RowRules, Rules};

/// Up to this many heaps, values or amounts are all listed: a question needs every one.
const MOST_LISTED: usize = 60;

pub(super) fn state(
    words: Wording,
    evaluator: &mut Evaluator,
    language: Language,
    budget: &Budget,
) -> Vec<Block> {
    let mut page = Page::new(language, false);
    let mut notation = Notation::new(words, evaluator, budget);
    let lines = match words.game.rules() {
        Rules::Heaps(rules) => heaps::state(words, rules, &mut notation, budget),
        Rules::Row(rules) => row(words, rules, &mut notation),
        Rules::Custom(rules) => custom::state(&mut page, words, rules, &mut notation),
    };
    page.say(lines.into_iter().chain(notation.glossary()).map(|line| words.told(line)));
    page.blocks
}

fn row(words: Wording, rules: &RowRules, notation: &mut Notation) -> Vec<Message> {
    let count = words.count(&rules.values.len().into());
    let end = match rules.end {
        RowEnd::Left => "left",
        RowEnd::Right => "right",
        RowEnd::Either => "either",
    };
    let setting = match &*rules.values {
        [] => msg!("rules-row-empty"),
        values => msg!("rules-row", count = count, values = listed(values)),
    };
    let mut lines = vec![introduce(words, setting)];
    lines.extend(takes::state(&rules.takes, notation));
    lines.extend([msg!("rules-row-end", end = end), msg!("rules-scored")]);
    lines
}

/// What is on the table, and who plays.
fn introduce(words: Wording, setting: Message) -> Message {
    let turns = match (words.name(Player::First), words.name(Player::Second)) {
        (Some(first), Some(second)) => msg!("rules-turns-named", first = first, second = second),
        _ => msg!("rules-turns"),
    };
    msg!("wording-sentences", first = words.told(setting), rest = words.told(turns))
}

/// Who wins when a player has no move.
fn stuck(misere: bool) -> Message {
    if misere { msg!("rules-stuck-wins") } else { msg!("rules-stuck-loses") }
}

fn result_word(misere: bool) -> &'static str {
    if misere { "loses" } else { "wins" }
}

fn listed<T>(items: &[T]) -> Argument
where
    for<'a> &'a T: Into<Argument>,
{
    Page::new(Language::default(), items.len() <= MOST_LISTED)
        .list_by(items, Into::into)
        .enumerated()
}
