//! `--format html`: puzzles on a page that is made to be printed.

use anyhow::{Result, ensure};

use super::conclusion::with_water;
use crate::figure::TooLarge;
use crate::figure::frames::{self, Frame, escaped};
use crate::game::{Game, Purpose, Summary};
use crate::notation::{Arrow, IMPOSSIBLE};
use crate::output::{Output, WriteError};
use crate::search::Budget;
use crate::solving::Conclusion;
use crate::text::{Escaped, counted, width};

pub const MAX_PUZZLES: usize = 1000;

const STYLE: &str = include_str!("page.css");

/// The rows and columns of text that fit under a picture on A4 or Letter paper, in [`STYLE`].
pub const SHEET_ROWS: usize = 42;
pub const SHEET_COLUMNS: usize = 96;

const INSTEAD: &str = "use a smaller puzzle, or drop --format html";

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
    list: MoveList,
}

/// Numbered moves, in as many columns as fit.
#[derive(Default)]
pub struct MoveList {
    /// How many moves came before these.
    made: u64,
    steps: Vec<String>,
}

impl MoveList {
    pub fn new<G: Game>(game: &G, mut state: G::State, made: u64, moves: &[Arrow]) -> Self {
        let mut steps = Vec::new();
        for &arrow in moves {
            game.follow(&mut state, arrow);
            steps.push(game.format_step(arrow, &state));
        }
        Self { made, steps }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn rows(&self) -> usize {
        self.len().div_ceil(self.columns()) * self.widest().div_ceil(SHEET_COLUMNS)
    }

    pub fn cut_to(&mut self, rows: usize) {
        while self.rows() > rows {
            self.steps.pop();
        }
    }

    fn columns(&self) -> usize {
        (SHEET_COLUMNS / self.widest()).max(1)
    }

    /// A step's width, with its number and the gap after it.
    fn widest(&self) -> usize {
        self.number_width() + 1 + self.steps.iter().map(|step| width(step)).max().unwrap_or(0)
    }

    fn number_width(&self) -> usize {
        format!("{:3}. ", self.made + self.len() as u64).len()
    }

    pub fn print(&self, out: &mut Output) -> Result<(), WriteError> {
        let (first, columns, number) = (self.made + 1, self.columns(), self.number_width());
        out.line(format_args!(
            r#"<ol start="{first}" style="--columns: {columns}; --number: {number}ch">"#
        ))?;
        for step in &self.steps {
            out.line(format_args!("<li>{}</li>", as_html(step)))?;
        }
        out.line("</ol>")
    }
}

impl<G: Frame> Section<G> {
    pub fn new(id: &str, game: G) -> Result<Self> {
        game.ensure_small_enough("use fewer")?;
        let (title, question) = (format!("Puzzle {}", Escaped(id)), game.question_for_pupil());
        let section = Self { game, title, question, solution: None };
        section.ensure_room_for(BLANK_ROWS, "the question")?;
        Ok(section)
    }

    /// Adds the solution, and returns whether there is one.
    pub fn solve(&mut self, budget: Budget) -> Result<bool> {
        let game = &self.game;
        let conclusion = game.solve_from(&game.start(), Purpose::List, budget)?;
        let Summary { len, is_shortest, water, moves } = match conclusion {
            Conclusion::Solved(summary) => summary,
            Conclusion::Impossible(reason) => {
                let summary = format!("{IMPOSSIBLE} {reason}");
                self.solution = Some(ModelAnswer { summary, list: MoveList::default() });
                return Ok(false);
            }
        };
        // Fail before formatting any steps if they could not fit even at one character each.
        let too_long = TooLarge::Sheet { what: "the solution", fix: INSTEAD };
        ensure!(len <= (SHEET_ROWS * SHEET_COLUMNS).into(), too_long);
        let list = MoveList::new(game, game.start(), 0, &moves);
        self.ensure_room_for(list.rows(), "the solution")?;

        let proof = if is_shortest { "" } else { ", the best known" };
        let water = with_water(water, game.scale());
        let summary = format!("Solution: {}{water}{proof}.", counted(len, "move"));
        self.solution = Some(ModelAnswer { summary, list });
        Ok(true)
    }

    fn ensure_room_for(&self, rows: usize, what: &'static str) -> Result<(), TooLarge> {
        // The title counts three times over: its letters are larger, and it shares its line with
        // the space for a name.
        let words = width(&self.question) + 3 * width(&self.title);
        let fits = words.div_ceil(SHEET_COLUMNS) + rows <= SHEET_ROWS;
        if fits { Ok(()) } else { Err(TooLarge::Sheet { what, fix: INSTEAD }) }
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
            Some(ModelAnswer { summary, list }) => {
                out.line(format_args!("<h3>{}</h3>", as_html(summary)))?;
                list.print(out)?;
            }
        }
        out.line("</section>")
    }
}

pub fn print(sections: &[Section<impl Frame>], out: &mut Output) -> Result<(), WriteError> {
    let has_solutions = sections.iter().any(|section| section.solution.is_some());
    begin(if has_solutions { "Answer sheet" } else { "Worksheet" }, out)?;
    for section in sections {
        section.print(out)?;
    }
    end(out)
}

pub fn begin(title: &str, out: &mut Output) -> Result<(), WriteError> {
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
    ))
}

pub fn end(out: &mut Output) -> Result<(), WriteError> {
    out.line("</body>\n</html>")
}

/// The most rows that a paragraph takes.
pub fn rows_for(text: &str) -> usize {
    width(text).div_ceil(SHEET_COLUMNS)
}

/// Escapes `text` for HTML. A left-to-right mark is added after each Hebrew or Arabic name, so that
/// the browser does not swap it with the name or the numbers that follow.
pub fn as_html(text: &str) -> String {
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
