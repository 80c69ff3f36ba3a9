//! A table of answers, with a row for each.

use std::path::Path;

use anyhow::{Result, bail};

use super::id::rough;
use super::inbox::{Entries, Inbox};
use super::labels::{Label, Labels};
use super::{Answer, Found, Origin};
use crate::grade::batch::table::file::{self, NAME_THE_ANSWERS, NAME_THE_IDS};
use crate::grade::batch::table::{Bookmark, Row, Table};
use crate::grade::batch::{Records, Settings};
use crate::setup::Description;
use crate::text::Quoted;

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
        rows.ensure_ids_are_meant(records)?;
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
    fn ensure_ids_are_meant(&mut self, records: &mut Records<impl Description>) -> Result<()> {
        let mut numbers: Vec<u64> = Vec::new();
        for entry in 0..self.count() {
            let Ok(number) = self.row(entry).cell(self.id).parse() else { return Ok(()) };
            numbers.push(number);
        }
        // Deleted responses leave gaps in the count, and sorting the sheet shuffles it.
        let is_rising = numbers.is_sorted_by(|one, next| one < next);
        numbers.sort_unstable();
        if !is_rising && !numbers.is_sorted_by(|one, next| next - one == 1) {
            return Ok(());
        }
        let (fits, differs) = self.compare_with(records)?;
        // Pupils mistype, so beside a plain count, half as many is enough.
        let enough = if is_rising { fits[self.id].div_ceil(2).max(1) } else { fits[self.id] + 1 };
        let rivals = self.others.iter().filter(|&&at| fits[at] >= enough && differs[at]);
        let Some(&rival) = rivals.max_by_key(|&&at| fits[at]) else { return Ok(()) };
        let [id, rival] = [self.id, rival].map(|at| Quoted(self.table.heading(at)));
        bail!(
            "in {}, the column {id} only counts the rows, and {rival} could be the records' ids; \
             choose with --id-key {rival} or --id-key {id}",
            self.table.name
        )
    }

    /// For each column, how many of its cells are some record's id, and whether any cell differs
    /// from its row's id.
    fn compare_with(
        &mut self,
        records: &mut Records<impl Description>,
    ) -> Result<(Vec<usize>, Vec<bool>)> {
        let ids = Labels::of_ids(records.ids_ahead()?);
        let width = self.table.columns.len();
        let (mut fits, mut differs) = (vec![0; width], vec![false; width]);
        for entry in 0..self.count() {
            let row = self.row(entry);
            let own = rough(row.cell(self.id));
            for at in 0..row.len().min(width) {
                if at != self.answer && !row.cell(at).is_empty() {
                    fits[at] += usize::from(!ids.roughly(row.cell(at)).is_empty());
                    differs[at] = differs[at] || rough(row.cell(at)) != own;
                }
            }
        }
        Ok((fits, differs))
    }
}

impl Entries for Rows {
    fn noun(&self) -> &'static str {
        "row"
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
