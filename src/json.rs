//! What serde needs help with: numbers of any size, and taking JSON apart exactly as written.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_bytes::ByteBuf;
use serde_json::Deserializer;
use serde_json::value::RawValue;

/// A count or an amount, with every digit. These outgrow both `u64` and `f64`.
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

/// A value of any type, written out already.
pub fn raw(value: impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(&value).expect("it is plain data")
}

/// The items of a well-formed list, or an object's keys and values in turn. None is held longer
/// than the caller holds it.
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

/// Each key of a well-formed object, with its value.
pub fn members(json: &str) -> impl Iterator<Item = (String, &RawValue)> {
    let mut parts = parts(json);
    std::iter::from_fn(move || Some((text(parts.next()?.get()), parts.next()?)))
}

/// An object's value for the key `name`, or a list's item of that number from 0.
pub fn child<'a>(json: &'a str, name: &str) -> Option<&'a str> {
    if json.starts_with('[') {
        parts(json).nth(name.parse().ok()?).map(RawValue::get)
    } else if json.starts_with('{') {
        members(json).find(|(key, _)| key == name).map(|(_, value)| value.get())
    } else {
        None
    }
}

/// What a well-formed string says. Half of an emoji, as in `"\ud83d"`, becomes `□`.
pub fn text(json: &str) -> String {
    let bytes: ByteBuf = serde_json::from_str(json).expect("the string is well formed");
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        // Such a half comes as three bytes that are not UTF-8, of which this is the first.
        if chunk.invalid().starts_with(&[0xed]) {
            text.push('□');
        }
    }
    text
}
