//! The values of the language, written as the language writes them.

use crate::values::Canonical;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::base::{Integer, Number, Ratio};
use crate::message::Argument;

/// Values of one kind are ordered as `sort` orders them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    None,
    Bool(bool),
    Number(Number),
    Outcome(Outcome),
    Balance(Balance),
    /// A thin pointer, which keeps every value two words long.
    Text(Arc<String>),
    Tuple(Items),
    List(Items),
    /// A list of consecutive integers that is not written out. It is never inside a list or a
    /// tuple, and an answer holds one only when it is too long to write out.
    Range(Arc<IntegerRange>),
    /// The value of a game, unless that is a number.
    Game(Arc<Canonical>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Player {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Outcome {
    Win(Player),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Balance {
    Stable,
    Critical,
    Falls,
}

/// The integers from `start` up to but not including `end`, which is never below `start`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct IntegerRange {
    pub start: Integer,
    pub end: Integer,
}

/// The shared items of a list or a tuple.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Items(Arc<MeasuredItems>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct MeasuredItems {
    values: Vec<Value>,
    depth: u32,
    weight: u64,
}

impl Value {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(Items::new(items.into_iter().map(Into::into).collect()))
    }

    pub fn tuple<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Tuple(Items::new(items.into_iter().map(Into::into).collect()))
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Arc::new(text.into()))
    }

    /// What `start` puts on a cell when it is given no value.
    pub fn nobodys_piece() -> Self {
        Self::text("*")
    }

    pub fn as_number(&self) -> Option<&Number> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// As an author would write it in a claim, where the value of a game is text.
    pub fn as_source(&self) -> String {
        fn quoted(value: &Value) -> Value {
            match value {
                Value::Game(game) => Value::text(game.to_string()),
                Value::List(items) => Value::list(items.iter().map(quoted)),
                Value::Tuple(items) => Value::tuple(items.iter().map(quoted)),
                other => other.clone(),
            }
        }
        quoted(self).to_string()
    }

    /// A game's value, or any number.
    pub fn as_game(&self) -> Option<Arc<Canonical>> {
        match self {
            Self::Game(game) => Some(Arc::clone(game)),
            _ => Some(Arc::new(Canonical::number(self.as_number()?.to_ratio()))),
        }
    }

    pub fn to_integer(&self) -> Option<Integer> {
        self.as_number()?.to_integer()
    }

    /// The items of a list or a tuple.
    pub fn as_items(&self) -> Option<&Items> {
        match self {
            Self::List(items) | Self::Tuple(items) => Some(items),
            _ => None,
        }
    }

    /// How many machine words it takes to write out. Shared parts count each time.
    pub fn weight(&self) -> u64 {
        match self {
            Self::List(items) | Self::Tuple(items) => items.weight(),
            Self::Number(number @ Number::Large(_)) => 4 + number.bits() / 64,
            Self::Game(game) => game.weight(),
            Self::Text(text) => 1 + text.len() as u64 / 8,
            _ => 1,
        }
    }

    /// How deeply lists and tuples nest in it.
    pub fn depth(&self) -> u32 {
        self.as_items().map_or(0, |items| items.0.depth)
    }

    /// As written, with the middle left out if it is longer than about `width` characters.
    pub fn abridged(&self, width: usize) -> String {
        abridged(self.to_string(), width)
    }
}

/// A written value that is longer than `width` loses its middle.
pub(crate) fn abridged(text: String, width: usize) -> String {
    if text.len() <= width {
        return text;
    }
    let head = &text[..text.floor_char_boundary(width * 2 / 3)];
    let tail = &text[text.ceil_char_boundary(text.len() - width / 3)..];
    match (head.rsplit_once(", "), tail.split_once(", ")) {
        (Some((head, _)), Some((_, tail))) => format!("{head}, …, {tail}"),
        _ => format!("{head}…{tail}"),
    }
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Self::Win(player) => player.word(),
            Self::Draw => "draw",
        }
    }
}

