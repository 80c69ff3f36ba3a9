//! The command line: arguments in, an exit code out. [`task`] has all that a run can do.

mod check;
mod clash;
mod generate;
mod graph;
mod hanoi;
mod help;
mod mistake;
mod page;
mod pitchers;
mod question;
mod shared;
mod task;
mod tips;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use self::help::manual;
use crate::exit::Exit;
use crate::output::{Output, WriteError};
use crate::terminal::ProgressLine;

const EXAMPLES: &str = "\
Examples:
  puzzles hanoi 3                         the moves for three disks
  puzzles hanoi 4 --animate               watch them
  puzzles hanoi 3 --play                  try it yourself
  puzzles pitchers --caps 3,5 --goal 4    measure 4 with a 3 and a 5
  puzzles hanoi 3 --check answer.txt      judge someone's moves
  puzzles hanoi 3..5 --generate 10        make puzzles to set";

/// Solve, draw and check the Tower of Hanoi and water-pitcher puzzles
#[derive(Parser)]
#[command(version, before_help = EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(after_long_help = help::list_of_topics())]
struct Cli {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,

    /// Print completions for bash, zsh, fish or powershell
    #[arg(long, value_name = "SHELL", hide_possible_values = true)]
    completions: Option<Shell>,

    /// Print the manual page
    #[arg(long, conflicts_with = "completions")]
    man: bool,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Move a tower of disks from one peg to another
    Hanoi(hanoi::Args),
    /// Measure an amount of water with unmarked pitchers
    Pitchers(pitchers::Args),
    /// Print a puzzle's help, or one of the topics that --help lists
    Help {
        /// hanoi, pitchers, or one of the topics that 'puzzles --help' lists
        #[arg(value_name = "TOPIC", value_parser = help::subjects(), hide_possible_values = true)]
        subject: Option<String>,
    },
}

pub fn run() -> Result<Exit> {
    let args = mistake::with_negatives_attached(std::env::args_os());
    let cli = match Cli::try_parse_from(&args) {
        Ok(cli) => cli,
        Err(error) => return mistake::report(error, &args),
    };
    let progress_line = ProgressLine::default();
    let mut out = Output::stdout(move |written| progress_line.writing(written))?;
    let exit = match (cli.subcommand, cli.completions) {
        (Some(Subcommand::Hanoi(args)), _) => task::run(&args, &mut out)?,
        (Some(Subcommand::Pitchers(args)), _) => task::run(&args, &mut out)?,
        (Some(Subcommand::Help { subject }), _) => {
            print_help(&subject.unwrap_or_default(), &mut out)?;
            Exit::Success
        }
        (None, Some(shell)) => {
            // The script goes into a buffer first, because clap_complete panics if a write fails.
            manual::write_completions(Cli::command(), shell, out.buffer());
            Exit::Success
        }
        (None, None) if cli.man => {
            out.line(manual::page(Cli::command()).trim_end())?;
            Exit::Success
        }
        (None, None) => bail!("name a puzzle: 'puzzles hanoi' or 'puzzles pitchers'"),
    };
    exit.unless_failed(out.flush())
}

/// Prints a topic, or a subcommand's `--help`, or with no `subject` the program's.
fn print_help(subject: &str, out: &mut Output) -> Result<(), WriteError> {
    if let Some(topic) = help::topic(subject) {
        return out.line(topic.text.trim_end());
    }
    let mut program = Cli::command();
    program.build();
    let mut command = program.find_subcommand(subject).unwrap_or(&program).clone();
    Ok(command.print_long_help()?)
}
