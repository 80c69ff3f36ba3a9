//! What serde needs help with: numbers of any size, and taking JSON apart exactly as written.

use std::fmt::Display;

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
