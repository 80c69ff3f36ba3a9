//! `puzzles hanoi`

mod args;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;

pub use args::Args;

use self::args::At;
use super::batch::{self, Maker};
use super::task::Task;
use super::{Exit, check};
use crate::draw::MAX_PICTURED_DISKS;
use crate::game::HanoiGame;
use crate::hanoi::{self, Window};
use crate::output::Output;
use crate::print::hanoi::Printer;
use crate::print::{Format, ending, note};
use crate::search::Budget;
use crate::setup::hanoi::{KEYS, NoDisks};
use crate::setup::{self, values};
use crate::terminal::{self, Animation, Meter};
use crate::text::Excerpt;

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let task = args.task()?;
    // Every mistake in the arguments is reported before the user is asked for more.
    let window = args.window(&task)?;
    let meter = Meter::default();
    let watch = |progress| meter.searching(progress);
    let budget = args.shared.budget(&watch)?;
    let game = || game(args, &task);
    match &task {
        Task::Check(check) => check::run(game()?, check, budget, out),
        Task::Play => check::play(game()?, budget, out),
        Task::Batch(batch) => {
            let maker = Maker { keys: &KEYS, flags: args.given(), game: &setup::hanoi::game };
            batch::run(batch, maker, budget, out)
        }
        _ => answer(args, &task, window, game()?, budget, out),
    }
}

/// Solves the puzzle, and shows as much of the solution as `task` calls for.
fn answer(
    args: &Args,
    task: &Task<At>,
    (skip, take): (Option<BigUint>, Option<BigUint>),
    game: HanoiGame,
    budget: Budget,
    out: &mut Output,
) -> Result<Exit> {
    ensure!(
        !(args.trace && hanoi::needs_search(&game.puzzle)),
        "--trace shows the recursion's calls, but this puzzle is solved by search; drop --trace, \
         or use three pegs, or a whole tower under the classic rules"
    );
    let solution =
        hanoi::solve(&game.puzzle, budget).context("no formula is known for this puzzle")?;
    if let Task::Own(At(moves)) = task {
        ensure!(
            moves <= solution.len(),
            "--at {} is past the end; use a number from 0 to {}",
            Excerpt(&moves.to_string()),
            Excerpt(&solution.len().to_string())
        );
    } else if *solution.len() == BigUint::ZERO {
        note("note: the start is already the target, so there are no moves");
    }
    let is_part = skip.is_some() || take.is_some();
    let window = Window::new(&solution, &skip.unwrap_or_default(), take.as_ref());
    let printer = Printer { game: &game, window: &window, is_traced: args.trace };
    if args.trace && matches!(task, Task::Count | Task::Own(_)) {
        printer.each_move(|_| Ok(()))?;
    }
    match task {
        Task::Count => out.line(ending::count(&window.len, None, args.shared.as_json()))?,
        Task::Own(At(_)) => printer.end(args.shared.format, out)?,
        // An empty window has no start to draw either.
        _ if is_part && window.len == BigUint::ZERO => {}
        Task::List(format) => printer.list(*format, out)?,
        Task::Template(template) => printer.lines(template, out)?,
        Task::Animate(delay) => {
            let (start, made) = (window.start(), window.skipped.clone());
            let mut animation = Animation::begin(&game, start, made, solution.len(), *delay)?;
            let played = printer.each_move(|step| animation.advance(step.into()));
            animation.end(out)?;
            played?;
        }
        Task::Check(_) | Task::Batch(_) | Task::Play => unreachable!("these print no solution"),
    }
    Ok(Exit::Solved)
}

/// The puzzle that the arguments describe. If only its size is missing, the user is asked.
fn game(args: &Args, task: &Task<At>) -> Result<HanoiGame> {
    let mut given = args.given();
    let game = match setup::hanoi::game(&given) {
        Err(error) if error.is::<NoDisks>() => {
            ensure!(
                !matches!(task, Task::Check(_)),
                "--check needs the number of disks; put it first, as in \
                 'puzzles hanoi 3 --check FILE'"
            );
            given.add("disks", "DISKS", &ask_for_disks()?);
            setup::hanoi::game(&given)?
        }
        game => game?,
    };
    if matches!(task, Task::Animate(_) | Task::Play) || args.shared.format == Some(Format::Picture)
    {
        let disks = game.puzzle.start.disks();
        let instead =
            if matches!(task, Task::Play) { "play with fewer" } else { "use --format steps" };
        values::within(disks, &format!("disks in a picture; {instead}"), MAX_PICTURED_DISKS)
            .with_context(|| format!("cannot draw {disks} disks"))?;
    }
    Ok(game)
}

fn ask_for_disks() -> Result<String> {
    let prompt = |text: &str| {
        if io::stdin().is_terminal() {
            let _ = io::stderr().write_all(text.as_bytes());
        }
    };
    prompt("Number of steps in Hanoi>> ");
    let Some(line) = terminal::read_line()?.filter(|line| !line.is_empty()) else {
        // Ctrl-D leaves the cursor after the prompt.
        prompt("\n");
        bail!("no number of disks was given; try 'puzzles hanoi 3'");
    };
    Ok(line)
}
