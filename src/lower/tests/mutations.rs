//! Properties of every text, tried on sound and unsound files with random edits.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{compile, files, meaning};
use crate::message::Language;
use crate::render::SourceFile;
use crate::syntax::vocabulary::ENTRIES;
use crate::syntax::{TokenKind, format, parse};

const SYMBOLS: &[&str] = &[
    "", " ", "  ", "\t", "\n", "\n\n", "\r\n", "\r", ";", ",", ",\n", "#", " # c\n", "//", "(",
    ")", "[", "]", "{", "}", "\"", "\\", "=", "-", " -", "+", "/", "^", "..", ".", ":", "0", "1.5",
    "n", "“", "”", "，", "（", "１", "≤", "甲", "😀", "\u{200b}", "\u{3000}", "\u{2028}", "\0",
];

fn mutated() -> impl Strategy<Value = String> {
    let whole_files = [files("cases"), files("errors")].concat();
    let paragraphs = whole_files.iter().flat_map(|text| text.split("\n\n"));
    let seeds: Vec<_> =
        paragraphs.chain(ENTRIES.iter().map(|e| e.example)).map(str::to_owned).collect();
    let words: Vec<_> = ENTRIES.iter().map(|entry| format!(" {} ", entry.spelling)).collect();
    let insertion = prop_oneof![4 => select(SYMBOLS).prop_map(str::to_owned), 1 => select(words)];
    let edit = (any::<Index>(), prop_oneof![3 => Just(0), 1 => 0..8_usize], insertion);
    (select(seeds), prop::collection::vec(edit, 0..4)).prop_map(|(mut text, edits)| {
        for (place, removed, inserted) in edits {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + removed), &inserted);
        }
        text
    })
}

fn comments(text: &str) -> Vec<&str> {
    let comments = parse(text).tokens.into_iter().filter(|token| token.kind == TokenKind::Comment);
    comments.map(|comment| text[comment.span.range()].trim_end()).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: Config::default().cases * 10,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gets_diagnostics_that_can_be_shown(text in mutated()) {
        let file = SourceFile::new("mutated.pzl", &text);
        for diagnostic in compile(&text).diagnostics {
            let mut spans = diagnostic.fixes.iter().map(|fix| fix.span).chain(diagnostic.span);
            prop_assert!(spans.all(|span| text.get(span.range()).is_some()));
            prop_assert_ne!(diagnostic.message.id, "syntax-unreadable");
            for language in Language::ALL {
                prop_assert!(file.render(&diagnostic, language, false).contains("mutated.pzl:"));
            }
        }
    }

    #[test]
    fn formatting_keeps_the_meaning_and_the_comments(text in mutated()) {
        if let Ok(formatted) = format(&text) {
            prop_assert_eq!(format(&formatted), Ok(formatted.clone()));
            prop_assert_eq!(meaning(&formatted), meaning(&text));
            prop_assert_eq!(comments(&formatted), comments(&text));
        }
    }
}
