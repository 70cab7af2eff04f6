//! One variant of one puzzle, and the facts about it that its wording depends on.

use std::rc::Rc;

use super::Set;
use super::specimen::specimen;
use crate::base::{Budget, Solved};
use crate::grade::Ask;
use crate::ir::{Player, Puzzle, Setup, Telling};
use crate::message::{Argument, Language, Message, msg};
use crate::render::has_chinese;
use crate::solve::variant::Variant;
use crate::solve::{Evaluator, Game, Position};

pub(super) struct Problem<'a> {
    pub set: &'a Set<'a>,
    pub puzzle: &'a Puzzle,
    pub asks: &'a [Ask],
    pub variant: Variant,
    /// The values shown for names that only a sweep gives values to.
    pub specimen: Option<Argument>,
    pub evaluator: Evaluator,
}

impl<'a> Problem<'a> {
    pub fn new(set: &'a Set<'a>, index: usize, variant: &Variant) -> Self {
        let puzzle = &set.puzzles[index];
        let before = |end: usize| set.asks.partition_point(|ask| ask.puzzle < end);
        let asks = &set.asks[before(index)..before(index + 1)];
        let mut evaluator = variant.evaluator(puzzle);
        let specimen = specimen(&mut evaluator, asks, &set.budget.share(1));
        Self { set, puzzle, asks, variant: variant.clone(), specimen, evaluator }
    }

    pub fn budget(&self) -> Budget {
        self.set.budget.share(1)
    }

    /// Runs `work`, and says in a failure which puzzle and variant it belongs to.
    pub fn located<T>(&mut self, work: impl FnOnce(&mut Self) -> Solved<T>) -> Solved<T> {
        work(self)
            .map_err(|failure| self.variant.blame(failure.at(self.puzzle.start_span), self.puzzle))
    }

    /// The game and its start, if the puzzle is a game.
    pub fn game(&mut self) -> Option<(Rc<Game>, Position)> {
        let budget = self.budget();
        self.evaluator.situation(&budget).ok()
    }

    pub fn telling(&self) -> Telling {
        match &self.puzzle.setup {
            Some(Setup::Heaps(game)) => game.telling,
            _ => Telling::Counters,
        }
    }

    pub fn is_scored(&self) -> bool {
        match &self.puzzle.setup {
            Some(Setup::Row(_)) => true,
            Some(Setup::Custom(game)) => game.moves.iter().any(|rule| rule.gain.is_some()),
            _ => false,
        }
    }

    pub fn can_be_drawn(&self) -> bool {
        !matches!(self.puzzle.setup, Some(Setup::Heaps(_)))
    }

    pub fn is_given_stack(&self) -> bool {
        matches!(&self.puzzle.setup, Some(Setup::Stack(stack)) if stack.at.is_some())
    }

    /// What `period` is the period of.
    pub fn sequence(&self) -> Message {
        match &self.puzzle.setup {
            Some(Setup::Heaps(game)) if game.misere => msg!("sheet-sequence-winners"),
            _ => msg!("sheet-sequence-values"),
        }
    }

    pub fn player(&self, player: Player) -> Message {
        match &self.puzzle.about.players {
            Some(names) => msg!("wording-as-is", words = &names[player as usize]),
            None => msg!("wording-player", side = player.word()),
        }
    }

    /// The message with `$first` and `$second` for the two players.
    pub fn about_both(&self, id: &'static str) -> Message {
        msg!(id, first = self.player(Player::First), second = self.player(Player::Second))
    }

    pub fn text(&self, message: Message) -> String {
        let text = message.text(self.set.language);
        match self.set.language {
            Language::English => text,
            Language::Chinese => spaced(&text),
        }
    }

    /// A sentence to put after another.
    pub fn following(&self, message: Message) -> String {
        self.text(msg!("sheet-following", sentence = message))
    }

    pub fn prose(&self, sentences: Vec<Message>) -> String {
        let text: String = sentences.into_iter().map(|sentence| self.following(sentence)).collect();
        text.trim_start().to_owned()
    }
}

/// Chinese text with a space between a Chinese word and a Latin one, but not between two Chinese
/// ones. A message cannot know which of the two its arguments will be.
fn spaced(text: &str) -> String {
    let is_chinese = |character: char| has_chinese(character.encode_utf8(&mut [0; 4]));
    let is_word = |character: char| is_chinese(character) && character.is_alphabetic();
    let is_latin = |character: char| character.is_ascii_alphanumeric() || "()".contains(character);
    let mut spaced = String::new();
    for next in text.chars() {
        let mut behind = spaced.chars().rev();
        match (behind.next(), behind.next()) {
            (Some(' '), Some(before)) if is_chinese(before) && is_chinese(next) => {
                spaced.pop();
            }
            (Some(last), _)
                if is_word(last) && is_latin(next) || is_latin(last) && is_word(next) =>
            {
                spaced.push(' ');
            }
            _ => {}
        }
        spaced.push(next);
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_spaced_only_next_to_latin() {
        assert_eq!(
            spaced("写出Ann的走法，胜方 等于 先手；每个n。"),
            "写出 Ann 的走法，胜方等于先手；每个 n。"
        );
    }
}
