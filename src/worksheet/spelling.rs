//! The ways to type a value, for a marker that can only compare texts.

use std::collections::HashSet;

use dashu_base::Abs;

use crate::base::{Integer, Number, Ratio};
use crate::ir::Value;

/// How many more decimal places than were asked for are still recognised.
const SPARE_PLACES: u32 = 10;
const MOST_EXACT_PLACES: u32 = 30;

/// Each spelling once, the language's own first.
pub(super) fn spellings(value: &Value, places: Option<u32>) -> Vec<String> {
    let mut spellings = vec![value.to_string()];
    match value {
        Value::None => spellings.extend(["无", "没有"].map(String::from)),
        Value::List(items) if items.is_empty() => {
            spellings.extend(self::spellings(&Value::None, None))
        }
        Value::Number(number) => spellings.extend(of_number(number, places)),
        Value::List(_) | Value::Tuple(_) => spellings.extend(of_items(&value.to_string())),
        _ => {}
    }
    let mut seen = HashSet::new();
    spellings.retain(|spelling| seen.insert(spelling.clone()));
    spellings
}

/// The decimal that is exactly this number, if there is a short one.
pub(super) fn exact_decimal(number: &Number) -> Option<String> {
    let is_enough =
        |places: &u32| (number.to_ratio() * Integer::from(10).pow(*places as usize)).is_int();
    (0..=MOST_EXACT_PLACES).find(is_enough).map(|places| number.rounded(places))
}

fn of_number(number: &Number, places: Option<u32>) -> Vec<String> {
    let roundings = places.into_iter().flat_map(|least| least..=least + SPARE_PLACES);
    let mut spellings: Vec<_> = roundings.map(|places| number.rounded(places)).collect();
    spellings.extend(exact_decimal(number));
    let (whole, part) = number.to_ratio().split_at_point();
    if !whole.is_zero() && part != Ratio::ZERO {
        let part = part.abs();
        spellings.extend([format!("{whole} {part}"), format!("{whole}又{part}")]);
    }
    spellings
}

/// With and without the outer brackets, with each usual separator, and in full-width punctuation.
fn of_items(written: &str) -> Vec<String> {
    let bare = &written[1..written.len() - 1];
    let mut spellings = Vec::new();
    for text in [written.to_owned(), bare.to_owned(), format!("({bare})")] {
        spellings
            .extend([", ", ",", "，", "、", " "].map(|separator| text.replace(", ", separator)));
        spellings.push(text.replace(", ", "，").replace('(', "（").replace(')', "）"));
    }
    spellings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fraction(text: &str) -> Number {
        text.parse::<Ratio>().unwrap().into()
    }

    #[test]
    fn rounding_is_exact() {
        for (number, places, written) in
            [("25/24", 2, "1.04"), ("-1/8", 2, "-0.13"), ("-1/1000", 2, "0.00"), ("19/2", 0, "10")]
        {
            assert_eq!(fraction(number).rounded(places), written);
        }
    }

    #[test]
    fn a_decimal_counts_only_if_it_is_exact_or_allowed() {
        let spelled = |number, places| spellings(&fraction(number).into(), places);
        assert_eq!(spelled("25/24", None), ["25/24", "1 1/24", "1又1/24"]);
        assert_eq!(spelled("-1/20", None), ["-1/20", "-0.05"]);
        assert_eq!(spelled("25/24", Some(2))[..4], ["25/24", "1.04", "1.042", "1.0417"]);
    }

    #[test]
    fn a_pair_may_be_typed_in_many_ways() {
        let spelled = spellings(&Value::tuple([8_i64, 13]), None);
        for typed in ["(8, 13)", "(8,13)", "8, 13", "8 13", "（8，13）"] {
            assert!(spelled.contains(&typed.to_owned()), "{typed}");
        }
    }
}
