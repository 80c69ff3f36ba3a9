//! `--format html` for answers: a page that has a sheet for each.

use std::path::PathBuf;

use anyhow::Result;

use super::sheet::{Owner, Sheet};
use crate::exit::Exit;
use crate::figure::TooLarge;
use crate::figure::frames::Frame;
use crate::grade::answer::{Answer, is_stdin};
use crate::grade::check::Judge;
use crate::output::{Output, WriteError};
use crate::print::page::{self, MAX_PUZZLES};
use crate::text::Escaped;

/// Prints a page of sheets as they are made. If none is, there is no page.
#[derive(Default)]
pub struct Page {
    has_begun: bool,
}

impl Page {
    pub fn add(&mut self, sheet: &Sheet<impl Frame>, out: &mut Output) -> Result<(), WriteError> {
        if !self.has_begun {
            self.has_begun = true;
            page::begin("Marked answers", out)?;
        }
        sheet.print(out)
    }

    pub fn end(self, out: &mut Output) -> Result<(), WriteError> {
        if self.has_begun { page::end(out) } else { Ok(()) }
    }
}

pub fn ensure_few_answers(answers: usize) -> Result<(), TooLarge> {
    if answers > MAX_PUZZLES { Err(TooLarge::Answers(MAX_PUZZLES)) } else { Ok(()) }
}

pub fn of_files(judge: &Judge<impl Frame>, paths: &[PathBuf], out: &mut Output) -> Result<Exit> {
    ensure_few_answers(paths.len())?;
    let (mut page, mut worst) = (Page::default(), Exit::Success);
    for path in paths {
        let name = if is_stdin(path) { "Marked answer".into() } else { path.to_string_lossy() };
        let owner = Owner { title: Escaped(&name).to_string(), details: String::new() };
        match Sheet::new(judge, owner, Answer::File(path.clone())) {
            Ok(sheet) => {
                worst = worst.max(Exit::for_verdict(sheet.report.passes()));
                if let Err(error) = page.add(&sheet, out) {
                    return worst.unless_failed(Err(error));
                }
            }
            Err(error) => worst = worst.max(Exit::report(&error)),
        }
    }
    worst.unless_failed(page.end(out))
}
