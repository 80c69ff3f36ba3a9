//! What serde needs help with: numbers of any size, and taking JSON apart exactly as written.

mod object;
mod value;
mod write;

use std::fmt::{self, Display};

use serde::Serialize;
use serde_bytes::ByteBuf;
use serde_json::Deserializer;
use serde_json::value::RawValue;

pub use object::{MAX_KEYS, Object};
pub use value::Value;
pub use write::write;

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

/// Iterates over the items of a well-formed list. They are parsed one at a time, so a long list
/// takes no extra memory.
fn parts(json: &str) -> impl Iterator<Item = &RawValue> {
    let mut rest = &json[1..];
    std::iter::from_fn(move || {
        let mut values = Deserializer::from_str(rest).into_iter();
        let part = values.next()?.ok()?;
        // A comma or the closing bracket comes next.
        rest = &rest[values.byte_offset()..].trim_start()[1..];
        Some(part)
    })
}

/// Decodes a well-formed JSON string. A lone surrogate, which is half of a character such as an
/// emoji (`"\ud83d"`), becomes `□`.
fn text(json: &str) -> String {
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
