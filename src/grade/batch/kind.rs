//! A batch either judges or solves, as its first good record does. One that did both would pass off
//! this tool's solution as a missing answer's score.

use anyhow::{Result, bail};

use super::Settings;
use crate::grade::answer::Answer;

const NO_ANSWER: &str = "the record has no 'answer', and this batch judges answers; add it, or say \
    where the answers are with --answer-key or --answers";
const AN_ANSWER: &str = "the record has an answer, but the batch's first record had none, so this \
    batch solves puzzles; add --answer-key answer to judge them all";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Undecided,
    Judging,
    Solving,
}

impl Kind {
    pub fn new(settings: &Settings) -> Self {
        if settings.expects_answers { Self::Judging } else { Self::Undecided }
    }

    /// Passes on a good record's `answer`, unless it belongs in a batch of the other kind. `answer`
    /// is an error if the record is meant to have one, but it cannot be had.
    pub fn admit<'a>(&mut self, answer: Result<Option<Answer<'a>>>) -> Result<Option<Answer<'a>>> {
        if *self == Self::Undecided {
            *self = if matches!(answer, Ok(None)) { Self::Solving } else { Self::Judging };
        }
        match (answer?, *self) {
            (Some(_), Self::Solving) => bail!(AN_ANSWER),
            (None, Self::Judging) => bail!(NO_ANSWER),
            (answer, _) => Ok(answer),
        }
    }
}
