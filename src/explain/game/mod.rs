//! The solution of a two-player game.

use super::page::Page;
use super::wording::Wording;
use crate::base::{Budget, Solved};
use crate::document::Block;
use crate::ir::Outcome;
use crate::message::{Language, Message, msg};

pub(super) fn solution(
    words: Wording,
    language: Language,
    full: bool,
    budget: &Budget,
) -> Solved<Vec<Block>> {
    let mut page = Page::new(language, full);
    page.result(headline(words, budget)?, []);
    Ok(page.blocks)
}

pub(super) fn strategy(words: Wording, language: Language, budget: &Budget) -> Solved<String> {
    Ok(headline(words, budget)?.text(language))
}

fn headline(words: Wording, budget: &Budget) -> Solved<Message> {
    let Outcome::Win(winner) = words.game.winner(words.start, budget)? else {
        return Ok(msg!("explain-draw"));
    };
    let winner = words.subject(winner);
    Ok(match words.game.best_move(words.start, budget)? {
        Some(best) if !words.game.rules().is_scored() => {
            msg!("explain-wins-by", winner = winner, how = words.advice(words.start, &best))
        }
        _ => msg!("explain-wins", winner = winner),
    })
}
