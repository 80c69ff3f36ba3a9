//! One line of a batch: a JSON object whose keys are a puzzle's flags, and perhaps an answer.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::Given;
use crate::text::Quoted;

pub const ANSWER: &str = "answer";

/// A number with a larger exponent is past every limit, and too long to write out.
const MAX_EXPONENT: usize = 100;

pub struct Record<'a> {
    /// Each key in order, with its value exactly as written, so that numbers keep every digit.
    pub members: Vec<(String, &'a RawValue)>,
}

impl<'a> Record<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self> {
        serde_json::from_slice(line.trim_ascii()).map_err(|error| {
            let problem = match error.classify() {
                Category::Eof => "the line ends before its object does".into(),
                Category::Data => "this is JSON, but no object".into(),
                _ => format!(
                    "this is not JSON ({})",
                    error.to_string().replace("line 1 column", "column")
                ),
            };
            anyhow!("{problem}; put one whole object on each line, as 'jq -c .' does")
        })
    }

    fn get(&self, key: &str) -> Result<Option<&'a str>> {
        let mut values = self.members.iter().filter(|(name, _)| name == key);
        let first = values.next().map(|(_, value)| value.get());
        ensure!(values.next().is_none(), "{key} appears twice; give it once");
        Ok(first)
    }

    /// The values of these `keys`, and of the flags that they leave standing. A null is no value.
    pub fn given(&self, keys: &[&'static str], flags: &Given) -> Result<Given> {
        let mut given = Given { are_keys: true, ..Given::default() };
        let mut replaced = Vec::new();
        for &key in keys {
            let Some(json) = self.get(key)?.filter(|&json| json != "null") else { continue };
            let context = || format!("{key} {}", Quoted(json));
            for text in as_typed(key, json).with_context(context)? {
                given.add(key, key, &text);
            }
            replaced.push(key);
        }
        Ok(given.over(flags, replaced))
    }

    /// The list to be judged, if there is one. With `by_lines`, a JSON list's items each get one.
    pub fn answer(&self, by_lines: bool) -> Result<Option<String>> {
        let Some(json) = self.get(ANSWER)? else {
            return Ok(None);
        };
        Ok(Some(match json.as_bytes()[0] {
            b'"' => text(json).context(ANSWER)?,
            b'[' if by_lines => {
                items(json)?.into_iter().map(scalar).collect::<Result<Vec<_>>>()?.join("\n")
            }
            b'[' | b'{' => json.into(),
            b'n' => String::new(),
            _ => bail!("{ANSWER} {}: it must be text, a list or null", Quoted(json)),
        }))
    }
}

/// What one would type after the flag, once for each time that one would give it.
fn as_typed(key: &str, json: &str) -> Result<Vec<String>> {
    if !json.starts_with('[') {
        return Ok(vec![scalar(json)?]);
    }
    let items = items(json)?;
    let is_list =
        |item: &&str| item.starts_with('[') || (item.starts_with('"') && item.contains([',', ' ']));
    if key == "avoid" && items.iter().all(is_list) {
        return items.into_iter().map(|item| Ok(as_typed("", item)?.concat())).collect();
    } else if items.iter().any(|item| item.starts_with('[')) {
        // A position, which is typed this way too.
        return Ok(vec![json.into()]);
    }
    ensure!(
        !items.iter().any(is_list),
        "an item has a comma or a space in it; give each item apart"
    );
    let typed: Result<Vec<String>> = items.into_iter().map(scalar).collect();
    Ok(vec![typed?.join(",")])
}

fn items(list: &str) -> Result<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(list)?;
    Ok(items.into_iter().map(RawValue::get).collect())
}

fn scalar(json: &str) -> Result<String> {
    match json.as_bytes()[0] {
        b'"' => text(json),
        b'0'..=b'9' => Ok(plain_number(json).unwrap_or(json.into())),
        b'n' => Ok("_".into()),
        b'{' => bail!("an object means nothing here; use text, a number or a list"),
        _ => Ok(json.into()),
    }
}

fn text(json: &str) -> Result<String> {
    serde_json::from_str(json)
        .map_err(|_| anyhow!(r"it has half of a \u pair; remove or complete that"))
}

/// `1.5e3` as `1500`, and `3.0` as `3`, with no rounding.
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

/// By hand, because a map would reorder the keys and drop a repeated one.
impl<'de> Deserialize<'de> for Record<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Record { members: Vec::new() })
    }
}

impl<'de> Visitor<'de> for Record<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(member) = map.next_entry()? {
            self.members.push(member);
        }
        Ok(self)
    }
}
