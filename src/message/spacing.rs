//! Chinese has a space next to a Latin word or a number, and none between its own words. A message
//! cannot know which its arguments will be, so the space is settled once they are in place.

/// What Fluent puts on each side of an argument.
const MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

pub(crate) fn is_chinese(character: char) -> bool {
    matches!(
        character,
        '\u{2e80}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
            | '\u{ff00}'..='\u{ffef}'
            | '\u{20000}'..='\u{3ffff}'
    )
}

/// Joins the text at its marks. What lies between them, an author's words included, is kept.
pub(super) fn joined(marked: &str) -> String {
    let is_word = |character: char| is_chinese(character) && character.is_alphabetic();
    let is_latin = |character: char| character.is_ascii_alphanumeric() || "()".contains(character);
    let mut text = String::with_capacity(marked.len());
    for mut part in marked.split(MARKS) {
        let ends_chinese = text.trim_end_matches(' ').ends_with(is_chinese);
        if ends_chinese && part.trim_start_matches(' ').starts_with(is_chinese) {
            text.truncate(text.trim_end_matches(' ').len());
            part = part.trim_start_matches(' ');
        } else if text.ends_with(is_word) && part.starts_with(is_latin)
            || text.ends_with(is_latin) && part.starts_with(is_word)
        {
            text.push(' ');
        }
        text.push_str(part);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_spaced_only_next_to_latin() {
        let marked = "写出|Ann|的走法，|胜方| 等于 |张 三|；每个|n|。".replace('|', "\u{2068}");
        assert_eq!(joined(&marked), "写出 Ann 的走法，胜方等于张 三；每个 n。");
    }
}
