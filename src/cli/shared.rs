//! The flags that both subcommands have.

use std::path::PathBuf;

use anyhow::Result;

use super::help;
use crate::print::Format;
use crate::search::{Budget, Progress};
use crate::setup::values;

/// What the process holds before any search: its code, stack and buffers.
const OWN_MEMORY: usize = 5 << 20;

/// A cap too small for the process itself still allows a classroom puzzle.
const LEAST_SEARCH_MEMORY: usize = 256 << 10;

#[derive(clap::Args)]
pub struct Shared {
    #[arg(long, help_heading = help::PRINT, ignore_case = true, hide_possible_values = true)]
    #[arg(help = help::formats())]
    pub format: Option<Format>,

    #[arg(long, value_name = "TEXT", help_heading = help::PRINT, allow_hyphen_values = true)]
    #[arg(help = help::TEMPLATE_FLAG)]
    #[arg(long_help = [help::TEMPLATE_FLAG, help::TEMPLATE_FIELDS].join("\n\n"))]
    pub template: Option<String>,

    /// Other names than a,b,c, for output and input alike
    #[arg(long, value_name = "A,B,C", help_heading = help::PRINT, hide_short_help = true)]
    pub names: Option<String>,

    /// Play the moves in the terminal, --delay MS apart
    #[arg(long, help_heading = help::PRINT)]
    pub animate: bool,

    /// Milliseconds between frames of --animate [default: 500]
    #[arg(long, value_name = "MS", help_heading = help::PRINT, hide_short_help = true)]
    pub delay: Option<String>,

    /// Only the number of moves
    #[arg(long, help_heading = help::INSTEAD)]
    pub count: bool,

    /// Judge move lists; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = help::INSTEAD)]
    pub check: Vec<PathBuf>,

    /// Solve or judge a puzzle for each line of JSON
    ///
    /// Its keys are the puzzle's flags, as in {"disks":3,"to":"b"} or
    /// {"caps":[3,5],"goal":4}. Flags given here are the defaults.
    /// A line with an "answer" is judged, and any other is solved.
    #[arg(long, value_name = "FILE", help_heading = help::INSTEAD, verbatim_doc_comment)]
    pub batch: Option<PathBuf>,

    /// Try it yourself
    #[arg(long, help_heading = help::INSTEAD)]
    pub play: bool,

    /// With --check or --batch, fail a list that has a warning
    #[arg(long, help_heading = help::INSTEAD, hide_short_help = true)]
    pub strict: bool,

    /// The most memory that a search may take
    #[arg(long, value_name = "SIZE", default_value = "2G", help_heading = help::SEARCH)]
    #[arg(hide_short_help = true)]
    max_memory: String,

    /// Print this help; -h gives a summary
    #[arg(short, long, action = clap::ArgAction::Help, help_heading = help::INSTEAD)]
    #[arg(hide_short_help = true, display_order = 99)]
    help: Option<bool>,
}

impl Shared {
    pub fn budget<'a>(&self, watch: &'a dyn Fn(Option<Progress>)) -> Result<Budget<'a>> {
        let cap = values::of("--max-memory", &self.max_memory, values::size)?;
        let memory = cap.saturating_sub(OWN_MEMORY).max(cap.min(LEAST_SEARCH_MEMORY));
        Ok(Budget { memory, states: u64::MAX, watch })
    }
}
