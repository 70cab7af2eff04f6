//! Text from bytes, however an editor saved them, and back again.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::message::{Message, msg};

/// How a file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_mark: bool,
}

/// The text without its byte-order mark, or why the bytes are not text.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, Encoding), Message> {
    let encoding = match marked(bytes) {
        Some((charset, _)) => Encoding { charset, has_mark: true },
        None => Encoding { charset: guess(bytes), has_mark: false },
    };
    Ok((encoding.decode(bytes)?, encoding))
}

/// The encoding that a byte-order mark names, and the mark's length.
fn marked(bytes: &[u8]) -> Option<(&'static encoding_rs::Encoding, usize)> {
    match bytes {
        [0x84, 0x31, 0x95, 0x33, ..] => Some((GB18030, 4)),
        _ => encoding_rs::Encoding::for_bom(bytes),
    }
}

impl Encoding {
    /// The encoding with a name that browsers know, such as `gb18030` or `big5`.
    pub fn named(name: &str) -> Option<Self> {
        let charset = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())?;
        Some(Self { charset, has_mark: false })
    }

    pub fn name(self) -> &'static str {
        if self.charset == GB18030 { "GB18030" } else { self.charset.name() }
    }

    /// The text in this encoding, unless a byte-order mark shows it to be in another.
    pub fn decode(self, bytes: &[u8]) -> Result<String, Message> {
        let (charset, mark_length) = marked(bytes).unwrap_or((self.charset, 0));
        match charset.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]) {
            Some(text) if text.contains('\0') => Err(msg!("syntax-not-text")),
            Some(text) => Ok(text.into_owned()),
            None => Err(msg!("syntax-damaged-text", encoding = charset.name())),
        }
    }

    /// `None` if the text has a character that this encoding lacks.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.has_mark { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.charset == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.charset == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, lossy) = self.charset.encode(&text);
        (!lossy).then(|| bytes.into_owned())
    }
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if bytes.contains(&0) && stray_zero(bytes).is_none() {
        // Only UTF-16 has zero bytes, mostly as the high half of an ASCII character.
        let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|b| **b == 0).count();
        return match (bytes.len() % 2, zeros_from(0) > zeros_from(1)) {
            (0, true) => UTF_16BE,
            (0, false) => UTF_16LE,
            _ => WINDOWS_1252,
        };
    }
    if is_mostly_utf8(bytes) {
        UTF_8
    } else if is_chinese(bytes) {
        GB18030
    } else {
        WINDOWS_1252
    }
}

/// The first zero byte, if they are too few for UTF-16, which has one beside every separator.
pub(crate) fn stray_zero(bytes: &[u8]) -> Option<usize> {
    let first = bytes.iter().position(|byte| *byte == 0)?;
    let count = |wanted: &[u8]| unpadded(bytes).iter().filter(|b| wanted.contains(b)).count();
    let is_marked = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    (!is_marked && 2 * count(b"\0") < count(b",;: \t\n\r")).then_some(first)
}

pub(crate) fn unpadded(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1)]
}

/// A damaged byte does not make the rest another encoding, in which it would read as nonsense.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (wide, damaged) = bytes.utf8_chunks().fold((0, 0), |(wide, damaged), chunk| {
        let here = chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        (wide + here, damaged + usize::from(!chunk.invalid().is_empty()))
    });
    wide >= 5 * damaged
}

/// An accented letter and the letter after it are also valid GB18030, so validity is not enough.
fn is_chinese(bytes: &[u8]) -> bool {
    if GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_none() {
        return false;
    }
    // Common Chinese characters are two high bytes; Western text has them mostly one at a time.
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (lone, paired) = runs.fold((0, 0), |(lone, paired), run| match run.len() {
        1 => (lone + 1, paired),
        length => (lone, paired + length / 2),
    });
    let has_four_byte_form =
        bytes.windows(4).any(|w| matches!(w, [0x81..=0x84, b'0'..=b'9', 0x81..=0xfe, b'0'..=b'9']));
    paired > lone || has_four_byte_form || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny) == encoding_rs::GBK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(text: &str, charset: &'static encoding_rs::Encoding, has_mark: bool) {
        let encoding = Encoding { charset, has_mark };
        let bytes = encoding.encode(text).unwrap();
        assert_eq!(decode(&bytes), Ok((text.to_owned(), encoding)));
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        for charset in [UTF_8, UTF_16LE, UTF_16BE] {
            for has_mark in [false, true] {
                round_trip("players \"甲\" \"一\"\r\n", charset, has_mark);
            }
        }
    }

    #[test]
    fn a_stray_zero_does_not_make_a_file_utf16() {
        assert_eq!(decode(b"max 3 total 21\0\n"), Err(msg!("syntax-not-text")));
    }

    #[test]
    fn legacy_encodings_are_told_apart() {
        for text in ["item \"根\"", "misère max 7", "total\u{a0}5", "ｔｏｔａｌ　５，max 2"]
        {
            round_trip(text, GB18030, false);
        }
        round_trip("total 5", GB18030, true);
        for text in ["misère max 7", "title “Café” ", "total\u{a0}5", "Zoë,Müller"] {
            round_trip(text, WINDOWS_1252, false);
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert!(decode(b"PK\x03\x04\0\0\0\0").is_err());
        assert!(decode(b"\xef\xbb\xbftotal \xff").is_err());
        assert!(decode(&["title \"一百根火柴".as_bytes(), b"\xe6\""].concat()).is_err());
    }
}
