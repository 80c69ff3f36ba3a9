//! `--format csv`: a grade book, with a row for each list or record.

use std::fmt::Display;
use std::io;

use super::ending::Ending;
use super::record::RecordResult;
use crate::output::{Output, WriteError};
use crate::text::Escaped;

const HEADER: &str = "id,verdict,moves,shortest,optimal,line,reason,warnings";

/// A grade book must not show this tool's own work as someone's answer.
const NO_ANSWER: &str = "No answer was given; this is the tool's own.";

/// A spreadsheet runs a cell that begins with one of these, in its narrow or its wide form.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn header(out: &mut Output) -> Result<(), WriteError> {
    out.line(HEADER)?;
    out.flush()
}

pub fn row(id: &str, result: &RecordResult, out: &mut Output) -> Result<(), WriteError> {
    let [mut moves, mut shortest, mut optimal, mut line, mut warnings] = Default::default();
    let reason = match result {
        RecordResult::Judged(judgement) => {
            moves = judgement.moves.to_string();
            shortest = or_blank(&judgement.shortest);
            optimal = or_blank(&judgement.optimal);
            line = or_blank(&judgement.line);
            let codes: Vec<&str> = judgement.warnings.iter().map(|each| each.code).collect();
            warnings = codes.join(" ");
            or_blank(&judgement.reason)
        }
        RecordResult::Answered {
            ending: Ending::Solved { moves: len, optimal: is, .. }, ..
        } => {
            (moves, shortest, optimal) = (len.to_string(), len.to_string(), or_blank(is));
            NO_ANSWER.into()
        }
        RecordResult::Answered { ending: Ending::Impossible { reason }, .. } => {
            format!("{NO_ANSWER} {reason}")
        }
        RecordResult::Failed { reason, .. } => reason.clone(),
    };
    let cells = [id, result.verdict(), &moves, &shortest, &optimal, &line, &reason, &warnings];
    let mut writer = csv::Writer::from_writer(out.buffer());
    writer.write_record(cells.map(as_text)).map_err(io::Error::from)?;
    writer.flush()?;
    drop(writer);
    out.done(0)
}

fn or_blank(value: &Option<impl Display>) -> String {
    value.as_ref().map_or(String::new(), |value| value.to_string())
}

/// An apostrophe tells a spreadsheet that text follows. In many countries, spreadsheets part cells
/// at semicolons and miss the quotation marks, so whatever could then begin a cell gets one too.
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
