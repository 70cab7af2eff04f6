//! What every format does to an author's text before its own escaping.

/// The text on one line, with nothing in it that could steer a terminal or break a file.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // These reorder the text after them, or are not allowed in XML.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(harmless).collect()
}
