//! Notices answers that are under another key than `answer`. If they went unnoticed, this tool
//! would solve their puzzles itself, and its `solved` would be taken for their score.

use anyhow::{Result, bail, ensure};

use super::layers::is_reply;
use crate::grade::batch::Records;
use crate::grade::check::holds_moves;
use crate::setup::{ANSWER, Description, Record};
use crate::text::Quoted;

/// A key that ends in one of these words is for an answer, as `modelOutput` is.
const LAST_WORDS: [&str; 8] =
    [ANSWER, "response", "completion", "output", "reply", "prediction", "generation", "generated"];

/// This tool's own keys that may mention moves.
const OWN_KEYS: [&str; 3] = ["question", "reason", "next_move"];

/// For a record whose `answer` is missing or null.
pub fn ensure_none_in(record: &Record) -> Result<()> {
    for (key, value) in &record.object.members {
        // A number, as under `expected_output`, is no list of moves.
        let could_be_list = value.is_text() || value.is_null() || value.is_list_or_object();
        if (could_be_list && key != ANSWER && is_for_answer(key)) || is_reply(*value) {
            bail!("the record has no '{ANSWER}', but has {}; {}", Quoted(key), advice(key));
        }
    }
    Ok(())
}

/// The word may be followed by a little, as in `outputs`, `Response 1` and `generated_text`.
fn is_for_answer(key: &str) -> bool {
    let key = key.to_lowercase();
    let words = key.trim_end_matches("text").trim_end_matches(|c: char| !c.is_alphabetic());
    LAST_WORDS.iter().any(|word| words.trim_end_matches('s').ends_with(word))
}

/// Looks at every row before any result, since the first pupil may have written no moves.
pub fn ensure_none_in_table(records: &mut Records<impl Description>) -> Result<()> {
    let (flags, columns) = (records.flags, records.columns.clone());
    if columns.others.is_empty() || columns.has(ANSWER) {
        return Ok(());
    }
    records.look_ahead(|line| {
        let game = line.record().and_then(|record| flags.with_record(&record)?.game());
        // A bad row gets its own error, in its turn.
        let Ok(game) = game else { return Ok(()) };
        for (&at, cell) in columns.others.iter().zip(line.other_cells()) {
            let heading = columns.headings[at].as_str();
            ensure!(
                cell.is_empty() || OWN_KEYS.contains(&heading) || !holds_moves(&game, cell),
                "the table has no column '{ANSWER}', but row {} has moves under {}; {}",
                line.number,
                Quoted(heading),
                advice(heading)
            );
        }
        Ok(())
    })
}

fn advice(key: &str) -> String {
    format!("to judge that, add --answer-key {}, or to solve the puzzles, remove it", Quoted(key))
}
