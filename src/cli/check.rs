//! `--check`: chooses how the answers are shown.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::grade::answer::is_stdin;
use crate::grade::check::Judge;
use crate::grade::files;
use crate::grade::show::{animation, frames, page};
use crate::output::Output;
use crate::print::Format;

pub fn run(
    judge: &Judge<impl Frame>,
    paths: &[PathBuf],
    format: Option<Format>,
    out: &mut Output,
) -> Result<Exit> {
    let stdins = paths.iter().filter(|path| is_stdin(path)).count();
    ensure!(stdins <= 1, "--check can read standard input only once; give '-' once");
    match format {
        Some(Format::Svg) => frames::run(judge, only(paths, "--format svg")?, out),
        Some(Format::Html) => page::of_files(judge, paths, out),
        _ => files::run(judge, paths, format, out),
    }
}

pub fn animate(
    judge: &Judge<impl Frame>,
    paths: &[PathBuf],
    delay: Duration,
    out: &mut Output,
) -> Result<Exit> {
    animation::run(judge, only(paths, "--animate")?, delay, out)
}

fn only<'a>(paths: &'a [PathBuf], flag: &str) -> Result<&'a Path> {
    let [path] = paths else {
        bail!("{flag} shows one answer; give --check one file, or use --format steps or html");
    };
    Ok(path)
}
