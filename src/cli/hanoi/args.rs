//! The arguments of `puzzles hanoi`, and the puzzle they describe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;

use super::position::{self, End};
use crate::cli::shared::{Shared, Task};
use crate::cli::{help, values};
use crate::hanoi::{MAX_DISKS, MAX_PEGS, Peg, Position, Puzzle, Rules};
use crate::names::Names;
use crate::print::hanoi::LOAD;
use crate::print::{Format, MAX_PICTURED_DISKS};
use crate::text::counted;

#[derive(clap::Args)]
#[command(
    before_long_help = help::HANOI_EXAMPLES,
    help_template = help::LAYOUT,
    after_help = "See --help for examples, --pegs, --delay and --max-memory.",
    after_long_help = help::EXIT_CODES,
    disable_help_flag = true,
    allow_negative_numbers = true
)]
pub struct Args {
    /// How many disks; read from standard input if not given
    #[arg(help_heading = help::PUZZLE, display_order = 0)]
    disks: Option<String>,

    /// How many pegs [default: 3]
    #[arg(help_heading = help::PUZZLE, display_order = 0)]
    pegs: Option<String>,

    /// The same as PEGS
    #[arg(long = "pegs", value_name = "K", help_heading = help::PUZZLE, hide_short_help = true)]
    pegs_flag: Option<String>,

    /// The start: a peg, or a position such as 3,2//1
    ///
    /// A position lists each peg from the bottom up, with / between pegs.
    /// Disk 1 is the smallest. [default: the first peg]
    #[arg(long, value_name = "WHERE", help_heading = help::PUZZLE, verbatim_doc_comment)]
    from: Option<String>,

    /// The target, likewise [default: the last peg]
    #[arg(long, value_name = "WHERE", help_heading = help::PUZZLE)]
    to: Option<String>,

    /// classic, adjacent (neighbours) or cyclic (one peg on)
    #[arg(long, default_value = "classic", help_heading = help::PUZZLE, ignore_case = true)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    rules: RulesFlag,

    #[command(flatten)]
    pub shared: Shared,

    /// Leave out the first K moves, without making them
    #[arg(long, value_name = "K", help_heading = help::PRINT)]
    skip: Option<String>,

    /// Stop after N moves
    #[arg(long, value_name = "N", help_heading = help::PRINT)]
    take: Option<String>,

    /// Only the position after K moves
    #[arg(long, value_name = "K", help_heading = help::INSTEAD)]
    at: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RulesFlag {
    Classic,
    Adjacent,
    Cyclic,
}

/// The task of `--at`.
pub struct At(pub BigUint);

impl Args {
    pub fn task(&self) -> Result<Task<'_, At>> {
        let at = values::maybe("--at", &self.at, values::whole)?;
        let at = at.map(|moves| ("--at", &[Format::Picture, Format::Json][..], At(moves)));
        self.shared.task(at, Format::Moves, LOAD)
    }

    /// How many moves to skip, and how many to take.
    pub fn window(&self, task: &Task<At>) -> Result<(Option<BigUint>, Option<BigUint>)> {
        let skip = values::maybe("--skip", &self.skip, values::whole)?;
        let take = values::maybe("--take", &self.take, values::whole)?;
        let given = skip.as_ref().map(|_| "--skip").or(take.as_ref().map(|_| "--take"));
        match (task, given) {
            (Task::Own(_), Some(flag)) => {
                bail!("--at shows one position, not a window; drop {flag}")
            }
            (Task::Check { .. }, Some(flag)) => bail!("--check judges whole lists; drop {flag}"),
            (Task::Own(At(moves)), None) => Ok((Some(moves.clone()), None)),
            _ => Ok((skip, take)),
        }
    }

