//! Matches each record's id to the files or rows that were handed in for it. One that might belong
//! to two records goes to neither.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use super::Found;
use super::id::{rough, without_copy_suffix};
use super::labels::{Label, Labels};
use crate::print::note;
use crate::text::{Quoted, counted, listed};

/// A message names at most this many files or rows, and counts the rest.
const MAX_NAMED: usize = 100;

/// The files or the rows. An *entry* is one of them, and goes by its index.
pub trait Entries {
    fn are_files(&self) -> bool;
    fn count(&self) -> usize;
    /// What messages call this entry.
    fn name(&mut self, entry: usize) -> String;
    fn open<'a>(&mut self, entry: usize) -> Found<'a>;

    fn noun(&self) -> &'static str {
        if self.are_files() { "file" } else { "row" }
    }

    fn other_headings(&self) -> Vec<String> {
        Vec::new()
    }
}

pub struct Inbox {
    pub entries: Box<dyn Entries>,
    /// The ids that each entry may be for. Under the pattern `*_{id}.txt`, the file `ann_2_7.txt`
    /// may be for `7` or for `2_7`.
    labels: Labels,
    has_several_labels: Vec<bool>,
    is_taken: Vec<bool>,
    /// Whether every label has been changed to the id of the record that its entry goes to.
    is_settled: bool,
    /// By the rough form of an id, an entry that went to no record, and two ids that claim it.
    disputes: HashMap<String, (usize, [String; 2])>,
}

impl Inbox {
    /// The `labels` come in the order of their entries.
    pub fn new(entries: Box<dyn Entries>, labels: Vec<Label>) -> Self {
        let is_taken = vec![false; entries.count()];
        let mut has_several_labels = is_taken.clone();
        for own in labels.chunk_by(|one, other| one.index == other.index) {
            has_several_labels[own[0].index] = own.len() > 1;
        }
        let (labels, disputes) = (Labels::new(labels), HashMap::new());
        Self { entries, labels, has_several_labels, is_taken, is_settled: false, disputes }
    }

    /// Whether a later record might claim an entry that this id could have. If so, call
    /// [`Self::settle`] before [`Self::take`]. If not, nobody has to wait for the batch to end.
    pub fn is_open_to_claims(&self, id: &str) -> bool {
        if self.is_settled {
            return false;
        }
        let labels = self.labels.roughly(id);
        // Until the inbox is settled, these are all taken together.
        let is_free = labels.first().is_some_and(|first| !self.is_taken[first.index]);
        let is_unsure = |label: &Label| *label.id != *id || self.has_several_labels[label.index];
        is_free && labels.iter().any(is_unsure)
    }

    /// Gives each entry that is left to the one of these records that it fits best.
    pub fn settle(&mut self, record_ids: &Labels) {
        let (old, mut new) = (std::mem::take(&mut self.labels).sorted_by_index(), Vec::new());
        for own in old.chunk_by(|one, other| one.index == other.index) {
            let entry = own[0].index;
            match claimants(own, record_ids)[..] {
                _ if self.is_taken[entry] => new.push(Label::new(&own[0].id, entry)),
                [] => {}
                [owner] => new.push(Label::new(owner, entry)),
                [one, other, ..] => {
                    for label in own {
                        self.disputes.insert(rough(&label.id), (entry, [one.into(), other.into()]));
                    }
                }
            }
        }
        (self.labels, self.is_settled) = (Labels::new(new), true);
    }

    /// The entries for this id, of which there is at least one.
    pub fn take(&mut self, id: &str) -> Result<Vec<usize>> {
        let (noun, labels) = (self.entries.noun(), self.labels.exactly(id));
        let Some(first) = labels.first() else {
            let Some((entry, [one, other])) = self.disputes.get(&rough(id)) else {
                bail!("no answer: no {noun} is for the id {}; add one", Quoted(id));
            };
            bail!(
                "no answer: {} could be for the id {} as well as {}; make the ids, or the pattern, \
                 tell them apart",
                self.entries.name(*entry),
                Quoted(one),
                Quoted(other)
            );
        };
        if self.is_taken[first.index] {
            ensure!(
                labels.len() == 1,
                "an earlier record has the id {}, and took its {}; give each record its own id",
                Quoted(id),
                counted(labels.len(), noun)
            );
            note(format_args!("note: the id {} is repeated, and gets the same answer", Quoted(id)));
        }
        let taken: Vec<usize> = labels.iter().map(|label| label.index).collect();
        for &entry in &taken {
            self.is_taken[entry] = true;
        }
        Ok(taken)
    }

    pub fn note_unused(&mut self) {
        let unused: Vec<usize> =
            (0..self.is_taken.len()).filter(|&at| !self.is_taken[at]).collect();
        if unused.is_empty() {
            return;
        }
        let mut names: Vec<String> =
            unused.iter().take(MAX_NAMED).map(|&entry| self.entries.name(entry)).collect();
        if unused.len() > MAX_NAMED {
            names.push(format!("{} more", unused.len() - MAX_NAMED));
        }
        let count = counted(unused.len(), self.entries.noun());
        note(format_args!("note: {count} that no record took: {}", listed(names, "and")));
    }
}

/// The records' ids that one entry's `labels` have exactly, or if there are none, roughly.
fn claimants<'a>(labels: &[Label], record_ids: &'a Labels) -> Vec<&'a str> {
    let mut found: Vec<&Label> = Vec::new();
    for label in labels {
        found.extend(record_ids.exactly(&label.id));
    }
    if found.is_empty() {
        for label in labels {
            // Two are enough to show a dispute, and there may be very many.
            found.extend(record_ids.roughly(&label.id).iter().take(2));
        }
    }
    let mut ids: Vec<&str> = found.iter().map(|label| &*label.id).collect();
    // If a record is called `7-1`, then `7-1.txt` is no copy of `7.txt`.
    let originals: Vec<&str> = ids.iter().copied().filter_map(without_copy_suffix).collect();
    ids.retain(|id| !originals.contains(id));
    ids.sort_unstable();
    ids.dedup();
    ids
}
