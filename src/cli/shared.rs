//! The flags that both subcommands have, apart from those that describe the puzzle. Where a flag's
//! help differs between the puzzles, each subcommand adds its own with [`with_details`].

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use num_bigint::BigUint;

use crate::generate::Lengths;
use crate::grade::batch;
use crate::notation::Template;
use crate::print::Format;
use crate::search::{Budget, Progress};
use crate::setup::values;
use crate::text::Quoted;

/// Headings in the help.
pub const SHOW: &str = "How to show the moves";
pub const INSTEAD: &str = "Instead of the moves";
const MAKING: &str = "Making puzzles";
const GRADING: &str = "Grading, with --check or --batch";

/// What the process holds before any search: its code, stack and buffers.
const OWN_MEMORY: usize = 5 << 20;

/// A search gets this much even if `--max-memory` is less than the process itself takes, so that a
/// classroom puzzle can still be solved.
const LEAST_SEARCH_MEMORY: usize = 256 << 10;

#[derive(clap::Args)]
pub struct Shared {
    /// moves, steps, words, json, picture, svg, dot, html, csv
    #[arg(long, help_heading = SHOW)]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub format: Option<Format>,

    /// Your own line for each move, such as '{from} {to}'
    #[arg(long, value_name = "TEXT", help_heading = SHOW, allow_hyphen_values = true)]
    pub template: Option<String>,

    /// Play the moves in the terminal, --delay MS apart
    ///
    /// Space pauses, the left and right arrows step, and q ends.
    #[arg(long, help_heading = SHOW)]
    pub animate: bool,

    /// Milliseconds between frames of --animate [default: 500]
    #[arg(long, value_name = "MS", help_heading = SHOW, hide_short_help = true)]
    #[arg(value_parser = values::whole)]
    pub delay: Option<BigUint>,

    /// Show the algorithm at work, on standard error
    #[arg(long, help_heading = SHOW, hide_short_help = true)]
    pub trace: bool,

    /// Only the number of moves
    #[arg(long, help_heading = INSTEAD)]
    pub count: bool,

    /// The puzzle in words, with nothing solved
    ///
    /// It may also be had as json, a picture, svg or html. In a batch, each
    /// record gets a question.
    #[arg(long, help_heading = INSTEAD, hide_short_help = true, verbatim_doc_comment)]
    pub question: bool,

