//! The words that explain a figure's symbols, whatever it is drawn with.

use crate::document::Mark;
use crate::message::{Message, msg};

/// The kinds of mark that occur among `marks`, each with its meaning.
pub(super) fn meanings(marks: impl Iterator<Item = Mark> + Clone) -> Vec<(Mark, Message)> {
    let all = [
        (Mark::Loses, msg!("figure-loses")),
        (Mark::Wins, msg!("figure-wins")),
        (Mark::Draws, msg!("figure-draws")),
    ];
    all.into_iter().filter(|(kind, _)| marks.clone().any(|mark| mark == *kind)).collect()
}

/// The one letter that stands for a mark.
pub(super) fn letter(mark: Mark) -> Message {
    match mark {
        Mark::Wins => msg!("figure-letter-wins"),
        Mark::Loses => msg!("figure-letter-loses"),
        Mark::Draws => msg!("figure-letter-draws"),
    }
}
