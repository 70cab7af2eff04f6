//! A statement in plain characters, which remembers where each came from.

use crate::base::Span;
use crate::ir::Value;

#[derive(Debug, Default)]
pub(super) struct Plain {
    pub text: String,
    /// Pairs of offsets, here and in the original, after each of which the two run in step.
    marks: Vec<(usize, usize)>,
    /// Long lists that are already read, by the offset of the short list that stands for each.
    pub lists: Vec<(usize, Value)>,
}

impl Plain {
    /// Adds `plain` in place of the `original` bytes.
    pub fn push(&mut self, plain: &str, original: Span) {
        if self.marks.is_empty() {
            self.marks.push((0, original.start));
        }
        self.text.push_str(plain);
        if plain.len() == original.end - original.start {
            return;
        }
        if plain.len() == 2 && plain.is_ascii() {
            // A token may end in the middle of what stands for one character, as in `=≤`.
            self.marks.push((self.text.len() - 1, original.end));
        }
        self.marks.push((self.text.len(), original.end));
    }

    /// Where the text from `start` to `end` came from, without the spaces at its end.
    pub fn span(&self, start: usize, end: usize) -> Span {
        let end = start + self.text[start..end].trim_end().len();
        Span::new(self.original(start), self.original(end))
    }

    pub fn whole(&self) -> Span {
        self.span(0, self.text.len())
    }

    fn original(&self, offset: usize) -> usize {
        let passed = self.marks.partition_point(|&(here, _)| here <= offset);
        self.marks[..passed].last().map_or(0, |&(here, there)| there + (offset - here))
    }
}

/// What a character outside a string reads as: nothing if it is invisible.
pub(super) fn plain_form(character: char, buffer: &mut [u8; 4]) -> &str {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '!'..='~' => character.encode_utf8(buffer),
        _ if is_line_end(character) => "\n",
        _ if character.is_whitespace() => " ",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => "",
        '“' | '”' | '„' | '「' | '」' => "\"",
        '‘' | '’' => "'",
        '−' | '‐' | '‑' | '–' | '—' => "-",
        '×' => "*",
        '÷' => "/",
        '≤' | '⩽' => "<=",
        '≥' | '⩾' => ">=",
        '≠' => "!=",
        '、' => ",",
        '。' => ".",
        '【' => "[",
        '】' => "]",
        '《' => "<",
        '》' => ">",
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)
            .unwrap_or(character)
            .encode_utf8(buffer),
        _ => character.encode_utf8(buffer),
    }
}

pub(crate) fn plain_text(characters: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for character in characters {
        text.push_str(plain_form(character, &mut [0; 4]));
    }
    text
}

pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
