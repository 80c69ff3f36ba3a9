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

    /// Adds all of `other`. A key that both have is kept apart as `input_key`, and so is not lost.
    pub fn and(mut self, other: Self) -> Self {
        for (key, _) in &other.members {
            let mut spare = format!("input_{key}");
            while self.has(key) && self.has(&spare) {
                spare = format!("input_{spare}");
            }
            for (own, _) in self.members.iter_mut().filter(|(own, _)| own == key) {
                own.clone_from(&spare);
            }
        }
        self.members.extend(other.members);
        self
    }

    pub fn bytes(&self) -> usize {
        self.members.iter().map(|(key, json)| key.len() + json.len()).sum()
    }

    fn has(&self, key: &str) -> bool {
        self.members.iter().any(|(own, _)| own == key)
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
