//! `--batch` with `--format html`: a page of puzzles, or of sheets to hand back. Nothing is solved
//! or judged until all the records are read, so that a refusal is quick.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use super::Settings;
use super::answers::Answers;
use super::kind::Kind;
use super::owner::owner;
use super::records::Records;
use super::tally::Tally;
use crate::exit::Exit;
use crate::figure::TooLarge;
use crate::figure::frames::Frame;
use crate::grade::answer::Answer;
use crate::grade::check::{Judge, Options};
use crate::grade::print::judgement::Grade;
use crate::grade::show::page::{Page, ensure_few_answers};
use crate::grade::show::sheet::{Owner, Sheet};
use crate::output::{Output, WriteError};
use crate::print::page::{self, MAX_PUZZLES, Section};
use crate::search::Budget;
use crate::setup::{Description, Record};

/// What one part of the page is to be about.
struct Entry<'a, G: Frame> {
    /// Its record's number, and that record's id or else the number again.
    number: u64,
    label: String,
    owner: Owner,
    work: Result<(Rc<Judge<'a, G>>, Option<Answer<'static>>)>,
}

pub fn run<D: Description<Game: Frame>>(
    mut records: Records<D>,
    mut answers: Answers,
    options: &Options,
    settings: &Settings,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let (flags, headings, mut kind) =
        (records.flags, answers.other_headings(), Kind::new(settings));
    // Answers to the same puzzle share a judge, and so its solutions.
    let mut judges: HashMap<D, Rc<Judge<D::Game>>> = HashMap::new();
    let mut judge_for = |record: &Record| -> Result<Rc<Judge<D::Game>>> {
        let description = flags.with_record(record)?;
        if let Some(judge) = judges.get(&description) {
            return Ok(judge.clone());
        }
        let judge = Rc::new(Judge::new(description.game()?, options, budget));
        judges.insert(description, judge.clone());
        Ok(judge)
    };
    let mut entries = Vec::new();
    while entries.len() <= MAX_PUZZLES
        && let Some(line) = records.next()?
    {
        let number = line.number;
        let record = match line.record() {
            Ok(record) => record,
            Err(error) => {
                let (label, owner) = Default::default();
                entries.push(Entry { number, label, owner, work: Err(error) });
                continue;
            }
        };
        records.review(&record)?;
        for (origin, answer) in answers.find(&record, &mut records)?.take(MAX_PUZZLES + 1) {
            let work = judge_for(&record)
                .and_then(|judge| Ok((judge, kind.admit(answer)?.map(Answer::into_owned))));
            let owner = owner(&record, D::KEYS, &origin, &headings, settings);
            entries.push(Entry { number, label: line.label(&record), owner, work });
        }
    }
    ensure!(!entries.is_empty(), "the batch has no records; --generate makes some");
    if kind != Kind::Judging {
        return print_puzzles(entries, settings, budget, out);
    }
    ensure_few_answers(entries.len())?;
    flags.ensure_checkable(options.demands_best)?;
    let mut tally = Tally::default();
    let written = print_sheets(entries, &mut tally, out);
    tally.worst.unless_failed(written)?;
    tally.print(records.count, None);
    answers.note_unused();
    Ok(tally.worst)
}

/// The page is printed whole or not at all, so that nobody hands it out with a puzzle missing.
fn print_puzzles(
    entries: Vec<Entry<impl Frame>>,
    settings: &Settings,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    ensure!(entries.len() <= MAX_PUZZLES, TooLarge::Puzzles(MAX_PUZZLES));
    let (mut numbers, mut sections) = (Vec::new(), Vec::new());
    for Entry { number, label, work, .. } in entries {
        let section = work.and_then(|(judge, _)| Section::new(&label, judge.game.clone()));
        sections.push(section.with_context(|| format!("record {number}"))?);
        numbers.push(number);
    }
    let mut worst = Exit::Success;
    if !settings.only_poses {
        for (section, number) in sections.iter_mut().zip(numbers) {
            let is_solved = section.solve(budget).with_context(|| format!("record {number}"))?;
            worst = worst.max(Exit::for_verdict(is_solved));
        }
    }
    worst.unless_failed(page::print(&sections, out))
}

/// An answer that is missing gets an error, and the others still get their sheets.
fn print_sheets(
    entries: Vec<Entry<impl Frame>>,
    tally: &mut Tally,
    out: &mut Output,
) -> Result<(), WriteError> {
    let mut page = Page::default();
    for Entry { number, mut owner, work, .. } in entries {
        let mut whose = format!("record {number}");
        if owner.title.is_empty() {
            owner.title = format!("Record {number}");
        } else {
            whose += &format!(" ({})", owner.title);
        }
        let sheet = work.and_then(|(judge, answer)| {
            Sheet::new(&judge, owner, answer.expect("a batch that judges admits only answers"))
        });
        match sheet {
            Ok(sheet) => {
                tally
                    .add_judged(Grade::of(&sheet.report), Exit::for_verdict(sheet.report.passes()));
                page.add(&sheet, out)?;
            }
            Err(error) => tally.add_judged(Grade::Error, Exit::report(&error.context(whose))),
        }
    }
    page.end(out)?;
    // The page goes out first, in case the notes share its stream.
    out.flush()
}
