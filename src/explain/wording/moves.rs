//! Moves, and lines of them.

use std::ops::Range;

use super::{Scene, Wording, by_ends, joined, phrase};
use crate::base::{Budget, Integer};
use crate::explain::page::GAP;
use crate::ir::{RowEnd, Value};
use crate::message::{Argument, Message, msg};
use crate::solve::rules::{CustomRules, RowRules, Rules};
use crate::solve::strategy::{Defeat, LosingLine};
use crate::solve::{Board, Move, Position};

/// A longer line is shown by its two ends.
const LONGEST_LINE: usize = 12;
const OPENING_SHOWN: usize = 4;
const ENDING_SHOWN: usize = 6;
/// A label that takes more than this share of a budget to find is done without.
const LABEL_SHARE: u64 = 100;

/// How much is said of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `take 7, leaving 993`
    Advice,
    /// `takes 7, leaving 993`
    Report,
    /// `take 7`
    Brief,
}

impl Wording<'_> {
    /// `take 7, leaving 993`
    pub fn advice(&self, from: &Position, played: &Move) -> Message {
        self.action(from, &played.to, Form::Advice)
    }

    /// `Ann takes 7, leaving 993`
    pub fn report(&self, from: &Position, played: &Move) -> Message {
        let action = self.action(from, &played.to, Form::Report);
        msg!("wording-report", player = self.player(from.mover), action = action)
    }

    /// `take 7`, or the position reached where that is the shorter way to say it.
    pub fn brief(&self, from: &Position, played: &Move) -> Message {
        self.action(from, &played.to, Form::Brief)
    }

    /// `Ann takes 7, leaving 993; Ben takes 1, leaving 992`. The middle of a long one is left out.
    pub fn line(&self, from: &Position, moves: &[Move]) -> Message {
        let report = |index: usize| {
            self.report(
                index.checked_sub(1).map_or(from, |before| &moves[before].to),
                &moves[index],
            )
        };
        let count = moves.len();
        if count <= LONGEST_LINE {
            return joined("wording-then", (0..count).map(report));
        }
        let (opening, ending) = (0..OPENING_SHOWN, count - ENDING_SHOWN..count);
        joined("wording-then", opening.map(report).chain([phrase(GAP)]).chain(ending.map(report)))
    }

    /// The line of play that beats a strategy, and how it ends.
    pub fn losing_line(&self, line: &LosingLine) -> Message {
        let end = line.end();
        let (player, position) = (self.player(end.mover), self.position(end));
        let defeat = match &line.defeat {
            Defeat::Illegal(Value::None) => {
                msg!("wording-no-move-named", player = player, position = position)
            }
            Defeat::Illegal(named) => {
                msg!("wording-illegal", player = player, position = position, named = named)
            }
            Defeat::Finished(outcome) => msg!("wording-finished", result = self.outcome(*outcome)),
            Defeat::Endless => msg!("wording-endless"),
            Defeat::Hopeless => msg!("wording-hopeless", position = position),
        };
        let skipped =
            line.abridged.then(|| msg!("wording-abridged", position = self.position(&line.from)));
        let played = (!line.moves.is_empty()).then(|| self.line(&line.from, &line.moves));
        joined("wording-then", skipped.into_iter().chain(played).chain([defeat]))
    }

    /// `after 1, take 1; after 2, take 3; …`: moves from `from`, each with its answer.
    pub fn answers(&self, from: &Position, pairs: &[(Move, Move)], are_all: bool) -> Message {
        let answer = |(theirs, ours): &(Move, Move)| {
            let reply = self.brief(&theirs.to, ours);
            self.told(match self.scene {
                Scene::Heap | Scene::Count | Scene::Track => {
                    msg!("wording-after-amount", amount = &theirs.value, reply = reply)
                }
                _ => msg!("wording-after", theirs = self.brief(from, theirs), reply = reply),
            })
        };
        joined("wording-then", pairs.iter().map(answer).chain((!are_all).then(|| phrase(GAP))))
    }

    fn action(&self, from: &Position, to: &Position, form: Form) -> Message {
        let message = match (self.game.rules(), &from.board, &to.board) {
            (Rules::Custom(rules), ..) => self.custom_action(rules, from, to, form),
            (
                Rules::Row(rules),
                Board::Row { remaining: was, .. },
                Board::Row { remaining, .. },
            ) => row_action(rules, was, remaining),
            _ if matches!(self.scene, Scene::Heaps | Scene::Pins) => self.cut(from, to, form),
            _ => self.take(from, to, form),
        };
        let mut message = self.told(message);
        let mood = if form == Form::Report { "report" } else { "advice" };
        message.arguments.push(("mood", mood.into()));
        if self.scene == Scene::State && self.game.rules().is_scored() && form != Form::Brief {
            let gain = to.gained(from.mover) - from.gained(from.mover);
            return msg!("wording-scoring", action = message, gain = &gain);
        }
        message
    }

    fn take(&self, from: &Position, to: &Position, form: Form) -> Message {
        let (amount, left) = (to.last(), to.heap().unwrap_or_default());
        let place = match self.scene {
            // A total can pass its goal, though a heap stops at 0.
            Scene::Count => self.place(&from.heap().unwrap_or_default()) + &amount,
            _ => self.place(&left),
        };
        match form {
            Form::Brief => msg!("wording-take-brief", amount = &amount),
            _ => msg!("wording-take", amount = &amount, place = &place),
        }
    }

    fn cut(&self, from: &Position, to: &Position, form: Form) -> Message {
        let left = self.board(to);
        let (before, after) = (from.heaps(), to.heaps());
        let amount = before.iter().sum::<Integer>() - after.iter().sum::<Integer>();
        let splits = self.game.rules().splits();
        // Split heaps are kept in order, so the one that was cut is the last that differs.
        let differs = |back: &usize| before.iter().nth_back(*back) != after.iter().nth_back(*back);
        let mut changed = (0..before.len()).filter(differs).map(|back| before.len() - 1 - back);
        match changed.next().map(|index| &before[index]) {
            _ if form == Form::Brief => msg!("wording-leave", left = left),
            Some(size) if amount.is_zero() => msg!("wording-split", size = size, left = left),
            Some(size) if splits || changed.next().is_none() => {
                msg!("wording-cut", amount = &amount, size = size, left = left)
            }
            _ => msg!("wording-cut-both", amount = &to.last(), left = left),
        }
    }

    fn custom_action(
        &self,
        rules: &CustomRules,
        from: &Position,
        to: &Position,
        form: Form,
    ) -> Message {
        let is_labelled = rules.game.moves.iter().any(|rule| rule.label.is_some());
        let find =
            || rules.label(from, to, |_| true, &Budget::default().share(LABEL_SHARE)).ok()?;
        let reached = self.board(to);
        match is_labelled.then(find).flatten() {
            Some(label) if form == Form::Report => {
                msg!("wording-label-report", label = label, reached = reached)
            }
            Some(label) => msg!("wording-label", label = label, reached = reached),
            None if from.board == to.board => msg!("wording-pass"),
            None if form == Form::Brief => reached,
            None => msg!("wording-move-to", reached = reached),
        }
    }
}

fn row_action(rules: &RowRules, was: &Range<usize>, remaining: &Range<usize>) -> Message {
    let from_left = remaining.start > was.start;
    let taken = if from_left { was.start..remaining.start } else { remaining.end..was.end };
    let end = match rules.end {
        RowEnd::Either if from_left => "left",
        RowEnd::Either => "right",
        RowEnd::Left | RowEnd::Right => "only",
    };
    let values = Argument::list(by_ends(&rules.values[taken.clone()], Value::to_string));
    msg!("wording-take-values", count = taken.len(), values = values, end = end)
}
