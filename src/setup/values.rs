//! Whole numbers, sizes and lists, as people type them.

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;
use strum::VariantArray;
use thiserror::Error;

use crate::text::{Quoted, is_number, listed};

/// A well-formed value that asks for more than this tool does.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct PastLimit(pub String);

/// Parses a flag's value, so that any error opens with the flag and the value.
pub fn of<'a, T>(flag: &str, text: &'a str, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
    parse(text.trim()).with_context(|| format!("{flag} {}", Quoted(text)))
}

/// The same, for a flag that may be absent.
pub fn maybe<'a, T>(
    flag: &str,
    text: &'a Option<String>,
    parse: impl FnOnce(&'a str) -> Result<T>,
) -> Result<Option<T>> {
    text.as_deref().map(|text| of(flag, text, parse)).transpose()
}

pub fn whole(text: &str) -> Result<BigUint> {
    ensure!(
        !text.strip_prefix('-').is_some_and(is_number),
        "it cannot be negative; use a whole number from 0 up"
    );
    ensure!(is_number(text), "this is not a whole number; use digits only, such as 3 or 1000000");
    Ok(text.parse()?)
}

/// A number of `things`, of which this tool handles at most `limit`.
pub fn count(text: &str, things: &str, limit: usize) -> Result<usize> {
    within(usize::try_from(whole(text)?).unwrap_or(usize::MAX), things, limit)
}

pub fn within(count: usize, things: &str, limit: usize) -> Result<usize> {
    ensure!(count <= limit, PastLimit(format!("the limit is {limit} {things}")));
    Ok(count)
}

/// The variant that has this `name`.
pub fn choice<T: VariantArray + Copy>(text: &str, name: fn(T) -> &'static str) -> Result<T> {
    let chosen = T::VARIANTS.iter().find(|&&variant| name(variant).eq_ignore_ascii_case(text));
    chosen
        .copied()
        .with_context(|| format!("this is not a choice; use {}", listed(choices(name), "or")))
}

pub fn choices<T: VariantArray + Copy>(name: fn(T) -> &'static str) -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| name(variant)).collect()
}

pub fn yes_or_no(text: &str) -> Result<bool> {
    text.to_ascii_lowercase().parse().ok().context("use true or false")
}

/// In bytes, from `512M`, `1.5g`, `2GiB` and the like.
pub fn size(text: &str) -> Result<usize> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.to_ascii_uppercase().as_str() {
        "" | "B" => Some(0),
        "K" | "KB" | "KIB" => Some(1),
        "M" | "MB" | "MIB" => Some(2),
        "G" | "GB" | "GIB" => Some(3),
        "T" | "TB" | "TIB" => Some(4),
        _ => None,
    };
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => Ok((number * 1024f64.powi(power)) as usize),
        _ => bail!("this is not a size; use a number above 0 with K, M, G or T, such as 512M"),
    }
}

/// The items of `3,5`, `3, 5` or `3 5`.
pub fn list(text: &str) -> Result<Vec<&str>> {
    ensure!(!text.is_empty(), "the list is empty; separate its items with commas");
    if !text.contains(',') {
        return Ok(text.split_whitespace().collect());
    }
    let items: Vec<&str> = text.split(',').map(str::trim).collect();
    ensure!(
        !items.contains(&""),
        "an item is missing; put one comma between items, and none at the ends"
    );
    ensure!(
        !items.iter().any(|item| item.contains(char::is_whitespace)),
        "this mixes commas and spaces; separate with one or the other (a comma \
         is never a decimal point)"
    );
    Ok(items)
}
