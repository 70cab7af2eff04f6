//! Go to definition, references and rename, from what lowering recorded.

use std::collections::{HashMap, HashSet};

use super::File;
use crate::base::{Severity, Span};
use crate::lower::{self, NameKind, Program};
use crate::message::{Message, msg};
use crate::syntax::tree::Item;
use crate::syntax::{self, TokenKind, plain_text};

impl File {
    /// The author's name at `offset`.
    pub fn name_at(&self, offset: usize) -> Option<Span> {
        self.program.references.at(offset).first().map(|mention| mention.span)
    }

    /// Where the name is given its value. For a swept name that is each `for` over it.
    pub fn definitions(&self, offset: usize) -> Vec<Span> {
        let references = &self.program.references;
        let mut found = Vec::new();
        for mention in references.at(offset) {
            let sweeps = references.sweeps.iter().filter(|sweep| sweep.swept == mention.origin);
            match mention.kind {
                NameKind::Swept => found.extend(sweeps.map(|sweep| sweep.local)),
                _ => found.push(mention.origin),
            }
        }
        found.dedup();
        found
    }

    /// Every place that must be spelt as the name at `offset` is, in order.
    pub fn occurrences(&self, offset: usize) -> Vec<Span> {
        let mut linked: HashMap<Span, Vec<Span>> = HashMap::new();
        for (from, to) in links(&self.program) {
            linked.entry(from).or_default().push(to);
            linked.entry(to).or_default().push(from);
        }
        let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(self.name_at(offset)));
        while let Some(span) = waiting.pop() {
            if let Some(others) = linked.remove(&span) {
                found.push(span);
                waiting.extend(others);
            }
        }
        found.sort();
        found
    }

    /// The places to write `new_name`, unless that could change what the file means.
    pub fn rename(&self, offset: usize, new_name: &str) -> Result<Vec<Span>, Message> {
        let places = self.occurrences(offset);
        let &first = places.first().ok_or_else(|| msg!("ide-not-renamable"))?;
        if !is_name(new_name) {
            return Err(msg!("ide-bad-name", name = new_name));
        }
        if self.may_hide_in_error(first, &places) {
            return Err(msg!("ide-rename-broken", name = self.slice(first)));
        }
        let renamed = lower::compile(&replaced(&self.text, &places, new_name));
        if shape(&renamed) != shape(&self.program) {
            return Err(msg!("ide-rename-clash", name = new_name));
        }
        Ok(places)
    }

    /// Whether a statement that could not be lowered may use the name too.
    fn may_hide_in_error(&self, first: Span, places: &[Span]) -> bool {
        let blocks = self.tree.items.iter().filter(|item| matches!(item, Item::Block(_)));
        let scope = blocks.map(Item::span).find(|block| places.iter().all(|p| block.contains(*p)));
        let in_scope = |span: Span| scope.is_none_or(|scope| scope.contains(span));
        let name = plain_text(self.slice(first).chars());
        let is_unresolved = |token: &syntax::Token| {
            let is_mentioned =
                match token.kind {
                    TokenKind::Name | TokenKind::Head => token.plain(&self.text) == name,
                    TokenKind::String => self.slice(token.span).split('{').skip(1).any(|after| {
                        after.split('}').next().is_some_and(|code| code.contains(&name))
                    }),
                    _ => false,
                };
            is_mentioned && self.program.references.within(token.span).is_empty()
        };
        errors(&self.program).any(in_scope)
            && self.tree.tokens.iter().filter(|token| in_scope(token.span)).any(is_unresolved)
    }
}

/// Pairs of places that mean what they do by being spelt alike.
fn links(program: &Program) -> impl Iterator<Item = (Span, Span)> {
    let references = &program.references;
    let uses = references.mentions.iter().map(|mention| (mention.span, mention.origin));
    uses.chain(references.sweeps.iter().map(|sweep| (sweep.local, sweep.swept)))
}

/// What a rename must not change: which name means which, counted in order, and how many errors.
fn shape(program: &Program) -> (HashSet<[usize; 2]>, usize) {
    let rank = |span| program.references.mentions.partition_point(|mention| mention.span < span);
    (links(program).map(|(from, to)| [rank(from), rank(to)]).collect(), errors(program).count())
}

fn errors(program: &Program) -> impl Iterator<Item = Span> {
    let errors = program.diagnostics.iter().filter(|found| found.severity == Severity::Error);
    errors.filter_map(|error| error.span)
}

