//! Points in whole ticks, so that adding up a large class is quick and three thirds make one.

use std::iter::Sum;

use crate::base::{Integer, Number};

/// Divisible by every number up to 16, and by 10,000.
const TICKS_PER_POINT: i64 = 720_720 * 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(i128);

impl Points {
    pub fn new(points: &Number) -> Self {
        let ticks = (points * &TICKS_PER_POINT.into()).floor();
        // No sum of a class's points can then overflow.
        let most = Integer::ONE << 80;
        Self(i128::try_from(ticks.min(most)).unwrap_or_default())
    }

    pub fn times(self, count: usize) -> Self {
        Self(self.0 * count as i128)
    }

    pub fn shared_among(self, count: usize) -> Self {
        Self(self.0 / count.max(1) as i128)
    }

    /// How many of the `parts` equal parts of `whole` it fills, rounded down.
    pub fn parts_of(self, whole: Self, parts: usize) -> usize {
        (self.0 * parts as i128).checked_div(whole.0).unwrap_or_default() as usize
    }

    /// To the nearest whole percent.
    pub fn percent_of(self, whole: Self) -> usize {
        self.parts_of(whole, 200).div_ceil(2)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / TICKS_PER_POINT as f64
    }

    /// Rounded to at most so many decimal places, with no zeros at the end.
    pub fn rounded(self, places: u32) -> String {
        let (scale, point) = (10_i128.pow(places), i128::from(TICKS_PER_POINT));
        let scaled = (self.0 * scale + point / 2) / point;
        let text = format!("{}.{:02$}", scaled / scale, scaled % scale, places as usize);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirds_add_up_and_round_to_the_nearest() {
        let third = Points::new(&Number::ONE).shared_among(3);
        assert_eq!(
            [1, 2, 3, 30, 0].map(|n| third.times(n).rounded(2)),
            ["0.33", "0.67", "1", "10", "0"]
        );
        assert_eq!(third.times(2).percent_of(third.times(3)), 67);
        assert_eq!(third.percent_of(Points::default()), 0);
    }
}
