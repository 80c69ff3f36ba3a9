//! What the command line asks of a batch.

use std::path::Path;

use crate::print::Format;
use crate::setup::{ANSWER, ID};

pub struct Settings<'a> {
    pub file: &'a Path,
    pub format: Option<Format>,
    /// `--answers`, `--answer-key` and `--id-key`.
    pub answers: Option<&'a Path>,
    pub answer_key: Option<&'a str>,
    pub id_key: Option<&'a str>,
    /// `--question`: each puzzle is put into words, and none is solved or judged.
    pub only_poses: bool,
    /// `--count`: a solution's moves are left out.
    pub only_counts: bool,
    /// A flag was given that makes sense only if the batch judges, such as `--strict`.
    pub expects_answers: bool,
}

impl Settings<'_> {
    pub fn id_column(&self) -> &str {
        self.id_key.unwrap_or(ID)
    }

    /// The key or pointer to a record's answer, if the records are where the answers are.
    pub fn key_in_record(&self) -> Option<&str> {
        (!self.only_poses && self.answers.is_none()).then_some(self.answer_column())
    }

    /// The record's key whose value is the answer itself, which a result does not repeat.
    pub fn key_of_answer_itself(&self) -> Option<&str> {
        self.key_in_record().map(|key| key.strip_prefix('/').unwrap_or(key))
    }

    pub fn answer_column(&self) -> &str {
        self.answer_key.unwrap_or(ANSWER)
    }
}
