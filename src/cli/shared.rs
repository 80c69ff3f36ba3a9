//! The flags that both subcommands have, and the one thing that a run is asked to do.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

use super::{help, values};
use crate::names::Names;
use crate::print::{Format, Template, animate};
use crate::search::{Budget, Progress};
use crate::text::{counted, listed};

/// What the process holds before any search: its code, stack and buffers.
const OWN_MEMORY: usize = 5 << 20;

/// A cap too small for the process itself still allows a classroom puzzle.
const LEAST_SEARCH_MEMORY: usize = 256 << 10;

#[derive(clap::Args)]
pub struct Shared {
    /// moves, steps, words, json or picture
    #[arg(long, help_heading = help::PRINT, ignore_case = true, hide_possible_values = true)]
    pub format: Option<Format>,

    #[arg(long, value_name = "TEXT", help_heading = help::PRINT, allow_hyphen_values = true)]
    #[arg(help = help::TEMPLATE_FLAG)]
    #[arg(long_help = [help::TEMPLATE_FLAG, help::TEMPLATE_FIELDS].join("\n\n"))]
    template: Option<String>,

    /// Other names than a,b,c, for output and input alike
    #[arg(long, value_name = "A,B,C", help_heading = help::PRINT)]
    names: Option<String>,

    /// Play the moves in the terminal, --delay MS apart
    #[arg(long, help_heading = help::PRINT)]
    animate: bool,

    /// Milliseconds between frames of --animate [default: 500]
    #[arg(long, value_name = "MS", help_heading = help::PRINT, hide_short_help = true)]
    delay: Option<String>,

    /// Only the number of moves
    #[arg(long, help_heading = help::INSTEAD)]
    count: bool,

    /// Judge move lists; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = help::INSTEAD)]
    check: Vec<PathBuf>,

    /// The most memory that a search may take
    #[arg(long, value_name = "SIZE", default_value = "2G", help_heading = help::SEARCH)]
    #[arg(hide_short_help = true)]
    max_memory: String,

    /// Print this help; -h gives a summary
    #[arg(short, long, action = clap::ArgAction::Help, help_heading = help::INSTEAD)]
    #[arg(hide_short_help = true, display_order = 99)]
    help: Option<bool>,
}

/// What a run does. `Own` is for the flags that only one subcommand has.
pub enum Task<'a, Own> {
    List(Format),
    Template(Template),
    Animate(Duration),
    Count,
    Check { files: &'a [PathBuf], as_json: bool },
    Own(Own),
}

/// A flag that was given, the formats it goes with, and the task it asks for.
pub type Request<T> = (&'static str, &'static [Format], T);

impl Shared {
    /// The one task that the flags ask for. `load` is the puzzle's own template field.
    pub fn task<Own>(
        &self,
        own: impl IntoIterator<Item = Request<Own>>,
        usual: Format,
        load: &str,
    ) -> Result<Task<'_, Own>> {
        let template = self
            .template
            .as_deref()
            .map(|text| values::of("--template", text, |_| Ok(Template::parse(text, load)?)));
        let delay = values::maybe("--delay", &self.delay, values::whole)?;
        ensure!(
            self.animate || delay.is_none(),
            "--delay sets the pace of --animate; add --animate, or drop --delay"
        );
        let delay =
            Duration::from_millis(delay.map_or(500, |ms| ms.try_into().unwrap_or(u64::MAX)));
        let check = Task::Check { files: &self.check, as_json: self.format == Some(Format::Json) };

        let shared: [Option<Request<_>>; 4] = [
            template.transpose()?.map(|template| ("--template", &[][..], Task::Template(template))),
            self.animate.then_some(("--animate", &[], Task::Animate(delay))),
            self.count.then_some(("--count", &[], Task::Count)),
            (!self.check.is_empty()).then_some(("--check", &[Format::Json], check)),
        ];
        let own = own.into_iter().map(|(flag, formats, own)| (flag, formats, Task::Own(own)));
        let mut requests = shared.into_iter().flatten().chain(own);
        let Some((flag, formats, task)) = requests.next() else {
            return Ok(Task::List(self.format.unwrap_or(usual)));
        };
        if let Some((other, ..)) = requests.next() {
            bail!("{flag} and {other} ask for different things; choose one");
        }
        if let Some(format) = self.format.filter(|format| !formats.contains(format)) {
            let or_use = match formats {
                [] => String::new(),
                _ => format!(", or use {}", listed(formats.iter().map(name_of), "or")),
            };
            bail!("{flag} does not go with --format {}; drop --format{or_use}", name_of(&format));
        }
        if self.animate {
            animate::require_terminal()?;
        }
        Ok(task)
    }

    pub fn names(&self, count: usize, noun: &str) -> Result<Names> {
        let chosen = values::maybe("--names", &self.names, |text| {
            let words = values::list(text)?;
            let (given, needed) = (counted(words.len(), "name"), counted(count, noun));
            ensure!(words.len() == count, "{given} for {needed}; give one name for each");
            Ok(Names::chosen(words)?)
        })?;
        Ok(chosen.unwrap_or_else(|| Names::letters(count)))
    }

    pub fn budget<'a>(&self, watch: &'a dyn Fn(Option<Progress>)) -> Result<Budget<'a>> {
        let cap = values::of("--max-memory", &self.max_memory, values::size)?;
        let memory = cap.saturating_sub(OWN_MEMORY).max(cap.min(LEAST_SEARCH_MEMORY));
        Ok(Budget { memory, states: u64::MAX, watch })
    }
}

fn name_of(format: &Format) -> String {
    format.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