fn is_name(name: &str) -> bool {
    let text = format!("let {name} = 0");
    let tree = syntax::parse(&text);
    let defined = tree.statements().find_map(|statement| statement.defined_name());
    tree.diagnostics.is_empty()
        && defined.is_some_and(|defined| text[defined.span.range()] == *name)
}

fn replaced(text: &str, places: &[Span], name: &str) -> String {
    let (mut result, mut position) = (String::new(), 0);
    for place in places {
        result.extend([&text[position..place.start], name]);
        position = place.end;
    }
    result + &text[position..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ide::testing::cursor;

    /// `@` is expected in place of each definition.
    #[track_caller]
    fn check_definition(input: &str, expected: &str) {
        let (text, offset) = cursor(input);
        assert_eq!(replaced(&text, &File::new(&text).definitions(offset), "@"), expected);
    }

    /// Expects the new text, or the id of the refusal.
    #[track_caller]
    fn check_rename((input, name): (&str, &str), expected: &str) {
        let (text, offset) = cursor(input);
        match File::new(&text).rename(offset, name) {
            Ok(places) => assert_eq!(replaced(&text, &places, name), expected),
            Err(refusal) => assert_eq!(refusal.id, expected),
        }
    }

    #[test]
    fn a_definition_is_the_one_in_scope() {
        check_definition("let n = 1; let n = n + 1; ask $n", "let n = 1; let @ = n + 1; ask n");
        check_definition("let n = 1; let n = $n + 1; ask n", "let @ = 1; let n = n + 1; ask n");
        check_definition(
            "let n = 1; puzzle p { ask n$; let n = 2 }",
            "let n = 1; puzzle p { ask n; let @ = 2 }",
        );
        check_definition("let x = 1; fn f(x) = $x", "let x = 1; fn f(@) = x");
        check_definition("fn f(x) = x; ask $f(1)", "fn @(x) = x; ask f(1)");
        check_definition("state a = 1; move $a -= 1", "state @ = 1; move a -= 1");
        check_definition("nim $n; ask [winner for n in 1..3]", "nim n; ask [winner for @ in 1..3]");
        check_definition("nim 1; ask $winner", "nim 1; ask winner");
    }

    #[test]
    fn a_rename_follows_scopes() {
        check_rename(
            (
                "let $n = 1; puzzle a { nim n; text \"n {n+1}\" }; puzzle b { let n = 2; nim n }",
                "根",
            ),
            "let 根 = 1; puzzle a { nim 根; text \"n {根+1}\" }; puzzle b { let n = 2; nim n }",
        );
        check_rename(
            ("state a = 3; move a -= $k for k in 1..3 as \"{k}\"; ask [k for k in 1..3]", "j"),
            "state a = 3; move a -= j for j in 1..3 as \"{j}\"; ask [k for k in 1..3]",
        );
        check_rename(
            ("let a = 5; state $a = a; move a -= 1; expect first wins by a - 1", "b"),
            "let a = 5; state b = a; move b -= 1; expect first wins by b - 1",
        );
    }

    #[test]
    fn a_sweep_is_renamed_with_the_name_it_sweeps() {
        check_rename(
            ("let n = 3; nim n; fn w($n) = winner; ask w(2); ask [grundy for n in 1..ｎ]", "m"),
            "let m = 3; nim m; fn w(m) = winner; ask w(2); ask [grundy for m in 1..m]",
        );
        check_rename(
            ("fn f(x) = x + a; state $a = 3; move a = f(-1); state a = 4; move a = f(-2)", "b"),
            "fn f(x) = x + b; state b = 3; move b = f(-1); state b = 4; move b = f(-2)",
        );
    }

    #[test]
    fn a_rename_that_could_change_the_meaning_is_refused() {
        for (input, name) in [
            ("let $n = 1; ask [n + k for k in 1..3]", "k"),
            ("let $n = 9; take 1..=heap total n", "heap"),
            ("let $n = 9; nim 1 n", "misere"),
            ("let n = 9; nim n; ask [winner for $k in 1..3]", "n"),
            ("puzzle p { let $a = 1; let b = 2; nim a b }", "b"),
        ] {
            check_rename((input, name), "ide-rename-clash");
        }
        for name in ["", "1x", "for", "first", "a b", "a = 1 #"] {
            check_rename(("let $n = 1; ask n", name), "ide-bad-name");
        }
        check_rename(("let $n = 1; ask n; ask n +", "m"), "ide-rename-broken");
        check_rename(("let $n = 1; ask n; ask 1 +", "m"), "let m = 1; ask m; ask 1 +");
        check_rename(("nim 1; ask $winner", "m"), "ide-not-renamable");
    }
}
