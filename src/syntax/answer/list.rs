//! Lists, and rules that stand for them.

use dashu_base::{RemEuclid, SquareRoot, UnsignedAbs};

use super::numeral::{value, whole, wholes};
use super::{
    Doubt, Family, Listing, Pair, Pattern, Read, Rule, Standing, agreed, child, children, is_yes,
    standing,
};
use crate::base::{Integer, Number};
use crate::ir::{Outcome, Player, Value};

/// The most items that `1 to N` or an ellipsis may stand for.
const MAX_ITEMS: usize = 100_000;
/// Primes are told by trial division.
const MAX_PRIME: u64 = 1 << 40;

/// Items as written, with `None` for an ellipsis.
type Written = Vec<Option<Value>>;

pub(super) fn listing(answer: Pair) -> Read<Listing> {
    let mut written = Written::new();
    for part in children(&answer, Rule::items) {
        written.extend(items(&part)?);
    }
    let patterns: Vec<_> = children(&answer, Rule::pattern).map(pattern).collect::<Read<_>>()?;
    let Some(pattern) = agreed(patterns)? else {
        return Ok(Listing::Items(fill_in(written)?));
    };
    // Numbers beside a rule are its examples.
    let examples = written.iter().flatten();
    let mut examples = examples.flat_map(|v| v.as_items().map_or(std::slice::from_ref(v), |i| i));
    if examples.all(|n| n.to_integer().and_then(|n| pattern.contains(&n)) == Some(true)) {
        Ok(Listing::Pattern(pattern))
    } else {
        Err(Doubt::Contradiction)
    }
}

fn items(pair: &Pair) -> Read<Written> {
    let mut written = Written::new();
    for item in pair.clone().into_inner() {
        let value = match item.as_rule() {
            Rule::ellipsis => None,
            Rule::span => {
                let [start, end] = wholes(&item)?.try_into().map_err(|_| Doubt::Unreadable)?;
                let numbers = progression(&start, &Number::ONE, &end)?;
                written.extend(numbers.into_iter().map(Some));
                if written.len() > MAX_ITEMS {
                    return Err(Doubt::Unreadable);
                }
                continue;
            }
            Rule::group => {
                let inner = child(&item, Rule::items).map(|inner| items(&inner)).transpose()?;
                Some(Value::tuple(fill_in(inner.unwrap_or_default())?))
            }
            Rule::term => Some(listed_number(item)?.into()),
            Rule::first_role => Some(Player::First.into()),
            Rule::second_role => Some(Player::Second.into()),
            Rule::draw => Some(Outcome::Draw.into()),
            Rule::truth => Some(is_yes(&item).into()),
            Rule::nothing => Some(Value::None),
            Rule::balance => match standing(&item) {
                Standing::Is(balance) => Some(balance.into()),
                Standing::Stands => return Err(Doubt::Unreadable),
            },
            _ => continue,
        };
        written.push(value);
    }
    Ok(written)
}

/// In a list, `1 1/2` may be one item or two.
fn listed_number(term: Pair) -> Read<Number> {
    if child(&term, Rule::mixed).is_some_and(|mixed| child(&mixed, Rule::loose_joint).is_some()) {
        return Err(Doubt::MixedNumber);
    }
    value(term)
}

/// Writes out `6, 12, …, 30`. An ellipsis with no end is never extended.
fn fill_in(written: Written) -> Read<Vec<Value>> {
    let mut parts = written.split(Option::is_none).map(|part| part.iter().flatten().cloned());
    let mut values: Vec<Value> = parts.next().into_iter().flatten().collect();
    let Some(mut rest) = parts.next() else { return Ok(values) };
    let (Some((last, step)), Some(Value::Number(end)), None) =
        (common_step(&values), rest.next(), parts.next())
    else {
        return Err(Doubt::Unfinished);
    };
    values.extend(progression(&(&last + &step), &step, &end).map_err(|_| Doubt::Unfinished)?);
    values.extend(rest);
    Ok(values)
}

/// The last of two or more evenly spaced numbers, and their spacing.
pub(super) fn common_step(values: &[Value]) -> Option<(Number, Number)> {
    let numbers: Vec<_> = values.iter().map(Value::as_number).collect::<Option<_>>()?;
    let step = agreed(numbers.windows(2).map(|pair| pair[1] - pair[0])).ok()??;
    Some((Number::clone(numbers.last()?), step)).filter(|(_, step)| *step != Number::ZERO)
}

