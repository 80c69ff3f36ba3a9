//! A table of answers, with a row for each.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};

use super::id::rough;
use super::inbox::{Entries, Inbox};
use super::labels::{Label, Labels};
use super::{Answer, Found, Origin, record_ids};
use crate::grade::batch::table::file::{self, NAME_THE_ANSWERS, NAME_THE_IDS};
use crate::grade::batch::table::{Bookmark, Row, Table};
use crate::grade::batch::{Records, Settings};
use crate::setup::Description;
use crate::text::{Quoted, listed};

/// Each row is read again when it is wanted, so that the table takes little more than its text.
struct Rows {
    table: Table,
    bookmarks: Vec<Bookmark>,
    /// The indexes of columns.
    id: usize,
    answer: usize,
    others: Vec<usize>,
}

/// A malformed row stops the whole batch, since there is no telling whose answer it holds.
pub fn inbox(
    path: &Path,
    settings: &Settings,
    records: &mut Records<impl Description>,
) -> Result<Inbox> {
    let known = [settings.id_column(), settings.answer_column()];
    let mut table = file::read(path, &known, settings)?;
    let (id, answer) =
        (table.find(known[0], NAME_THE_IDS)?, table.find(known[1], NAME_THE_ANSWERS)?);
    let (mut bookmarks, mut labels) = (Vec::new(), Vec::new());
    while let (bookmark, Some(row)) = (table.bookmark(), table.next_row()?) {
        table.in_this_table(table.ensure_fits(&row))?;
        labels.push(Label::new(row.cell(id), bookmarks.len()));
        bookmarks.push(bookmark);
    }
    let others = table.columns_other_than(&known);
    let mut rows = Rows { table, bookmarks, id, answer, others };
    if settings.id_key.is_none() && !rows.others.is_empty() {
        rows.ensure_ids_are_meant(&labels, records)?;
    }
    Ok(Inbox::new(Box::new(rows), labels))
}

impl Rows {
    fn row(&mut self, entry: usize) -> Row {
        let row = self.table.return_to(self.bookmarks[entry]).and_then(|()| self.table.next_row());
        row.ok().flatten().expect("the row has been read before")
    }

    /// Microsoft Forms numbers its responses in a column `ID`. To take those numbers for the
    /// records' ids would credit the answers to the wrong puzzles.
    fn ensure_ids_are_meant(
        &mut self,
        labels: &[Label],
        records: &mut Records<impl Description>,
    ) -> Result<()> {
        let mut numbers: Vec<u64> = Vec::new();
        for label in labels {
            let Ok(number) = label.id.parse() else { return Ok(()) };
            numbers.push(number);
        }
        // Deleted responses leave gaps in the count, and sorting the sheet shuffles it.
        let is_in_order = numbers.is_sorted();
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.len() < self.count() {
            return Ok(());
        }
        let fits = self.fits(&record_ids(None, records)?, is_in_order);
        let mut rivals = Vec::new();
        for &at in &self.others {
            // Pupils mistype, so half as good a fit is enough.
            if fits[at].differs && fits[at].count > 0 && 2 * fits[at].count >= fits[self.id].count {
                rivals.push(Quoted(self.table.heading(at)));
            }
        }
        ensure!(
            rivals.is_empty(),
            "in {}, the column {} only counts the rows, and {} could be the records' ids; name the \
             one that is with --id-key",
            self.table.name,
            Quoted(self.table.heading(self.id)),
            listed(rivals, "or")
        );
        Ok(())
    }

    /// How well each column fits the records. Shuffled numbers are less surely a count, so beside
    /// them an id that recurs counts once, and a column such as `Attempt` is no rival.
    fn fits(&mut self, record_ids: &Labels, counts_repeats: bool) -> Vec<Fit> {
        let mut fits = vec![Fit::default(); self.table.columns.len()];
        let mut seen: HashSet<(usize, &str)> = HashSet::new();
        for entry in 0..self.count() {
            let row = self.row(entry);
            for (at, fit) in fits.iter_mut().enumerate().take(row.len()) {
                let cell = row.cell(at);
                if at == self.answer || cell.is_empty() {
                    continue;
                }
                if let Some(label) = record_ids.roughly(cell).first()
                    && (counts_repeats || seen.insert((at, &label.id)))
                {
                    fit.count += 1;
                }
                fit.differs = fit.differs || rough(cell) != rough(row.cell(self.id));
            }
        }
        fits
    }
}

#[derive(Clone, Default)]
struct Fit {
    /// How many of a column's cells are some record's id.
    count: usize,
    /// Whether any cell differs from its row's id. If none does, either column will do.
    differs: bool,
}

impl Entries for Rows {
    fn are_files(&self) -> bool {
        false
    }

    fn count(&self) -> usize {
        self.bookmarks.len()
    }

    fn name(&mut self, entry: usize) -> String {
        let row = self.row(entry);
        format!("row {} ({})", row.number, Quoted(row.cell(self.id)))
    }

    fn open<'a>(&mut self, entry: usize) -> Found<'a> {
        let row = self.row(entry);
        let cells = self.others.iter().map(|&at| row.cell(at).into()).collect();
        (Origin { file: None, cells }, Ok(Some(Answer::Text(row.cell(self.answer).into()))))
    }

    fn other_headings(&self) -> Vec<String> {
        self.others.iter().map(|&at| self.table.columns[at].clone()).collect()
    }
}
