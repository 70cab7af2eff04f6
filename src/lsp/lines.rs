//! Between byte offsets and the protocol's positions, which count UTF-16 units.

use gen_lsp_types::{Position, Range};

use crate::base::Span;

/// A text with its lines and wide characters found, so that no line is ever walked.
pub(super) struct Lines {
    text: String,
    starts: Vec<usize>,
    /// The end of each character that is not ASCII, in bytes and in UTF-16 units.
    wide_ends: Vec<(usize, usize)>,
}

impl Lines {
    pub fn new(text: String) -> Self {
        let (mut starts, mut wide_ends, mut units) = (vec![0], Vec::new(), 0);
        for (offset, character) in text.char_indices() {
            let end = offset + character.len_utf8();
            units += character.len_utf16();
            match character {
                '\n' => starts.push(end),
                '\r' if !text[end..].starts_with('\n') => starts.push(end),
                '\u{80}'.. => wide_ends.push((end, units)),
                _ => {}
            }
        }
        Self { text, starts, wide_ends }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.text.len())
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let Span { start, end } = self.line(line);
        let narrow = |count| u32::try_from(count).unwrap_or(u32::MAX);
        Position::new(narrow(line), narrow(self.units(offset.min(end)) - self.units(start)))
    }

    /// A position past the end of its line, or inside a character, moves back to the last real one.
    pub fn offset(&self, position: Position) -> usize {
        let line = self.line(position.line as usize);
        let wanted = self.units(line.start).saturating_add(position.character as usize);
        let (bytes, units) = self.last_wide(|&(_, units)| units <= wanted);
        self.text.floor_char_boundary(bytes.saturating_add(wanted - units).min(line.end))
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    pub fn span(&self, range: Range) -> Span {
        let [start, end] = [range.start, range.end].map(|position| self.offset(position));
        Span::new(start.min(end), start.max(end))
    }

    /// The part of `span` on each of its lines.
    pub fn by_line(&self, span: Span) -> impl Iterator<Item = Range> {
        let Range { start, end } = self.range(span);
        (start.line..=end.line).map(move |number| {
            let line = self.line(number as usize);
            self.range(Span::new(line.start.max(span.start), line.end.min(span.end)))
        })
    }

    /// Without its line end. A line after the last is empty, at the end of the text.
    fn line(&self, number: usize) -> Span {
        let start_of = |number| self.starts.get(number).copied().unwrap_or(self.text.len());
        let (start, next) = (start_of(number), start_of(number.saturating_add(1)));
        Span::new(start, start + self.text[start..next].trim_end_matches(['\r', '\n']).len())
    }

    fn units(&self, offset: usize) -> usize {
        let (bytes, units) = self.last_wide(|&(bytes, _)| bytes <= offset);
        units + (offset - bytes)
    }

    fn last_wide(&self, is_passed: impl Fn(&(usize, usize)) -> bool) -> (usize, usize) {
        let passed = &self.wide_ends[..self.wide_ends.partition_point(is_passed)];
        passed.last().copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_agrees_with_counting_units() {
        let written =
            [("\u{feff}a甲😀é", "\r\n"), ("", "\r\n"), ("😀😀\u{2028}b", "\r"), ("乙", "\n")];
        let lines = Lines::new(written.map(|(line, end)| format!("{line}{end}")).concat());
        let mut start = 0;
        for (number, (line, end)) in (0..).zip(written) {
            let mut units = 0;
            for (offset, character) in line.char_indices().chain([(line.len(), '😀')]) {
                assert_eq!(lines.position(start + offset), Position::new(number, units));
                for _ in 0..character.len_utf16() {
                    assert_eq!(lines.offset(Position::new(number, units)), start + offset);
                    units += 1;
                }
            }
            assert_eq!(lines.offset(Position::new(number, u32::MAX)), start + line.len());
            start += line.len() + end.len();
        }
        assert_eq!(lines.position(usize::MAX), Position::new(4, 0));
        assert_eq!(lines.offset(Position::new(u32::MAX, 7)), start);
    }
}
