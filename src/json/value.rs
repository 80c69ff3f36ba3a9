//! A value that stays as it was written, until someone asks what it means.

use std::fmt;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Object, parts, text};

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Value<'a> {
    /// Well-formed JSON, of which a number keeps every digit.
    Json(&'a RawValue),
    /// A string that never was JSON, such as a table's cell.
    Text(&'a str),
}

impl<'a> Value<'a> {
    pub fn as_written(self) -> &'a str {
        match self {
            Self::Json(json) => json.get(),
            Self::Text(text) => text,
        }
    }

    pub fn is_null(self) -> bool {
        self.json_that_opens('n').is_some()
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_)) || self.json_that_opens('"').is_some()
    }

    /// Whether it is null, or an empty string.
    pub fn is_blank(self) -> bool {
        self.is_null() || matches!(self.as_written(), "" | "\"\"")
    }

    pub fn is_list_or_object(self) -> bool {
        self.as_list().or(self.json_that_opens('{')).is_some()
    }

    pub fn as_list(self) -> Option<&'a str> {
        self.json_that_opens('[')
    }

    pub fn as_object(self) -> Option<Object<'a>> {
        Object::parse(self.json_that_opens('{')?).ok()
    }

    pub fn as_text(self) -> Option<String> {
        match self {
            Self::Json(_) => self.json_that_opens('"').map(text),
            Self::Text(text) => Some(text.into()),
        }
    }

    /// The items of a list, one at a time. Any other value counts as a list of one.
    pub fn items(self) -> Box<dyn Iterator<Item = Self> + 'a> {
        match self.as_list() {
            Some(list) => Box::new(parts(list).map(Self::Json)),
            None => Box::new(std::iter::once(self)),
        }
    }

    /// Those of the [`Self::items`] that are objects.
    pub fn objects(self) -> impl Iterator<Item = Object<'a>> {
        self.items().filter_map(Self::as_object)
    }

    fn json_that_opens(self, first: char) -> Option<&'a str> {
        match self {
            Self::Json(json) if json.get().starts_with(first) => Some(json.get()),
            _ => None,
        }
    }
}

/// A string without its quotation marks, and anything else as it is written.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_text().as_deref().unwrap_or(self.as_written()))
    }
}
