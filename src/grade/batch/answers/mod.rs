//! Where a batch finds the answers to each record.
//!
//! | | |
//! |---|---|
//! | [`in_record`] | Under a key |
//! | [`reply`] | There, perhaps as a chat API's [`content`], in [`layers`] with an [`ending`] |
//! | [`misplaced`] | Under a key that nobody has named, which is an error |
//! | [`inbox`] | In [`files`] that fit a [`pattern`], or a table's [`rows`] |
//! | [`labels`] | There, by the [`id`] that each has |

mod content;
mod ending;
mod files;
mod id;
mod in_record;
mod inbox;
mod labels;
mod layers;
mod misplaced;
mod pattern;
mod reply;
mod rows;

use std::iter::once;

use anyhow::{Result, anyhow, ensure};

use self::inbox::Inbox;
use self::labels::{Label, Labels};
use super::table::file::is_table;
use super::{Records, Settings};
use crate::grade::answer::Answer;
use crate::setup::{Description, ID, Record};

pub enum Answers<'a> {
    /// `--question`: nothing is judged.
    Unwanted,
    InRecords(&'a Settings<'a>),
    /// `--answers`
    HandedIn(Inbox),
}

/// What tells whose an answer is, if it was handed in.
#[derive(Default)]
pub struct Origin {
    pub file: Option<String>,
    /// The other cells of its row.
    pub cells: Vec<String>,
}

/// What one result is to be about. With no answer, it is about the puzzle alone.
pub type Found<'a> = (Origin, Result<Option<Answer<'a>>>);

impl<'s> Answers<'s> {
    pub fn open(settings: &'s Settings, records: &mut Records<impl Description>) -> Result<Self> {
        match settings.answers {
            _ if settings.only_poses => Ok(Self::Unwanted),
            Some(path) if is_table(path) => {
                Ok(Self::HandedIn(rows::inbox(path, settings, records)?))
            }
            Some(path) => {
                let inbox = files::inbox(path)?;
                ensure!(
                    settings.answer_key.is_none(),
                    "--answer-key and --answers each say where the answers are; choose one"
                );
                Ok(Self::HandedIn(inbox))
            }
            None => {
                if settings.answer_key.is_none() && !settings.only_counts {
                    misplaced::ensure_none_in_table(records)?;
                }
                Ok(Self::InRecords(settings))
            }
        }
    }

    /// The headings of [`Origin::cells`].
    pub fn other_headings(&self) -> Vec<String> {
        match self {
            Self::HandedIn(inbox) => inbox.entries.other_headings(),
            _ => Vec::new(),
        }
    }

    pub fn are_files(&self) -> bool {
        matches!(self, Self::HandedIn(inbox) if inbox.entries.are_files())
    }

    /// One thing or more for each record. They come one at a time, since there may be very many.
    pub fn find<'a>(
        &'a mut self,
        record: &Record<'a>,
        records: &mut Records<impl Description>,
    ) -> Result<Box<dyn Iterator<Item = Found<'a>> + 'a>> {
        let only = |answer| Box::new(once((Origin::default(), answer)));
        let inbox = match self {
            Self::Unwanted => return Ok(only(Ok(None))),
            Self::InRecords(settings) => return Ok(only(in_record::answer(record, settings))),
            Self::HandedIn(inbox) => inbox,
        };
        let Some(id) = record.id().filter(|id| !id.is_empty()) else {
            return Ok(only(Err(anyhow!("the record has no {ID}; give it that of its answer"))));
        };
        if inbox.is_open_to_claims(&id) {
            inbox.settle(&record_ids(Some(&id), records)?);
        }
        Ok(match inbox.take(&id) {
            Ok(taken) => Box::new(taken.into_iter().map(|entry| inbox.entries.open(entry))),
            Err(error) => only(Err(error)),
        })
    }

    pub fn note_unused(&mut self) {
        if let Self::HandedIn(inbox) = self {
            inbox.note_unused();
        }
    }
}

/// The id of the `current` record, if there is one, and those of the records still to come. None
/// has an index, so that an id that is repeated is there once.
fn record_ids(current: Option<&str>, records: &mut Records<impl Description>) -> Result<Labels> {
    let mut labels = Vec::from_iter(current.map(|id| Label::new(id, 0)));
    records.look_ahead(|line| {
        if let Some(id) = line.record().ok().and_then(|record| record.id()) {
            labels.push(Label::new(&id, 0));
        }
        Ok(())
    })?;
    Ok(Labels::new(labels))
}
