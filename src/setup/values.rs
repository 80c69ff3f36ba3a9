//! Whole numbers, sizes, lists and names as people type them, and what can be wrong with a value.

use std::str::FromStr;

use num_bigint::BigUint;
use thiserror::Error;

use super::Range;
use crate::hanoi::{MAX_DISKS, MAX_PEGS, Malformed};
use crate::notation::{BadName, Names};
use crate::text::{Excerpt, Quoted, is_number};

/// A name is printed once for each move, so a huge one would make the output endless.
const MAX_NAME_BYTES: usize = 1000;

#[derive(Clone, Debug, Error)]
pub enum BadValue {
    /// It is well formed, but asks for more than this tool does.
    #[error("{0}")]
    PastLimit(String),

    #[error("it cannot be negative; use a whole number from 0 up")]
    Negative,
    #[error("this is not a whole number; use digits only, such as 3 or 1000000")]
    NotWhole,
    #[error("this is not a size; use a number above 0 with K, M, G or T, such as 512M")]
    NotASize,

    #[error("this is not a range; give both ends with two dots between, as in 3..9")]
    NotARange,
    #[error("the range runs backward; put the low end first, as in {}", Excerpt(.0))]
    Backward(String),
    #[error("this is not a length; use a number of moves, a range such as 4..10, or impossible")]
    NotALength,

    #[error("the list is empty; separate its items with commas")]
    EmptyList,
    #[error("an item is missing; put one comma between items, and none at the ends")]
    MissingItem,
    #[error(
        "this mixes commas and spaces; separate with one or the other (a comma is never a decimal \
         point)"
    )]
    MixedSeparators,
    #[error("{0} names are too many; give one name for each peg or pitcher")]
    TooManyNames(usize),
    #[error(transparent)]
    Name(#[from] BadName),

    #[error("the puzzle needs at least 3 pegs")]
    TooFewPegs,
    #[error("a position needs at least 3 pegs; list the empty ones too, as in 3,2,1//")]
    TooFewStacks,
    #[error("this is not a peg or a position; write it like b, 3,2//1 or [[3,2],[],[1]]")]
    NotAnEnd,
    #[error("{} is not a disk; number the disks from 1, the smallest", Quoted(.0))]
    NotADisk(String),
    #[error(transparent)]
    Position(#[from] Malformed),

    #[error("{} is negative; amounts are 0 or more", Quoted(.0))]
    NegativeAmount(String),
    #[error(
        "{} has a unit; give every amount in the same unit and leave it out, as in {}",
        Quoted(.text),
        Excerpt(.number)
    )]
    Unit { text: String, number: String },
    #[error(
        "{} is not an amount; use digits with or without a decimal point, such as 3 or 1.5",
        Quoted(.0)
    )]
    NotAnAmount(String),
    #[error(
        "a goal is one amount; use --to for the contents of each pitcher, a decimal point for a \
         fraction (4.5), and no separator in thousands"
    )]
    SeveralAmounts,
    #[error(
        "{} has a leading zero, as if it were part of the number before it; commas and spaces \
         always separate, so write 1000 or 1.05",
        Quoted(.0)
    )]
    LeadingZero(String),

    #[error(
        "row {0} has more cells than the header; put quotation marks round any that has a comma or \
         a semicolon"
    )]
    LongRow(u64),
    #[error(
        "row {0} has only one cell; remove it, or if it goes on from a cell above, put quotation \
         marks round both"
    )]
    LoneCell(u64),
}

pub fn whole(text: &str) -> Result<BigUint, BadValue> {
    digits(text)?.parse().map_err(|_| BadValue::NotWhole)
}

pub fn whole_u64(text: &str) -> Result<u64, BadValue> {
    digits(text)?.parse().map_err(|_| BadValue::PastLimit(format!("the limit is {}", u64::MAX)))
}

/// A number of `things`, of which this tool handles at most `limit`.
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

/// In bytes, from `512M`, `1.5g`, `2GiB` and the like.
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
