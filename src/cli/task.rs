//! The one thing that a run is asked to do, and the flags that cannot go together.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;

use super::shared::Shared;
use super::{Exit, batch, check, hanoi, pitchers};
use crate::check::Options;
use crate::notation::{Field, Template, name_of};
use crate::output::Output;
use crate::print::{Format, Style};
use crate::search::{Budget, Progress};
use crate::setup::Description;
use crate::terminal::{self, ProgressLine};
use crate::text::{Quoted, listed};

pub enum Task<'a> {
    List(Style),
    Animate(Duration),
    Count,
    Check(&'a [PathBuf], Options),
    Batch(&'a Path, Options),
    Play,
    At(&'a hanoi::Args, &'a BigUint),
    Amounts(&'a pitchers::Args),
    Quiet(&'a pitchers::Args),
}

/// What each subcommand does in its own way.
pub trait Command {
    type Description: Description;

    const USUAL_FORMAT: Format;

    /// The name of [`Field::DiskOrAmount`] in its templates.
    const FIELD: &str;

    fn shared(&self) -> &Shared;
    fn description(&self) -> &Self::Description;

    /// The tasks that its own flags ask for.
    fn own_tasks(&self) -> Vec<Task<'_>>;

    /// Refuses those of its own flags that do not go with `task`.
    fn ensure_flags_fit(&self, task: &Task) -> Result<()>;

    fn game(&self) -> Result<<Self::Description as Description>::Game>;

    fn list(&self, style: &Style, budget: Budget, out: &mut Output) -> Result<Exit>;
    fn animate(&self, delay: Duration, budget: Budget, out: &mut Output) -> Result<Exit>;
    fn count(&self, budget: Budget, out: &mut Output) -> Result<Exit>;
}

pub fn run(command: &impl Command, out: &mut Output) -> Result<Exit> {
    let shared = command.shared();
    let progress_line = ProgressLine::default();
    let watch = |progress: Option<Progress>| {
        // A trace is progress enough, and the two would draw over each other.
        if !shared.trace {
            progress_line.searching(progress);
        }
    };
    let budget = shared.budget(&watch);
    match choose(command)? {
        Task::List(style) => command.list(&style, budget, out),
        Task::Animate(delay) => command.animate(delay, budget, out),
        Task::Count => command.count(budget, out),
        Task::Check(files, options) => {
            check::run(command.game()?, files, &options, shared.as_json(), budget, out)
        }
        Task::Batch(file, options) => {
            batch::run(command.description(), file, &options, shared.count, budget, out)
        }
        Task::Play => check::play(command.game()?, budget, out),
        Task::At(hanoi, moves) => hanoi.at(moves, budget, out),
        Task::Amounts(pitchers) => pitchers.amounts(budget, out),
        Task::Quiet(pitchers) => pitchers.quiet(budget, out),
    }
}

fn choose<C: Command>(command: &C) -> Result<Task<'_>> {
    let shared = command.shared();
    let mut tasks = shared_tasks(shared, C::FIELD)?;
    tasks.extend(command.own_tasks());
    if let [one, other, ..] = &tasks[..] {
        bail!("{} and {} ask for different things; choose one", one.flag(), other.flag());
    }
    let usual = Task::List(Style::Format(shared.format.unwrap_or(C::USUAL_FORMAT)));
    let task = tasks.pop().unwrap_or(usual);

    let flag = task.flag();
    if let Some(format) = shared.format
        && !task.formats().contains(&format)
    {
        let mut fix = "drop --format".to_owned();
        if !task.formats().is_empty() {
            fix += &format!(", or use {}", listed(task.formats().iter().map(name_of), "or"));
        }
        bail!("{flag} does not go with --format {}; {fix}", name_of(&format));
    }
    ensure!(
        !shared.animate || terminal::has_screen(),
        "--animate needs a terminal; use --format picture to print every frame instead"
    );
    ensure!(
        !shared.trace || task.has_one_solution(),
        "--trace follows one solution, and {flag} prints none; drop one"
    );
    command.ensure_flags_fit(&task)?;
    Ok(task)
}

fn shared_tasks<'a>(shared: &'a Shared, field: &str) -> Result<Vec<Task<'a>>> {
    let judges = !shared.check.is_empty() || shared.batch.is_some();
    ensure!(
        judges || !shared.strict,
        "--strict goes with --check or --batch; add one, or drop --strict"
    );
    ensure!(
        shared.animate || shared.delay.is_none(),
        "--delay sets the pace of --animate; add --animate, or drop --delay"
    );

    let mut tasks = Vec::new();
    if !judges && let Some(template) = template(shared, field)? {
        tasks.push(Task::List(Style::Template(template)));
    }
    if shared.animate {
        let delay = shared.delay.as_ref().map_or(500, |ms| ms.try_into().unwrap_or(u64::MAX));
        tasks.push(Task::Animate(Duration::from_millis(delay)));
    }
    if shared.play {
        tasks.push(Task::Play);
    }
    if let Some(file) = &shared.batch {
        tasks.push(Task::Batch(file, check_options(shared, field)?));
    } else if shared.count {
        tasks.push(Task::Count);
    }
    if !shared.check.is_empty() {
        tasks.push(Task::Check(&shared.check, check_options(shared, field)?));
    }
    Ok(tasks)
}

fn template(shared: &Shared, field: &str) -> Result<Option<Template>> {
    let Some(text) = &shared.template else {
        return Ok(None);
    };
    let template = Template::parse(text, field);
    Ok(Some(template.with_context(|| format!("--template {}", Quoted(text)))?))
}

fn check_options(shared: &Shared, field: &str) -> Result<Options> {
    let template = template(shared, field)?;
    if let Some(template) = &template {
        ensure!(
            template.uses(Field::From) && template.uses(Field::To),
            "--template can read moves only if it has both {{from}} and {{to}}; add them"
        );
    }
    Ok(Options { is_strict: shared.strict, template })
}

impl Task<'_> {
    /// The flag that asks for it.
    pub fn flag(&self) -> &'static str {
        match self {
            Self::List(Style::Format(_)) => "--format",
            Self::List(Style::Template(_)) => "--template",
            Self::Animate(_) => "--animate",
            Self::Count => "--count",
            Self::Check(..) => "--check",
            Self::Batch(..) => "--batch",
            Self::Play => "--play",
            Self::At(..) => "--at",
            Self::Amounts(_) => "--amounts",
            Self::Quiet(_) => "-q",
        }
    }

    /// What `--format` may be.
    fn formats(&self) -> &[Format] {
        match self {
            Self::List(Style::Format(format)) => std::slice::from_ref(format),
            Self::List(Style::Template(_)) | Self::Animate(_) | Self::Play => &[],
            Self::At(..) => &[Format::Picture, Format::Json],
            Self::Count | Self::Check(..) | Self::Batch(..) | Self::Amounts(_) | Self::Quiet(_) => {
                &[Format::Json]
            }
        }
    }

    /// Whether there is a solution to trace, or to cut a window from.
    pub fn has_one_solution(&self) -> bool {
        !matches!(self, Self::Check(..) | Self::Batch(..) | Self::Play)
    }
}
