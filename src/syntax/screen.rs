//! What is refused before the grammar sees a statement.

use super::grammar::Read;
use super::plain::{Plain, is_word_character};
use crate::base::{Diagnostic, Span};
use crate::message::msg;

/// How deeply expressions may nest. Every later stage recurses this far and no further.
pub(super) const MAX_NESTING: usize = 200;

/// The most bytes in a statement, not counting lists of plain numbers. Each costs the parser
/// over a hundred of memory.
const MAX_LENGTH: usize = 1 << 20;

pub(super) fn screen(plain: &Plain) -> Read<()> {
    let text = plain.text.as_str();
    if text.len() > MAX_LENGTH && text.len() - length_of_plain_lists(text) > MAX_LENGTH {
        let error = Diagnostic::error(msg!("syntax-too-long"), plain.whole());
        return Err(error.note(msg!("syntax-long-lists")).into());
    }
    // Each bracket is one level, and so is each `if`, `pick` and `wins by` until the next comma.
    let (mut depth, mut bracket_depths) = (0, Vec::new());
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'[' => {
                depth += 1;
                bracket_depths.push(depth);
            }
            b')' | b']' => depth = bracket_depths.pop().map_or(0, |inside| inside - 1),
            b',' => {
                depth = bracket_depths.last().copied().unwrap_or(0);
                refuse_thousands(plain, offset, !bracket_depths.is_empty())?;
            }
            b'A'..=b'z' if begins_nesting_word(text, offset) => depth += 1,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(too_deep(plain.span(offset, offset + 1)));
        }
    }
    Ok(())
}

pub(super) fn too_deep(span: Span) -> Box<Diagnostic> {
    Diagnostic::error(msg!("syntax-too-deep", limit = MAX_NESTING), span).into()
}

fn length_of_plain_lists(text: &str) -> usize {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let is_number = |item: &str| {
        let item = item.trim_ascii();
        item.strip_prefix('-').unwrap_or(item).trim_ascii().splitn(2, '.').all(is_digits)
    };
    let lists = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    lists
        .filter(|list| list.trim_ascii_end().split_terminator(',').all(is_number))
        .map(str::len)
        .sum()
}

fn begins_nesting_word(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    !before.ends_with(is_word_character)
        && after.split(|c| !is_word_character(c)).next().is_some_and(|word| {
            ["if", "pick", "wins"].iter().any(|nesting| word.eq_ignore_ascii_case(nesting))
        })
}

/// `1,500` is one number or two. In brackets it is two, but even there `1,000` is a mistake.
fn refuse_thousands(plain: &Plain, comma: usize, in_brackets: bool) -> Read<()> {
    let bytes = plain.text.as_bytes();
    let is_digit = |byte: &&u8| byte.is_ascii_digit();
    let is_group = |at: usize| {
        bytes.get(at) == Some(&b',') && bytes[at + 1..].iter().take_while(is_digit).count() == 3
    };
    if (in_brackets && bytes.get(comma + 1) != Some(&b'0')) || !is_group(comma) {
        return Ok(());
    }
    let leading = bytes[..comma].iter().rev().take_while(is_digit).count();
    if !(1..=3).contains(&leading) {
        return Ok(());
    }
    let (start, mut end) = (comma - leading, comma);
    while is_group(end) {
        end += ",000".len();
    }
    let (span, digits) = (plain.span(start, end), plain.text[start..end].replace(',', ""));
    Err(Diagnostic::error(msg!("syntax-thousands"), span)
        .note(msg!("syntax-thousands-or-two"))
        .fix(msg!("syntax-drop-commas"), span, digits)
        .into())
}
