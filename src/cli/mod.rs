//! The command line: arguments in, an exit code out.

mod amounts;
mod check;
mod exit;
mod hanoi;
mod pitchers;
mod position;
mod shared;
mod values;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

pub use exit::Exit;

use crate::print::{Output, WriteError};

const EXAMPLES: &str = "\
Examples:
  puzzles hanoi 3                         the moves for three disks
  puzzles hanoi 4 --animate               watch them
  puzzles pitchers --caps 3,5 --goal 4    measure 4 with a 3 and a 5
  puzzles hanoi 3 --check answer.txt      judge someone's moves";

/// With no summary line, so that `-h` fits a screen of 24 rows.
const HELP_TEMPLATE: &str = "{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

const EXIT_CODES: &str = "\
Exit codes:
  0  solved
  1  impossible, or the checked list does not solve it
  2  bad arguments, or a file could not be read or written
  3  past a limit, so no answer either way";

/// Solve, draw and check the Tower of Hanoi and water-pitcher puzzles
#[derive(Parser)]
#[command(version, before_help = EXAMPLES, arg_required_else_help = true, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    puzzle: Option<Puzzle>,

    /// Print a completion script for this shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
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
        Err(message) if message.use_stderr() => {
            let _ = message.print();
            return Ok(Exit::Mistake);
        }
        Err(help) => {
            return Ok(help.print().map(|()| Exit::Solved).map_err(WriteError::from)?);
        }
    };
    let mut out = Output::stdout()?;
    let exit = match (cli.puzzle, cli.completions) {
        (Some(Puzzle::Hanoi(args)), _) => hanoi::run(&args, &mut out),
        (Some(Puzzle::Pitchers(args)), _) => pitchers::run(&args, &mut out),
        (None, Some(shell)) => {
            // Into the buffer, because clap_complete panics if a write fails.
            clap_complete::generate(shell, &mut Cli::command(), "puzzles", out.buffer());
            Ok(Exit::Solved)
        }
        (None, None) => anyhow::bail!("name a puzzle: 'puzzles hanoi' or 'puzzles pitchers'"),
    }?;
    out.flush()?;
    Ok(exit)
}

/// Turns `--caps -3,5` into `--caps=-3,5`, so that the error is about a negative amount and not
/// about a flag `-3`.
fn with_negatives_attached(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut attached: Vec<OsString> = Vec::new();
    for arg in args {
        let is_negative = matches!(arg.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        let takes_value = |flag: &OsString| matches!(flag.as_encoded_bytes(), [b'-', b'-', name @ ..] if !name.is_empty() && !name.contains(&b'='));
        match attached.last_mut() {
            Some(flag) if is_negative && takes_value(flag) => flag.extend(["=".into(), arg]),
            _ => attached.push(arg),
        }
    }
    attached
}
