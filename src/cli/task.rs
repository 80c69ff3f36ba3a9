//! The one thing that a run is asked to do, and the flags that cannot go together.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::check::Check;
use super::help;
use super::shared::Shared;
use crate::notation::Template;
use crate::print::Format;
use crate::setup::values;
use crate::terminal;
use crate::text::listed;

/// What a run does. `Own` is for the flags that only one subcommand has.
pub enum Task<'a, Own> {
    List(Format),
    Template(Template),
    Animate(Duration),
    Count,
    Check(Check<'a>),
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
        let as_json = self.format == Some(Format::Json);
        let check = Task::Check(Check { files: &self.check, as_json });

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
                _ => format!(", or use {}", listed(formats.iter().map(help::format_name), "or")),
            };
            bail!(
                "{flag} does not go with --format {}; drop --format{or_use}",
                help::format_name(&format)
            );
        }
        ensure!(
            !self.animate || terminal::has_screen(),
            "--animate needs a terminal; use --format picture to print every frame instead"
        );
        Ok(task)
    }
}
