//! The arguments of `puzzles pitchers`.

use anyhow::{Result, ensure};

use crate::cli::help;
use crate::cli::shared::Shared;
use crate::cli::task::Task;
use crate::notation::{Template, least_name};
use crate::pitchers::Method;
use crate::print::Format;
use crate::setup::{Given, values};

#[derive(clap::Args)]
#[command(
    before_long_help = help::PITCHERS_EXAMPLES,
    help_template = help::LAYOUT,
    after_help = "See --help for examples, -q, --least, --avoid, --names, --trace and the rest.",
    after_long_help = help::EXIT_CODES,
    disable_help_flag = true
)]
pub struct Args {
    /// The capacities, such as 3,5 or 1.5,4
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE, required_unless_present = "batch")]
    caps: Option<String>,

    /// The amount to measure
    #[arg(long, value_name = "X", help_heading = help::PUZZLE)]
    goal: Option<String>,

    /// Where: one, some, all, or names such as a,c
    ///
    /// In any one pitcher, in any combination, as the total, or in these.
    /// [default: one if the goal fits in a pitcher, otherwise some]
    #[arg(long = "in", value_name = "WHERE", help_heading = help::PUZZLE, verbatim_doc_comment)]
    #[arg(value_parser = help::Suggest(vec!["one", "some", "all"]), hide_possible_values = true)]
    holder: Option<String>,

    /// In place of --goal, the contents to reach: 4,4,_
    ///
    /// _ stands for any amount.
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE)]
    to: Option<String>,

    /// The contents at the start [default: empty]
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE)]
    from: Option<String>,

    /// No tap or drain; by default the largest starts full
    #[arg(long, help_heading = help::PUZZLE)]
    closed: bool,

    /// Contents that may never occur after a move: 0,5
    ///
    /// _ stands for any amount. It may be given more than once.
    #[arg(long, value_name = "LIST", help_heading = help::PUZZLE, hide_short_help = true)]
    avoid: Vec<String>,

    /// The least water: poured (by all moves) or tap (drawn from it)
    ///
    /// Of such solutions, the one with the fewest moves. [default: moves]
    #[arg(long, value_name = "WHAT", help_heading = help::PUZZLE, hide_short_help = true)]
    #[arg(value_parser = help::Suggest(values::choices(least_name)), hide_possible_values = true)]
    least: Option<String>,

    #[command(flatten)]
    pub shared: Shared,

    /// Each amount that can be measured, and its moves
    #[arg(long, help_heading = help::INSTEAD)]
    amounts: bool,

    /// Only the verdict
    #[arg(short, long, help_heading = help::INSTEAD, hide_short_help = true)]
    quiet: bool,

    /// Arithmetic needs a tap and a drain, and a goal in one pitcher
    #[arg(long, default_value = "auto", help_heading = help::SEARCH)]
    #[arg(hide_short_help = true, ignore_case = true)]
    method: MethodFlag,

    /// Follow the search on standard error
    #[arg(long, help_heading = help::SEARCH, hide_short_help = true)]
    pub trace: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodFlag {
    Auto,
    Search,
    Arithmetic,
}

/// The tasks that only pitchers have.
pub enum Own {
    Amounts,
    Quiet,
}

impl Args {
    pub fn task(&self) -> Result<Task<'_, Own>> {
        let own = [
            self.amounts.then_some(("--amounts", &[Format::Json][..], Own::Amounts)),
            self.quiet.then_some(("-q", &[Format::Json][..], Own::Quiet)),
        ];
        let task = self.shared.task(own.into_iter().flatten(), Format::Steps, Template::AMOUNT)?;
        for (flag, value) in [("--goal", &self.goal), ("--to", &self.to)] {
            ensure!(
                !self.amounts || value.is_none(),
                "{flag} and --amounts each say what to reach; choose one"
            );
        }
        if self.trace {
            task.ensure_traceable()?;
            ensure!(
                self.least.is_none(),
                "--trace follows breadth-first search, and --least makes none; drop one"
            );
        }
        if matches!(task, Task::Check(_) | Task::Play) {
            self.given().ensure_checkable()?;
        }
        Ok(task)
    }

    pub fn given(&self) -> Given {
        let mut given = Given::default();
        given.add_flags([
            ("caps", &self.caps),
            ("goal", &self.goal),
            ("in", &self.holder),
            ("to", &self.to),
            ("from", &self.from),
            ("closed", &self.closed.then(|| "true".into())),
            ("least", &self.least),
            ("names", &self.shared.names),
        ]);
        for pattern in &self.avoid {
            given.add("avoid", "--avoid", pattern);
        }
        given
    }

    pub fn method(&self) -> Result<Method> {
        let method = match self.method {
            MethodFlag::Auto => Method::Auto,
            MethodFlag::Search => Method::Search,
            MethodFlag::Arithmetic => Method::Arithmetic,
        };
        ensure!(
            !self.trace || method != Method::Arithmetic,
            "--trace follows a search, and --method arithmetic makes none; drop one"
        );
        Ok(method)
    }
}
