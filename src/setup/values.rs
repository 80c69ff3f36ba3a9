//! Whole numbers, sizes, lists and names as people type them.

use std::str::FromStr;

use num_bigint::BigUint;

use super::{BadValue, Range};
use crate::hanoi::{MAX_DISKS, MAX_PEGS};
use crate::notation::Names;
use crate::text::is_number;

/// A name is printed once for each move, so a huge one would make the output endless.
const MAX_NAME_BYTES: usize = 1000;

pub fn whole(text: &str) -> Result<BigUint, BadValue> {
    digits(text)?.parse().map_err(|_| BadValue::NotWhole)
}

pub fn whole_u64(text: &str) -> Result<u64, BadValue> {
    digits(text)?.parse().map_err(|_| BadValue::PastLimit(format!("the limit is {}", u64::MAX)))
}

/// Parses a number of `things`, and refuses one above `limit`.
pub fn count(text: &str, things: &str, limit: usize) -> Result<usize, BadValue> {
    within(digits(text)?.parse().unwrap_or(usize::MAX), things, limit)
}

fn digits(text: &str) -> Result<&str, BadValue> {
    let text = text.trim();
    if is_number(text) {
        Ok(text)
    } else if text.strip_prefix('-').is_some_and(is_number) {
        Err(BadValue::Negative)
    } else {
        Err(BadValue::NotWhole)
    }
}

pub fn within(count: usize, things: &str, limit: usize) -> Result<usize, BadValue> {
    if count > limit {
        return Err(BadValue::PastLimit(format!("the limit is {limit} {things}")));
    }
    Ok(count)
}

/// Parses a size such as `512M`, `1.5g` or `2GiB` into bytes.
pub fn size(text: &str) -> Result<usize, BadValue> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.trim().to_ascii_uppercase().as_str() {
        "" | "B" => 0,
        "K" | "KB" | "KIB" => 1,
        "M" | "MB" | "MIB" => 2,
        "G" | "GB" | "GIB" => 3,
        "T" | "TB" | "TIB" => 4,
        _ => return Err(BadValue::NotASize),
    };
    match number.trim().parse::<f64>() {
        Ok(number) if number > 0.0 => Ok((number * 1024f64.powi(power)) as usize),
        _ => Err(BadValue::NotASize),
    }
}

/// The items of `3,5`, `3, 5` or `3 5`.
pub fn list(text: &str) -> Result<Vec<&str>, BadValue> {
    if text.trim().is_empty() {
        return Err(BadValue::EmptyList);
    } else if !text.contains(',') {
        return Ok(text.split_whitespace().collect());
    }
    let items: Vec<&str> = text.split(',').map(str::trim).collect();
    if items.contains(&"") {
        Err(BadValue::MissingItem)
    } else if items.iter().any(|item| item.contains(char::is_whitespace)) {
        Err(BadValue::MixedSeparators)
    } else {
        Ok(items)
    }
}

impl FromStr for Names {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let words = list(text)?;
        if words.len() > MAX_PEGS {
            return Err(BadValue::TooManyNames(words.len()));
        }
        for word in &words {
            within(word.len(), "bytes in a name", MAX_NAME_BYTES)?;
        }
        Ok(Self::chosen(words)?)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DiskCount(pub Range<usize>);

impl FromStr for DiskCount {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Ok(Self(Range::parse(text, |end| count(end, "disks", MAX_DISKS))?))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PegCount(pub Range<usize>);

impl FromStr for PegCount {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let pegs = Range::parse(text, |end| count(end, "pegs", MAX_PEGS))?;
        if pegs.low < 3 { Err(BadValue::TooFewPegs) } else { Ok(Self(pegs)) }
    }
}
