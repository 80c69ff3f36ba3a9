//! Refuses the flags that do not go with the chosen task. No flag is ever ignored.

use anyhow::{Result, bail, ensure};

use super::shared::Shared;
use super::task::Task;
use crate::notation::name_of;
use crate::print::Format;
use crate::terminal;
use crate::text::listed;

pub fn ensure_flags_fit(shared: &Shared, task: &Task) -> Result<()> {
    ensure_none_is_alone(shared, task)?;
    ensure_posing_judges_nothing(shared)?;
    ensure!(
        !(shared.is_page() && shared.count),
        "--format html and --count ask for different things; choose one"
    );

    let flag = task.flag();
    if let Some(format) = shared.format
        && !formats_of(task).contains(&format)
    {
        let mut fix = "drop --format".to_owned();
        if !formats_of(task).is_empty() {
            fix += &format!(", or use {}", listed(formats_of(task).iter().map(name_of), "or"));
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
    Ok(())
}

/// What `--format` may be.
fn formats_of(task: &Task) -> &'static [Format] {
    use Format::{Csv, Dot, Html, Json, Moves, Picture, Steps, Svg, Words};
    match task {
        Task::Template | Task::Animate(_) | Task::Watch(..) | Task::Play => &[],
        Task::List(_) => &[Moves, Steps, Words, Json, Picture, Svg],
        Task::Graph => &[Dot],
        Task::Page => &[Html],
        Task::Question => &[Picture, Svg, Html, Json],
        Task::Questions(_) => &[Html, Json],
        Task::Check(_) => &[Steps, Picture, Svg, Html, Json, Csv],
        Task::Batch(..) => &[Json, Csv, Html],
        Task::Count | Task::Generate(_) => &[Json],
        Task::Own { formats, .. } => formats,
    }
}

/// Refuses a flag that does nothing without a partner. Adding the partner is advised only if
/// nothing but the plain list was asked for, since it would clash with any other task.
fn ensure_none_is_alone(shared: &Shared, task: &Task) -> Result<()> {
    let is_plain_list = matches!(task, Task::List(_)) && !shared.trace;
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
