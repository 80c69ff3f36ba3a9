//! What serde needs help with: numbers of any size, taking JSON apart exactly as written, and
//! writing it safely for a terminal.

use std::fmt::{self, Display};
use std::io::{self, Write};

use serde::de::{MapAccess, Visitor};
use serde::{Deserializer as _, Serialize};
use serde_bytes::ByteBuf;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Serializer};

use crate::text::needs_escape;

/// A count or an amount, written with every digit, even if no `u64` or `f64` could hold it.
#[derive(Serialize)]
pub struct Number(Box<RawValue>);

impl Number {
    pub fn new(digits: impl Display) -> Self {
        Self(RawValue::from_string(digits.to_string()).expect("digits are JSON"))
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Serialises `value` to JSON text, so that values of different types can go in one list.
pub fn raw(value: impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(&value).expect("it is plain data")
}

/// Iterates over the items of a well-formed list, or over an object's keys and values in turn. They
/// are parsed one at a time, so a long list takes no extra memory.
pub fn parts(json: &str) -> impl Iterator<Item = &RawValue> {
    let mut rest = &json[1..];
    std::iter::from_fn(move || {
        let mut values = Deserializer::from_str(rest).into_iter();
        let part = values.next()?.ok()?;
        // A comma, a colon or the closing bracket comes next.
        rest = &rest[values.byte_offset()..].trim_start()[1..];
        Some(part)
    })
}

/// The first `most` keys of an object, each with its value.
pub fn members(json: &str, most: usize) -> serde_json::Result<Vec<(String, &RawValue)>> {
    let mut input = Deserializer::from_str(json);
    let members = input.deserialize_map(Members { most })?;
    input.end()?;
    Ok(members)
}

/// Collects an object's members as written. Serde's own maps would reorder the keys, and drop a
/// repeated one.
struct Members {
    most: usize,
}

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, _>()? {
            if members.len() < self.most {
                members.push((text(key.get()), value));
            }
        }
        Ok(members)
    }
}

/// An object's value for the key `name`, or a list's item at the index `name`, counted from 0.
pub fn child<'a>(json: &'a str, name: &str) -> Option<&'a str> {
    if json.starts_with('[') {
        parts(json).nth(name.parse().ok()?).map(RawValue::get)
    } else if json.starts_with('{') {
        let mut parts = parts(json).map(RawValue::get);
        loop {
            let (key, value) = (parts.next()?, parts.next()?);
            if text(key) == name {
                return Some(value);
            }
        }
    } else {
        None
    }
}

/// Decodes a well-formed JSON string. A lone surrogate, which is half of a character such as an
/// emoji (`"\ud83d"`), becomes `□`.
pub fn text(json: &str) -> String {
    if let Ok(text) = serde_json::from_str(json) {
        return text;
    }
    // Serde refuses a lone surrogate when it parses to a string, but not when it parses to bytes.
    let bytes: ByteBuf = serde_json::from_str(json).expect("the string is well formed");
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        // A lone surrogate comes as three bytes that are not valid UTF-8. The first is 0xed.
        if chunk.invalid().starts_with(&[0xed]) {
            text.push('□');
        }
    }
    text
}

pub fn write(value: &impl Serialize, out: impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

/// JSON itself escapes only the characters before the space, but a terminal obeys others too.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| needs_escape(c)) {
            out.write_all(&rest.as_bytes()[..at])?;
            if c.is_ascii_whitespace() {
                // In a string it is escaped already, so this one is between two values.
                out.write_all(b" ")?;
            } else {
                write!(out, "\\u{:04x}", u32::from(c))?;
            }
            rest = &rest[at + c.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }

    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        self.write_string_fragment(out, json)
    }
}
