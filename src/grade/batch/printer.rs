//! Prints a batch's results as JSON or CSV, and sends them on in good time.

use std::cell::RefCell;
use std::io::{self, IsTerminal};

use super::Settings;
use super::answers::{Answers, Origin};
use super::line::{Columns, Line};
use crate::grade::print::csv;
use crate::grade::print::keys::unused_keys;
use crate::grade::print::record::{JsonLine, RecordResult};
use crate::json::{Object, Value};
use crate::output::{Output, WriteError};
use crate::print::Format;
use crate::setup::Record;
use crate::terminal::ProgressLine;
use crate::text::counted;

pub struct Printer<'a> {
    /// In a cell, since a search in progress flushes it too.
    out: RefCell<&'a mut Output>,
    as_csv: bool,
    answer_key: Option<&'a str>,
    /// The headings of [`Origin::cells`].
    origin_headings: Vec<String>,
    has_files: bool,
    is_on_screen: bool,
    progress_line: ProgressLine,
}

impl<'a> Printer<'a> {
    pub fn start(
        settings: &'a Settings,
        columns: &Columns,
        answers: &Answers,
        out: &'a mut Output,
    ) -> Result<Self, WriteError> {
        let as_csv = settings.format == Some(Format::Csv);
        let (origin_headings, has_files) = (answers.other_headings(), answers.are_files());
        if as_csv {
            let mut headings = columns.other_headings();
            headings.extend(unused_keys(&origin_headings, headings.iter().map(String::as_str)));
            if has_files {
                headings = unused_keys(&headings, ["file"].into_iter());
                headings.push("file".into());
            }
            csv::header(&headings, out)?;
        }
        Ok(Self {
            out: RefCell::new(out),
            as_csv,
            answer_key: settings.key_of_answer_itself(),
            origin_headings,
            has_files,
            is_on_screen: io::stdout().is_terminal(),
            progress_line: ProgressLine::default(),
        })
    }

    pub fn print(
        &self,
        line: &Line,
        record: &Record,
        origin: &Origin,
        result: &RecordResult,
    ) -> Result<(), WriteError> {
        let (out, file) = (&mut self.out.borrow_mut(), origin.file.as_deref());
        if !self.as_csv {
            let copied = self.copied(record, origin);
            return JsonLine { copied, record: line.number, file, result }.print(out);
        }
        let mut cells = line.other_cells();
        for at in 0..self.origin_headings.len() {
            cells.push(origin.cells.get(at).map_or("", String::as_str));
        }
        if self.has_files {
            cells.push(file.unwrap_or(""));
        }
        csv::row(&line.label(record), result, &cells, out)
    }

    /// The record's own keys, and then the other cells of the row that held its answer.
    fn copied<'r>(&self, record: &Record<'r>, origin: &'r Origin) -> Object<'r> {
        let mut copied = record.object.clone();
        copied.members.retain(|(key, _)| Some(key.as_ref()) != self.answer_key);
        if !origin.cells.is_empty() {
            let keys = unused_keys(&self.origin_headings, copied.keys());
            for (key, cell) in keys.into_iter().zip(&origin.cells) {
                copied.members.push((key.into(), Value::Text(cell)));
            }
        }
        copied
    }

    /// While more input is ready, results are buffered to save writes. Otherwise they are sent at
    /// once, since someone may be waiting for them.
    pub fn end_record(&self, done: u64, is_more_ready: bool) -> Result<(), WriteError> {
        let mut out = self.out.borrow_mut();
        if self.is_on_screen {
            // There, the results themselves show the progress.
            return out.flush();
        }
        self.progress_line.show(|_| format!("{} done", counted(done, "record")));
        if is_more_ready { out.flush_now_and_then() } else { out.flush() }
    }

    /// Keeps a long search from holding back the results before it.
    pub fn flush_during_search(&self) {
        // If this write fails, so will the next, which is reported.
        let _ = self.out.borrow_mut().flush_now_and_then();
    }

    pub fn finish(&self) -> Result<(), WriteError> {
        self.progress_line.clear();
        self.out.borrow_mut().flush()
    }
}
