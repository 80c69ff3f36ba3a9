//! `--batch`: reads a puzzle from each record, and prints each result as soon as it is known.
//!
//! | | |
//! |---|---|
//! | [`records`] | Reads each [`mod@line`] of JSON, or row of a [`table`] |
//! | [`answers`] | Finds a record's answers |
//! | [`worker`] | Judges or solves, by the batch's [`kind`], with a [`cache`] of recent puzzles |
//! | [`printer`] | Prints the result, which the [`tally`] counts |
//! | [`page`] | For `--format html`, takes the place of those two. A sheet names its [`owner`] |

mod answers;
mod cache;
mod kind;
mod line;
mod owner;
mod page;
mod printer;
mod records;
mod settings;
mod table;
mod tally;
mod worker;

use anyhow::Result;

pub use settings::Settings;

use self::answers::{Answers, Origin};
use self::printer::Printer;
use self::records::Records;
use self::tally::Tally;
use self::worker::Worker;
use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::grade::check::Options;
use crate::grade::print::record::RecordResult;
use crate::output::{Output, WriteError};
use crate::print::Format;
use crate::search::Budget;
use crate::setup::{Description, Record};

pub fn run<D: Description<Game: Frame>>(
    flags: &D,
    options: &Options,
    settings: &Settings,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let mut records = Records::open(flags, settings)?;
    let mut answers = Answers::open(settings, &mut records)?;
    if settings.format == Some(Format::Html) {
        return page::run(records, answers, options, settings, budget, out);
    }
    let printer = Printer::start(settings, &records.columns, &answers, out)?;
    let watch = |progress| {
        printer.flush_during_search();
        (budget.watch)(progress);
    };
    let mut worker = Worker::new(flags, options, settings, Budget { watch: &watch, ..budget });
    let mut tally = Tally::default();
    if let Err(error) = work_through(&mut records, &mut answers, &mut worker, &printer, &mut tally)
    {
        return tally.worst.unless_failed(Err(error.downcast::<WriteError>()?));
    }
    // The results go out first, in case the notes share their stream.
    tally.worst.unless_failed(printer.finish())?;
    tally.print(records.count, worker.note);
    answers.note_unused();
    Ok(tally.worst)
}

fn work_through<D: Description>(
    records: &mut Records<D>,
    answers: &mut Answers,
    worker: &mut Worker<D>,
    printer: &Printer,
    tally: &mut Tally,
) -> Result<()> {
    while let Some(line) = records.next()? {
        let mut give = |record: &Record, origin: &Origin, result: Result<RecordResult>| {
            let result = result.unwrap_or_else(|error| RecordResult::failed(&error));
            tally.add(&result);
            printer.print(&line, record, origin, &result)
        };
        match line.record() {
            Ok(record) => {
                records.review(&record)?;
                for (origin, answer) in answers.find(&record, records)? {
                    give(&record, &origin, worker.work(&record, answer))?;
                }
            }
            Err(error) => give(&Record::default(), &Origin::default(), Err(error))?,
        }
        printer.end_record(records.count, records.has_one_ready())?;
    }
    Ok(())
}
