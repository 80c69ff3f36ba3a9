//! `--format html`: puzzles on a page that is made to be printed.

use anyhow::{Result, ensure};

use super::conclusion::with_water;
use crate::figure::TooLarge;
use crate::figure::frames::{self, Frame, escaped};
use crate::game::Summary;
use crate::notation::IMPOSSIBLE;
use crate::output::{Output, WriteError};
use crate::solving::Conclusion;
use crate::text::{Escaped, counted, width};

pub const MAX_PUZZLES: usize = 1000;

const STYLE: &str = include_str!("page.css");

/// The rows and columns of text that fit under a picture on A4 or Letter paper, in [`STYLE`].
const SHEET_ROWS: usize = 42;
const SHEET_COLUMNS: usize = 96;

/// The columns taken by a step's number and by the gap after the step.
const NUMBER_COLUMNS: usize = 6;

/// Every puzzle gets the same room to write in, so the room does not reveal the solution's length.
const BLANK_LINES: usize = 32;
const BLANK_ROWS: usize = 12;

/// One puzzle's part of the page, which is never split between sheets.
pub struct Section<G> {
    pub game: G,
    title: String,
    question: String,
    solution: Option<ModelAnswer>,
}

struct ModelAnswer {
    summary: String,
    steps: Vec<String>,
    columns: usize,
}

impl<G: Frame> Section<G> {
    pub fn new(id: &str, game: G) -> Result<Self> {
        game.ensure_small_enough()?;
        let (title, question) = (format!("Puzzle {}", Escaped(id)), game.question());
        let section = Self { game, title, question, solution: None };
        section.ensure_room_for(BLANK_ROWS, "the question")?;
        Ok(section)
    }

    pub fn add_solution(&mut self, conclusion: &Conclusion<Summary, String>) -> Result<()> {
        let game = &self.game;
        let Summary { len, is_shortest, water, moves } = match conclusion {
            Conclusion::Solved(summary) => summary,
            Conclusion::Impossible(reason) => {
                let summary = format!("{IMPOSSIBLE} {reason}");
                self.solution = Some(ModelAnswer { summary, steps: Vec::new(), columns: 1 });
                return Ok(());
            }
        };
        // Fail before formatting any steps if they could not fit even at one character each.
        ensure!(*len <= (SHEET_ROWS * SHEET_COLUMNS).into(), TooLarge::Sheet("the solution"));
        let (mut state, mut steps) = (game.start(), Vec::new());
        for &arrow in moves {
            game.follow(&mut state, arrow);
            steps.push(game.format_step(arrow, &state));
        }
        let widest = NUMBER_COLUMNS + steps.iter().map(|step| width(step)).max().unwrap_or(0);
        let columns = (SHEET_COLUMNS / widest).max(1);
        let rows = steps.len().div_ceil(columns) * widest.div_ceil(SHEET_COLUMNS);
        self.ensure_room_for(rows, "the solution")?;

        let proof = if *is_shortest { "" } else { ", the best known" };
        let water = with_water(*water, game.scale());
        let summary = format!("Solution: {}{water}{proof}.", counted(len, "move"));
        self.solution = Some(ModelAnswer { summary, steps, columns });
        Ok(())
    }

    fn ensure_room_for(&self, rows: usize, what: &'static str) -> Result<(), TooLarge> {
        // The title counts three times over: its letters are larger, and it shares its line with
        // the space for a name.
        let words = width(&self.question) + 3 * width(&self.title);
        let fits = words.div_ceil(SHEET_COLUMNS) + rows <= SHEET_ROWS;
        if fits { Ok(()) } else { Err(TooLarge::Sheet(what)) }
    }

    fn print(&self, out: &mut Output) -> Result<(), WriteError> {
        let name = if self.solution.is_none() { r#"<p class="name">Name</p>"# } else { "" };
        out.line(format_args!(
            "<section>\n<header><h2>{}</h2>{name}</header>\n<p>{}</p>",
            escaped(self.title.trim_end()),
            as_html(&self.question)
        ))?;
        frames::print_question(&self.game, out)?;
        match &self.solution {
            None => {
                let lines = "<li></li>".repeat(BLANK_LINES);
                out.line(format_args!(r#"<ol class="blank">{lines}</ol>"#))?;
            }
            Some(ModelAnswer { summary, steps, columns }) => {
                out.line(format_args!("<h3>{}</h3>", as_html(summary)))?;
                out.line(format_args!(r#"<ol style="columns: {columns}">"#))?;
                for step in steps {
                    out.line(format_args!("<li>{}</li>", as_html(step)))?;
                }
                out.line("</ol>")?;
            }
        }
        out.line("</section>")
    }
}

pub fn print(sections: &[Section<impl Frame>], out: &mut Output) -> Result<(), WriteError> {
    let has_solutions = sections.iter().any(|section| section.solution.is_some());
    let title = if has_solutions { "Answer sheet" } else { "Worksheet" };
    out.line(format_args!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>"#
    ))?;
    for section in sections {
        section.print(out)?;
    }
    out.line("</body>\n</html>")
}

/// Escapes `text` for HTML. A left-to-right mark is added after each Hebrew or Arabic name, so that
/// the browser does not swap it with the name or the numbers that follow.
fn as_html(text: &str) -> String {
    let is_right_to_left = |c: char| ('\u{590}'..='\u{8ff}').contains(&c);
    let mut html = String::new();
    for c in escaped(text).chars() {
        if html.ends_with(is_right_to_left) && !is_right_to_left(c) {
            html += "&lrm;";
        }
        html.push(c);
    }
    html
}
