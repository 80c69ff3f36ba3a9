//! `--check` with `--animate`.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::exit::{Exit, ignore_if_unwanted};
use crate::game::Game;
use crate::grade::answer::judge_file;
use crate::grade::check::{Illegal, Judge, Report, Step, Verdict};
use crate::grade::print::report::{note_warnings, sentence};
use crate::output::Output;
use crate::terminal::Animation;

pub fn run<G: Game>(
    judge: &Judge<G>,
    path: &Path,
    delay: Duration,
    out: &mut Output,
) -> Result<Exit> {
    let game = &judge.game;
    let mut animation = Animation::begin(game, game.start(), "start".into(), delay)?;
    let show = &mut |step: Step<G::State>| {
        let arrow = game.names().arrow(step.arrow);
        let mut caption = format!("move {} (line {}): {arrow}", step.number, step.line);
        if let Some(false_state) = step.false_state {
            caption += &format!(", {false_state}");
        }
        animation.advance(step.state.clone(), caption)
    };
    let report = judge_file(judge, path, show)?;
    let mut played = report.show(game, show);
    if played.is_ok()
        && let Some(caption) = failure(game, &report)
    {
        played = animation.advance(report.state.clone(), caption);
    }
    animation.end(out)?;
    ignore_if_unwanted(played)?;
    note_warnings(&report, "");
    Exit::for_verdict(report.passes()).unless_failed(out.line(sentence(&report, judge)))
}

/// The caption of one more frame, if the list stops at a problem.
fn failure<G: Game>(game: &G, report: &Report<G::State>) -> Option<String> {
    let (number, line) = (report.moves + 1, report.line()?);
    match report.verdict {
        Verdict::Illegal(Illegal { arrow: Some(arrow), .. }) => {
            Some(format!("move {number} (line {line}): {} fails", game.names().arrow(arrow)))
        }
        Verdict::Illegal(_) => Some(format!("move {number} (line {line}) fails")),
        Verdict::Unreadable(_) => Some(format!("line {line} is not a move")),
        _ => None,
    }
}
