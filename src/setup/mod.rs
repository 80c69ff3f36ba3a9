//! From values as people type them to a puzzle. A flag and a batch key share this one way in.

mod decimal;
mod end;
pub mod hanoi;
pub mod pitchers;
pub mod record;
pub mod values;

use anyhow::{Result, ensure};

use crate::notation::Names;
use crate::text::counted;

/// The values that describe a puzzle, not yet parsed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Given {
    values: Vec<Value>,
    /// They come from a batch record, so messages speak of keys and not of flags.
    are_keys: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Value {
    key: &'static str,
    /// What the user called it, such as `--caps`.
    label: String,
    text: String,
}

impl Given {
    /// Adds the value of each flag that has one.
    pub fn add_flags<const N: usize>(&mut self, flags: [(&'static str, &Option<String>); N]) {
        for (key, text) in flags {
            if let Some(text) = text {
                self.add(key, &format!("--{key}"), text);
            }
        }
    }

    pub fn add(&mut self, key: &'static str, label: &str, text: &str) {
        self.values.push(Value { key, label: label.into(), text: text.into() });
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.iter().any(|value| value.key == key)
    }

    /// About how much memory they take.
    pub fn bytes(&self) -> usize {
        self.values.iter().map(|value| value.text.len()).sum()
    }

    /// Refuses a puzzle that no list can be judged against.
    pub fn ensure_checkable(&self) -> Result<()> {
        ensure!(
            !self.has("least"),
            "{} chooses a solution, but a list is judged by its moves alone; drop it",
            self.label("least")
        );
        Ok(())
    }

    /// These values, and as defaults the `flags` whose keys are not `replaced`.
    fn over(mut self, flags: &Self, mut replaced: Vec<&str>) -> Self {
        // A goal of one kind replaces a goal of the other.
        if replaced.contains(&"goal") {
            replaced.push("to");
        } else if replaced.contains(&"to") {
            replaced.extend(["goal", "in"]);
        }
        let defaults = flags.values.iter().filter(|flag| !replaced.contains(&flag.key));
        self.values.extend(defaults.cloned());
        self
    }

    /// What to call `key` in a message.
    fn label(&self, key: &str) -> String {
        match self.values.iter().find(|value| value.key == key) {
            Some(value) => value.label.clone(),
            None if self.are_keys => key.into(),
            None => format!("--{key}"),
        }
    }

    /// Parses the value of `key`, if it has one.
    fn parse<'a, T>(
        &'a self,
        key: &str,
        parse: impl Fn(&'a str) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.parse_each(key, parse)?.pop().map(|(_, parsed)| parsed))
    }

    /// Parses every value of `key`, and gives each with its label.
    fn parse_each<'a, T>(
        &'a self,
        key: &str,
        parse: impl Fn(&'a str) -> Result<T>,
    ) -> Result<Vec<(String, T)>> {
        let mut parsed = Vec::new();
        for value in self.values.iter().filter(|value| value.key == key) {
            parsed.push((value.label.clone(), values::of(&value.label, &value.text, &parse)?));
        }
        Ok(parsed)
    }

    /// The names for `count` pegs or pitchers.
    fn names(&self, count: usize, noun: &str) -> Result<Names> {
        let chosen = self.parse("names", |text| {
            let words = values::list(text)?;
            let (given, needed) = (counted(words.len(), "name"), counted(count, noun));
            ensure!(words.len() == count, "{given} for {needed}; give one name for each");
            Ok(Names::chosen(words)?)
        })?;
        Ok(chosen.unwrap_or_else(|| Names::letters(count)))
    }
}
