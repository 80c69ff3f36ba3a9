//! The result for one record of a batch.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::judgement::{Grade, Judgement};
use crate::json;
use crate::notation::{Arrow, Names};
use crate::output::{Output, WriteError};
use crate::print::conclusion::JsonConclusion;

#[derive(Serialize)]
#[serde(untagged)]
pub enum RecordResult {
    Judged(Box<Judgement>),
    /// The record had no answer, so this tool has solved its puzzle.
    Unanswered {
        #[serde(flatten)]
        conclusion: JsonConclusion,
        #[serde(skip)]
        solution: Option<Moves>,
    },
    Posed {
        question: String,
    },
    Failed {
        verdict: Grade,
        reason: String,
    },
}

impl RecordResult {
    pub fn failed(reason: String) -> Self {
        Self::Failed { verdict: Grade::Error, reason }
    }

    pub fn verdict(&self) -> Grade {
        match self {
            Self::Judged(judgement) => judgement.verdict,
            Self::Failed { verdict, .. } => *verdict,
            Self::Posed { .. } => Grade::Posed,
            Self::Unanswered { conclusion: JsonConclusion::Solved { .. }, .. } => Grade::Solved,
            Self::Unanswered { conclusion: JsonConclusion::Impossible { .. }, .. } => {
                Grade::Impossible
            }
        }
    }
}

/// The moves of a solution. There may be a million, so each becomes text only as it is written.
pub struct Moves {
    pub arrows: Vec<Arrow>,
    pub names: Names,
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.arrows.iter().map(|&arrow| self.names.arrow(arrow)))
    }
}

/// The keys that are copied from the record. A map would reorder them, and drop a repeated one.
pub struct Copied<'a>(pub Vec<(String, &'a RawValue)>);

impl Serialize for Copied<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'a> Copied<'a> {
    /// Adds keys that are not from the record. One that the record already has is added under
    /// another name.
    pub fn add(&mut self, keys: &[String], values: &'a [Box<RawValue>]) {
        let keys = unused_keys(keys, |key| self.has(key));
        self.0.extend(keys.into_iter().zip(values.iter().map(Box::as_ref)));
    }

    /// Renames `key`, so that the result can have a key of that name too.
    fn make_way_for(&mut self, key: &str) {
        if !self.has(key) {
            return;
        }
        let spare = unused_key(key, |key| self.has(key));
        for (own, _) in &mut self.0 {
            if own == key {
                own.clone_from(&spare);
            }
        }
    }

    fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(own, _)| own == key)
    }
}

/// `key` itself if it is free, or else `input_key`, `input_input_key` and so on.
pub fn unused_key(key: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut unused = key.to_owned();
    while is_taken(&unused) {
        unused = format!("input_{unused}");
    }
    unused
}

/// An [`unused_key`] for each of `keys`. One that is renamed does not take another one's name.
pub fn unused_keys(keys: &[String], is_taken: impl Fn(&str) -> bool) -> Vec<String> {
    let unused = |own: &String| {
        unused_key(own, |key| is_taken(key) || (key != own && keys.iter().any(|it| it == key)))
    };
    keys.iter().map(unused).collect()
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    copied: Copied<'a>,
    record: u64,
    #[serde(flatten)]
    result: &'a RecordResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Moves>,
}

pub fn print(
    mut copied: Copied,
    record: u64,
    result: &RecordResult,
    out: &mut Output,
) -> Result<(), WriteError> {
    let solution = match result {
        RecordResult::Unanswered { solution, .. } => solution.as_ref(),
        _ => None,
    };
    copied.make_way_for("record");
    let own = serde_json::to_string(result).expect("a result is plain data");
    for key in json::parts(&own).step_by(2) {
        copied.make_way_for(key.get().trim_matches('"'));
    }
    if solution.is_some() {
        copied.make_way_for("solution");
    }
    out.json_line(&JsonLine { copied, record, result, solution })
}
