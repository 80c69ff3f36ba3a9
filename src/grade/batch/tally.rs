//! The summary that a batch prints on standard error, and its exit code.

use std::collections::BTreeMap;

use crate::exit::Exit;
use crate::grade::print::judgement::Grade;
use crate::grade::print::record::RecordResult;
use crate::print::note;
use crate::setup::ANSWER;
use crate::text::counted;

/// How many results had each verdict.
type Counts = BTreeMap<Grade, u64>;

#[derive(Default)]
pub struct Tally {
    pub worst: Exit,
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
        self.worst = self.worst.max(result.exit());
    }

    pub fn add_judged(&mut self, grade: Grade, exit: Exit) {
        *self.judged.entry(grade).or_default() += 1;
        self.worst = self.worst.max(exit);
    }

    pub fn print(&self, records: u64, puzzles_note: Option<&str>) {
        if let Some(text) = puzzles_note {
            note(format_args!("note: in one record or more, {text}"));
        }
        let mut summary = format!("note: {}", counted(records, "record"));
        let results: u64 = self.judged.values().chain(self.unanswered.values()).sum();
        if results != records {
            summary += &format!(", with {results} results");
        }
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
