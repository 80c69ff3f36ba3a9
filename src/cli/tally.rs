//! What a batch says on standard error.

use std::collections::{BTreeMap, HashSet};

use crate::print::note;
use crate::print::record::RecordResult;
use crate::setup::{ANSWER, Record};
use crate::text::{Quoted, counted};

/// How many records had each verdict.
type Counts = BTreeMap<&'static str, u64>;

#[derive(Default)]
pub struct Tally {
    pub records: u64,
    /// The first [`crate::setup::Description::note`].
    pub note: Option<&'static str>,
    /// This tool's own successes are counted apart, so that nobody takes them for a model's.
    judged: Counts,
    unanswered: Counts,
    misspelt_keys: HashSet<String>,
}

impl Tally {
    pub fn add(&mut self, result: &RecordResult) {
        let counts = match result {
            RecordResult::Answered { .. } => &mut self.unanswered,
            RecordResult::Judged(_) | RecordResult::Failed { .. } => &mut self.judged,
        };
        *counts.entry(result.verdict()).or_default() += 1;
        self.records += 1;
    }

    /// Says once of each key that is nearly a `known` one that it means nothing here.
    pub fn note_misspelt_keys(&mut self, record: &Record, known: &[&str]) {
        for (key, _) in &record.members {
            if !known.contains(&key.as_str())
                && let Some(meant) = known.iter().find(|known| are_alike(known, key))
                && self.misspelt_keys.insert(key.clone())
            {
                let (key, meant) = (Quoted(key), Quoted(meant));
                note(format_args!(
                    "note: the key {key} means nothing here; if it stands for {meant}, rename it"
                ));
            }
        }
    }

    pub fn print(&self) {
        if let Some(text) = &self.note {
            note(format_args!("note: in one record or more, {text}"));
        }
        let mut summary = format!("note: {}", counted(self.records, "record"));
        if !self.judged.is_empty() {
            summary += &format!(": {}", format_counts(&self.judged));
        }
        if !self.unanswered.is_empty() {
            summary += &format!(
                "; {} had no \"{ANSWER}\" to judge, and got this tool's own ({}); --answer-key \
                 names another key",
                self.unanswered.values().sum::<u64>(),
                format_counts(&self.unanswered)
            );
        }
        note(summary);
    }
}

/// Whether two keys differ only by letter case or a last `s`.
fn are_alike(one: &str, other: &str) -> bool {
    fn singular(key: &str) -> &str {
        key.strip_suffix(['s', 'S']).unwrap_or(key)
    }
    singular(one).eq_ignore_ascii_case(singular(other))
}

fn format_counts(counts: &Counts) -> String {
    let mut each = Vec::new();
    for (verdict, count) in counts {
        each.push(format!("{count} {verdict}"));
    }
    each.join(", ")
}
