//! `puzzles pitchers`

mod args;

use anyhow::Result;
use num_bigint::BigUint;

pub use args::Args;

use self::args::Own;
use super::batch::{self, Maker};
use super::task::Task;
use super::{Exit, check};
use crate::game::{Game, PitchersGame};
use crate::output::Output;
use crate::pitchers::{self, Answer, Event, Obstacle, Solver};
use crate::print::pitchers::Printer;
use crate::print::{AmountsPrinter, ending, note};
use crate::setup;
use crate::setup::pitchers::KEYS;
use crate::terminal::{Animation, Meter};

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let task = args.task()?;
    let (given, method) = (args.given(), args.method()?);
    let meter = Meter::default();
    // A trace is progress enough, and the two would draw over each other.
    let watch = |progress: Option<_>| meter.searching(progress.filter(|_| !args.trace));
    let budget = args.shared.budget(&watch)?;
    let game = || setup::pitchers::game(&given, method);
    match &task {
        Task::Check(check) => return check::run(game()?, check, budget, out),
        Task::Play => return check::play(game()?, budget, out),
        Task::Batch(batch) => {
            let game = &|given: &_| setup::pitchers::game(given, method);
            return batch::run(batch, Maker { keys: &KEYS, flags: given, game }, budget, out);
        }
        _ => {}
    }

    let as_json = args.shared.as_json();
    let setting = setup::pitchers::setting(&given, method)?;
    let printer = Printer::new(&setting.pitchers, &setting.names, setting.scale);
    let trace = |event: Event| printer.trace(event);
    let solver = Solver {
        method,
        least: setting.least,
        budget,
        trace: if args.trace { Some(&trace) } else { None },
    };
    match task {
        Task::Own(Own::Amounts) => {
            let mut rows = AmountsPrinter::new(setting.scale, as_json, out);
            let listed = pitchers::amounts(&setting.pitchers, setting.holder, solver, &mut rows);
            // After a failure too, the rows so far are right, and worth having.
            out.flush()?;
            listed.map(|()| Exit::Solved)
        }
        Task::Own(Own::Quiet) => {
            let is_possible = solver.is_possible(&game()?.puzzle)?;
            out.line(ending::verdict(is_possible, as_json))?;
            Ok(Exit::for_verdict(is_possible))
        }
        _ => answer(&task, &game()?, solver, &printer, as_json, out),
    }
}

/// Solves the puzzle, and shows the moves and the ending that `task` calls for.
fn answer(
    task: &Task<Own>,
    game: &PitchersGame,
    solver: Solver,
    printer: &Printer,
    as_json: bool,
    out: &mut Output,
) -> Result<Exit> {
    let has_ending = match task {
        Task::List(format) => format.has_ending(),
        _ => matches!(task, Task::Animate(_)),
    };
    let solve = if matches!(task, Task::Count) { Solver::solve_quickly } else { Solver::solve };
    let solution = match solve(&solver, &game.puzzle)? {
        Answer::Solved(solution) => solution,
        Answer::Impossible(obstacle) => {
            let was_searched =
                game.puzzle.pitchers.are_small() || matches!(obstacle, Obstacle::Unreached { .. });
            if solver.trace.is_some() && !was_searched {
                note("note: this puzzle needs no search, so there is nothing to trace");
            }
            let text = ending::impossible(&game.reason(obstacle), as_json);
            if has_ending || as_json {
                out.line(text)?
            } else {
                note(text)
            }
            return Ok(Exit::Unsolved);
        }
    };
    if solution.slack > 0 {
        note(format_args!("note: {}", ending::maybe_shorter(solution.slack)));
    }
    match task {
        Task::List(format) => printer.list(game, &solution, *format, out)?,
        Task::Template(template) => printer.lines(&solution, template, out)?,
        Task::Animate(delay) => {
            let total = solution.len().into();
            let mut animation =
                Animation::begin(game, game.start(), BigUint::ZERO, &total, *delay)?;
            let mut moves = solution.moves(&game.puzzle.pitchers);
            let played = moves.try_for_each(|step| animation.advance(step.into()));
            animation.end(out)?;
            played?;
        }
        _ => out.line(ending::count(solution.len(), game.water(&solution), as_json))?,
    }
    if has_ending {
        out.line(ending::solved(game, &solution, as_json))?;
    }
    Ok(Exit::Solved)
}
