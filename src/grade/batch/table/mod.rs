//! A table as spreadsheets and forms save it: a header, perhaps below a title, and then rows.

pub mod file;

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use csv::{Position, Reader, ReaderBuilder, StringRecord};

use crate::grade::read::{BYTE_ORDER_MARK, MAX_LINE};
use crate::json::MAX_KEYS;
use crate::setup::{BadValue, values};
use crate::text::{Quoted, listed};

/// The separators to try. The first wins a tie, as happens in a table with a single column. The tab
/// is first because a cell is least likely to contain one.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// The header is looked for in this many rows at the top.
const TOP_ROWS: usize = 50;

pub struct Table {
    /// The headings. A known heading is respelt as the caller spells it, and one that is repeated
    /// gets a number. A heading may be empty.
    pub columns: Vec<String>,
    /// The headings as they are written in the file.
    header: StringRecord,
    /// The header's row number, if there is text above it.
    pub titled_at: Option<u64>,
    /// What error messages call this table.
    pub name: String,
    reader: Reader<Cursor<String>>,
    /// The number of the last row read.
    number: u64,
}

/// A row keeps only the cells that it was written with, however wide the header is.
pub struct Row {
    /// The row's number, as a spreadsheet shows it.
    pub number: u64,
    cells: StringRecord,
}

impl Row {
    /// The cell without the spaces around it. Some programs leave out empty cells at the end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("").trim()
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }
}

/// A place between two rows. It is far smaller than a row, which can be read again from it.
#[derive(Clone, Copy)]
pub struct Bookmark {
    byte: u64,
    number: u64,
}

impl Table {
    /// Finds the header and reads it. The header is recognised by the `known` headings, and above
    /// all by the heading `answers`.
    pub fn new(name: String, mut text: String, known: &[&str], answers: &str) -> Result<Self> {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n");
            text = text.replace('\r', "\n");
        }
        // Joined files have a byte-order mark inside. The reader would drop it only at a bookmark.
        text.retain(|c| c != BYTE_ORDER_MARK);
        let (separator, rows_above) = find_header(&text, known, answers);
        let reader = reader(separator, text);
        let (columns, header) = Default::default();
        let mut table = Self { columns, header, titled_at: None, name, reader, number: 0 };
        let mut has_title = false;
        for _ in 0..rows_above {
            has_title |= table.next_cells()?.is_some_and(|cells| !is_blank(&cells));
        }
        let header = table.next_cells()?.unwrap_or_default();
        ensure!(!is_blank(&header), "{} is empty; save it again, with a header", table.name);
        table.in_this_table(values::within(header.len(), "columns", MAX_KEYS))?;
        table.titled_at = has_title.then_some(table.number);
        for heading in &header {
            let column = as_known(heading, known).unwrap_or(heading.trim());
            ensure!(
                !(known.contains(&column) && table.has(column)),
                "{} has two columns {}; rename one",
                table.name,
                Quoted(column)
            );
            table.columns.push(column.into());
        }
        Ok(Self { columns: all_different(&table.columns), header, ..table })
    }

    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|own| own == column)
    }

    /// A column's heading as it is written in the file.
    pub fn heading(&self, column: usize) -> &str {
        self.header[column].trim()
    }

    /// The index of a required column. If it is missing, the error ends with the advice in `fix`.
    pub fn find(&self, column: &str, fix: &str) -> Result<usize> {
        self.columns.iter().position(|own| own == column).with_context(|| {
            let others = self.header.iter().map(str::trim).filter(|it| !it.is_empty()).map(Quoted);
            let others = listed(others, "and");
            format!("{} has no column {}, only {others}; {fix}", self.name, Quoted(column))
        })
    }

    /// The indexes of the columns that have a heading, except those in `known`.
    pub fn columns_other_than(&self, known: &[&str]) -> Vec<usize> {
        let is_other = |column: &str| !column.is_empty() && !known.contains(&column);
        (0..self.columns.len()).filter(|&at| is_other(&self.columns[at])).collect()
    }

    /// Adds the table's name to an error.
    pub fn in_this_table<T>(&self, result: Result<T, BadValue>) -> Result<T> {
        result.with_context(|| self.name.clone())
    }

    /// The next row that is not blank.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        while let Some(cells) = self.next_cells()? {
            if !is_blank(&cells) {
                return Ok(Some(Row { number: self.number, cells }));
            }
        }
        Ok(None)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { byte: self.reader.position().byte(), number: self.number }
    }

    pub fn return_to(&mut self, Bookmark { byte, number }: Bookmark) -> Result<()> {
        self.number = number;
        Ok(self.reader.seek(Position::new().set_byte(byte).clone())?)
    }

    /// Refuses two shapes of row: a lone cell, which is probably the rest of a cell in the row
    /// above, and a cell past the last heading, which shows that a cell was split.
    pub fn ensure_fits(&self, Row { number, cells }: &Row) -> Result<(), BadValue> {
        let mut headings = self.columns.iter().filter(|column| !column.is_empty());
        if cells.as_slice().len() + cells.len() > MAX_LINE {
            Err(BadValue::PastLimit(format!("row {number} is past the limit of 64 MiB")))
        } else if cells.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty()) {
            Err(BadValue::LongRow(*number))
        } else if cells.len() == 1 && headings.nth(1).is_some() {
            Err(BadValue::LoneCell(*number))
        } else {
            Ok(())
        }
    }

    fn next_cells(&mut self) -> Result<Option<StringRecord>> {
        let (start, mut cells) = (self.reader.position().byte() as usize, StringRecord::new());
        if !self.reader.read_record(&mut cells)? {
            return Ok(None);
        }
        let end = self.reader.position().byte() as usize;
        let written = &self.reader.get_ref().get_ref()[start..end];
        // The CSV reader skips empty lines, but a spreadsheet counts each of them as a row.
        self.number += 1 + written.bytes().take_while(|&byte| byte == b'\n').count() as u64;
        if cells.iter().any(|cell| is_misquoted(cell, written)) {
            bail!(
                "{}: row {} has a quotation mark that is not closed, or has a space before it; \
                 mend that, or save the table again from a spreadsheet",
                self.name,
                self.number
            );
        }
        Ok(Some(cells))
    }
}

