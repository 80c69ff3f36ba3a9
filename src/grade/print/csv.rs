//! `--format csv`: a grade book, with a row for each list or record.

use std::fmt::Display;
use std::io;

use super::keys::unused_keys;
use super::record::RecordResult;
use crate::output::{Output, WriteError};
use crate::print::conclusion::JsonConclusion;
use crate::text::Escaped;

const COLUMNS: [&str; 8] =
    ["id", "verdict", "moves", "shortest", "optimal", "line", "reason", "warnings"];

/// A grade book must not show this tool's own work as someone's answer.
const NO_ANSWER: &str = "No answer was given; this is the tool's own.";

/// A spreadsheet runs a cell as a formula if it begins with one of these (ASCII or full-width).
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The `others` are a table's own columns, which follow the usual ones.
pub fn header(others: &[String], out: &mut Output) -> Result<(), WriteError> {
    let others = unused_keys(others, COLUMNS.into_iter());
    write_cells(COLUMNS.into_iter().chain(others.iter().map(String::as_str)), out)?;
    out.flush()
}

pub fn row(
    id: &str,
    result: &RecordResult,
    others: &[&str],
    out: &mut Output,
) -> Result<(), WriteError> {
    let [mut moves, mut shortest, mut optimal, mut line, mut warnings] = Default::default();
    let reason = match result {
        RecordResult::Judged(judgement) => {
            moves = judgement.moves.to_string();
            shortest = or_blank(&judgement.shortest);
            optimal = or_blank(&judgement.optimal);
            line = or_blank(&judgement.line);
            let codes: Vec<String> =
                judgement.warnings.iter().map(|each| each.code.to_string()).collect();
            warnings = codes.join(" ");
            or_blank(&judgement.reason)
        }
        RecordResult::Unanswered {
            conclusion: JsonConclusion::Solved { moves: len, optimal: is_optimal, .. },
            ..
        } => {
            (moves, shortest, optimal) = (len.to_string(), len.to_string(), or_blank(is_optimal));
            NO_ANSWER.into()
        }
        RecordResult::Unanswered { conclusion: JsonConclusion::Impossible { reason }, .. } => {
            format!("{NO_ANSWER} {reason}")
        }
        RecordResult::Posed { question: text } | RecordResult::Failed { reason: text, .. } => {
            text.clone()
        }
    };
    let verdict = result.verdict().to_string();
    let cells = [id, &verdict, &moves, &shortest, &optimal, &line, &reason, &warnings];
    write_cells(cells.into_iter().chain(others.iter().copied()), out)
}

fn write_cells<'a>(
    cells: impl Iterator<Item = &'a str>,
    out: &mut Output,
) -> Result<(), WriteError> {
    let mut writer = csv::Writer::from_writer(out.buffer());
    writer.write_record(cells.map(as_text)).map_err(io::Error::from)?;
    writer.flush()?;
    drop(writer);
    out.done(0)
}

fn or_blank(value: &Option<impl Display>) -> String {
    value.as_ref().map_or(String::new(), |value| value.to_string())
}

/// Keeps a spreadsheet from running `cell` as a formula, by adding an apostrophe, which marks it as
/// text. In many countries, spreadsheets split cells at semicolons and ignore the quotation marks,
/// so a formula after a semicolon or a line end gets an apostrophe too.
fn as_text(cell: &str) -> String {
    let mut text = String::new();
    for part in cell.split_inclusive([';', '\n']) {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) {
            text.push('\'');
        }
        match part.strip_suffix('\n') {
            Some(line) => text += &format!("{}\n", Escaped(line)),
            None => text += &Escaped(part).to_string(),
        }
    }
    text
}
