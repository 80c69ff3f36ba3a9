//! Matches each record's id to the file or row that was handed in for it. A file or row that might
//! belong to another record is refused.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::List;
use crate::print::note;
use crate::text::{Quoted, counted, listed};

/// A message names at most this many files or rows, and counts the rest.
const MAX_NAMED: usize = 100;

/// A file or a row.
pub struct Entry {
    /// What messages call this entry.
    pub name: String,
    /// Every id that this entry might be for. Under the pattern `*_{id}.txt`, the file
    /// `ann_2_7.txt` might be for `7` or for `2_7`.
    pub ids: Vec<String>,
    pub list: List,
}

pub struct Inbox {
    pub other_columns: Vec<String>,
    /// `file` or `row`.
    noun: &'static str,
    entries: Vec<Entry>,
    is_taken: Vec<bool>,
    /// The indexes of the entries, and the records' ids seen so far. Both maps are keyed by the
    /// [`rough`] form of an id.
    entries_by_id: HashMap<String, Vec<usize>>,
    record_ids: HashMap<String, Vec<String>>,
}

impl Inbox {
    pub fn new(entries: Vec<Entry>, noun: &'static str, other_columns: Vec<String>) -> Self {
        let mut entries_by_id: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            for id in &entry.ids {
                let indexes = entries_by_id.entry(rough(id)).or_default();
                if indexes.last() != Some(&index) {
                    indexes.push(index);
                }
            }
        }
        let is_taken = vec![false; entries.len()];
        Self { other_columns, noun, entries, is_taken, entries_by_id, record_ids: HashMap::new() }
    }

    /// Takes note that some record has this id.
    pub fn expect(&mut self, id: &str) {
        let key = rough(id);
        if self.entries_by_id.contains_key(&key) {
            let alike = self.record_ids.entry(key).or_default();
            if !alike.iter().any(|known| known == id) {
                alike.push(id.into());
            }
        }
    }

    /// Whether this id's entry might also match a later record. If so, pass every record's id to
    /// [`Self::expect`] before calling [`Self::take`].
    pub fn is_open_to_claims(&self, id: &str) -> bool {
        self.entries_for(id).iter().any(|&index| self.entries[index].ids != [id])
    }

    pub fn take(&mut self, id: &str) -> Result<List> {
        let index = match self.entries_for(id)[..] {
            [index] => index,
            [] => bail!("no answer: no {} is for the id {}; add one", self.noun, Quoted(id)),
            ref several => bail!("{} have the same id; keep one", self.names(several)),
        };
        let entry = &self.entries[index];
        if let Some(rival) = self.rival(id, entry) {
            let [id, rival] = [id, rival].map(Quoted);
            bail!(
                "no answer: {} could be for the id {rival} as well as {id}; make the ids, or the \
                 pattern, tell them apart",
                entry.name
            );
        }
        if self.is_taken[index] {
            note(format_args!("note: the id {} is repeated, and gets the same answer", Quoted(id)));
        }
        self.is_taken[index] = true;
        Ok(entry.list.clone())
    }

    pub fn note_unused(&self) {
        let unused: Vec<usize> = (0..self.entries.len()).filter(|&at| !self.is_taken[at]).collect();
        if !unused.is_empty() {
            let count = counted(unused.len(), self.noun);
            note(format_args!("note: {count} that no record took: {}", self.names(&unused)));
        }
    }

    /// The indexes of the entries that have exactly this id, or if there are none, of those whose
    /// id has the same [`rough`] form.
    fn entries_for(&self, id: &str) -> Vec<usize> {
        let roughly = self.entries_by_id.get(&rough(id)).into_iter().flatten().copied();
        let exactly: Vec<usize> = roughly.clone().filter(|&at| self.entries[at].has(id)).collect();
        if exactly.is_empty() { roughly.collect() } else { exactly }
    }

    /// Another record's id that fits `entry` no worse than `id` does.
    fn rival(&self, id: &str, entry: &Entry) -> Option<&str> {
        for own in &entry.ids {
            for other in self.record_ids.get(&rough(own)).into_iter().flatten() {
                if other != id && (entry.has(other) || !entry.has(id)) {
                    return Some(other);
                }
            }
        }
        None
    }

    fn names(&self, indexes: &[usize]) -> String {
        let mut names: Vec<String> =
            indexes.iter().take(MAX_NAMED).map(|&at| self.entries[at].name.clone()).collect();
        if indexes.len() > MAX_NAMED {
            names.push(format!("{} more", indexes.len() - MAX_NAMED));
        }
        listed(names, "and")
    }
}

impl Entry {
    fn has(&self, id: &str) -> bool {
        self.ids.iter().any(|own| own == id)
    }
}

/// An id in lower case and without leading zeros, for loose matching. `000` becomes `0`.
fn rough(id: &str) -> String {
    match id.trim_start_matches('0') {
        "" if !id.is_empty() => "0".into(),
        rest => rest.to_lowercase(),
    }
}
