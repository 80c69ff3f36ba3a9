//! Where a batch finds the answer to each record.

mod chat;
mod files;
mod inbox;
mod pattern;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use self::inbox::{Entry, Inbox};
use super::Settings;
use super::table::Row;
use super::tables::{self, NAME_THE_ANSWERS, NAME_THE_IDS, is_table, pick};
use crate::json;
use crate::print::note;
use crate::setup::{ANSWER, ID, Record, joined};
use crate::text::{Excerpt, Quoted};

pub enum Answers<'a> {
    /// `--question`: nothing is judged.
    Unwanted,
    /// The answer is under the key `answer`. This tool solves a record that has none.
    Usual,
    /// `--answer-key`
    Key(&'a str),
    /// `--answers`
    HandedIn(Inbox),
}

/// A list to be judged.
#[derive(Clone)]
pub enum List {
    Text(String),
    File(PathBuf),
    /// A table's cell, and the other cells of its row.
    Row {
        answer: String,
        others: Vec<String>,
    },
}

impl<'a> Answers<'a> {
    pub fn new(settings: &'a Settings) -> Result<Self> {
        Ok(match (settings.answers, settings.answer_key) {
            _ if settings.only_poses => Self::Unwanted,
            (None, None) => Self::Usual,
            (None, Some(key)) => Self::Key(key),
            (Some(path), _) if is_table(path) => Self::HandedIn(rows_in(path, settings)?),
            (Some(path), key) => {
                let inbox = files::inbox(path)?;
                ensure!(
                    key.is_none(),
                    "--answer-key and --answers each say where the answers are; choose one"
                );
                Self::HandedIn(inbox)
            }
        })
    }

    /// The key that holds a record's answer, or the pointer to it.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Usual => Some(ANSWER),
            Self::Key(key) => Some(key),
            Self::Unwanted | Self::HandedIn(_) => None,
        }
    }

    /// Whether this key's value is the answer itself, which a result does not repeat.
    pub fn is_under(&self, key: &str) -> bool {
        self.key().is_some_and(|own| key == own.strip_prefix('/').unwrap_or(own))
    }

    /// The headings of the `others` in each [`List::Row`].
    pub fn other_columns(&self) -> &[String] {
        match self {
            Self::HandedIn(inbox) => &inbox.other_columns,
            _ => &[],
        }
    }

    /// Finds the answer to `record`. With `by_lines`, each item of a JSON list becomes one line.
    pub fn find(&mut self, record: &Record, by_lines: bool) -> Result<Option<List>> {
        match self {
            Self::Unwanted => Ok(None),
            Self::Usual => Ok(answer_at(record, ANSWER, by_lines)?.map(List::Text)),
            Self::Key(key) => match answer_at(record, key, by_lines)? {
                Some(text) => Ok(Some(List::Text(text))),
                None if key.starts_with('/') => {
                    bail!("the record has nothing at {}; add its answer there", Quoted(key))
                }
                None => bail!(
                    "the record has no {}; give --answer-key a key that it has, or a JSON pointer \
                     such as /response/body/choices/0/message",
                    Quoted(key)
                ),
            },
            Self::HandedIn(inbox) => {
                let id = record.id().unwrap_or_default();
                ensure!(!id.is_empty(), "the record has no {ID}; give it that of its answer");
                Ok(Some(inbox.take(&id)?))
            }
        }
    }
}

/// The list to be judged, if the record has one at this key or JSON pointer.
fn answer_at(record: &Record, key: &str, by_lines: bool) -> Result<Option<String>> {
    let Some(json) = record.json_at(key)? else {
        return Ok(None);
    };
    if let Some(reply) = chat::reply(json).with_context(|| Excerpt(key).to_string())? {
        return Ok(Some(reply));
    }
    Ok(Some(match json.as_bytes()[0] {
        b'"' => json::text(json),
        b'[' if by_lines => joined(json::parts(json), '\n')?,
        b'[' | b'{' => json.into(),
        b'n' => String::new(),
        _ => bail!(
            "{} {}: it must be text, a list, a chat message or null",
            Excerpt(key),
            Quoted(json)
        ),
    }))
}

/// Reads a table of answers. A malformed row stops the whole batch, since there is no telling whose
/// answer it holds.
fn rows_in(path: &Path, settings: &Settings) -> Result<Inbox> {
    let (id_column, answer_column) = (settings.id_column(), settings.answer_column());
    let mut table = tables::read(path, &[id_column, answer_column], settings)?;
    let id = table.find(id_column, NAME_THE_IDS)?;
    let answer = table.find(answer_column, NAME_THE_ANSWERS)?;
    // Some forms number their responses in a column `ID`. Taking those numbers for the records' ids
    // would match answers to the wrong puzzles, so warn the user.
    if settings.id_key.is_none() && settings.answer_key.is_some() {
        note("note: the table's column 'id' is taken for the records' ids; --id-key names another");
    }
    let others = table.columns_other_than(&[id_column, answer_column]);

    let mut entries = Vec::new();
    while let Some(Row { number, cells }) = table.next_row()? {
        let cells = table.in_this_table(cells)?;
        entries.push(Entry {
            name: format!("row {number} ({})", Quoted(&cells[id])),
            ids: vec![cells[id].clone()],
            list: List::Row { answer: cells[answer].clone(), others: pick(&cells, &others) },
        });
    }
    Ok(Inbox::new(entries, "row", pick(&table.columns, &others)))
}