fn progression(start: &Number, step: &Number, end: &Number) -> Read<Vec<Value>> {
    let steps = (end - start).checked_div(step).and_then(|steps| steps.to_i64());
    let steps = steps.filter(|n| (0..MAX_ITEMS as i64).contains(n)).ok_or(Doubt::Unreadable)?;
    Ok((0..=steps).map(|index| (start + &(step * &Number::from(index))).into()).collect())
}

pub(super) fn pattern(rule: Pair) -> Read<Pattern> {
    let mut pattern = Pattern { families: Vec::new(), negated: false, most: None };
    let mut unequal = false;
    for part in rule.into_inner() {
        match part.as_rule() {
            Rule::is_not => pattern.negated = true,
            Rule::bound => pattern.most = Some(whole(&part)?.floor()),
            _ => {
                if !pattern.families.is_empty() && (unequal || is_unequal(&part)) {
                    return Err(Doubt::Unreadable);
                }
                unequal = is_unequal(&part);
                pattern.families.extend(families(&part)?);
            }
        }
    }
    pattern.negated ^= unequal;
    Ok(pattern)
}

fn is_unequal(family: &Pair) -> bool {
    child(family, Rule::unequal).is_some()
}

fn families(pair: &Pair) -> Read<Vec<Family>> {
    let two = Number::from(2_i64);
    let family = match pair.as_rule() {
        Rule::fibonacci => Family::Fibonacci,
        Rule::squares => Family::Squares,
        Rule::primes => Family::Primes,
        Rule::powers if whole(pair)? >= two => Family::PowersOf(whole(pair)?.floor()),
        Rule::even => residue(&two, &Number::ZERO)?,
        Rule::odd => residue(&two, &Number::ONE)?,
        Rule::offset_multiple | Rule::linear => {
            let offset = child(pair, Rule::offset).map_or(Ok(Number::ZERO), |o| whole(&o))?;
            let below = child(pair, Rule::less).or(child(pair, Rule::subtract)).is_some();
            residue(&whole(pair)?, &if below { -&offset } else { offset })?
        }
        _ => {
            let residues = wholes(&child(pair, Rule::residues).ok_or(Doubt::Unreadable)?)?;
            return residues.iter().map(|each| residue(&whole(pair)?, each)).collect();
        }
    };
    Ok(vec![family])
}

pub(super) fn residue(modulus: &Number, offset: &Number) -> Read<Family> {
    let whole = |number: &Number| number.to_integer().ok_or(Doubt::Unreadable);
    let modulus = Integer::from(whole(modulus)?.unsigned_abs());
    if modulus.is_zero() {
        return Err(Doubt::ZeroDenominator);
    }
    Ok(Family::Residue { residue: whole(offset)?.rem_euclid(&modulus).into(), modulus })
}

impl Pattern {
    /// `None` where it is too costly to tell.
    pub fn contains(&self, number: &Integer) -> Option<bool> {
        let mut found = false;
        for family in &self.families {
            found |= family.contains(number)?;
        }
        Some(found != self.negated && self.most.as_ref().is_none_or(|most| number <= most))
    }
}

impl Family {
    fn contains(&self, n: &Integer) -> Option<bool> {
        let is_square = |n: Integer| n >= Integer::ZERO && Integer::from(n.sqrt().pow(2)) == n;
        Some(match self {
            Self::Residue { modulus, residue } => ((n - residue) % modulus).is_zero(),
            _ if *n < Integer::ZERO => false,
            Self::Squares => is_square(n.clone()),
            // Gessel's test.
            Self::Fibonacci => is_square(n * n * 5 + 4) || is_square(n * n * 5 - 4),
            Self::Primes => {
                let n = u64::try_from(n).ok().filter(|n| *n <= MAX_PRIME)?;
                n >= 2 && (2..=n.isqrt()).all(|divisor| n % divisor != 0)
            }
            Self::PowersOf(base) => std::iter::successors(Some(Integer::ONE), |p| Some(p * base))
                .find(|power| power >= n)
                .is_some_and(|power| power == *n),
        })
    }
}
