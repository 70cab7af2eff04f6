//! What is said for the reader. A fault here costs only the clause.

use std::ops::RangeInclusive;

use super::clauses::Clauses;
use super::resolver::Resolver;
use crate::base::Diagnostic;
use crate::ir::{About, Template};
use crate::message::msg;
use crate::syntax::tree::{Body, Text, TextPart};
use crate::syntax::vocabulary::Word;

impl<'t> Resolver<'_, 't> {
    pub fn about(&mut self, clauses: &Clauses<'t>) -> About {
        let mut words = |word, wanted| self.strings(clauses, word, wanted).iter().map(words);
        let (players, mut item) = (words(Word::Players, 2..=2), words(Word::Item, 1..=2));
        About {
            players: players.collect::<Vec<_>>().try_into().ok(),
            item: item.next().map(|thing| (thing, item.next())),
            source: words(Word::Source, 1..=1).next(),
            title: self.filled(clauses, Word::Title),
            text: self.filled(clauses, Word::Text),
        }
    }

    fn filled(&mut self, clauses: &Clauses<'t>, word: Word) -> Option<Template> {
        let text = self.strings(clauses, word, 1..=1).first()?;
        self.alone(clauses.get(word)?.statement, |this| this.template(text))
    }

    /// The clause's strings, or none if it has the wrong number of them.
    fn strings(
        &mut self,
        clauses: &Clauses<'t>,
        word: Word,
        wanted: RangeInclusive<usize>,
    ) -> &'t [Text] {
        let Some(clause) = clauses.get(word).map(|given| given.clause) else { return &[] };
        match &clause.body {
            Body::Strings(strings) if wanted.contains(&strings.len()) => strings,
            _ => {
                let message =
                    msg!("lower-string-count", word = word.spelling(), wanted = *wanted.end());
                self.tell(
                    Diagnostic::error(message, clause.span).note(word.entry().example_note()),
                );
                &[]
            }
        }
    }
}

fn words(text: &Text) -> String {
    let words = text.0.iter().filter_map(|part| match part {
        TextPart::Words(words) => Some(words.as_str()),
        TextPart::Value(..) => None,
    });
    words.collect()
}
