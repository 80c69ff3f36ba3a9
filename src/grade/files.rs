//! `--check`: judges each file and prints its verdict.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::exit::Exit;
use crate::game::Game;
use crate::grade::check::{Judge, Options, Report};
use crate::grade::print::judgement::Judgement;
use crate::grade::print::record::RecordResult;
use crate::grade::print::{csv, report};
use crate::output::{Output, WriteError};
use crate::print::{Format, note, picture};
use crate::search::Budget;
use crate::text::{Escaped, quoted_path};

pub fn run(
    game: impl Game,
    files: &[PathBuf],
    options: &Options,
    format: Option<Format>,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let stdins = files.iter().filter(|path| is_stdin(path)).count();
    ensure!(stdins <= 1, "--check can read standard input only once; give '-' once");
    let judge = Judge::new(game, options, budget);
    let mut worst = Exit::Solved;
    if format == Some(Format::Csv) {
        csv::header(&[], out)?;
    }
    for path in files {
        let name = path.to_string_lossy();
        let written = match judge_file(&judge, path) {
            Ok(report) => {
                worst = worst.max(Exit::for_verdict(report.passes()));
                print(&report, &judge, &name, files.len() > 1, format, out)
            }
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

pub fn judge_file<G: Game>(judge: &Judge<G>, path: &Path) -> Result<Report<G::State>> {
    let is_typed = is_stdin(path) && io::stdin().is_terminal();
    let report = open(path).and_then(|mut list| judge.judge(&mut list, is_typed));
    report.with_context(|| format!("cannot check {}", quoted_path(path)))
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
    for (warning, item) in &report.warnings {
        note(format_args!("note: {prefix}{}", report::warning(*warning, item)));
    }
    // A blank line keeps the verdict from being read as the next picture's title.
    let gap = if is_one_of_several && format == Some(Format::Picture) { "\n" } else { "" };
    out.line(prefix + &report::sentence(report, judge) + gap)
}

/// Opens a file, or standard input if `path` is `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "it is a directory; name a file in it, or for --check several");
    Ok(Box::new(File::open(path)?))
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
