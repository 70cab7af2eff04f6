//! Looks back over a game for the move that decided it.

use super::game::GameInPlay;
use super::guess::SHARE_AFTER_A_GUESS;
use crate::base::{Budget, Fallible};
use crate::document::Block;
use crate::eval::Position;
use crate::games::{Move, Verdict};
use crate::ir::Outcome;
use crate::message::{Message, msg};
use crate::present::{Scene, board};

/// What to say of a finished game in which the person made no slip.
pub(super) fn without_slip(playing: &GameInPlay, outcome: Outcome) -> Option<Message> {
    match Verdict::of(outcome, playing.person) {
        _ if playing.line.is_empty() => None,
        _ if let Some(guess) = playing.guesses.first() => {
            Some(msg!("play-not-reviewed", number = guess + 1))
        }
        Verdict::Wins => None,
        Verdict::Draws => Some(msg!("play-draw-was-best")),
        Verdict::Loses => {
            Some(msg!("play-was-lost", winner = playing.words().player(playing.person.other())))
        }
    }
}

pub(super) struct Slip {
    message: Message,
    index: usize,
    better: Move,
}

impl Slip {
    pub fn told(&self, playing: &GameInPlay) -> Message {
        let (words, from) = (playing.words(), playing.before(self.index));
        let place = match words.scene == Scene::Board {
            true => msg!("play-as-drawn"),
            false => msg!("play-from", position = words.position(from)),
        };
        let mut message = self.message.clone();
        message.arguments.extend([
            ("number", (self.index + 1).into()),
            ("place", place.into()),
            ("played", words.advice(from, &playing.line[self.index]).into()),
            ("better", words.advice(from, &self.better).into()),
        ]);
        message
    }

    /// The board before the slip, with the better move on it.
    pub fn figure(&self, playing: &GameInPlay) -> Option<Block> {
        let words = Some(playing.words()).filter(|words| words.scene == Scene::Board)?;
        let mut figure = board::after(words, &playing.line[..self.index])?;
        figure.cells.iter_mut().for_each(|cell| cell.highlight = false);
        board::mark_move(&mut figure, words, &self.better, None);
        Some(Block::Figure(figure.into()))
    }
}

/// The person's first move that made the result worse or, failing that, the first that lost points.
/// Failing both, the one that left a proved result for a position that nobody can judge.
pub(super) fn first_slip(playing: &GameInPlay, budget: &Budget) -> Fallible<Option<Slip>> {
    let GameInPlay { game, person, .. } = playing;
    let unjudged =
        playing.guesses.first().map_or(playing.line.len(), |guess| guess.saturating_sub(1));
    let own = (playing.line[..unjudged].iter().enumerate())
        .map(|(index, played)| (index, playing.before(index), played))
        .filter(|(_, from, _)| from.mover == *person);
    let slip = |message, index, from: &Position, budget: &Budget| {
        Ok(playing.good_move(from, budget)?.map(|better| Slip { message, index, better }))
    };
    for (index, from, played) in own.clone() {
        let (was, is) = (game.winner(from, budget)?, game.winner(&played.to, budget)?);
        if was != is {
            let id = if was == Outcome::Draw { "play-threw-draw" } else { "play-threw-win" };
            return slip(msg!(id), index, from, budget);
        }
    }
    for (index, from, played) in own.filter(|_| game.properties().scored) {
        let (was, is) = (game.margin(from, budget)?, game.margin(&played.to, budget)?);
        if was != is {
            let points = (&was - &is).max(&is - &was);
            return slip(msg!("play-lost-points", points = &points), index, from, budget);
        }
    }
    if playing.guesses.first().is_none_or(|&guess| guess == 0) {
        return Ok(None);
    }
    let from = playing.before(unjudged);
    let departure = |glance: &Budget| -> Fallible<Option<Slip>> {
        let id = match game.verdict(from, glance)? {
            Verdict::Wins => "play-left-win",
            Verdict::Draws => "play-left-draw",
            Verdict::Loses => return Ok(None),
        };
        slip(msg!(id), unjudged, from, glance)
    };
    // A proof need not name a move.
    Ok(departure(&budget.share(SHARE_AFTER_A_GUESS)).unwrap_or(None))
}
