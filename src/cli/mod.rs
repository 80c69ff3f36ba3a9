//! The command line: arguments in, an exit code out.

mod batch;
mod check;
mod exit;
mod hanoi;
mod help;
mod manual;
mod pitchers;
mod shared;
mod task;

use std::ffi::OsString;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

pub use exit::Exit;

use crate::output::{Output, WriteError};
use crate::terminal::Meter;

/// Solve, draw and check the Tower of Hanoi and water-pitcher puzzles
#[derive(Parser)]
#[command(version, before_help = help::EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    puzzle: Option<Puzzle>,

    /// Print completions for bash, zsh, fish or powershell
    #[arg(long, value_name = "SHELL", hide_possible_values = true)]
    completions: Option<Shell>,

    /// Print the manual page
    #[arg(long, conflicts_with = "completions")]
    man: bool,
}

#[derive(Subcommand)]
enum Puzzle {
    /// Move a tower of disks from one peg to another
    Hanoi(hanoi::Args),
    /// Measure an amount of water with unmarked pitchers
    Pitchers(pitchers::Args),
}

pub fn run(args: impl Iterator<Item = OsString>) -> Result<Exit> {
    let cli = match Cli::try_parse_from(with_negatives_attached(args)) {
        Ok(cli) => cli,
        Err(mistake) if mistake.use_stderr() => {
            let _ = with_list_tip(mistake).print();
            return Ok(Exit::Mistake);
        }
        Err(help) => {
            return Ok(help.print().map(|()| Exit::Solved).map_err(WriteError::from)?);
        }
    };
    let meter = Meter::default();
    let mut out = Output::stdout(move |written| meter.writing(written))?;
    let exit = match (cli.puzzle, cli.completions) {
        (Some(Puzzle::Hanoi(args)), _) => hanoi::run(&args, &mut out),
        (Some(Puzzle::Pitchers(args)), _) => pitchers::run(&args, &mut out),
        (None, Some(shell)) => {
            // Into the buffer, because clap_complete panics if a write fails.
            manual::write_completions(Cli::command(), shell, out.buffer());
            Ok(Exit::Solved)
        }
        (None, None) if cli.man => {
            manual::write_page(Cli::command(), out.buffer())?;
            Ok(Exit::Solved)
        }
        (None, None) => anyhow::bail!("name a puzzle: 'puzzles hanoi' or 'puzzles pitchers'"),
    }?;
    exit.unless_failed(out.flush())
}

/// A stray number is most likely the rest of a list, as in `--caps 3 5`.
fn with_list_tip(mut mistake: clap::Error) -> clap::Error {
    if mistake.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(stray)) = mistake.get(ContextKind::InvalidArg)
        && stray.starts_with(|c: char| c.is_ascii_digit())
    {
        let tip = "a list follows its flag, with commas and no spaces, as in 'pitchers --caps 3,5'";
        mistake.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    mistake
}

/// Turns `--caps -3,5` into `--caps=-3,5`, so that the error is about a negative amount and not
/// about a flag `-3`.
fn with_negatives_attached(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut attached: Vec<OsString> = Vec::new();
    for arg in args {
        let is_negative = matches!(arg.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        let takes_value = |flag: &OsString| {
            let name = flag.as_encoded_bytes().strip_prefix(b"--");
            name.is_some_and(|name| !name.is_empty() && !name.contains(&b'='))
        };
        match attached.last_mut() {
            Some(flag) if is_negative && takes_value(flag) => flag.extend(["=".into(), arg]),
            _ => attached.push(arg),
        }
    }
    attached
}
