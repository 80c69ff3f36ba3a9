//! Amounts of water as typed. They are exact decimals, which are scaled to whole numbers for the
//! solvers: if the finest amount in a puzzle is `0.25`, all are counted in hundredths.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::{BadValue, Range, values};
use crate::notation::Scale;
use crate::pitchers::{Amount, MAX_AMOUNT, MAX_PITCHERS};
use crate::text::{Excerpt, Quoted, is_number};

const MAX_PLACES: usize = 1000;

/// An exact decimal with no trailing zeros: `1.50` is stored as `digits` 15 and `places` 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Decimal {
    digits: Amount,
    pub places: usize,
}

impl Decimal {
    pub fn largest(scale: Scale) -> Self {
        Self { digits: MAX_AMOUNT, places: scale.0 }
    }

    /// The reverse of [`Self::scaled`].
    pub fn unscaled(amount: u128, scale: Scale) -> Result<Self, BadValue> {
        scale.format(amount).parse()
    }

    /// Converts this to a whole number of units of the last decimal place of `scale`: 1.5 at two
    /// places is 150. `scale` must have at least as many places as `self`.
    pub fn scaled(self, scale: Scale) -> Result<Amount, BadValue> {
        let factor = 10u64.saturating_pow((scale.0 - self.places) as u32);
        match self.digits.saturating_mul(factor) {
            amount @ ..=MAX_AMOUNT => Ok(amount),
            _ => Err(too_large(&self.to_string(), scale)),
        }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        // Scaling can overflow only the decimal with fewer places, and then that one is the larger.
        let scale = Scale(self.places.max(other.places));
        let scaled = |decimal: &Self| decimal.scaled(scale).unwrap_or(Amount::MAX);
        scaled(self).cmp(&scaled(other))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Scale(self.places).format(self.digits))
    }
}

impl FromStr for Decimal {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim();
        if !is_decimal(text) {
            return Err(not_an_amount(text));
        }
        let (_, fraction) = text.split_once('.').unwrap_or_default();
        let places = fraction.trim_end_matches('0').len();
        let scale = Scale(values::within(places, "decimal places", MAX_PLACES)?);
        match scale.parse(text) {
            Some(digits @ ..=MAX_AMOUNT) => Ok(Self { digits, places }),
            _ => Err(too_large(text, scale)),
        }
    }
}

fn is_decimal(text: &str) -> bool {
    is_number(&text.replacen('.', "", 1))
}

fn not_an_amount(text: &str) -> BadValue {
    let number = text.trim_end_matches(char::is_alphabetic).trim_end();
    if text.contains(',') || text.split_whitespace().nth(1).is_some_and(is_number) {
        BadValue::SeveralAmounts
    } else if text.starts_with('-') {
        BadValue::NegativeAmount(text.into())
    } else if is_decimal(number) {
        BadValue::Unit { text: text.into(), number: number.into() }
    } else {
        BadValue::NotAnAmount(text.into())
    }
}

fn too_large(text: &str, scale: Scale) -> BadValue {
    let mut message = format!("{} is past the limit for amounts, 10^18", Quoted(text));
    if scale.0 > 0 {
        message += &format!(" times {}, the last decimal place used", Excerpt(&scale.format(1)));
    }
    BadValue::PastLimit(message)
}

/// An amount for each pitcher, as in `3,5`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Decimals(pub Vec<Decimal>);

impl FromStr for Decimals {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Ok(Self(items(text)?.into_iter().map(str::parse).collect::<Result<_, _>>()?))
    }
}

/// A capacity for each pitcher, which may be a range. This list sets the number of pitchers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Capacities(pub Vec<Range<Decimal>>);

impl FromStr for Capacities {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let ranges = items(text)?.into_iter().map(|item| Range::parse(item, str::parse));
        let caps: Vec<Range<Decimal>> = ranges.collect::<Result<_, _>>()?;
        values::within(caps.len(), "pitchers", MAX_PITCHERS)?;
        Ok(Self(caps))
    }
}

/// An amount or `_` for each pitcher, as in `4,_`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DecimalPattern(pub Vec<Option<Decimal>>);

impl Display for DecimalPattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format = |amount: &Option<Decimal>| amount.map_or("_".into(), |it| it.to_string());
        let items: Vec<String> = self.0.iter().map(format).collect();
        f.write_str(&items.join(","))
    }
}

impl FromStr for DecimalPattern {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let mut amounts = Vec::new();
        for item in items(text)? {
            amounts.push(if item == "_" { None } else { Some(item.parse()?) });
        }
        Ok(Self(amounts))
    }
}

fn items(text: &str) -> Result<Vec<&str>, BadValue> {
    let items = values::list(text)?;
    for &item in &items[1..] {
        if let [b'0', b'0'..=b'9', ..] = item.as_bytes() {
            return Err(BadValue::LeadingZero(item.into()));
        }
    }
    Ok(items)
}
