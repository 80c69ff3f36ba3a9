//! The summary that a batch prints on standard error.

use std::collections::BTreeMap;

use crate::grade::print::judgement::Grade;
use crate::grade::print::record::RecordResult;
use crate::print::note;
use crate::setup::ANSWER;
use crate::text::counted;

/// How many records had each verdict.
type Counts = BTreeMap<Grade, u64>;

#[derive(Default)]
pub struct Tally {
    pub records: u64,
    /// The first [`crate::setup::Description::note`].
    pub note: Option<&'static str>,
    /// Records with no answer, which this tool solves itself, are counted separately in
    /// `unanswered`, so that nobody takes them for a model's successes.
    judged: Counts,
    unanswered: Counts,
}

impl Tally {
    pub fn add(&mut self, result: &RecordResult) {
        let counts = match result {
            RecordResult::Unanswered { .. } => &mut self.unanswered,
            _ => &mut self.judged,
        };
        *counts.entry(result.verdict()).or_default() += 1;
        self.records += 1;
    }

    /// Whether this tool has solved some records itself, and judged none.
    pub fn is_all_own_work(&self) -> bool {
        !self.unanswered.is_empty() && self.judged.keys().all(|&verdict| verdict == Grade::Error)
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

fn format_counts(counts: &Counts) -> String {
    let each: Vec<String> =
        counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    each.join(", ")
}
