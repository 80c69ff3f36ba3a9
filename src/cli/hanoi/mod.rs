//! `puzzles hanoi`

mod args;
mod position;

use anyhow::{Context, Result, ensure};

pub use args::Args;

use self::args::At;
use super::shared::Task;
use super::{Exit, check};
use crate::check::HanoiGame;
use crate::hanoi;
use crate::print::hanoi::Printer;
use crate::print::{Meter, Output, note};
use crate::text::Excerpt;

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let task = args.task()?;
    let (skip, take) = args.window(&task)?;
    let meter = Meter::new();
    let watch = |progress| meter.watch(progress);
    let budget = args.shared.budget(&watch)?;
    let (puzzle, names) = args.puzzle(&task)?;

    if let Task::Check { files, as_json } = task {
        let game = HanoiGame { puzzle: &puzzle, names: &names, budget };
        return check::run(game, files, as_json, out);
    }
    let mut plan =
        hanoi::solve(&puzzle, budget).context("no formula is known for this puzzle")?.plan;
    let total = plan.len();
    if let Task::Own(At(moves)) = &task {
        let (asked, last) = (moves.to_string(), total.to_string());
        ensure!(
            *moves <= total,
            "--at {} is past the end; use a number from 0 to {}",
            Excerpt(&asked),
            Excerpt(&last)
        );
    } else if plan.is_empty() {
        note("note: the start is already the target, so there are no moves");
    }
    let is_window = skip.is_some() || take.is_some();
    let skip = skip.unwrap_or_default();
    plan.skip(&skip);
    if let Some(take) = &take {
        plan.take(take);
    }

    let printer = Printer { plan: &plan, skipped: &skip, names: &names };
    match task {
        Task::Count => out.line(plan.len())?,
        Task::Own(At(_)) => printer.position(args.shared.format, out)?,
        // An empty window has no start to draw either.
        _ if plan.is_empty() && is_window => {}
        Task::List(format) => printer.list(format, out)?,
        Task::Template(template) => printer.lines(&template, out)?,
        Task::Animate(delay) => printer.animate(&total, delay, out)?,
        Task::Check { .. } => unreachable!("checking needs no solution, and has returned"),
    }
    Ok(Exit::Solved)
}
