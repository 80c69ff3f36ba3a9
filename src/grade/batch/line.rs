//! One record of a batch, as it was read: a line of JSON, or a table's row.

use std::rc::Rc;

use anyhow::Result;

use super::table::Row;
use crate::json::{Object, Value};
use crate::setup::{BadValue, ID, Record};

pub struct Line {
    pub number: u64,
    pub content: Result<Content, BadValue>,
    /// What a row's cells stand for. JSON has no columns.
    pub columns: Rc<Columns>,
}

pub enum Content {
    Json(Vec<u8>),
    Row(Row),
}

#[derive(Default)]
pub struct Columns {
    pub headings: Vec<String>,
    /// The headings that describe a puzzle.
    pub puzzle_keys: &'static [&'static str],
    /// The indexes of the columns that this tool does not use.
    pub others: Vec<usize>,
}

impl Line {
    pub fn record(&self) -> Result<Record<'_>> {
        match self.content.as_ref().map_err(BadValue::clone)? {
            Content::Json(json) => Record::parse(json),
            Content::Row(row) => Ok(self.columns.record(row)),
        }
    }

    /// The record's id, or else its number. In a table with a column of ids, a missing id stays
    /// blank, because the number could be mistaken for another record's id.
    pub fn label(&self, record: &Record) -> String {
        match record.id() {
            Some(id) => id,
            None if self.columns.has(ID) => String::new(),
            None => self.number.to_string(),
        }
    }

    /// A cell for each of [`Columns::others`].
    pub fn other_cells(&self) -> Vec<&str> {
        let cell = |&at: &usize| match &self.content {
            Ok(Content::Row(row)) => row.cell(at),
            _ => "",
        };
        self.columns.others.iter().map(cell).collect()
    }
}

impl Columns {
    pub fn has(&self, heading: &str) -> bool {
        self.headings.iter().any(|own| own == heading)
    }

    pub fn other_headings(&self) -> Vec<String> {
        self.others.iter().map(|&at| self.headings[at].clone()).collect()
    }

    fn record<'a>(&'a self, row: &'a Row) -> Record<'a> {
        let mut members = Vec::new();
        for (at, heading) in self.headings.iter().enumerate() {
            let (cell, is_puzzle_key) = (row.cell(at), self.puzzle_keys.contains(&&**heading));
            if heading.is_empty() || (is_puzzle_key && cell.is_empty()) {
                continue;
            }
            // A puzzle's `4.0` or `[3, 5]` means what it does in JSON.
            let value = if is_puzzle_key
                && cell.starts_with(|c: char| c == '[' || c.is_ascii_digit())
                && let Ok(json) = serde_json::from_str(cell)
            {
                Value::Json(json)
            } else {
                Value::Text(cell)
            };
            members.push((heading.into(), value));
        }
        Record { object: Object { members } }
    }
}