impl Balance {
    pub fn word(self) -> &'static str {
        match self {
            Self::Stable => "stable",
            Self::Critical => "critical",
            Self::Falls => "falls",
        }
    }
}

impl IntegerRange {
    pub fn new(start: Integer, end: Integer) -> Self {
        Self { end: end.max(start.clone()), start }
    }

    pub fn only(integer: Integer) -> Self {
        Self { end: &integer + Integer::ONE, start: integer }
    }

    /// Its first `count` integers, or all if it has fewer.
    pub fn first(&self, count: &Integer) -> Self {
        Self::new(self.start.clone(), &self.start + count).overlap(self)
    }

    pub fn overlap(&self, other: &Self) -> Self {
        Self::new((&self.start).max(&other.start).clone(), (&self.end).min(&other.end).clone())
    }

    pub fn len(&self) -> Integer {
        &self.end - &self.start
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    pub fn contains(&self, integer: &Integer) -> bool {
        self.start <= *integer && *integer < self.end
    }

    pub fn iter(&self) -> impl Iterator<Item = Integer> + use<> {
        let end = self.end.clone();
        std::iter::successors(Some(self.start.clone()), |n| Some(n + Integer::ONE))
            .take_while(move |n| *n < end)
    }

    /// Quicker than mapping `iter`, since a `Number` counts in a machine integer where one fits.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        let [start, end] = [&self.start, &self.end].map(|bound| Number::from(bound.clone()));
        std::iter::successors(Some(start), |n| Some(n + &Number::ONE))
            .take_while(move |n| *n < end)
            .map(Value::Number)
    }
}

impl Items {
    pub fn new(values: Vec<Value>) -> Self {
        let (depth, weight) = values.iter().fold((0, 1_u64), |(depth, weight), value| {
            (value.depth().max(depth), weight.saturating_add(value.weight()))
        });
        Self(Arc::new(MeasuredItems { values, depth: depth + 1, weight }))
    }

    pub fn weight(&self) -> u64 {
        self.0.weight
    }
}

impl Deref for Items {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.0.values
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, items, close) = match self {
            Self::None => return f.write_str("none"),
            Self::Bool(truth) => return truth.fmt(f),
            Self::Number(number) => return number.fmt(f),
            Self::Outcome(outcome) => return f.write_str(outcome.word()),
            Self::Balance(balance) => return f.write_str(balance.word()),
            Self::Game(game) => return game.fmt(f),
            Self::Text(text) => return write_quoted(text, f),
            Self::Range(range) => {
                return write!(f, "{}..={}", range.start, &range.end - Integer::ONE);
            }
            Self::Tuple(items) => ("(", items, ")"),
            Self::List(items) => ("[", items, "]"),
        };
        f.write_str(open)?;
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            item.fmt(f)?;
        }
        f.write_str(close)
    }
}

fn write_quoted(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("\"")?;
    for character in text.chars() {
        match character {
            _ if character.is_control() || matches!(character, '"' | '\\') => {
                write!(f, "{}", character.escape_default())?;
            }
            _ => write!(f, "{character}")?,
        }
    }
    f.write_str("\"")
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )*};
}
value_from!(
    bool => Bool, Number => Number, i64 => Number, usize => Number, Integer => Number,
    Ratio => Number, Outcome => Outcome, Balance => Balance, IntegerRange => Range
);

impl From<Canonical> for Value {
    fn from(game: Canonical) -> Self {
        match game.as_number() {
            Some(number) => number.clone().into(),
            None => Self::Game(Arc::new(game)),
        }
    }
}

impl From<Player> for Value {
    fn from(player: Player) -> Self {
        Self::Outcome(Outcome::Win(player))
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::None, Into::into)
    }
}

impl From<&Value> for Argument {
    fn from(value: &Value) -> Self {
        /// Enough for a 100-digit pair, and short enough to keep a message readable.
        const WIDTH: usize = 240;
        match value {
            Value::Number(Number::Small(small)) => Self::from(*small),
            _ => Self::Text(value.abridged(WIDTH)),
        }
    }
}
