//! The arguments of `puzzles hanoi`.

use anyhow::{Result, bail, ensure};
use num_bigint::BigUint;

use crate::cli::help;
use crate::cli::shared::Shared;
use crate::cli::task::Task;
use crate::notation::{Template, rules_name};
use crate::print::Format;
use crate::setup::{Given, values};
use crate::text::listed;

#[derive(clap::Args)]
#[command(
    before_long_help = help::HANOI_EXAMPLES,
    help_template = help::LAYOUT,
    after_help = "See --help for examples, --take, --names, --trace, --strict and the rest.",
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

    #[arg(long, help_heading = help::PUZZLE, hide_possible_values = true)]
    #[arg(help = listed(values::choices(rules_name), "or"), long_help = help::rules())]
    #[arg(value_parser = help::Suggest(values::choices(rules_name)))]
    rules: Option<String>,

    #[command(flatten)]
    pub shared: Shared,

    /// Leave out the first K moves, without making them
    #[arg(long, value_name = "K", help_heading = help::PRINT)]
    skip: Option<String>,

    /// Stop after N moves
    #[arg(long, value_name = "N", help_heading = help::PRINT, hide_short_help = true)]
    take: Option<String>,

    /// Only the position after K moves
    #[arg(long, value_name = "K", help_heading = help::INSTEAD)]
    at: Option<String>,

    /// Show the recursion's calls on standard error
    #[arg(long, help_heading = help::PRINT, hide_short_help = true)]
    pub trace: bool,
}

/// The task of `--at`.
pub struct At(pub BigUint);

impl Args {
    pub fn task(&self) -> Result<Task<'_, At>> {
        let at = values::maybe("--at", &self.at, values::whole)?;
        let at = at.map(|moves| ("--at", &[Format::Picture, Format::Json][..], At(moves)));
        let task = self.shared.task(at, Format::Moves, Template::DISK)?;
        if self.trace {
            task.ensure_traceable()?;
            let is_animated = matches!(task, Task::Animate(_));
            ensure!(!is_animated, "--trace and --animate would draw over each other; drop one");
        }
        Ok(task)
    }

    /// How many moves to skip, and how many to take.
    pub fn window(&self, task: &Task<At>) -> Result<(Option<BigUint>, Option<BigUint>)> {
        let skip = values::maybe("--skip", &self.skip, values::whole)?;
        let take = values::maybe("--take", &self.take, values::whole)?;
        let given = skip.as_ref().map(|_| "--skip").or(take.as_ref().map(|_| "--take"));
        if let (Some(flag), Some(other)) = (given, task.without_solution()) {
            bail!("{other} deals in whole lists; drop {flag}");
        }
        match (task, given) {
            (Task::Own(_), Some(flag)) => {
                bail!("--at shows one position, not a window; drop {flag}")
            }
            (Task::Own(At(moves)), None) => Ok((None, Some(moves.clone()))),
            _ => Ok((skip, take)),
        }
    }

    pub fn given(&self) -> Given {
        let mut given = Given::default();
        for (key, label, text) in [("disks", "DISKS", &self.disks), ("pegs", "PEGS", &self.pegs)] {
            if let Some(text) = text {
                given.add(key, label, text);
            }
        }
        given.add_flags([
            ("pegs", &self.pegs_flag),
            ("from", &self.from),
            ("to", &self.to),
            ("rules", &self.rules),
            ("names", &self.shared.names),
        ]);
        given
    }
}
