//! One record of a batch: an object whose keys are a puzzle's flags, and perhaps an answer.
//!
//! A value becomes the text that one would type after its flag, and is parsed as that would be.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde_json::value::RawValue;

use super::{BadValue, values};
use crate::json::{MAX_KEYS, Object, Value};
use crate::notation::name_of;
use crate::text::{Excerpt, NOT_TEXT, Quoted, is_number, listed};

pub const ANSWER: &str = "answer";
pub const ID: &str = "id";

/// For comparison, the largest Hanoi position takes about 50,000 bytes.
const MAX_VALUE_BYTES: usize = 1 << 20;

/// A number with a larger exponent is past every limit, and too long to write out.
const MAX_EXPONENT: usize = 100;

#[derive(Default)]
pub struct Record<'a> {
    pub object: Object<'a>,
}

impl<'a> Record<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self> {
        ensure!(memchr::memchr(0, line).is_none(), "{NOT_TEXT}; save the file as UTF-8");
        let line = match str::from_utf8(line) {
            Ok(line) => line.trim_ascii(),
            Err(error) => bail!(
                "byte {} of the line is not UTF-8, so the file may be in Latin-1 or Windows-1252; \
                 save it as UTF-8, or convert it with: iconv -f latin1 -t utf-8",
                error.valid_up_to() + 1
            ),
        };
        let object = Object::parse(line).map_err(|_| anyhow!(why_no_object(line)))?;
        values::within(object.members.len(), "keys in a record", MAX_KEYS)?;
        Ok(Self { object })
    }

    /// Whether `key` is there, and not null.
    pub fn has(&self, key: &str) -> bool {
        self.object.has(key)
    }

    pub fn value<T: FromStr<Err = BadValue>>(&self, key: &str) -> Result<Option<T>> {
        self.parse_with(key, |text| Ok(text.parse()?))
    }

    pub fn choice<T: ValueEnum>(&self, key: &str) -> Result<Option<T>> {
        self.parse_with(key, |text| {
            T::from_str(text.trim(), true).map_err(|_| {
                let choices = listed(T::value_variants().iter().map(name_of), "or");
                anyhow!("this is not a choice; use {choices}")
            })
        })
    }

    pub fn true_or_false(&self, key: &str) -> Result<Option<bool>> {
        self.parse_with(key, |text| {
            text.trim().to_ascii_lowercase().parse().ok().context("use true or false")
        })
    }

    /// Parses the value for a flag that takes a list and may be repeated. The value may be one
    /// list, or a list of lists.
    pub fn values<T: FromStr<Err = BadValue>>(&self, key: &str) -> Result<Option<Vec<T>>> {
        let Some(value) = self.puzzle_value(key)? else {
            return Ok(None);
        };
        let lists = if value.items().all(is_list) { value.items().collect() } else { vec![value] };
        let values: Result<Vec<T>> =
            lists.into_iter().map(|list| parse(key, list, |text| Ok(text.parse()?))).collect();
        Ok(Some(values?))
    }

    /// The record's `id` as text, if it has one.
    pub fn id(&self) -> Option<String> {
        let value = self.puzzle_value(ID).ok()??;
        Some(scalar(value).unwrap_or(value.as_written().into()))
    }

    /// The value under `key`, which may be null.
    pub fn get(&self, key: &str) -> Result<Option<Value<'a>>> {
        let mut members = self.object.members.iter().filter(|(name, _)| name == key);
        let first = members.next().map(|&(_, value)| value);
        ensure!(members.next().is_none(), "{} appears twice; give it once", Excerpt(key));
        Ok(first)
    }

    fn parse_with<T>(&self, key: &str, parser: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        match self.puzzle_value(key)? {
            Some(value) => Ok(Some(parse(key, value, parser)?)),
            None => Ok(None),
        }
    }

    /// The value for a key that describes the puzzle. A null counts as a missing value.
    fn puzzle_value(&self, key: &str) -> Result<Option<Value<'a>>> {
        let value = self.get(key)?.filter(|value| !value.is_null());
        if value.is_some_and(|value| value.as_written().len() > MAX_VALUE_BYTES) {
            bail!(BadValue::PastLimit(format!("{key}: the limit for a value is 1 MiB")));
        }
        Ok(value)
    }
}

