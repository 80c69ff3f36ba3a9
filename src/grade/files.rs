//! `--check`: judges each file and prints its verdict.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use crate::exit::Exit;
use crate::game::Game;
use crate::grade::answer::judge_file;
use crate::grade::check::{Judge, Report};
use crate::grade::print::judgement::Judgement;
use crate::grade::print::record::RecordResult;
use crate::grade::print::{csv, report};
use crate::grade::show::steps;
use crate::output::{Output, WriteError};
use crate::print::{Format, picture};
use crate::text::Escaped;

pub fn run(
    judge: &Judge<impl Game>,
    files: &[PathBuf],
    format: Option<Format>,
    out: &mut Output,
) -> Result<Exit> {
    let mut worst = Exit::Success;
    if format == Some(Format::Csv) {
        csv::header(&[], out)?;
    }
    for path in files {
        let name = path.to_string_lossy();
        let judged = match format {
            Some(Format::Steps) => steps::print(judge, path, out),
            _ => judge_file(judge, path, &mut |_| Ok(())),
        };
        let written = match judged {
            Ok(report) => {
                worst = worst.max(Exit::for_verdict(report.passes()));
                print(&report, judge, &name, files.len() > 1, format, out)
            }
            Err(error) if error.is::<WriteError>() => Err(error.downcast()?),
            Err(error) => {
                worst = worst.max(Exit::report(&error));
                if format != Some(Format::Csv) {
                    continue;
                }
                csv::row(&name, &RecordResult::failed(&error), &[], out)
            }
        };
        // Flushing keeps each verdict in order with the notes on standard error, and shows it
        // before the next file, which may be slow, is read.
        if let Err(error) = written.and_then(|()| out.flush()) {
            return worst.unless_failed(Err(error));
        }
    }
    Ok(worst)
}

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    judgement: Judgement,
}

fn print<G: Game>(
    report: &Report<G::State>,
    judge: &Judge<G>,
    name: &str,
    is_one_of_several: bool,
    format: Option<Format>,
    out: &mut Output,
) -> Result<(), WriteError> {
    let judgement = || Judgement::new(report, judge);
    match format {
        Some(Format::Json) => {
            return out.json_line(&JsonLine { file: name, judgement: judgement() });
        }
        Some(Format::Csv) => {
            return csv::row(name, &RecordResult::Judged(judgement().into()), &[], out);
        }
        Some(Format::Picture) => picture(&judge.game, &report.state, out)?,
        _ => {}
    }
    let prefix = if is_one_of_several { format!("{}: ", Escaped(name)) } else { String::new() };
    // The notes belong after the steps or the picture.
    out.flush()?;
    report::note_warnings(report, &prefix);
    // A blank line keeps the verdict from being read as the title of what comes next.
    let gap = if is_one_of_several && format.is_some() { "\n" } else { "" };
    out.line(prefix + &report::sentence(report, judge) + gap)
}
