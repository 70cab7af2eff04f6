use std::ops::Range;

use crate::base::{Integer, Number};
use crate::ir::{Outcome, Player, Value};

/// Everything about a game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub board: Board,
    pub mover: Player,
    /// Whether no move has been made yet.
    pub opening: bool,
    /// What first and second have gained so far.
    pub gains: [Number; 2],
    /// Set when one of the author's endings has been met.
    pub ended: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Board {
    /// In the written order; where heaps can split, the non-empty ones, ascending.
    Heaps {
        sizes: Vec<Integer>,
        last: Integer,
    },
    /// The indexes of the values not yet taken.
    Row {
        remaining: Range<usize>,
        last: Integer,
    },
    State(Vec<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// As `moves` writes it.
    pub value: Value,
    pub to: Position,
}

/// How a position stands for the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verdict {
    Wins,
    Loses,
    Draws,
}

impl Position {
    pub fn start(board: Board) -> Self {
        let gains = [Number::ZERO, Number::ZERO];
        Self { board, mover: Player::First, opening: true, gains, ended: None }
    }

    /// The position once the mover has changed the board and gained `gain`.
    pub fn after(&self, board: Board, gain: &Number) -> Self {
        let mut gains = self.gains.clone();
        gains[self.mover as usize] = self.gained(self.mover) + gain;
        Self { board, mover: self.mover.other(), opening: false, gains, ended: None }
    }

    pub fn gained(&self, player: Player) -> &Number {
        &self.gains[player as usize]
    }

    /// How far `player` is ahead so far.
    pub fn lead_of(&self, player: Player) -> Number {
        self.gained(player) - self.gained(player.other())
    }

    /// The heaps, or none if the game has none.
    pub fn heaps(&self) -> &[Integer] {
        match &self.board {
            Board::Heaps { sizes, .. } => sizes,
            Board::Row { .. } | Board::State(_) => &[],
        }
    }

    /// The size of the only heap, or the number of values left in a row.
    pub fn heap(&self) -> Option<Integer> {
        match (&self.board, self.heaps()) {
            (Board::Row { remaining, .. }, _) => Some(remaining.len().into()),
            (_, [size]) => Some(size.clone()),
            _ => None,
        }
    }

    /// The previous take: 0 at first, and in a game without takes.
    pub fn last(&self) -> Integer {
        match &self.board {
            Board::Heaps { last, .. } | Board::Row { last, .. } => last.clone(),
            Board::State(_) => Integer::ZERO,
        }
    }
}

impl Verdict {
    pub fn of(outcome: Outcome, mover: Player) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == mover => Self::Wins,
            Outcome::Win(_) => Self::Loses,
            Outcome::Draw => Self::Draws,
        }
    }

    pub fn outcome(self, mover: Player) -> Outcome {
        match self {
            Self::Wins => Outcome::Win(mover),
            Self::Loses => Outcome::Win(mover.other()),
            Self::Draws => Outcome::Draw,
        }
    }

    pub fn wins_unless(loses: bool) -> Self {
        if loses { Self::Loses } else { Self::Wins }
    }
}
