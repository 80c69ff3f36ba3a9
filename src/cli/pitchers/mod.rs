//! `puzzles pitchers`

mod args;
mod decimal;

use anyhow::Result;

pub use args::Args;

use self::args::{Given, Own};
use super::shared::Task;
use super::{Exit, check};
use crate::check::{IMPOSSIBLE, PitchersGame, SOLVED};
use crate::pitchers::{self, Answer, Obstacle, Puzzle, Solver};
use crate::print::ending::Ending;
use crate::print::pitchers::Printer;
use crate::print::{Format, Meter, Output, note};

const MAYBE_SHORTER: &str = "a shorter solution may exist; --method search insists on the shortest";

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let task = args.task()?;
    let given = args.given()?;
    let Given { pitchers, names, scale, .. } = &given;
    let printer = Printer::new(pitchers, names, *scale);

    let meter = Meter::new();
    // A trace is progress enough, and the two would draw over each other.
    let watch = |progress: Option<_>| meter.watch(progress.filter(|_| !args.trace));
    let trace = |event: pitchers::Event| printer.trace(event);
    let solver = Solver {
        method: args.method(&given)?,
        budget: args.shared.budget(&watch)?,
        trace: if args.trace { Some(&trace) } else { None },
    };
    let Some(goal) = given.goal.clone() else {
        return list_amounts(&given, solver, out);
    };
    let puzzle = &Puzzle { pitchers: pitchers.clone(), goal };

    match task {
        Task::Check { files, as_json } => {
            check::run(PitchersGame { puzzle, names, solver }, files, as_json, out)
        }
        Task::Own(_) => {
            let is_possible = solver.is_possible(puzzle)?;
            out.line(if is_possible { SOLVED } else { IMPOSSIBLE })?;
            Ok(if is_possible { Exit::Solved } else { Exit::Unsolved })
        }
        _ => answer(&task, solver, &printer, &Ending { puzzle, names, scale: *scale }, out),
    }
}

/// Solves the puzzle, and shows the moves and the ending that `task` calls for.
fn answer(
    task: &Task<Own>,
    solver: Solver,
    printer: &Printer,
    ending: &Ending,
    out: &mut Output,
) -> Result<Exit> {
    let as_json = matches!(task, Task::List(Format::Json));
    let has_ending =
        as_json || matches!(task, Task::List(Format::Steps | Format::Picture) | Task::Animate(_));
    let solution = match solver.solve(ending.puzzle)? {
        Answer::Solved(solution) => solution,
        Answer::Impossible(obstacle) => {
            if solver.trace.is_some() && !matches!(obstacle, Obstacle::Unreached { .. }) {
                note("note: this puzzle needs no search, so there is nothing to trace");
            }
            let text = ending.impossible(obstacle, as_json);
            if has_ending {
                out.line(text)?
            } else {
                note(text)
            }
            return Ok(Exit::Unsolved);
        }
    };
    if !solution.is_shortest {
        note(format_args!("note: {MAYBE_SHORTER}"));
    }
    match task {
        Task::List(format) => printer.list(&solution, *format, out)?,
        Task::Template(template) => printer.lines(&solution, template, out)?,
        Task::Animate(delay) => printer.animate(&solution, *delay, out)?,
        _ => out.line(solution.len())?,
    }
    if has_ending {
        out.line(ending.solved(&solution, as_json))?;
    }
    Ok(Exit::Solved)
}

fn list_amounts(given: &Given, solver: Solver, out: &mut Output) -> Result<Exit> {
    let amounts = pitchers::amounts(&given.pitchers, given.holder, solver)?;
    out.expect(&amounts.len.into(), "1\t1\n".len())?;
    let mut all_shortest = true;
    for row in amounts.rows {
        if row.is_err() {
            // The rows so far are right, and worth having.
            out.flush()?;
        }
        let row = row?;
        if all_shortest && !row.is_shortest {
            all_shortest = false;
            out.flush()?;
            let amount = given.scale.show(row.amount);
            note(format_args!("note: from {amount} on, {MAYBE_SHORTER}"));
        }
        out.line(format_args!("{}\t{}", given.scale.show(row.amount), row.moves))?;
        out.done(1)?;
    }
    Ok(Exit::Solved)
}
