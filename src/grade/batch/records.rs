//! Reads the records of a batch, from lines of JSON or from the rows of a table.

use std::collections::HashSet;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use super::Settings;
use super::line::{Columns, Content, Line};
use super::table::{Table, file};
use crate::grade::answer;
use crate::grade::read::{Lines, ReadError};
use crate::print::{Format, note};
use crate::setup::{BadValue, Description, ID, Record};
use crate::text::{Escaped, Quoted};

const TOO_LONG: &str = "the limit for a record is 64 MiB; judge this list with --check";

pub struct Records<'a, D> {
    pub flags: &'a D,
    pub columns: Rc<Columns>,
    /// How many records have been given out.
    pub count: u64,
    name: String,
    source: Source,
    known_keys: Vec<&'a str>,
    misspelt_keys: HashSet<String>,
}

enum Source {
    Lines(Lines<'static>),
    Table(Box<Table>),
}

impl<'a, D: Description> Records<'a, D> {
    pub fn open(flags: &'a D, settings: &'a Settings) -> Result<Self> {
        flags.ensure_consistent()?;
        let path = settings.file;
        file::ensure_no_spreadsheet(path)?;
        settings.answers.map_or(Ok(()), file::ensure_no_spreadsheet)?;
        let name = Escaped(&path.to_string_lossy()).to_string();
        let is_table = file::is_table(path) && !file::is_json_lines(path)?;
        let mut known_keys = [D::KEYS, settings.key_in_record().as_slice()].concat();
        let shows_ids = matches!(settings.format, Some(Format::Csv | Format::Html));
        if is_table || shows_ids || settings.answers.is_some() {
            known_keys.push(ID);
        }
        let (source, columns) = if is_table {
            let table = file::read_batch(path, &known_keys, settings)?;
            let (headings, others) = (table.columns.clone(), table.columns_other_than(&known_keys));
            (Source::Table(Box::new(table)), Columns { headings, puzzle_keys: D::KEYS, others })
        } else {
            let input = answer::open(path).with_context(|| cannot_read(&name))?;
            ensure!(
                settings.id_key.is_none() || file::has_table_of_answers(settings),
                "--id-key names a column of a .csv or .tsv table, and '{name}' is none; save it as \
                 one, or drop --id-key"
            );
            (Source::Lines(Lines::new(input)), Columns::default())
        };
        let (columns, misspelt_keys) = (Rc::new(columns), HashSet::new());
        Ok(Self { flags, columns, count: 0, name, source, known_keys, misspelt_keys })
    }

    /// Whether [`Self::next`] can return a line without waiting for the input.
    pub fn has_one_ready(&self) -> bool {
        match &self.source {
            Source::Lines(lines) => lines.has_line_ready(),
            Source::Table(_) => true,
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        let line = match &mut self.source {
            Source::Lines(lines) => next_line(lines, &self.columns, &self.name)?,
            Source::Table(table) => next_row(table, &self.columns)?,
        };
        let Some(line) = line else { return Ok(None) };
        self.count += 1;
        if let (1, Ok(Content::Json(json))) = (self.count, &line.content) {
            ensure!(
                !opens_array(json),
                "'{0}' is one JSON array, but --batch reads one object a line; convert it with: \
                 jq -c '.[]' {0}",
                self.name
            );
        }
        Ok(Some(line))
    }

    /// Shows `visit` every line that [`Self::next`] has yet to give out.
    pub fn look_ahead(&mut self, mut visit: impl FnMut(&Line) -> Result<()>) -> Result<()> {
        match &mut self.source {
            Source::Lines(lines) => {
                let mut rest = Lines::new(lines.rest().with_context(|| cannot_read(&self.name))?);
                while let Some(line) = next_line(&mut rest, &self.columns, &self.name)? {
                    visit(&line)?;
                }
                Ok(())
            }
            Source::Table(table) => {
                let here = table.bookmark();
                while let Some(line) = next_row(table, &self.columns)? {
                    visit(&line)?;
                }
                table.return_to(here)
            }
        }
    }

    /// Checks the flags against the first record. Also prints a note, once for each key, if an
    /// unknown key looks like a misspelling of a known one.
    pub fn review(&mut self, record: &Record) -> Result<()> {
        if self.count == 1 {
            self.flags.ensure_places_exist(record)?;
        }
        for key in record.object.keys() {
            if !self.known_keys.contains(&key)
                && let Some(meant) = self.known_keys.iter().find(|known| are_alike(known, key))
                // `name` is probably a person's name, and not a misspelling of `names`.
                && !key.eq_ignore_ascii_case("name")
                && self.misspelt_keys.insert(key.into())
            {
                let (key, meant) = (Quoted(key), Quoted(meant));
                note(format_args!(
                    "note: the key {key} means nothing here; if it stands for {meant}, rename it"
                ));
            }
        }
        Ok(())
    }
}

fn next_line(lines: &mut Lines, columns: &Rc<Columns>, name: &str) -> Result<Option<Line>> {
    loop {
        let (number, content) = match lines.next_whole() {
            Ok(None) => return Ok(None),
            Ok(Some((_, line))) if line.trim_ascii().is_empty() => continue,
            Ok(Some((number, line))) => (number, Ok(Content::Json(line.to_vec()))),
            Err(ReadError::LineTooLong(number)) => {
                (number, Err(BadValue::PastLimit(TOO_LONG.into())))
            }
            Err(error) => bail!("{}: {error}", cannot_read(name)),
        };
        return Ok(Some(Line { number, content, columns: columns.clone() }));
    }
}

fn next_row(table: &mut Table, columns: &Rc<Columns>) -> Result<Option<Line>> {
    let Some(row) = table.next_row()? else { return Ok(None) };
    let (number, fits) = (row.number, table.ensure_fits(&row));
    Ok(Some(Line { number, content: fits.and(Ok(Content::Row(row))), columns: columns.clone() }))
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
