//! Reads the records of a batch, from lines of JSON or from the rows of a table. Each row is
//! converted to a line of JSON, so that later code treats both alike.

use std::collections::{HashSet, VecDeque};

use anyhow::{Context, Result, bail, ensure};
use serde_json::value::RawValue;

use super::Settings;
use super::answers::Answers;
use super::table::{Row, Table};
use super::tables;
use crate::grade::files;
use crate::grade::read::{Lines, ReadError};
use crate::json::raw;
use crate::print::{Format, note};
use crate::setup::{BadValue, Description, ID, Record};
use crate::text::{Escaped, Quoted};

const TOO_LONG: &str = "the limit for a record is 64 MiB; judge this list with --check";

pub struct Records<'a, D> {
    flags: &'a D,
    name: String,
    source: Source,
    /// Lines that [`Self::read_ahead`] has read, and that [`Self::next`] has yet to return.
    ahead: VecDeque<Line>,
    given: u64,
    known_keys: Vec<String>,
    misspelt_keys: HashSet<String>,
}

enum Source {
    Lines(Lines<'static>),
    /// A table, and the indexes of the columns that this tool does not use.
    Table(Box<Table>, Vec<usize>),
}

pub struct Line {
    pub number: u64,
    json: Result<Vec<u8>, BadValue>,
    /// A cell for each of [`Records::other_columns`].
    pub others: Vec<String>,
}

impl Line {
    pub fn record(&self) -> Result<Record<'_>> {
        Record::parse(self.json.as_ref().map_err(BadValue::clone)?)
    }
}

impl<'a, D: Description> Records<'a, D> {
    pub fn open(flags: &'a D, answers: &Answers, settings: &Settings) -> Result<Self> {
        flags.ensure_consistent()?;
        let file = settings.file;
        let name = Escaped(&file.to_string_lossy()).to_string();
        let is_table = tables::is_table(file) && !tables::is_json_lines(file)?;
        let mut known_keys = [D::KEYS, answers.key().as_slice()].concat();
        let shows_ids = matches!(settings.format, Some(Format::Csv | Format::Html));
        if is_table || shows_ids || settings.answers.is_some() {
            known_keys.push(ID);
        }
        let source = if is_table {
            let table = tables::read_batch(file, &known_keys, settings)?;
            let others = table.columns_other_than(&known_keys);
            Source::Table(Box::new(table), others)
        } else {
            let lines = files::open(file).map(Lines::new);
            let lines = lines.with_context(|| cannot_read(&name))?;
            ensure!(
                settings.id_key.is_none() || tables::has_table_of_answers(settings),
                "--id-key names a column of a .csv or .tsv table, and '{name}' is none; save it as \
                 one, or drop --id-key"
            );
            Source::Lines(lines)
        };
        let known_keys = known_keys.into_iter().map(String::from).collect();
        let (ahead, misspelt_keys) = Default::default();
        Ok(Self { flags, name, source, ahead, given: 0, known_keys, misspelt_keys })
    }

    /// The headings of a table's columns that this tool does not use.
    pub fn other_columns(&self) -> Vec<String> {
        match &self.source {
            Source::Lines(_) => Vec::new(),
            Source::Table(table, others) => tables::pick(&table.columns, others),
        }
    }

    /// A record's id, or else its line number. In a table with a column of ids, a missing id stays
    /// blank, because the number could be mistaken for another record's id.
    pub fn label(&self, line: &Line, record: &Record) -> String {
        match &self.source {
            Source::Table(table, _) if table.has(ID) => record.id().unwrap_or_default(),
            _ => record.id().unwrap_or(line.number.to_string()),
        }
    }

