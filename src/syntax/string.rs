//! Strings: where they end, their escapes, and the `{…}` in them.

use super::file::lone_expression;
use super::plain::{is_line_end, plain_form};
use super::tree::{ExprKind, Text, TextPart};
use crate::base::Span;

/// The length of the string that `text` begins with, or of the rest of the line if it is not closed.
///
/// Straight quotes may hold curly ones, and curly ones may nest. Failing that any quote closes it,
/// because input methods and word processors often get the direction wrong.
pub(super) fn length(text: &str) -> Result<usize, usize> {
    let mut characters = text.char_indices();
    let opener = characters.next().map_or('"', |(_, opener)| opener);
    let closer = match opener {
        '“' | '„' => '”',
        '「' => '」',
        same => same,
    };
    let (mut depth, mut last_quote, mut escaped) = (0_usize, None, false);
    for (offset, character) in characters {
        let end = offset + character.len_utf8();
        if is_line_end(character) {
            return last_quote.ok_or(offset);
        } else if std::mem::take(&mut escaped) {
            continue;
        } else if character == closer && depth == 0 {
            return Ok(end);
        }
        match character {
            '\\' => escaped = true,
            _ if character == closer => depth -= 1,
            _ if character == opener => depth += 1,
            _ => {}
        }
        if is_quote(character) {
            last_quote = Some(end);
        }
    }
    last_quote.ok_or(text.len())
}

fn is_quote(character: char) -> bool {
    plain_form(character, &mut [0; 4]) == "\""
}

/// The span between the quotes of the string at `span`.
pub(super) fn contents(source: &str, span: Span) -> Span {
    let mut characters = source[span.range()].char_indices();
    let start = characters.next().map_or(0, |(_, opener)| opener.len_utf8());
    let end = characters.rfind(|&(_, c)| is_quote(c)).map_or(start, |(closer, _)| closer);
    Span::new(span.start + start, span.start + end)
}

/// Reads the string at `span`. Only in a template do braces mean anything.
pub(super) fn read(source: &str, span: Span, is_template: bool) -> Text {
    let Span { start: mut position, end } = contents(source, span);
    let (mut parts, mut words) = (Vec::new(), String::new());
    loop {
        let mut ahead = source[position..end].chars();
        let Some(character) = ahead.next() else { break };
        let (meant, length) = match (character, ahead.next()) {
            ('\\', Some('n')) => ('\n', 2),
            ('\\', Some(quoted @ ('\\' | '"'))) => (quoted, 2),
            ('{', Some('{')) | ('}', Some('}')) if is_template => (character, 2),
            _ => (character, character.len_utf8()),
        };
        if is_template
            && (meant, length) == ('{', 1)
            && let Some(value @ TextPart::Value(_, braces)) = placeholder(source, position, end)
        {
            parts.extend([TextPart::Words(std::mem::take(&mut words)), value]);
            position = braces.end;
        } else {
            words.push(meant);
            position += length;
        }
    }
    parts.push(TextPart::Words(words));
    parts.retain(|part| !matches!(part, TextPart::Words(words) if words.is_empty()));
    Text(parts)
}

/// Braces around anything but an expression to work out are text, as in `the set {1, 2, 3}`.
fn placeholder(source: &str, open: usize, end: usize) -> Option<TextPart> {
    let start = open + 1;
    let close = start + source[start..end].find(['{', '}'])?;
    let value = lone_expression(source, Span::new(start, close))?;
    (source[close..].starts_with('}') && !matches!(value.kind, ExprKind::Literal(_)))
        .then(|| TextPart::Value(value, Span::new(open, close + 1)))
}
