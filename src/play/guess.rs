//! Playing on where a person has left the proof, and the position is too large to search.

use crate::base::{Budget, Fallible};
use crate::eval::Position;
use crate::games::Move;
use crate::ir::Outcome;
use crate::prove::Analysis;

/// The share of the budget for a search, once one has been too hard. Each that fails costs a wait,
/// and leaves its tables in memory.
pub(super) const SHARE_AFTER_A_GUESS: u64 = 20;
const MOST_CONSIDERED: usize = 200;

/// A move that wins at once, or else one that does not lose at once. It looks no further.
pub(super) fn guess(game: &Analysis, from: &Position, budget: &Budget) -> Fallible<Option<Move>> {
    let options =
        |at: &Position| game.first_options(at, MOST_CONSIDERED, budget).map(|(some, _)| some);
    let mine = options(from)?;
    if let Some(won) = winning(game, from, &mine, budget)? {
        return Ok(Some(won));
    }
    let lost = Some(Outcome::Win(from.mover.other()));
    for played in &mine {
        if game.result(&played.to, budget)? != lost
            && winning(game, &played.to, &options(&played.to)?, budget)?.is_none()
        {
            return Ok(Some(played.clone()));
        }
    }
    Ok(mine.first().cloned())
}

fn winning(
    game: &Analysis,
    from: &Position,
    options: &[Move],
    budget: &Budget,
) -> Fallible<Option<Move>> {
    for played in options {
        if game.result(&played.to, budget)? == Some(Outcome::Win(from.mover)) {
            return Ok(Some(played.clone()));
        }
    }
    Ok(None)
}
