//! One line of a batch: a JSON object whose keys are a puzzle's flags, and perhaps an answer.
//!
//! A value becomes the text that one would type after its flag, and is parsed as that would be.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde_json::value::RawValue;

use super::{BadValue, values};
use crate::json;
use crate::notation::name_of;
use crate::text::{Excerpt, NOT_TEXT, Quoted, is_number, listed};

pub const ANSWER: &str = "answer";
pub const ID: &str = "id";

/// These two limits keep one odd record from taking all the memory. For comparison, the largest
/// Hanoi position takes about 50,000 bytes.
pub const MAX_KEYS: usize = 10_000;
const MAX_VALUE_BYTES: usize = 1 << 20;

/// A number with a larger exponent is past every limit, and too long to write out.
const MAX_EXPONENT: usize = 100;

#[derive(Default)]
pub struct Record<'a> {
    /// Each key in order, with its value exactly as written, so that numbers keep every digit.
    pub members: Vec<(String, &'a RawValue)>,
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
        let members =
            json::members(line, MAX_KEYS + 1).map_err(|_| anyhow!(why_no_object(line)))?;
        values::within(members.len(), "keys in a record", MAX_KEYS)?;
        Ok(Self { members })
    }

    /// Whether `key` is there, and not null.
    pub fn has(&self, key: &str) -> bool {
        self.members.iter().any(|(name, value)| name == key && value.get() != "null")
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
        let Some(json) = self.puzzle_json(key)? else {
            return Ok(None);
        };
        let mut lists = vec![json];
        if json.starts_with('[') && json::parts(json).all(|item| is_list(item.get())) {
            lists = json::parts(json).map(RawValue::get).collect();
        }
        let values: Result<Vec<T>> =
            lists.into_iter().map(|list| parse(key, list, |text| Ok(text.parse()?))).collect();
        Ok(Some(values?))
    }

    /// The record's `id` as text, if it has one.
    pub fn id(&self) -> Option<String> {
        let json = self.puzzle_json(ID).ok()??;
        Some(scalar(json).unwrap_or(json.into()))
    }

    fn parse_with<T>(&self, key: &str, parser: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        match self.puzzle_json(key)? {
            Some(json) => Ok(Some(parse(key, json, parser)?)),
            None => Ok(None),
        }
    }

    /// The JSON text for a key that describes the puzzle. A null counts as a missing value.
    fn puzzle_json(&self, key: &str) -> Result<Option<&'a str>> {
        let json = self.json(key)?.filter(|&json| json != "null");
        if json.is_some_and(|json| json.len() > MAX_VALUE_BYTES) {
            bail!(BadValue::PastLimit(format!("{key}: the limit for a value is 1 MiB")));
        }
        Ok(json)
    }

    /// The JSON text at `key`, which is either a plain key or a JSON Pointer such as
    /// `/choices/0/message`. In a pointer, `~1` stands for a slash and `~0` for a tilde.
    pub fn json_at(&self, key: &str) -> Result<Option<&'a str>> {
        let Some(pointer) = key.strip_prefix('/') else {
            return self.json(key);
        };
        let mut names = pointer.split('/').map(|name| name.replace("~1", "/").replace("~0", "~"));
        let mut json = self.json(&names.next().unwrap_or_default())?;
        for name in names {
            json = json.and_then(|parent| json::child(parent, &name));
        }
        Ok(json)
    }

    fn json(&self, key: &str) -> Result<Option<&'a str>> {
        let mut values = self.members.iter().filter(|(name, _)| name == key);
        let first = values.next().map(|(_, value)| value.get());
        ensure!(values.next().is_none(), "{} appears twice; give it once", Excerpt(key));
        Ok(first)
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

fn parse<T>(key: &str, json: &str, parser: impl Fn(&str) -> Result<T>) -> Result<T> {
    let text = as_typed(json).with_context(|| format!("{key} {}", Quoted(json)))?;
    parser(&text).with_context(|| format!("{key} {}", Quoted(&text)))
}

/// Converts a JSON value to the text that one would type after its flag.
fn as_typed(json: &str) -> Result<String> {
    if !json.starts_with('[') {
        return scalar(json);
    }
    let items: Vec<&RawValue> = json::parts(json).collect();
    if items.iter().any(|item| item.get().starts_with('[')) {
        // A list of lists is a Hanoi position, which the flags accept as JSON too.
        return Ok(json.into());
    }
    ensure!(
        !items.iter().any(|item| is_list(item.get())),
        "an item has a comma or a space in it; give each item apart"
    );
    joined(items, ',')
}

/// Whether `json` is a list, either as an array (`[0,5]`) or inside a string (`"0,5"`).
fn is_list(json: &str) -> bool {
    json.starts_with('[') || (json.starts_with('"') && json.contains([',', ' ']))
}

/// Joins the items of a JSON list into one string, each written as one would type it.
pub fn joined<'a>(
    items: impl IntoIterator<Item = &'a RawValue>,
    separator: char,
) -> Result<String> {
    let mut text = String::new();
    for item in items {
        text += &scalar(item.get())?;
        text.push(separator);
        // An item such as `1e99` grows when it is written out.
        values::within(text.len() >> 20, "MiB in a list", 64)?;
    }
    text.pop();
    Ok(text)
}

fn scalar(json: &str) -> Result<String> {
    match json.as_bytes()[0] {
        b'"' => Ok(json::text(json)),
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
