//! A JSON object on one line, with its keys in the order given.

use std::fmt::{self, Display};

use serde_json::Value;

#[derive(Clone, Default)]
pub struct Object {
    /// Each key, and its value as JSON. Counts can be too large for any JSON library's numbers.
    members: Vec<(String, String)>,
}

impl Object {
    /// Adds a value, which is escaped if it is text.
    pub fn with(self, key: &str, value: impl Into<Value>) -> Self {
        self.with_json(key, value.into())
    }

    /// Adds a value that is JSON already, such as a number of any size.
    pub fn with_json(mut self, key: &str, json: impl Display) -> Self {
        self.members.push((key.into(), json.to_string()));
        self
    }

    /// Adds all of `other`.
    pub fn and(mut self, other: Self) -> Self {
        self.members.extend(other.members);
        self
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("{")?;
        for (index, (key, json)) in self.members.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(f, "{comma}{}:{json}", Value::from(key.as_str()))?;
        }
        f.write_str("}")
    }
}
