//! The result for one record of a batch.

use serde::{Serialize, Serializer};

use super::judgement::{Grade, Judgement};
use super::keys::make_way_for;
use crate::exit::Exit;
use crate::json::Object;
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
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<Moves>,
    },
    Posed {
        question: String,
    },
    Failed {
        verdict: Grade,
        reason: String,
        #[serde(skip)]
        exit: Exit,
    },
}

impl RecordResult {
    pub fn failed(error: &anyhow::Error) -> Self {
        let (exit, reason) = Exit::explain(error);
        Self::Failed { verdict: Grade::Error, reason, exit }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Judged(judgement) => {
                Exit::for_verdict(matches!(judgement.verdict, Grade::Solved | Grade::Impossible))
            }
            Self::Unanswered { .. } => Exit::for_verdict(self.verdict() == Grade::Solved),
            Self::Posed { .. } => Exit::Success,
            Self::Failed { exit, .. } => *exit,
        }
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

    /// The keys that it has in JSON.
    fn keys(&self) -> Vec<&'static str> {
        match self {
            Self::Judged(judgement) => judgement.keys(),
            Self::Unanswered { conclusion: JsonConclusion::Solved { water, .. }, solution } => {
                let mut keys = vec!["verdict", "moves", "optimal"];
                keys.extend(water.is_some().then_some("water"));
                keys.extend(solution.is_some().then_some("solution"));
                keys
            }
            Self::Unanswered { .. } | Self::Failed { .. } => vec!["verdict", "reason"],
            Self::Posed { .. } => vec!["question"],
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

#[derive(Serialize)]
pub struct JsonLine<'a> {
    #[serde(flatten)]
    pub copied: Object<'a>,
    pub record: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    #[serde(flatten)]
    pub result: &'a RecordResult,
}

impl JsonLine<'_> {
    pub fn print(mut self, out: &mut Output) -> Result<(), WriteError> {
        let mut own_keys = self.result.keys();
        own_keys.push("record");
        own_keys.extend(self.file.and(Some("file")));
        for key in own_keys {
            make_way_for(key, &mut self.copied);
        }
        out.json_line(&self)
    }
}
