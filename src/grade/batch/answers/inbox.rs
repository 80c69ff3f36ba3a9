//! Gives each id the file or row that was handed in for it, and never one that may be another's.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::List;
use crate::print::note;
use crate::text::{Quoted, counted, listed};

/// A message names so many files or rows, and counts the rest.
const MAX_NAMED: usize = 100;

/// A file or a row.
pub struct Entry {
    /// As a message calls it.
    pub name: String,
    /// Each id that it may be for. `*_{id}.txt` makes both `7` and `2_7` of `ann_2_7.txt`.
    pub ids: Vec<String>,
    pub list: List,
}

pub struct Inbox {
    pub other_columns: Vec<String>,
    /// `file` or `row`.
    noun: &'static str,
    entries: Vec<Entry>,
    is_taken: Vec<bool>,
    /// The entries, and the records' ids that are known so far, by the [`rough`] form of each id.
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

    /// Whether a later record might have a claim to this id's entry. If so, [`Self::expect`] has to
    /// hear of them all before it is taken.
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

    /// Those that have exactly this id, or if there are none, those that have it roughly.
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

/// An id less its letter case and its leading zeros, of which `000` keeps one.
fn rough(id: &str) -> String {
    match id.trim_start_matches('0') {
        "" if !id.is_empty() => "0".into(),
        rest => rest.to_lowercase(),
    }
}
