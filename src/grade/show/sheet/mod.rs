//! One answer's sheet, to print and hand back. It has the answer as it was [`written`], the
//! verdict in a pupil's [`words`], a picture, and the [`way_on`].

mod way_on;
mod words;
mod written;

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::way_on::WayOn;
use self::written::Written;
use super::frames::failure;
use crate::figure::TooLarge;
use crate::figure::frames::{self, Frame, Scene};
use crate::game::Target;
use crate::grade::answer::{Answer, cannot_check, open};
use crate::grade::check::{HELD, Judge, Report};
use crate::grade::read::as_utf8;
use crate::json::Value;
use crate::output::{Output, WriteError};
use crate::print::page::{SHEET_ROWS, as_html, rows_for};
use crate::text::counted;

const INSTEAD: &str = "use --format csv, or --check with --format steps";

/// The rows that the headings and the verdict's box take.
const OTHER_ROWS: usize = 8;

const MAX_QUESTION_ROWS: usize = 16;

/// Whose an answer is.
#[derive(Default)]
pub struct Owner {
    pub title: String,
    pub details: String,
}

pub struct Sheet<G: Frame> {
    pub report: Report<G::State>,
    game: G,
    owner: Owner,
    question: String,
    written: Written,
    verdict: String,
    warnings: Vec<String>,
    way_on: Option<WayOn>,
}

impl<G: Frame> Sheet<G> {
    pub fn new(judge: &Judge<G>, owner: Owner, answer: Answer) -> Result<Self> {
        let game = &judge.game;
        game.ensure_small_enough(INSTEAD)?;
        let question = game.question_for_pupil();
        let mut rows = rows_for(&question);
        let too_long = TooLarge::Sheet { what: "the question", fix: INSTEAD };
        ensure!(rows <= MAX_QUESTION_ROWS, too_long);

        let (report, text) = judge_and_keep(judge, answer)?;
        let (verdict, warnings) = (words::verdict(&report, judge), words::warnings(game, &report));
        let way_on = WayOn::new(judge, &report);
        rows += OTHER_ROWS + 2 * rows_for(&owner.title) + rows_for(&owner.details);
        rows += rows_for(&verdict) + warnings.len() + way_on.as_ref().map_or(0, WayOn::rows);
        let written = Written::new(game, &text, &report, SHEET_ROWS.saturating_sub(rows))?;
        Ok(Self { report, game: game.clone(), owner, question, written, verdict, warnings, way_on })
    }

    pub fn print(&self, out: &mut Output) -> Result<(), WriteError> {
        out.line(format_args!(
            "<section class=\"marked\">\n<h2>{}</h2>\n<p class=\"details\">{}</p>\n<p>{}</p>",
            as_html(&self.owner.title),
            as_html(&self.owner.details),
            as_html(&self.question)
        ))?;
        self.written.print(out)?;
        let class = if self.report.passes() { "passes" } else { "fails" };
        out.line(format_args!("<div class=\"{class}\">\n<h3>{}</h3>", as_html(&self.verdict)))?;
        for warning in &self.warnings {
            out.line(format_args!("<p>{}</p>", as_html(warning)))?;
        }
        out.line("</div>")?;
        frames::print_scenes(&self.game, &self.scenes(), "", out)?;
        if let Some(way_on) = &self.way_on {
            way_on.print(out)?;
        }
        out.line("</section>")
    }

    /// The start, where the answer stops, and the target if that is somewhere else.
    fn scenes(&self) -> Vec<Scene<G::State>> {
        let (game, Report { moves, state, .. }) = (&self.game, &self.report);
        let mut scenes = vec![Scene::still(game.start(), "start".into())];
        let after = format!("after {}", counted(moves, "move"));
        match failure(game, &self.report) {
            Some(scene) => {
                let caption = format!("{after}\n{}", scene.caption.replace('\n', ", "));
                scenes.push(Scene { caption, ..scene });
            }
            None if *moves > 0 => scenes.push(Scene::still(state.clone(), after)),
            None => {}
        }
        if let Target::State(target) = game.target()
            && target != *state
        {
            scenes.push(Scene::still(target, "target".into()));
        }
        scenes
    }
}

/// The report, and the text whose lines it counts.
fn judge_and_keep<G: Frame>(
    judge: &Judge<G>,
    answer: Answer,
) -> Result<(Report<G::State>, String)> {
    let text = match &answer {
        Answer::File(path) => {
            let judged = read(path).and_then(|text| judge_and_keep(judge, Answer::Text(text)));
            return judged.with_context(|| cannot_check(path));
        }
        Answer::Text(text) => text.clone(),
        Answer::Json(json) => judge.json_as_text(Value::Json(json))?.into(),
        Answer::Withheld(_) => String::new(),
    };
    ensure!(text.len() <= HELD, TooLarge::Answer);
    Ok((answer.judge(judge)?, text))
}

/// Stops once it is past the limit, as the input may be endless.
fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    as_utf8(open(path)?).take(HELD as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
