//! `--format html`: a worksheet, or an answer sheet. It is printed whole or not at all, so that
//! nobody hands out a page with a puzzle missing.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::shared::Shared;
use crate::exit::Exit;
use crate::figure::TooLarge;
use crate::figure::frames::Frame;
use crate::game::Purpose;
use crate::grade::batch::{Line, Records, misplaced};
use crate::output::Output;
use crate::print::page::{self, MAX_PUZZLES, Section};
use crate::search::Budget;
use crate::setup::{ANSWER, Description, Record};
use crate::solving::Conclusion;

pub fn of_one(game: impl Frame, shared: &Shared, budget: Budget, out: &mut Output) -> Result<Exit> {
    let mut section = Section::new("", game)?;
    let exit = if shared.question { Exit::Solved } else { solve(&mut section, budget)? };
    exit.unless_failed(page::print(&[section], out))
}

pub fn of_batch<D: Description<Game: Frame>>(
    flags: &D,
    file: &Path,
    shared: &Shared,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let settings = shared.batch_settings(file);
    let mut records = Records::open(flags, &settings)?;
    if !shared.question {
        misplaced::ensure_none_in_table(&mut records)?;
    }
    let (mut numbers, mut sections) = (Vec::new(), Vec::new());
    // Nothing is solved until all are read, so that a refusal is quick.
    while let Some(line) = records.next()? {
        if sections.len() == MAX_PUZZLES {
            bail!(TooLarge::Puzzles(MAX_PUZZLES));
        }
        let mut pose = |line: &Line| {
            let record = line.record()?;
            records.review(&record)?;
            ensure_unanswered(&record, shared)?;
            Section::new(&line.label(&record), flags.with_record(&record)?.game()?)
        };
        sections.push(pose(&line).with_context(|| format!("record {}", line.number))?);
        numbers.push(line.number);
    }
    ensure!(!sections.is_empty(), "the batch has no records; --generate makes some");
    let mut worst = Exit::Solved;
    if !shared.question {
        for (section, number) in sections.iter_mut().zip(numbers) {
            worst = worst.max(solve(section, budget).with_context(|| format!("record {number}"))?);
        }
    }
    worst.unless_failed(page::print(&sections, out))
}

/// Refuses a record that has an answer. The page would show this tool's solution, and a reader
/// could take that for the answer's verdict.
fn ensure_unanswered(record: &Record, shared: &Shared) -> Result<()> {
    if shared.question {
        return Ok(());
    }
    ensure!(
        !record.has(ANSWER),
        "it has an {ANSWER}, but --format html shows no verdicts; use --format csv to judge it"
    );
    misplaced::ensure_none_in(record)
}

fn solve(section: &mut Section<impl Frame>, budget: Budget) -> Result<Exit> {
    let conclusion = section.game.solve_from(&section.game.start(), Purpose::List, budget)?;
    section.add_solution(&conclusion)?;
    Ok(Exit::for_verdict(matches!(conclusion, Conclusion::Solved(_))))
}
