//! An answer as it was written, cut around its problem if a sheet has no room for all of it.

use std::ops::Range;

use anyhow::Result;

use crate::game::Game;
use crate::grade::check::{Report, Step, start_of_answer};
use crate::grade::read::{Passage, Vocabulary, end_of_move};
use crate::output::{Output, WriteError};
use crate::print::page::{SHEET_COLUMNS, as_html};
use crate::text::{Escaped, width, wrapped};

/// However much else the sheet has, the answer gets this many rows.
const LEAST_ROWS: usize = 4;

/// Short lines stand in up to this many columns.
const MAX_COLUMNS: usize = 4;

/// The room for a line's number.
const NUMBER_WIDTH: usize = 11;

const ROW_WIDTH: usize = SHEET_COLUMNS - NUMBER_WIDTH;

const GAP: &str = "[…]";

pub struct Written {
    lines: Vec<Line>,
    /// How many lines the whole answer has.
    total: u64,
    columns: usize,
}

struct Line {
    number: u64,
    text: String,
    width: usize,
    rows: usize,
    is_cut: bool,
    /// Its class in the style sheet.
    class: &'static str,
}

impl Written {
    pub fn new<G: Game>(
        game: &G,
        text: &str,
        report: &Report<G::State>,
        rows: usize,
    ) -> Result<Self> {
        let rows = rows.max(LEAST_ROWS);
        let (stop, moves_there) = where_it_stops(game, report)?;
        let (mut rest, mut total, mut lines) = (Passage::new(text.trim_end()), 0, Vec::new());
        while let Some((number, line)) = rest.take_line() {
            total = number;
            if number.abs_diff(stop) > (rows * MAX_COLUMNS) as u64 {
                continue;
            }
            // However long its words are, a line that wraps fills half of its rows.
            let (line, room) = (line.trim_end(), rows * ROW_WIDTH / 2);
            let mut start = 0;
            if number == stop && width(line) > room {
                // A thought or a draft on the same line has moves that were not played.
                let (first_line, before) = start_of_answer(game, text);
                let before = if first_line == stop { line.floor_char_boundary(before) } else { 0 };
                let end = before + end_of_move(&line[before..], moves_there, Vocabulary::of(game));
                start = line.floor_char_boundary(end.saturating_sub(room / 2));
            }
            lines.push(Line::new(number, line, start, room, class_of(number, report)));
        }
        let at = lines.iter().position(|line| line.number == stop).unwrap_or(0);
        let shown = around(&lines, at, rows);
        let lines: Vec<Line> = lines.drain(shown).collect();
        Ok(Self { columns: columns_for(&lines, rows).unwrap_or(1), lines, total })
    }

    pub fn print(&self, out: &mut Output) -> Result<(), WriteError> {
        out.line("<h3>Your answer</h3>")?;
        let (Some(first), Some(last)) = (self.lines.first(), self.lines.last()) else {
            return out.line("<p>No answer was given.</p>");
        };
        if self.lines.len() as u64 != self.total {
            out.line(format_args!(
                "<p>It is long, so only lines {} to {} of {} are shown.</p>",
                first.number, last.number, self.total
            ))?;
        } else if self.lines.iter().any(|line| line.is_cut) {
            out.line(format_args!("<p>It is long, so it is cut at {GAP}.</p>"))?;
        }
        out.line(format_args!(
            r#"<ol class="written" start="{}" style="--columns: {}">"#,
            first.number, self.columns
        ))?;
        for Line { text, class, .. } in &self.lines {
            out.line(format_args!(r#"<li class="{class}">{}</li>"#, as_html(text)))?;
        }
        out.line("</ol>")
    }
}

impl Line {
    /// As much of `line`, from the offset `start`, as is at most `room` wide.
    fn new(number: u64, line: &str, start: usize, room: usize, class: &'static str) -> Self {
        let (mut text, mut is_cut) = (String::from(if start > 0 { GAP } else { "" }), start > 0);
        let mut used = 2 * width(GAP);
        for c in line[start..].chars() {
            let shown = if c == '\t' { "  ".into() } else { Escaped(&c.to_string()).to_string() };
            used += width(&shown).max(1);
            if used > room {
                (text, is_cut) = (text + GAP, true);
                break;
            }
            text += &shown;
        }
        // A browser would break a line in the middle of `a->b`.
        let text = wrapped(&text, ROW_WIDTH);
        let rows: usize = text.lines().map(|row| width(row.trim_end()).div_ceil(ROW_WIDTH)).sum();
        Self { number, width: width(&text), rows: rows.max(1), text, is_cut, class }
    }
}

/// The line of the problem, or else of a false state or the last move, and how many legal moves
/// that line has.
fn where_it_stops<G: Game>(game: &G, report: &Report<G::State>) -> Result<(u64, usize)> {
    let (problem, made) = match (report.line(), &report.false_state) {
        (None, Some(false_state)) => (Some(false_state.line), false_state.moves),
        (problem, _) => (problem, report.moves),
    };
    let (mut line, mut moves) = (1, 0);
    report.show(game, &mut |step: Step<G::State>| {
        if step.number <= made {
            moves = if step.line == line { moves + 1 } else { 1 };
            line = step.line;
        }
        Ok(())
    })?;
    Ok(match problem {
        Some(problem) if problem != line => (problem, 0),
        _ => (line, moves),
    })
}

fn class_of<State>(line: u64, report: &Report<State>) -> &'static str {
    if report.line() == Some(line) {
        "problem"
    } else if report.warnings.values().any(|item| item.line == line) {
        "warning"
    } else {
        "plain"
    }
}

/// As many lines on both sides of `lines[at]` as fit in so many `rows`.
fn around(lines: &[Line], at: usize, rows: usize) -> Range<usize> {
    let fits = |start: usize, end: usize| columns_for(&lines[start..end], rows).is_some();
    let (mut start, mut end) = (at, lines.len().min(at + 1));
    loop {
        let len = end - start;
        if start > 0 && fits(start - 1, end) {
            start -= 1;
        }
        if end < lines.len() && fits(start, end + 1) {
            end += 1;
        }
        if end - start == len {
            return start..end;
        }
    }
}

/// The fewest columns in which `lines` fit in so many `rows`, if they do.
fn columns_for(lines: &[Line], rows: usize) -> Option<usize> {
    let (mut widest, mut wrapped_rows) = (0, 0);
    for line in lines {
        widest = line.width.max(widest);
        wrapped_rows += line.rows;
    }
    if wrapped_rows <= rows {
        return Some(1);
    }
    let columns = lines.len().div_ceil(rows);
    let fits = columns * (NUMBER_WIDTH + widest) <= SHEET_COLUMNS;
    (fits && columns <= MAX_COLUMNS).then_some(columns)
}
