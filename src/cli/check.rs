//! `--check`: one verdict a file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Exit;
use crate::check::{Judge, Report};
use crate::game::Game;
use crate::output::Output;
use crate::print::{note, report};
use crate::search::Budget;
use crate::text::{Escaped, counted};

pub struct Check<'a> {
    pub files: &'a [PathBuf],
    pub as_json: bool,
}

pub fn run(game: impl Game, check: &Check, budget: Budget, out: &mut Output) -> Result<Exit> {
    let Check { files, as_json } = *check;
    let stdins = files.iter().filter(|path| is_stdin(path)).count();
    ensure!(stdins <= 1, "--check can read standard input only once; give '-' once");
    let judge = Judge::new(game, budget);
    let mut worst = Exit::Solved;
    for path in files {
        let name = path.to_string_lossy();
        let prefix = if files.len() > 1 { format!("{}: ", Escaped(&name)) } else { String::new() };
        let report = match judge_file(&judge, path)
            .with_context(|| format!("cannot check '{}'", Escaped(&name)))
        {
            Ok(report) => report,
            Err(error) => {
                worst = worst.max(Exit::reporting(&error));
                continue;
            }
        };
        for text in &report.skipped {
            let (lines, first) = (counted(text.lines, "line"), &text.first);
            note(format_args!(
                "note: {prefix}skipped {lines} of other text at line {}: {}",
                first.line, first.what
            ));
        }
        if as_json {
            out.line(report::object(&name, &report, &judge))?;
        } else {
            out.line(prefix + &report::sentence(&report, &judge))?;
        }
        // Verdicts keep their place among the notes, and show while a slow file is read.
        out.flush()?;
        worst = worst.max(if report.passes() { Exit::Solved } else { Exit::Unsolved });
    }
    Ok(worst)
}

fn judge_file(judge: &Judge<impl Game>, path: &Path) -> Result<Report> {
    ensure!(
        !path.is_dir(),
        "it is a directory; name the files in it, as in {}",
        Escaped(&path.join("*").to_string_lossy())
    );
    let list: Box<dyn io::Read> =
        if is_stdin(path) { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) };
    judge.judge(list)
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
