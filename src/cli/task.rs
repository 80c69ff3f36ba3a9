//! The one thing that a run is asked to do.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::shared::Shared;
use super::{check, clash, generate, graph, page, question};
use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::figure::graph::Layout;
use crate::generate::Generate;
use crate::grade::batch;
use crate::grade::check::{Judge, Options};
use crate::notation::{Field, Templates};
use crate::output::Output;
use crate::play;
use crate::print::Format;
use crate::search::{Budget, Progress};
use crate::setup::Description;
use crate::terminal::ProgressLine;

pub enum Task<'a> {
    List(Format),
    Template,
    Animate(Duration),
    Graph,
    Page,
    Count,
    Question,
    Questions(&'a Path),
    Check(Options),
    /// `--check` with `--animate`.
    Watch(Options, Duration),
    Batch(&'a Path, Options),
    Generate(u64),
    Play,
    /// A task that only one of the subcommands has.
    Own {
        flag: &'static str,
        formats: &'static [Format],
        run: Run<'a>,
    },
}

pub type Run<'a> = Box<dyn Fn(Budget, &mut Output) -> Result<Exit> + 'a>;

/// What each subcommand does in its own way.
pub trait Command {
    type Description: Generate<Game: Layout + Frame>;

    const USUAL_FORMAT: Format;

    fn shared(&self) -> &Shared;
    fn description(&self) -> &Self::Description;

    fn templates(&self) -> Result<Option<Templates>>;

    /// The tasks that are asked for by flags which only this subcommand has.
    fn own_tasks(&self) -> Vec<Task<'_>>;

    /// Refuses any of this subcommand's flags that does not go with `task`.
    fn ensure_flags_fit(&self, task: &Task) -> Result<()>;

    fn game(&self) -> Result<<Self::Description as Description>::Game>;

    fn list(&self, format: Format, budget: Budget, out: &mut Output) -> Result<Exit>;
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
        Task::List(format) => command.list(format, budget, out),
        Task::Template => command.list(Format::Moves, budget, out),
        Task::Animate(delay) => command.animate(delay, budget, out),
        Task::Graph => graph::run(command.game()?, budget, out),
        Task::Page => page::run(command.game()?, budget, out),
        Task::Count => command.count(budget, out),
        Task::Question => question::run(command.game()?, shared.format, out),
        Task::Questions(file) => {
            let settings = shared.batch_settings(file);
            batch::run(command.description(), &Options::default(), &settings, budget, out)
        }
        Task::Check(options) => {
            let judge = Judge::new(command.game()?, &options, budget);
            check::run(&judge, &shared.check, shared.format, out)
        }
        Task::Watch(options, delay) => {
            let judge = Judge::new(command.game()?, &options, budget);
            check::animate(&judge, &shared.check, delay, out)
        }
        Task::Batch(file, options) => {
            batch::run(command.description(), &options, &shared.batch_settings(file), budget, out)
        }
        Task::Generate(count) => generate::run(command.description(), count, shared, budget, out),
        Task::Play => play::run(command.game()?, budget, out),
        Task::Own { run, .. } => run(budget, out),
    }
}

fn choose<C: Command>(command: &C) -> Result<Task<'_>> {
    let shared = command.shared();
    let mut tasks = shared_tasks(command)?;
    tasks.extend(command.own_tasks());
    if let [one, other, ..] = &tasks[..] {
        bail!("{} and {} ask for different things; choose one", one.flag(), other.flag());
    }
    let usual = match shared.format.unwrap_or(C::USUAL_FORMAT) {
        Format::Dot => Some(Task::Graph),
        Format::Html => Some(Task::Page),
        Format::Csv => None,
        format => Some(Task::List(format)),
    };
    let task = tasks.pop().or(usual).context(
        "--format csv is for verdicts; add --check or --batch, or replace it with --template \
         '{n},{from},{to}'",
    )?;
    clash::ensure_flags_fit(shared, &task)?;
    command.ensure_flags_fit(&task)?;
    Ok(task)
}

fn shared_tasks(command: &impl Command) -> Result<Vec<Task<'_>>> {
    let shared = command.shared();
    let mut tasks = Vec::new();
    if command.templates()?.is_some() && !shared.judges() {
        tasks.push(Task::Template);
    }
    if shared.animate && shared.check.is_empty() {
        tasks.push(Task::Animate(shared.delay()));
    }
    if let Some(count) = shared.generate {
        tasks.push(Task::Generate(count));
    }
    if shared.play {
        tasks.push(Task::Play);
    }
    match &shared.batch {
        Some(file) if shared.question => tasks.push(Task::Questions(file)),
        Some(file) => tasks.push(Task::Batch(file, check_options(command)?)),
        None if shared.question => tasks.push(Task::Question),
        None if shared.count => tasks.push(Task::Count),
        None => {}
    }
    if !shared.check.is_empty() {
        let options = check_options(command)?;
        tasks.push(if shared.animate {
            Task::Watch(options, shared.delay())
        } else {
            Task::Check(options)
        });
    }
    Ok(tasks)
}

fn check_options(command: &impl Command) -> Result<Options> {
    let (shared, templates) = (command.shared(), command.templates()?);
    if let Some(Templates { usual, fill, empty }) = &templates {
        ensure!(
            usual.uses(Field::From) && usual.uses(Field::To),
            "--template can read moves only if it has both {{from}} and {{to}}; add them"
        );
        ensure!(
            fill.as_ref().is_none_or(|fill| fill.uses(Field::To)),
            "--fill-template can read moves only if it has {{to}}; add it"
        );
        ensure!(
            empty.as_ref().is_none_or(|empty| empty.uses(Field::From)),
            "--empty-template can read moves only if it has {{from}}; add it"
        );
    }
    Ok(Options {
        is_strict: shared.strict,
        demands_best: shared.optimal,
        skips_hints: shared.no_hints,
        templates,
        keeps_moves: shared.animate
            || matches!(shared.format, Some(Format::Steps | Format::Svg | Format::Html)),
    })
}

impl Task<'_> {
    /// The flag that asks for this task.
    pub fn flag(&self) -> &'static str {
        match self {
            Self::Template => "--template",
            Self::List(_) => "--format",
            Self::Animate(_) => "--animate",
            Self::Graph => "--format dot",
            Self::Page => "--format html",
            Self::Count => "--count",
            Self::Question => "--question",
            Self::Questions(_) => "--batch --question",
            Self::Check(_) => "--check",
            Self::Watch(..) => "--check --animate",
            Self::Batch(..) => "--batch",
            Self::Generate(_) => "--generate",
            Self::Play => "--play",
            Self::Own { flag, .. } => flag,
        }
    }

    /// Whether there is a solution to trace, or to cut a window from.
    pub fn has_one_solution(&self) -> bool {
        matches!(
            self,
            Self::List(_) | Self::Template | Self::Animate(_) | Self::Count | Self::Own { .. }
        )
    }
}
