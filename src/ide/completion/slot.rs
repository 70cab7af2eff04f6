//! What kind of thing comes next, going by the words so far.

use crate::syntax::is_word_character;
use crate::syntax::vocabulary::{self, Topic, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Statement,
    Operand,
    /// After a whole value: an operator, a keyword or the next clause.
    Operator,
    /// The state variable that a move changes.
    Target,
    LoopName,
    /// A new name, a string or a symbol.
    Nothing,
}

pub(super) struct Reading<'a> {
    pub slot: Slot,
    /// The statement or the clause being written.
    pub head: Option<Word>,
    /// The clauses of this statement so far.
    pub clauses: Vec<Word>,
    /// The words after the head.
    body: &'a [String],
    depth: usize,
}

impl<'a> Reading<'a> {
    pub fn of(words: &'a [String]) -> Self {
        let mut reading =
            Self { slot: Slot::Statement, head: None, clauses: Vec::new(), body: &[], depth: 0 };
        let (mut body, mut next) = (0, 0);
        while let Some(word) = words.get(next) {
            if let Some((head, length)) = reading.head_at(&words[next..]) {
                reading.begin(head);
                next += length;
                body = next;
            } else {
                reading.slot = reading.after(word);
                next += 1;
            }
            reading.body = &words[body..next];
        }
        reading
    }

    pub fn takes_clause(&self) -> bool {
        let Some(head) = self.head else { return self.slot == Slot::Statement };
        let is_optional = head.is_named_game() || head == Word::StackBlocks;
        let may_end = match self.slot {
            Slot::Operator => true,
            _ => self.follows(",") || (is_optional && self.body.is_empty()),
        };
        head.is_clause() && self.depth == 0 && may_end
    }

    pub fn takes_set(&self) -> bool {
        self.body.is_empty() && matches!(self.head, Some(Word::Take | Word::By | Word::Opening))
    }

    pub fn is_whole_question(&self) -> bool {
        self.head == Some(Word::Ask) && (self.body.is_empty() || self.follows(":"))
    }

    pub fn may_ask(&self) -> bool {
        self.head.is_some_and(|head| !head.is_rule())
    }

    /// False in the clauses that give the start, which has no position yet.
    pub fn has_position(&self) -> bool {
        self.head.is_some_and(|head| !head.is_start() && head.entry().topic != Topic::Stacks)
    }

    pub fn takes_keyword(&self, keyword: &str) -> bool {
        let is_in = |head| self.head == Some(head) && self.depth == 0;
        let count = |word| self.body.iter().filter(|written| *written == word).count();
        let has_value = !self.body.is_empty() && !self.follows(",") && !self.follows("\"");
        match (self.slot, keyword) {
            (Slot::Operand, "if" | "not" | "pick") => true,
            (Slot::Target, "pass") => self.body.is_empty(),
            (Slot::Operator, _) if !has_value => false,
            (Slot::Operator, "and" | "or" | "not" | "in" | "div") => true,
            (Slot::Operator, "then") => count("if") > count("then"),
            (Slot::Operator, "else") => count("then") > count("else"),
            (Slot::Operator, "for") => self.depth > 0 || is_in(Word::Move),
            (Slot::Operator, "if") => count("for") > 0 || is_in(Word::Move),
            (Slot::Operator, "wins by") => self.follows("first") || self.follows("second"),
            (Slot::Operator, "points" | "places") => is_in(Word::Ask) && count(keyword) == 0,
            (Slot::Operator, "gain" | "as") => is_in(Word::Move) && count(keyword) == 0,
            (Slot::Operator, "within") => is_in(Word::State),
            _ => false,
        }
    }

    fn follows(&self, word: &str) -> bool {
        self.body.last().is_some_and(|last| last == word)
    }

    /// The statement or clause that `words` begin with, if one can begin here, and its length.
    fn head_at(&self, words: &[String]) -> Option<(Word, usize)> {
        // After a comma in these, a word that looks like a clause is one of the author's names.
        let lists_names = matches!(self.head, Some(Word::State | Word::Move))
            && self.follows(",")
            && words.get(1).is_some_and(|next| next.ends_with('='));
        if !self.takes_clause() || lists_names {
            return None;
        }
        let spelt = |length| Some((Word::spelt(&words.get(..length)?.join(" "))?, length));
        (1..=3).rev().find_map(spelt).filter(|(word, _)| word.is_clause() || self.head.is_none())
    }

    fn begin(&mut self, head: Word) {
        let entry = head.entry();
        self.head = Some(head);
        self.clauses.push(head);
        self.slot = match head {
            Word::Puzzle | Word::Let | Word::Fn | Word::State | Word::Octal => Slot::Nothing,
            Word::Move => Slot::Target,
            _ if entry.topic == Topic::About => Slot::Nothing,
            _ if entry.form == entry.spelling => Slot::Operator,
            _ => Slot::Operand,
        };
    }

    fn after(&mut self, word: &str) -> Slot {
        match word {
            "(" | "[" | "{" => self.depth += 1,
            ")" | "]" => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let Some(head) = self.head else { return Slot::Nothing };
        let is_keyword = vocabulary::find(word).any(|e| e.role == vocabulary::Role::Keyword);
        let is_naming = matches!(head, Word::Let | Word::Fn | Word::State | Word::Puzzle);
        match word {
            "=" => Slot::Operand,
            _ if self.slot == Slot::Nothing && is_naming => Slot::Nothing,
            "for" => Slot::LoopName,
            "," if self.depth > 0 || head.is_named_game() => Slot::Operand,
            "," if head == Word::State => Slot::Nothing,
            "," if head == Word::Move => Slot::Target,
            "as" if self.slot == Slot::Operator => Slot::Nothing,
            "by" if self.follows("wins") => Slot::Operand,
            "of" if self.follows("powers") => Slot::Operand,
            "," | ")" | "]" | "\"" | "pass" => Slot::Operator,
            _ if is_keyword && (self.slot == Slot::Operator || vocabulary::is_reserved(word)) => {
                Slot::Operand
            }
            _ if word.starts_with(is_word_character) => Slot::Operator,
            _ => Slot::Operand,
        }
    }
}
