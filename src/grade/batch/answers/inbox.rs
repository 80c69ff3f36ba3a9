//! Matches each record's id to the files or rows that were handed in for it. One that might belong
//! to two records goes to neither.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail, ensure};

use super::Found;
use super::id::{rough, rough_hash, without_copy_suffix};
use crate::print::note;
use crate::text::{Quoted, counted, listed};

/// A message names at most this many files or rows, and counts the rest.
const MAX_NAMED: usize = 100;

/// The files or the rows. An *entry* is one of them, and goes by its index.
pub trait Entries {
    /// `file` or `row`.
    fn noun(&self) -> &'static str;
    fn count(&self) -> usize;
    /// What messages call this entry.
    fn name(&mut self, entry: usize) -> String;
    fn open<'a>(&mut self, entry: usize) -> Found<'a>;

    fn other_headings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Says that an entry may be for an id. An entry may have several: under the pattern `*_{id}.txt`,
/// the file `ann_2_7.txt` may be for `7` or for `2_7`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    rough_hash: u64,
    id: Box<str>,
    entry: usize,
}

impl Label {
    pub fn new(id: &str, entry: usize) -> Self {
        Self { rough_hash: rough_hash(id), id: id.into(), entry }
    }
}

pub struct Inbox {
    pub entries: Box<dyn Entries>,
    /// Sorted, so that equal ids lie together, among those that are roughly the same.
    labels: Vec<Label>,
    has_several_labels: Vec<bool>,
    is_taken: Vec<bool>,
    /// Whether every label has been changed to the id of the record that its entry goes to.
    is_settled: bool,
    /// By the rough form of an id, an entry that went to no record, and two ids that claim it.
    disputes: HashMap<String, (usize, [String; 2])>,
}

impl Inbox {
    /// The `labels` come in the order of their entries.
    pub fn new(entries: Box<dyn Entries>, mut labels: Vec<Label>) -> Self {
        let is_taken = vec![false; entries.count()];
        let mut has_several_labels = is_taken.clone();
        for own in labels.chunk_by(|one, other| one.entry == other.entry) {
            has_several_labels[own[0].entry] = own.len() > 1;
        }
        labels.sort_unstable();
        labels.dedup();
        let disputes = HashMap::new();
        Self { entries, labels, has_several_labels, is_taken, is_settled: false, disputes }
    }

    /// Whether a later record might claim an entry that this id could have. If so, call
    /// [`Self::settle`] before [`Self::take`]. If not, nobody has to wait for the batch to end.
    pub fn is_open_to_claims(&self, id: &str) -> bool {
        let labels = self.roughly(id);
        // Until the inbox is settled, these are all taken together.
        let is_free = labels.first().is_some_and(|first| !self.is_taken[first.entry]);
        let is_unsure = |label: &Label| *label.id != *id || self.has_several_labels[label.entry];
        !self.is_settled && is_free && labels.iter().any(is_unsure)
    }

    /// Gives each entry to the one record that it fits best, of this one and the `later` ones.
    pub fn settle(&mut self, id: &str, later: &[String]) {
        let ids = RecordIds::new(later.iter().map(String::as_str).chain([id]));
        let mut labels = std::mem::take(&mut self.labels);
        labels.sort_unstable_by_key(|label| label.entry);
        for own in labels.chunk_by(|one, other| one.entry == other.entry) {
            let entry = own[0].entry;
            match ids.best_for(own)[..] {
                _ if self.is_taken[entry] => self.labels.push(Label::new(&own[0].id, entry)),
                [] => {}
                [owner] => self.labels.push(Label::new(owner, entry)),
                [one, other, ..] => {
                    for label in own {
                        self.disputes.insert(rough(&label.id), (entry, [one.into(), other.into()]));
                    }
                }
            }
        }
        self.labels.sort_unstable();
        self.is_settled = true;
    }

    /// The entries for this id, of which there is at least one.
    pub fn take(&mut self, id: &str) -> Result<Vec<usize>> {
        let (noun, labels) = (self.entries.noun(), self.roughly(id));
        let labels = &labels[labels.partition_point(|label| *label.id < *id)..];
        let labels = &labels[..labels.partition_point(|label| *label.id == *id)];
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
        if self.is_taken[first.entry] {
            ensure!(
                labels.len() == 1,
                "an earlier record has the id {}, and took its {}; give each record its own id",
                Quoted(id),
                counted(labels.len(), noun)
            );
            note(format_args!("note: the id {} is repeated, and gets the same answer", Quoted(id)));
        }
        let taken: Vec<usize> = labels.iter().map(|label| label.entry).collect();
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

    /// The labels whose ids are roughly `id`.
    fn roughly(&self, id: &str) -> &[Label] {
        let hash = rough_hash(id);
        let labels = &self.labels[self.labels.partition_point(|label| label.rough_hash < hash)..];
        &labels[..labels.partition_point(|label| label.rough_hash == hash)]
    }
}

/// The ids of a batch's records.
struct RecordIds<'a> {
    exact: HashSet<&'a str>,
    /// Two ids at most for each rough form, which is enough to show a dispute.
    by_rough: HashMap<String, Vec<&'a str>>,
}

impl<'a> RecordIds<'a> {
    fn new(ids: impl Iterator<Item = &'a str>) -> Self {
        let (mut exact, mut by_rough) = (HashSet::new(), HashMap::new());
        for id in ids {
            let alike: &mut Vec<&str> = by_rough.entry(rough(id)).or_default();
            if exact.insert(id) && alike.len() < 2 {
                alike.push(id);
            }
        }
        Self { exact, by_rough }
    }

    /// The ids that one entry's `labels` have exactly, or if there are none, roughly.
    fn best_for(&self, labels: &[Label]) -> Vec<&'a str> {
        let mut ids = Vec::new();
        for label in labels {
            ids.extend(self.exact.get(&*label.id));
        }
        if ids.is_empty() {
            for label in labels {
                ids.extend(self.by_rough.get(&rough(&label.id)).into_iter().flatten());
            }
        }
        // If a record is called `7-1`, then `7-1.txt` is no copy of `7.txt`.
        let originals: Vec<&str> = ids.iter().copied().filter_map(without_copy_suffix).collect();
        ids.retain(|id| !originals.contains(id));
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}