const ONE_ON_EACH_LINE: &str = "put one whole object on each line, as 'jq -c .' does";

fn why_no_object(line: &str) -> String {
    let Err(error) = serde_json::from_str::<&RawValue>(line) else {
        return format!("this is JSON, but no object; {ONE_ON_EACH_LINE}");
    };
    if error.is_eof() {
        return format!("the line ends before its object does; {ONE_ON_EACH_LINE}");
    }
    let column = error.column();
    let rest = line.get(column.saturating_sub(1)..).unwrap_or_default();
    let starts_with = |words: &[&str]| words.iter().any(|word| rest.starts_with(word));
    if starts_with(&["NaN", "Infinity"]) {
        format!(
            "JSON has no NaN or Infinity, which Python writes (column {column}); replace it with \
             null, or None before json.dumps"
        )
    } else if starts_with(&["'", "None", "True", "False"]) {
        format!("this is Python's notation, not JSON (column {column}); write it with json.dumps")
    } else if !line.starts_with(['{', '[']) {
        format!("this is not JSON; {ONE_ON_EACH_LINE}, or give a table as a .csv or .tsv file")
    } else {
        let problem = error.to_string().replace("line 1 column", "column");
        format!("this is not JSON ({problem}); {ONE_ON_EACH_LINE}")
    }
}

fn parse<T>(key: &str, value: Value, parser: impl Fn(&str) -> Result<T>) -> Result<T> {
    let text = as_typed(value).with_context(|| format!("{key} {}", Quoted(value.as_written())))?;
    parser(&text).with_context(|| format!("{key} {}", Quoted(&text)))
}

/// Converts a value to the text that one would type after its flag.
fn as_typed(value: Value) -> Result<String> {
    let Some(list) = value.as_list() else {
        return scalar(value);
    };
    if value.items().any(|item| item.as_list().is_some()) {
        // A list of lists is a Hanoi position, which the flags accept as JSON too.
        return Ok(list.into());
    }
    ensure!(
        !value.items().any(is_list),
        "an item has a comma or a space in it; give each item apart"
    );
    joined(value, ',')
}

/// Whether `value` is a list, either as an array (`[0,5]`) or inside a string (`"0,5"`).
fn is_list(value: Value) -> bool {
    value.as_list().is_some() || value.as_text().is_some_and(|text| text.contains([',', ' ']))
}

/// Joins the items of a list into one string, each written as one would type it.
pub fn joined(list: Value, separator: char) -> Result<String> {
    let mut text = String::new();
    for item in list.items() {
        text += &scalar(item)?;
        text.push(separator);
        // An item such as `1e99` grows when it is written out.
        values::within(text.len() >> 20, "MiB in a list", 64)?;
    }
    text.pop();
    Ok(text)
}

fn scalar(value: Value) -> Result<String> {
    if let Some(text) = value.as_text() {
        return Ok(text);
    }
    let json = value.as_written();
    match json.as_bytes()[0] {
        b'0'..=b'9' if !is_number(json) => Ok(plain_number(json).unwrap_or(json.into())),
        b'n' => Ok("_".into()),
        b'{' => bail!("an object means nothing here; use text, a number or a list"),
        _ => Ok(json.into()),
    }
}

/// Rewrites a JSON number in plain digits, with no rounding: `1.5e3` as `1500`, and `3.0` as `3`.
fn plain_number(json: &str) -> Option<String> {
    let (mantissa, exponent) = json.split_once(['e', 'E']).unwrap_or((json, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent: isize =
        exponent.parse().ok().filter(|e: &isize| e.unsigned_abs() <= MAX_EXPONENT)?;
    let zeros = "0".repeat(exponent.unsigned_abs());
    let digits = [&zeros, whole, fraction, &zeros].concat();
    let (whole, fraction) =
        digits.split_at((zeros.len() + whole.len()).checked_add_signed(exponent)?);
    let whole = whole.trim_start_matches('0');
    let number = format!("{whole:0>1}.{}", fraction.trim_end_matches('0'));
    Some(number.trim_end_matches('.').into())
}