fn reader<T: AsRef<[u8]>>(separator: u8, text: T) -> Reader<Cursor<T>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::new(text))
}

/// Returns the header's separator and the number of rows above it. A row with the heading `answers`
/// beats any other, since an answer may itself be a table, with headings such as `from,to`.
fn find_header(text: &str, known: &[&str], answers: &str) -> (u8, usize) {
    let (mut best, mut best_score) = ((SEPARATORS[0], 0), (false, 0, 0));
    for separator in SEPARATORS {
        let rows = reader(separator, text).into_records().flatten().take(TOP_ROWS);
        for (index, cells) in rows.enumerate() {
            let score = (
                cells.iter().any(|cell| as_known(cell, &[answers]).is_some()),
                cells.iter().filter(|cell| as_known(cell, known).is_some()).count(),
                cells.iter().filter(|cell| !cell.trim().is_empty()).count(),
            );
            if score > best_score {
                (best, best_score) = ((separator, index), score);
            }
        }
    }
    best
}

/// The known heading that differs from this one only in letter case and spacing.
fn as_known<'k>(heading: &str, known: &[&'k str]) -> Option<&'k str> {
    let letters = |text: &str| text.replace(char::is_whitespace, "").to_lowercase();
    let heading = letters(heading);
    known.iter().copied().find(|known| letters(known) == heading)
}

/// Renames the second of two headings `Note` to `Note_2`, or to the next number that is free.
fn all_different(headings: &[String]) -> Vec<String> {
    let written: HashSet<&String> = headings.iter().collect();
    let (mut last_numbers, mut different) = (HashMap::new(), Vec::new());
    for heading in headings {
        let mut name = heading.clone();
        if let Some(number) = last_numbers.get_mut(heading) {
            while written.contains(&name) {
                *number += 1;
                name = format!("{heading}_{number}");
            }
        } else if !heading.is_empty() {
            last_numbers.insert(heading, 1);
        }
        different.push(name);
    }
    different
}

/// Detects two quoting mistakes that the CSV reader accepts. An unclosed quotation mark pulls the
/// rows below, with other people's answers, into this cell. A quotation mark after a space does not
/// quote the cell at all.
fn is_misquoted(cell: &str, written: &str) -> bool {
    let is_quoted = || written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let opens_late = cell.starts_with(' ') && cell.trim_start().starts_with('"');
    (cell.contains('\n') || opens_late) && !is_quoted()
}

fn is_blank(cells: &StringRecord) -> bool {
    cells.as_slice().trim().is_empty()
}