    /// Whether [`Self::next`] can return a line without waiting for the input.
    pub fn has_one_ready(&self) -> bool {
        match &self.source {
            Source::Lines(lines) => !self.ahead.is_empty() || lines.has_line_ready(),
            Source::Table(..) => true,
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        let line = if self.ahead.is_empty() { self.read()? } else { self.ahead.pop_front() };
        self.given += 1;
        if let (1, Some(Line { json: Ok(json), .. })) = (self.given, &line) {
            ensure!(
                !opens_array(json),
                "'{0}' is one JSON array, but --batch reads one object a line; convert it with: \
                 jq -c '.[]' {0}",
                self.name
            );
        }
        Ok(line)
    }

    /// Buffers the rest of the batch, and returns the ids in it.
    pub fn read_ahead(&mut self) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        while let Some(line) = self.read()? {
            ids.extend(line.record().ok().and_then(|record| record.id()));
            self.ahead.push_back(line);
        }
        Ok(ids)
    }

    /// Checks the flags against the first record. Also prints a note, once for each key, if an
    /// unknown key looks like a misspelling of a known one.
    pub fn review(&mut self, record: &Record) -> Result<()> {
        if self.given == 1 {
            self.flags.ensure_places_exist(record)?;
        }
        for (key, _) in &record.members {
            if !self.known_keys.contains(key)
                && let Some(meant) = self.known_keys.iter().find(|known| are_alike(known, key))
                // `name` is probably a person's name, and not a misspelling of `names`.
                && !key.eq_ignore_ascii_case("name")
                && self.misspelt_keys.insert(key.clone())
            {
                let (key, meant) = (Quoted(key), Quoted(meant));
                note(format_args!(
                    "note: the key {key} means nothing here; if it stands for {meant}, rename it"
                ));
            }
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let lines = match &mut self.source {
            Source::Lines(lines) => lines,
            Source::Table(table, others) => {
                return Ok(table.next_row()?.map(|row| as_line(row, table, others, D::KEYS)));
            }
        };
        loop {
            let (number, json) = match lines.next_whole() {
                Ok(None) => return Ok(None),
                Ok(Some((_, line))) if line.trim_ascii().is_empty() => continue,
                Ok(Some((number, line))) => (number, Ok(line.to_vec())),
                Err(ReadError::LineTooLong(number)) => {
                    (number, Err(BadValue::PastLimit(TOO_LONG.into())))
                }
                Err(error) => bail!("{}: {error}", cannot_read(&self.name)),
            };
            return Ok(Some(Line { number, json, others: Vec::new() }));
        }
    }
}

fn as_line(Row { number, cells }: Row, table: &Table, others: &[usize], keys: &[&str]) -> Line {
    let cells = match cells {
        Ok(cells) => cells,
        Err(fault) => {
            return Line { number, json: Err(fault), others: vec![String::new(); others.len()] };
        }
    };
    let mut members = Vec::new();
    for (column, cell) in table.columns.iter().zip(&cells) {
        let is_puzzle_key = keys.contains(&column.as_str());
        if column.is_empty() || (is_puzzle_key && cell.is_empty()) {
            continue;
        }
        // Cells such as `4.0` and `[3, 5]` are passed on as JSON values, and not as strings.
        let is_json = is_puzzle_key
            && cell.starts_with(|c: char| c == '[' || c.is_ascii_digit())
            && serde_json::from_str::<&RawValue>(cell).is_ok();
        let value = if is_json { cell.replace('\n', " ") } else { raw(cell).to_string() };
        members.push(format!("{}:{value}", raw(column)));
    }
    let json = format!("{{{}}}", members.join(","));
    Line { number, json: Ok(json.into()), others: tables::pick(&cells, others) }
}

fn cannot_read(name: &str) -> String {
    format!("cannot read the batch '{name}'")
}

fn opens_array(line: &[u8]) -> bool {
    let rest = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(rest, Some([] | [b'{' | b']', ..]))
}

/// Whether two keys differ only by letter case or a last `s`.
fn are_alike(one: &str, other: &str) -> bool {
    fn singular(key: &str) -> &str {
        key.strip_suffix(['s', 'S']).unwrap_or(key)
    }
    singular(one).eq_ignore_ascii_case(singular(other))
}