    pub fn puzzle(&self, task: &Task<At>) -> Result<(Puzzle, Names)> {
        let from = values::maybe("--from", &self.from, End::parse)?;
        let to = values::maybe("--to", &self.to, End::parse)?;
        let implied = |measure: fn(&Position) -> usize| {
            [("--from", &from), ("--to", &to)]
                .map(|(flag, end)| (flag, end.as_ref().and_then(End::position).map(measure)))
        };
        let pegs = [
            ("PEGS", values::maybe("PEGS", &self.pegs, parse_pegs)?),
            ("--pegs", values::maybe("--pegs", &self.pegs_flag, parse_pegs)?),
        ];
        let pegs = agreed(pegs.into_iter().chain(implied(Position::pegs)), "peg")?.unwrap_or(3);
        let disks = [("DISKS", values::maybe("DISKS", &self.disks, parse_disks)?)];
        let disks = agreed(disks.into_iter().chain(implied(Position::disks)), "disk")?;

        // Every mistake in the arguments is reported before the user is asked for more.
        let names = self.shared.names(pegs, "peg")?;
        let peg_of = |flag, end: &Option<End>, usual: usize| match end {
            Some(End::Peg(name)) => values::of(flag, name, |name| position::peg(name, &names)),
            _ => Ok(Peg(usual as u8)),
        };
        let (first, last) = (peg_of("--from", &from, 0)?, peg_of("--to", &to, pegs - 1)?);
        let disks = match (disks, task) {
            (Some(disks), _) => disks,
            (None, Task::Check { .. }) => {
                bail!(
                    "--check needs the number of disks; put it first, as in \
                     'puzzles hanoi 3 --check FILE'"
                )
            }
            (None, _) => ask_for_disks()?,
        };
        if matches!(task, Task::Animate(_)) || self.shared.format == Some(Format::Picture) {
            values::within(disks, "disks in a picture; use --format steps", MAX_PICTURED_DISKS)
                .with_context(|| format!("cannot draw {disks} disks"))?;
        }

        let position = |end: Option<End>, peg: Peg| match end {
            Some(End::Position(position)) => position,
            _ => Position::tower(disks, peg, pegs),
        };
        let rules = match self.rules {
            RulesFlag::Classic => Rules::Classic,
            RulesFlag::Adjacent => Rules::Adjacent,
            RulesFlag::Cyclic => Rules::Cyclic,
        };
        Ok((Puzzle { start: position(from, first), target: position(to, last), rules }, names))
    }
}

fn parse_disks(text: &str) -> Result<usize> {
    values::count(text, "disks", MAX_DISKS)
}

fn parse_pegs(text: &str) -> Result<usize> {
    let pegs = values::count(text, "pegs", MAX_PEGS)?;
    ensure!(pegs >= 3, "the puzzle needs at least 3 pegs");
    Ok(pegs)
}

/// The count that all the arguments which give one agree on.
fn agreed<'a>(
    counts: impl Iterator<Item = (&'a str, Option<usize>)>,
    noun: &str,
) -> Result<Option<usize>> {
    let mut given = counts.filter_map(|(source, count)| Some((source, count?)));
    let Some((source, count)) = given.next() else {
        return Ok(None);
    };
    match given.find(|&(_, other)| other != count) {
        Some((other_source, other)) => {
            bail!(
                "{source} gives {}, but {other_source} gives {other}; make them agree",
                counted(count, noun)
            )
        }
        None => Ok(Some(count)),
    }
}

fn ask_for_disks() -> Result<usize> {
    let prompt =
        |text: &str| io::stdin().is_terminal().then(|| io::stderr().write_all(text.as_bytes()));
    prompt("Number of steps in Hanoi>> ");
    // Bounded, because standard input may be endless and have no line end.
    let mut line = Vec::new();
    io::stdin()
        .lock()
        .take(4096)
        .read_until(b'\n', &mut line)
        .context("cannot read DISKS from standard input")?;
    if !line.ends_with(b"\n") {
        // Ctrl-D leaves the cursor after the prompt.
        prompt("\n");
    }
    let line = String::from_utf8_lossy(&line);
    let line = line.trim_start_matches('\u{feff}').trim();
    ensure!(!line.is_empty(), "no number of disks was given; try 'puzzles hanoi 3'");
    values::of("DISKS", line, parse_disks)
}