    /// Judge move lists; - is standard input
    ///
    /// To see the moves as they were read, add --format steps, svg or html,
    /// or --animate. See 'puzzles help checking' and 'showing'.
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = INSTEAD)]
    #[arg(verbatim_doc_comment)]
    pub check: Vec<PathBuf>,

    /// Solve or judge each JSON line, or row of a table
    ///
    /// See 'puzzles help batches', and for tables the topic classes.
    #[arg(long, value_name = "FILE", help_heading = INSTEAD)]
    pub batch: Option<PathBuf>,

    /// Try it yourself
    ///
    /// Type moves, or hint (h), undo (u), restart, impossible, help or quit.
    /// solve ends the game unfinished, and shows the rest of a solution. On
    /// a terminal, the arrow keys edit the line and recall earlier ones, and
    /// Ctrl-L draws the screen again. It also works through a pipe.
    #[arg(long, help_heading = INSTEAD, verbatim_doc_comment)]
    pub play: bool,

    /// Fail a list that has a warning
    #[arg(long, help_heading = GRADING, hide_short_help = true)]
    pub strict: bool,

    /// Fail a solution that is longer than one this tool knows
    ///
    /// To know one, the tool searches up to --max-memory. If that ends first,
    /// the exit code is 3, or in a batch the record is an error.
    #[arg(long, help_heading = GRADING, hide_short_help = true, verbatim_doc_comment)]
    pub optimal: bool,

    /// Solve nothing that the verdict does not need
    ///
    /// The keys that would take a solver are null.
    #[arg(long, help_heading = GRADING, hide_short_help = true)]
    pub no_hints: bool,

    /// The key or column of each answer [default: answer]
    ///
    /// It may be a JSON pointer, such as /response/body/choices/0/message.
    /// See 'puzzles help batches'.
    #[arg(long, value_name = "KEY", help_heading = GRADING, hide_short_help = true)]
    #[arg(verbatim_doc_comment)]
    pub answer_key: Option<String>,

    /// A table's column of ids [default: id]
    #[arg(long, value_name = "KEY", help_heading = GRADING, hide_short_help = true)]
    pub id_key: Option<String>,

    /// A table, a folder or a pattern that has the answers for each id
    ///
    /// See 'puzzles help classes'.
    #[arg(long, value_name = "WHERE", value_hint = clap::ValueHint::AnyPath)]
    #[arg(help_heading = GRADING, hide_short_help = true)]
    pub answers: Option<PathBuf>,

    /// Print N different puzzles as batch records, each with its question
    ///
    /// See 'puzzles help generating'.
    #[arg(long, value_name = "N", value_parser = values::whole_u64)]
    #[arg(help_heading = MAKING, hide_short_help = true)]
    pub generate: Option<u64>,

    /// Their shortest solutions' length: K or LOW..HIGH [default: 1 or more]
    #[arg(long, value_name = "LENGTH")]
    #[arg(help_heading = MAKING, hide_short_help = true)]
    pub moves: Option<Lengths>,

    /// Another number gives other puzzles [default: 0]
    #[arg(long, value_name = "NUMBER", value_parser = values::whole_u64)]
    #[arg(help_heading = MAKING, hide_short_help = true)]
    pub seed: Option<u64>,

    /// The most memory that the process may use in a search
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = values::size)]
    #[arg(help_heading = "Other", hide_short_help = true)]
    max_memory: usize,

    /// Print this help; -h gives a summary
    #[arg(short, long, action = clap::ArgAction::Help)]
    #[arg(help_heading = "Other", hide_short_help = true)]
    help: Option<bool>,
}

/// Adds to the `--help` of `arg`, if one of the `details` has its name.
pub fn with_details(arg: clap::Arg, details: &[(&str, &str)]) -> clap::Arg {
    let Some((_, detail)) = details.iter().find(|(flag, _)| arg.get_long() == Some(flag)) else {
        return arg;
    };
    let so_far = arg.get_long_help().or(arg.get_help()).unwrap_or_default();
    // clap would turn `{n}` into a line break. A style code that does nothing keeps it whole.
    let help = format!("{so_far}\n\n{detail}").replace("{n}", "{\x1b[0mn}");
    arg.long_help(help)
}

/// The template that `flag` was given, if any. `field` is `disk` or `amount`.
pub fn template(flag: &str, text: &Option<String>, field: &str) -> Result<Option<Template>> {
    let Some(text) = text else {
        return Ok(None);
    };
    Ok(Some(Template::parse(text, field).with_context(|| format!("{flag} {}", Quoted(text)))?))
}

impl Shared {
    pub fn judges(&self) -> bool {
        !self.check.is_empty() || self.batch.is_some()
    }

    pub fn batch_settings<'a>(&'a self, file: &'a Path) -> batch::Settings<'a> {
        batch::Settings {
            file,
            format: self.format,
            answers: self.answers.as_deref(),
            answer_key: self.answer_key.as_deref(),
            id_key: self.id_key.as_deref(),
            only_poses: self.question,
            only_counts: self.count,
            expects_answers: self.strict
                || self.optimal
                || (self.is_page() && (self.no_hints || self.template.is_some())),
        }
    }

    pub fn delay(&self) -> Duration {
        Duration::from_millis(
            self.delay.as_ref().map_or(500, |ms| ms.try_into().unwrap_or(u64::MAX)),
        )
    }

    pub fn is_page(&self) -> bool {
        self.format == Some(Format::Html)
    }

    pub fn as_json(&self) -> bool {
        self.format == Some(Format::Json)
    }

    pub fn budget<'a>(&self, watch: &'a dyn Fn(Option<Progress>)) -> Budget<'a> {
        let least = self.max_memory.min(LEAST_SEARCH_MEMORY);
        let memory = self.max_memory.saturating_sub(OWN_MEMORY).max(least);
        Budget { memory, states: u64::MAX, watch }
    }
}
