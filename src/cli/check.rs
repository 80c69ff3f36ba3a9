//! `--check`: one verdict a file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Exit;
use crate::check::{Judge, Options};
use crate::game::Game;
use crate::output::Output;
use crate::print::{note, report};
use crate::search::Budget;
use crate::terminal;
use crate::text::Escaped;

pub fn run(
    game: impl Game,
    files: &[PathBuf],
    options: &Options,
    as_json: bool,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    let stdins = files.iter().filter(|path| is_stdin(path)).count();
    ensure!(stdins <= 1, "--check can read standard input only once; give '-' once");
    let judge = Judge::new(game, budget);
    let mut worst = Exit::Solved;
    for path in files {
        let name = path.to_string_lossy();
        let is_typed = is_stdin(path) && io::stdin().is_terminal();
        let report = open(path).and_then(|mut list| judge.judge(&mut list, is_typed, options));
        let report = match report.with_context(|| format!("cannot check '{}'", Escaped(&name))) {
            Ok(report) => report,
            Err(error) => {
                worst = worst.max(Exit::report(&error));
                continue;
            }
        };
        worst = worst.max(Exit::for_verdict(report.passes()));

        let written = if as_json {
            let mut judgement = report::judgement(&report, &judge);
            judgement.file = Some(name.into());
            out.json_line(&judgement)
        } else {
            let prefix = if files.len() > 1 { format!("{}: ", Escaped(&name)) } else { "".into() };
            for (warning, item) in &report.warnings {
                note(format_args!("note: {prefix}{}", report::warning(*warning, item)));
            }
            out.line(prefix + &report::sentence(&report, &judge))
        };
        // Verdicts keep their place among the notes, and show while a slow file is read.
        if let Err(error) = written.and_then(|()| out.flush()) {
            return worst.unless_failed(Err(error));
        }
    }
    Ok(worst)
}

/// A file, or `-` for standard input.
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

/// `--play`, which ends as `--check` does.
pub fn play(game: impl Game, budget: Budget, out: &mut Output) -> Result<Exit> {
    let judge = Judge::new(game, budget);
    let report = terminal::play(&judge, out)?;
    out.line(report::sentence(&report, &judge))?;
    Ok(Exit::for_verdict(report.passes()))
}
