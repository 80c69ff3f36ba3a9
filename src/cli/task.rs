//! The one thing that a run is asked to do, and the flags that cannot go together.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::batch::Batch;
use super::check::Check;
use super::help;
use super::shared::Shared;
use crate::check::Terms;
use crate::notation::{Field, Template};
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
    Batch(Batch<'a>),
    Play,
    Own(Own),
}

impl<Own> Task<'_, Own> {
    /// The flag, if the task is about other people's moves or other puzzles, so that there is no
    /// one solution to trace or to cut a window from.
    pub fn without_solution(&self) -> Option<&'static str> {
        match self {
            Self::Check(_) => Some("--check"),
            Self::Batch(_) => Some("--batch"),
            Self::Play => Some("--play"),
            Self::List(_) | Self::Template(_) | Self::Animate(_) | Self::Count | Self::Own(_) => {
                None
            }
        }
    }

    pub fn ensure_traceable(&self) -> Result<()> {
        match self.without_solution() {
            Some(flag) => bail!("--trace follows one solution, and {flag} prints none; drop one"),
            None => Ok(()),
        }
    }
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
        let delay = values::maybe("--delay", &self.delay, values::whole)?;
        ensure!(
            self.animate || delay.is_none(),
            "--delay sets the pace of --animate; add --animate, or drop --delay"
        );
        let delay =
            Duration::from_millis(delay.map_or(500, |ms| ms.try_into().unwrap_or(u64::MAX)));
        let judges = !self.check.is_empty() || self.batch.is_some();
        ensure!(
            judges || !self.strict,
            "--strict goes with --check or --batch; add one, or drop --strict"
        );

        let mut shared: Vec<Request<Task<Own>>> = Vec::new();
        if !judges && let Some(template) = self.template(load)? {
            shared.push(("--template", &[], Task::Template(template)));
        }
        if self.animate {
            shared.push(("--animate", &[], Task::Animate(delay)));
        }
        if self.play {
            shared.push(("--play", &[], Task::Play));
        }
        if let Some(file) = &self.batch {
            let batch = Batch { file, only_counts: self.count, terms: self.terms(load)? };
            shared.push(("--batch", &[Format::Json], Task::Batch(batch)));
        } else if self.count {
            shared.push(("--count", &[Format::Json], Task::Count));
        }
        if !self.check.is_empty() {
            let check =
                Check { files: &self.check, as_json: self.as_json(), terms: self.terms(load)? };
            shared.push(("--check", &[Format::Json], Task::Check(check)));
        }
        let own = own.into_iter().map(|(flag, formats, own)| (flag, formats, Task::Own(own)));
        let mut requests = shared.into_iter().chain(own);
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

    pub fn as_json(&self) -> bool {
        self.format == Some(Format::Json)
    }

    fn template(&self, load: &str) -> Result<Option<Template>> {
        // Its spaces count, so it is parsed as given and not trimmed.
        let parse = |text| values::of("--template", text, |_| Ok(Template::parse(text, load)?));
        self.template.as_deref().map(parse).transpose()
    }

    fn terms(&self, load: &str) -> Result<Terms> {
        let template = self.template(load)?;
        ensure!(
            template
                .as_ref()
                .is_none_or(|template| template.uses(Field::From) && template.uses(Field::To)),
            "--template can read moves only if it has both {{from}} and {{to}}; add them"
        );
        Ok(Terms { is_strict: self.strict, template })
    }
}
