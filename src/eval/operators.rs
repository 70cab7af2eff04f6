//! Arithmetic and comparison of values.

use std::cmp::Ordering;
use std::mem::discriminant;

use dashu_base::UnsignedAbs;

use super::{sequences, values};
use crate::base::{Budget, Failure, Fallible, Integer, Number};
use crate::ir::{Arithmetic, Comparison, Value};
use crate::message::msg;

pub(crate) fn arithmetic(
    operator: Arithmetic,
    left: &Value,
    right: &Value,
    budget: &Budget,
) -> Fallible<Value> {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) if operator != Arithmetic::Intersect => {
            calculate(operator, a, b, budget).map(Value::Number)
        }
        (Value::Game(_), Value::Game(_) | Value::Number(_))
        | (Value::Number(_), Value::Game(_)) => values::combine(operator, left, right, budget),
        _ => sequences::combine(operator, left, right, budget),
    }
}

pub(super) fn negate(value: &Value, budget: &Budget) -> Fallible<Value> {
    match value {
        Value::Tuple(_) | Value::Game(_) => {
            arithmetic(Arithmetic::Multiply, value, &Value::from(-1_i64), budget)
        }
        _ => calculate(Arithmetic::Subtract, &Number::ZERO, value.require_number()?, budget)
            .map(Value::Number),
    }
}

pub(super) fn calculate(
    operator: Arithmetic,
    a: &Number,
    b: &Number,
    budget: &Budget,
) -> Fallible<Number> {
    budget.spend(a.cost_with(b))?;
    let result = match operator {
        Arithmetic::Add => Some(a + b),
        Arithmetic::Subtract => Some(a - b),
        Arithmetic::Multiply => Some(a * b),
        Arithmetic::Divide => a.checked_div(b),
        Arithmetic::FloorDivide => a.floor_div_rem(b).map(|(quotient, _)| quotient),
        Arithmetic::Remainder => a.floor_div_rem(b).map(|(_, remainder)| remainder),
        Arithmetic::Power => power(a, b, budget)?,
        Arithmetic::Intersect => return Err(Value::from(a.clone()).is_not(msg!("eval-kind-list"))),
    };
    match result {
        Some(large @ Number::Large(_)) if large.bits() > Number::MAX_BITS => Err(too_long()),
        Some(number) => Ok(number),
        None => Err(Failure::invalid(msg!("eval-division-by-zero"))),
    }
}

/// `None` for a negative power of zero.
fn power(base: &Number, exponent: &Number, budget: &Budget) -> Fallible<Option<Number>> {
    let exponent = Value::from(exponent.clone()).require_integer()?;
    let size = (&exponent).unsigned_abs();
    let times = match base {
        // Only whether the exponent is zero, odd or even matters here.
        Number::Small(-1..=1) if size.is_zero() => 0,
        Number::Small(-1..=1) => 2 - u32::from(&size % 2_u8),
        _ => u32::try_from(&size).map_err(|_| too_long())?,
    };
    let bits = base.bits().saturating_sub(1) * u64::from(times);
    if bits > Number::MAX_BITS {
        return Err(too_long());
    }
    budget.spend(40 + (bits / 64).pow(2))?;
    let raised = match base.to_i64().and_then(|base| base.checked_pow(times)) {
        Some(small) => Number::Small(small),
        None => base.to_ratio().pow(times as _).into(),
    };
    Ok(if exponent < Integer::ZERO { Number::ONE.checked_div(&raised) } else { Some(raised) })
}

fn too_long() -> Failure {
    Failure::unknown(msg!("eval-number-too-long"))
}

/// What it means to compare two single values of different kinds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kinds {
    MustMatch,
    /// They are merely unequal, since cells may hold a player, a number or text.
    MayMix,
}

pub(super) fn compare(
    comparison: Comparison,
    left: &Value,
    right: &Value,
    kinds: Kinds,
    budget: &Budget,
) -> Fallible<bool> {
    if let Some(holds) = values::compare(comparison, left, right, budget)? {
        return Ok(holds);
    }
    Ok(match comparison {
        Comparison::Equal => equal(left, right, kinds, budget)?,
        Comparison::NotEqual => !equal(left, right, kinds, budget)?,
        Comparison::Less => order(left, right, budget)?.is_lt(),
        Comparison::LessOrEqual => order(left, right, budget)?.is_le(),
        Comparison::Greater => order(left, right, budget)?.is_gt(),
        Comparison::GreaterOrEqual => order(left, right, budget)?.is_ge(),
        Comparison::In => match right {
            Value::Range(_) if matches!(left, Value::None | Value::Game(_)) => false,
            Value::Range(_)
                if kinds == Kinds::MayMix && is_single(left) && left.as_number().is_none() =>
            {
                false
            }
            Value::Range(range) => {
                left.require_number()?.to_integer().is_some_and(|integer| range.contains(&integer))
            }
            _ => {
                let mut found = false;
                for item in right.clone().into_items(budget)?.iter() {
                    found = found || equal(left, item, kinds, budget)?;
                }
                found
            }
        },
    })
}

/// Values of different kinds are a mistake, not merely unequal; but anything may be `none`.
fn equal(left: &Value, right: &Value, kinds: Kinds, budget: &Budget) -> Fallible<bool> {
    budget.spend(2 * left.weight().min(right.weight()))?;
    match (left, right) {
        (Value::Range(a), Value::Range(b)) => Ok(a == b || (a.is_empty() && b.is_empty())),
        (Value::Range(range), Value::List(items)) | (Value::List(items), Value::Range(range)) => {
            Ok(range.len() == items.len().into() && range.values().eq(items.iter().cloned()))
        }
        (Value::None, _) | (_, Value::None) => Ok(left == right),
        (Value::Game(_), Value::Number(_)) | (Value::Number(_), Value::Game(_)) => Ok(false),
        _ if discriminant(left) == discriminant(right) => Ok(left == right),
        _ if kinds == Kinds::MayMix && is_single(left) && is_single(right) => Ok(false),
        _ => {
            let failure = Failure::invalid(msg!("eval-never-equal", left = left, right = right));
            let are_both_items = left.as_items().and(right.as_items()).is_some();
            Err(if are_both_items { failure.note(msg!("eval-tuple-or-list")) } else { failure })
        }
    }
}

fn is_single(value: &Value) -> bool {
    matches!(value, Value::Number(_) | Value::Outcome(_) | Value::Text(_))
}

/// Numbers by size; text, lists and tuples item by item.
pub(super) fn order(left: &Value, right: &Value, budget: &Budget) -> Fallible<Ordering> {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) => {
            budget.spend(a.cost_with(b))?;
            Ok(a.cmp(b))
        }
        (Value::Text(a), Value::Text(b)) => {
            budget.spend(left.weight())?;
            Ok(a.cmp(b))
        }
        (Value::Tuple(_), Value::Tuple(_))
        | (Value::List(_) | Value::Range(_), Value::List(_) | Value::Range(_)) => {
            let (a, b) = (left.clone().into_items(budget)?, right.clone().into_items(budget)?);
            for (a, b) in a.iter().zip(b.iter()) {
                budget.spend(a.weight())?;
                if a != b {
                    return order(a, b, budget);
                }
            }
            Ok(a.len().cmp(&b.len()))
        }
        _ if let Some((a, b)) = left.as_game().zip(right.as_game()) => {
            let confused = || Failure::invalid(msg!("value-no-order", left = left, right = right));
            a.compare(&b, budget)?.ok_or_else(confused)
        }
        _ => Err(Failure::invalid(msg!("eval-no-order", left = left, right = right))),
    }
}
