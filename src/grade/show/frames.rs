//! `--check` with `--format svg`.

use std::path::Path;

use anyhow::Result;

use crate::exit::Exit;
use crate::figure::frames::{self, Frame, Scene};
use crate::figure::{ensure_few_frames, numbered_move};
use crate::grade::answer::judge_file;
use crate::grade::check::{Illegal, Judge, Report, Step, Verdict};
use crate::grade::print::report::{note_warnings, sentence};
use crate::output::Output;
use crate::print::note;

const INSTEAD: &str = "use --format steps";

pub fn run<G: Frame>(judge: &Judge<G>, path: &Path, out: &mut Output) -> Result<Exit> {
    let game = &judge.game;
    let mut scenes = vec![Scene::still(game.start(), "start".into())];
    let show = &mut |step: Step<G::State>| {
        ensure_few_frames(&step.number.into(), INSTEAD)?;
        let numbered = numbered_move(step.number, step.arrow, game.names());
        let mut caption = format!("{numbered}\nline {}", step.line);
        if let Some(false_state) = step.false_state {
            caption += &format!("\n{false_state}");
        }
        scenes.push(Scene::after(step.arrow, step.state.clone(), caption));
        Ok(())
    };
    let report = judge_file(judge, path, show)?;
    report.show(game, show)?;
    if let Some(scene) = failure(game, &report) {
        ensure_few_frames(&scenes.len().into(), INSTEAD)?;
        scenes.push(scene);
    }
    let verdict = sentence(&report, judge);
    note_warnings(&report, "");
    note(&verdict);
    Exit::for_verdict(report.passes())
        .unless_failed(frames::print_scenes(game, &scenes, &verdict, out))
}

/// The scene of the problem that stops the list, if one does.
pub fn failure<G: Frame>(game: &G, report: &Report<G::State>) -> Option<Scene<G::State>> {
    let number = report.moves + 1;
    let (arrow, what) = match report.verdict {
        Verdict::Illegal(Illegal { arrow: Some(arrow), .. }) => {
            (Some(arrow), format!("{} fails", numbered_move(number, arrow, game.names())))
        }
        Verdict::Illegal(_) => (None, format!("move {number} fails")),
        Verdict::Unreadable(_) => (None, "not a move".into()),
        _ => return None,
    };
    let caption = format!("{what}\nline {}", report.line()?);
    Some(Scene { state: report.state.clone(), arrow, fails: true, caption })
}
