//! The one thing that a run is asked to do, and the flags that cannot go together.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::shared::Shared;
use super::{check, generate, graph, page, question};
use crate::exit::Exit;
use crate::figure::frames::Frame;
use crate::figure::graph::Layout;
use crate::generate::Generate;
use crate::grade::batch;
use crate::grade::check::{Judge, Options};
use crate::notation::{Field, Templates, name_of};
use crate::output::Output;
use crate::play;
use crate::print::Format;
use crate::search::{Budget, Progress};
use crate::setup::Description;
use crate::terminal::{self, ProgressLine};
use crate::text::listed;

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
    Watch(Options),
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
        Task::Page => page::run(command.game()?, shared, budget, out),
        Task::Question if shared.is_page() => page::run(command.game()?, shared, budget, out),
        Task::Question => question::run(&command.game()?, shared.format, out),
        Task::Questions(file) => batch::run(
            command.description(),
            &Options::default(),
            &shared.batch_settings(file),
            budget,
            out,
        ),
        Task::List(format) => command.list(format, budget, out),
        Task::Template => command.list(Format::Moves, budget, out),
        Task::Animate(delay) => command.animate(delay, budget, out),
        Task::Graph => graph::run(command.game()?, budget, out),
        Task::Count => command.count(budget, out),
        Task::Check(options) | Task::Watch(options) => {
            check::run(&Judge::new(command.game()?, &options, budget), shared, out)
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
    let is_plain_list = tasks.is_empty() && !shared.trace;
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
    ensure_none_is_alone(shared, is_plain_list)?;
    ensure_posing_judges_nothing(shared)?;
    ensure!(
        !(shared.is_page() && shared.count),
        "--format html and --count ask for different things; choose one"
    );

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
    let instead = if shared.judges() {
        "steps, which prints every move"
    } else {
        "picture, which prints every frame"
    };
    ensure!(
        !shared.animate || terminal::has_screen(),
        "--animate needs a terminal; replace it with --format {instead}"
    );
    ensure!(
        !shared.trace || task.has_one_solution(),
        "--trace follows one solution, and does not go with {flag}; drop one"
    );
    command.ensure_flags_fit(&task)?;
    Ok(task)
}

/// Refuses a flag that does nothing without a partner. Adding the partner is advised only if
/// nothing but the plain list was asked for, since it would clash with any other task.
fn ensure_none_is_alone(shared: &Shared, is_plain_list: bool) -> Result<()> {
    let (is_batch, judges) = (shared.batch.is_some(), shared.judges());
    let generates = shared.generate.is_some();
    for (flag, is_given, partner, has_partner) in [
        ("--delay", shared.delay.is_some(), "--animate", shared.animate),
        ("--strict", shared.strict, "--check or --batch", judges),
        ("--optimal", shared.optimal, "--check or --batch", judges),
        ("--no-hints", shared.no_hints, "--check or --batch", judges),
        ("--answer-key", shared.answer_key.is_some(), "--batch", is_batch),
        ("--id-key", shared.id_key.is_some(), "--batch", is_batch),
        ("--answers", shared.answers.is_some(), "--batch", is_batch),
        ("--moves", shared.moves.is_some(), "--generate", generates),
        ("--seed", shared.seed.is_some(), "--generate", generates),
    ] {
        if is_given && !has_partner {
            let takes_format = shared.format.is_none() || (shared.as_json() && flag != "--delay");
            let fix = if is_plain_list && takes_format {
                "; add that, or"
            } else {
                ", and does nothing here;"
            };
            bail!("{flag} goes with {partner}{fix} drop {flag}");
        }
    }
    Ok(())
}

/// Refuses the flags for grading with `--question`, which gives no verdicts.
fn ensure_posing_judges_nothing(shared: &Shared) -> Result<()> {
    for (flag, is_given) in [
        ("--strict", shared.strict),
        ("--optimal", shared.optimal),
        ("--no-hints", shared.no_hints),
        ("--answer-key", shared.answer_key.is_some()),
        ("--answers", shared.answers.is_some()),
        ("--template", shared.template.is_some()),
        ("--count", shared.count),
    ] {
        ensure!(
            !(shared.question && is_given),
            "--question and {flag} ask for different things; choose one"
        );
    }
    Ok(())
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
        tasks.push(if shared.animate { Task::Watch(options) } else { Task::Check(options) });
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
            Self::Watch(_) => "--check --animate",
            Self::Batch(..) => "--batch",
            Self::Generate(_) => "--generate",
            Self::Play => "--play",
            Self::Own { flag, .. } => flag,
        }
    }

    /// What `--format` may be.
    fn formats(&self) -> &[Format] {
        use Format::{Csv, Dot, Html, Json, Moves, Picture, Steps, Svg, Words};
        match self {
            Self::Template | Self::Animate(_) | Self::Watch(_) | Self::Play => &[],
            Self::List(_) => &[Moves, Steps, Words, Json, Picture, Svg],
            Self::Graph => &[Dot],
            Self::Page => &[Html],
            Self::Question => &[Picture, Svg, Html, Json],
            Self::Questions(_) => &[Html, Json],
            Self::Check(_) => &[Steps, Picture, Svg, Html, Json, Csv],
            Self::Batch(..) => &[Json, Csv, Html],
            Self::Count | Self::Generate(_) => &[Json],
            Self::Own { formats, .. } => formats,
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
