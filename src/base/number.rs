//! Exact numbers: machine integers where they fit, fractions of any size where they do not.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use dashu_base::{BitTest, UnsignedAbs};

use crate::message::Argument;

pub(crate) type Integer = dashu_int::IBig;
pub(crate) type Ratio = dashu_ratio::RBig;

/// Each number has one form: `Large` never holds what `Small` could.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Number {
    Small(i64),
    Large(Arc<Ratio>),
}

impl Number {
    pub const ZERO: Self = Self::Small(0);
    pub const ONE: Self = Self::Small(1);
    /// The most binary digits a number may have: a little over 300,000 decimal ones.
    pub const MAX_BITS: u64 = 1 << 20;

    pub fn to_ratio(&self) -> Ratio {
        match self {
            Self::Small(small) => Ratio::from(*small),
            Self::Large(ratio) => Ratio::clone(ratio),
        }
    }

    pub fn to_integer(&self) -> Option<Integer> {
        self.is_integer().then(|| self.floor())
    }

    pub fn to_i64(&self) -> Option<i64> {
        match self {
            Self::Small(small) => Some(*small),
            Self::Large(_) => None,
        }
    }

    pub fn is_integer(&self) -> bool {
        match self {
            Self::Small(_) => true,
            Self::Large(ratio) => ratio.denominator().is_one(),
        }
    }

    pub fn floor(&self) -> Integer {
        match self {
            Self::Small(small) => Integer::from(*small),
            Self::Large(ratio) => ratio.floor(),
        }
    }

    pub fn ceil(&self) -> Integer {
        -(-self).floor()
    }

    /// `None` when the divisor is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        match (self, divisor) {
            (_, Self::Small(0)) => None,
            (Self::Small(a), Self::Small(b)) if a.checked_rem(*b) == Some(0) => {
                Some(Self::Small(a / b))
            }
            _ => Some((self.to_ratio() / divisor.to_ratio()).into()),
        }
    }

    /// The quotient rounded down, and what remains. `None` when the divisor is zero.
    pub fn floor_div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        if let (Self::Small(a), Self::Small(b @ 1..)) = (self, divisor) {
            return Some((Self::Small(a.div_euclid(*b)), Self::Small(a.rem_euclid(*b))));
        }
        let quotient = Self::from(self.checked_div(divisor)?.floor());
        let remainder = self - &(&quotient * divisor);
        Some((quotient, remainder))
    }

    /// The work of one operation on the two numbers. Keeping lowest terms makes it quadratic.
    #[inline]
    pub fn cost_with(&self, other: &Self) -> u64 {
        match (self, other) {
            (Self::Small(_), Self::Small(_)) => 2,
            _ => {
                let [a, b] = [self, other].map(|number| number.bits() / 64 + 1);
                120 + 14 * (a + b) + 4 * a * b
            }
        }
    }

    /// The memory it holds besides its own.
    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Small(_) => 0,
            Self::Large(_) => 64 + self.bits() / 4,
        }
    }

    /// As a decimal with this many places. A half goes away from zero.
    pub fn rounded(&self, places: u32) -> String {
        let places = places as usize;
        let scaled = (self.to_ratio() * Integer::from(10).pow(places)).round().to_string();
        let (sign, digits) = scaled.split_at(usize::from(scaled.starts_with('-')));
        let digits = format!("{digits:0>width$}", width = places + 1);
        let (units, decimals) = digits.split_at(digits.len() - places);
        format!("{sign}{units}{}{decimals}", if places > 0 { "." } else { "" })
    }

    /// The binary digits of the numerator or the denominator, whichever has more.
    pub fn bits(&self) -> u64 {
        match self {
            Self::Small(small) => u64::from(u64::BITS - small.unsigned_abs().leading_zeros()),
            Self::Large(ratio) => {
                ratio.numerator().unsigned_abs().bit_len().max(ratio.denominator().bit_len()) as u64
            }
        }
    }
}

macro_rules! exact_operator {
    ($operator:ident, $method:ident, $checked:ident) => {
        impl $operator for &Number {
            type Output = Number;

            #[inline]
            fn $method(self, other: Self) -> Number {
                if let (Number::Small(a), Number::Small(b)) = (self, other)
                    && let Some(small) = a.$checked(*b)
                {
                    return Number::Small(small);
                }
                self.to_ratio().$method(other.to_ratio()).into()
            }
        }
    };
}

exact_operator!(Add, add, checked_add);
exact_operator!(Sub, sub, checked_sub);
exact_operator!(Mul, mul, checked_mul);

impl Neg for &Number {
    type Output = Number;

    fn neg(self) -> Number {
        &Number::ZERO - self
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(a), Self::Small(b)) => a.cmp(b),
            _ => self.to_ratio().cmp(&other.to_ratio()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Number {
    fn from(small: i64) -> Self {
        Self::Small(small)
    }
}

impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Integer::from(count).into()
    }
}

impl From<Integer> for Number {
    fn from(integer: Integer) -> Self {
        i64::try_from(&integer).map_or_else(|_| Self::Large(Arc::new(integer.into())), Self::Small)
    }
}

impl From<Ratio> for Number {
    fn from(ratio: Ratio) -> Self {
        match i64::try_from(ratio.numerator()) {
            Ok(small) if ratio.denominator().is_one() => Self::Small(small),
            _ => Self::Large(Arc::new(ratio)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(small) => small.fmt(f),
            Self::Large(ratio) => ratio.fmt(f),
        }
    }
}

impl From<&Number> for Argument {
    fn from(number: &Number) -> Self {
        number.to_i64().map_or_else(|| number.to_string().into(), Self::from)
    }
}

impl From<&Integer> for Argument {
    fn from(integer: &Integer) -> Self {
        Self::from(&Number::from(integer.clone()))
    }
}
