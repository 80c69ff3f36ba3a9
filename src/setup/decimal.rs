//! Amounts of water as typed: exact decimals, which become whole numbers of the finest place used.

use anyhow::{Result, bail, ensure};

use super::values::{self, PastLimit};
use crate::notation::Scale;
use crate::pitchers::{Amount, MAX_AMOUNT};
use crate::text::{Excerpt, Quoted, is_number};

#[derive(Clone, Copy)]
pub struct Decimal<'a> {
    text: &'a str,
    /// With no trailing zeros.
    fraction: &'a str,
}

impl<'a> Decimal<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        if is_number(&[whole, fraction].concat()) {
            return Ok(Self { text, fraction: fraction.trim_end_matches('0') });
        }
        let (quoted, number) =
            (Quoted(text), text.trim_end_matches(char::is_alphabetic).trim_end());
        if text.starts_with('-') {
            bail!("{quoted} is negative; amounts are 0 or more");
        } else if number.len() < text.len() && Self::parse(number).is_ok() {
            bail!(
                "{quoted} has a unit; give every amount in the same unit and \
                 leave it out, as in {}",
                Excerpt(number)
            );
        }
        bail!(
            "{quoted} is not an amount; use digits with or without a decimal \
             point, such as 3 or 1.5"
        )
    }

    /// One amount, where a list would be a mistake.
    pub fn parse_goal(text: &'a str) -> Result<Self> {
        ensure!(
            !text.contains(',') && !text.split_whitespace().nth(1).is_some_and(is_number),
            "a goal is one amount; use --to for the contents of each pitcher, a decimal point for \
             a fraction (4.5), and no separator in thousands"
        );
        Self::parse(text)
    }

    pub fn places(self) -> usize {
        self.fraction.len()
    }

    pub fn scaled(self, scale @ Scale(places): Scale) -> Result<Amount> {
        let amount = scale.parse(self.text).filter(|&amount| amount <= MAX_AMOUNT);
        amount.ok_or_else(|| {
            let unit = if places == 0 {
                String::new()
            } else {
                format!(" times {}, the last decimal place used", Excerpt(&scale.show(1)))
            };
            PastLimit(format!("{} is past the limit for amounts, 10^18{unit}", Quoted(self.text)))
                .into()
        })
    }
}

pub fn list<'a, T>(text: &'a str, item: impl Fn(&'a str) -> Result<T>) -> Result<Vec<T>> {
    let items = values::list(text)?;
    if let Some(item) =
        items[1..].iter().find(|item| matches!(item.as_bytes(), [b'0', b'0'..=b'9', ..]))
    {
        bail!(
            "{} has a leading zero, as if it were part of the number before it; commas and spaces \
             always separate, so write 1000 or 1.05",
            Quoted(item)
        );
    }
    items.into_iter().map(item).collect()
}
