//! `--batch`: a different puzzle on each line, and one JSON object for each, as soon as it is known.

mod cache;
mod worker;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

pub use worker::Maker;

use self::worker::{Worker, failure};
use super::{Exit, check};
use crate::check::Terms;
use crate::game::Game;
use crate::output::Output;
use crate::print::{Object, note};
use crate::read::{Lines, ReadError};
use crate::search::Budget;
use crate::setup::record::{ANSWER, Record};
use crate::setup::values::PastLimit;
use crate::terminal::Meter;
use crate::text::{Escaped, counted};

const TOO_LONG: &str = "the limit for a record is 64 MiB; judge this list with --check";

pub struct Batch<'a> {
    pub file: &'a Path,
    /// Solutions are left out.
    pub only_counts: bool,
    pub terms: Terms,
}

pub fn run<G: Game>(
    batch: &Batch,
    maker: Maker<G>,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let name = Escaped(&batch.file.to_string_lossy()).to_string();
    let cannot_read = || format!("cannot read the batch '{name}'");
    let mut lines =
        check::open(batch.file).and_then(|file| Ok(Lines::new(file)?)).with_context(cannot_read)?;
    let mut worker = Worker::new(batch, maker, budget);
    let (mut worst, mut tally, mut records) = (Exit::Solved, BTreeMap::new(), 0u64);
    // On a terminal, the results themselves show the progress.
    let meter = (!io::stdout().is_terminal()).then(Meter::default);
    loop {
        let (number, record) = match lines.next_whole() {
            Ok(None) => break,
            Ok(Some((_, line))) if line.trim_ascii().is_empty() => continue,
            Ok(Some((_, line))) if records == 0 && opens_array(line) => bail!(
                "'{name}' is one JSON array, but --batch reads one object a line; convert it \
                 with: jq -c '.[]' {name}"
            ),
            Ok(Some((number, line))) => (number, Record::parse(line)),
            Err(ReadError::LineTooLong(number)) => {
                (number, Err(anyhow!(PastLimit(TOO_LONG.into()))))
            }
            Err(error) => return Err(error).with_context(cannot_read),
        };
        let copied = record.as_ref().map_or_else(|_| Object::default(), copied);
        let finding =
            record.and_then(|record| worker.work(&record)).unwrap_or_else(|error| failure(&error));
        worst = worst.max(finding.exit);
        *tally.entry(finding.verdict).or_insert(0u64) += 1;
        records += 1;

        let result = copied.and(Object::default().with("record", number).and(finding.object));
        if let Err(error) = out.line(result).and_then(|()| out.flush()) {
            return worst.unless_failed(Err(error));
        }
        if let Some(meter) = &meter {
            meter.show(|_| format!("{} done", counted(records, "record")));
        }
    }
    drop(meter);
    // A grader who has misnamed the key would see nothing but success.
    if worker.unanswered > 0 && (batch.terms.is_strict || batch.terms.template.is_some()) {
        let records = counted(worker.unanswered, "record");
        note(format_args!(
            "note: {records} had no \"{ANSWER}\" to judge, and got this tool's own solution"
        ));
    }
    note(summary(records, &tally));
    Ok(worst)
}

/// As in `note: 4 records: 1 illegal, 3 solved`.
fn summary(records: u64, tally: &BTreeMap<&str, u64>) -> String {
    let mut summary = format!("note: {}", counted(records, "record"));
    for (index, (verdict, count)) in tally.iter().enumerate() {
        summary += &format!("{} {count} {verdict}", if index == 0 { ":" } else { "," });
    }
    summary
}

fn opens_array(line: &[u8]) -> bool {
    let rest = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(rest, Some([] | [b'{' | b']', ..]))
}

fn copied(record: &Record) -> Object {
    let mut object = Object::default();
    for (key, value) in record.members.iter().filter(|(key, _)| key != ANSWER) {
        object = object.with_json(key, value);
    }
    object
}
