//! A range that `--generate` draws a value from: `3..9`, which includes both ends, or just `5`.

use std::fmt::Display;

use anyhow::{Result, ensure};

use super::BadValue;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Range<T> {
    pub low: T,
    pub high: T,
}

impl<T: Clone + Display + PartialOrd> Range<T> {
    pub fn single(value: T) -> Self {
        Self { low: value.clone(), high: value }
    }

    pub fn parse(text: &str, parse_end: fn(&str) -> Result<T, BadValue>) -> Result<Self, BadValue> {
        let Some((low, high)) = text.split_once("..") else {
            return Ok(Self::single(parse_end(text)?));
        };
        if low.trim().is_empty() || high.trim().is_empty() || high.starts_with(['.', '=']) {
            return Err(BadValue::NotARange);
        }
        let (low, high) = (parse_end(low)?, parse_end(high)?);
        if low > high {
            return Err(BadValue::Backward(format!("{high}..{low}")));
        }
        Ok(Self { low, high })
    }

    /// Returns the range's only value, or an error if it has several, which only `--generate`
    /// allows. `name` returns the flag or the key to blame.
    pub fn only(&self, name: impl FnOnce() -> String) -> Result<T> {
        let Self { low, high } = self;
        ensure!(
            low == high,
            "{} '{low}..{high}': only --generate draws from a range; give one value",
            name()
        );
        Ok(low.clone())
    }
}
