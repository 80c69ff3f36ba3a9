//! An object whose members stay in order, and whose values stay as they were written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserializer as _, Serialize, Serializer};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::{Value, text};

/// A map would reorder the keys, and drop a repeated one.
#[derive(Clone, Default)]
pub struct Object<'a> {
    pub members: Vec<(Cow<'a, str>, Value<'a>)>,
}

/// The limit on a record's keys, which keeps one odd record from taking all the memory.
pub const MAX_KEYS: usize = 10_000;

impl<'a> Object<'a> {
    /// Keeps one member more than [`MAX_KEYS`] at most, to show that there are too many.
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut input = Deserializer::from_str(json);
        let object = input.deserialize_map(Self::default())?;
        input.end()?;
        Ok(object)
    }

    /// The first value under `key` that is not null.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        let member = self.members.iter().find(|(own, value)| own == key && !value.is_null());
        member.map(|&(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The string under `key`, or an empty one if there is none.
    pub fn text(&self, key: &str) -> String {
        self.get(key).and_then(Value::as_text).unwrap_or_default()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|(key, _)| key.as_ref())
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, _>()? {
            if self.members.len() <= MAX_KEYS {
                self.members.push((text(key.get()).into(), Value::Json(value)));
            }
        }
        Ok(self)
    }
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.members.iter().map(|(key, value)| (key, value)))
    }
}
