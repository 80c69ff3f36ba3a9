//! `--check` with `--format steps`.

use std::path::Path;

use anyhow::Result;

use crate::exit::ignore_if_unwanted;
use crate::game::Game;
use crate::grade::answer::judge_file;
use crate::grade::check::{Judge, Report, Step};
use crate::notation::{push_number, push_text};
use crate::output::Output;

/// The rows line up as far as line 99.
const LABEL_COLUMNS: usize = "line 99:".len();

/// Judges a file, and prints a row for each move, as in `line 2:  a->b  3/2/1`.
pub fn print<G: Game>(judge: &Judge<G>, path: &Path, out: &mut Output) -> Result<Report<G::State>> {
    let push_step = judge.game.step_writer();
    let show = &mut |step: Step<G::State>| {
        let row = out.buffer();
        let start = row.len();
        push_text(row, "line ");
        push_number(row, step.line);
        row.push(b':');
        row.resize(row.len().max(start + LABEL_COLUMNS) + 1, b' ');
        push_step(row, step.arrow, step.state);
        if let Some(false_state) = step.false_state {
            push_text(row, &format!("  {false_state}"));
        }
        row.push(b'\n');
        Ok(out.done(1)?)
    };
    let report = judge_file(judge, path, show)?;
    ignore_if_unwanted(report.show(&judge.game, show))?;
    Ok(report)
}
