//! Notices answers that are under another key than `answer`. If they went unnoticed, this tool would
//! solve their puzzles itself, and its `solved` would be taken for their score.

use anyhow::{Result, bail, ensure};

use crate::grade::batch::Records;
use crate::grade::check::holds_moves;
use crate::setup::{ANSWER, Description, Record};
use crate::text::Quoted;

/// A key that ends in one of these words is for an answer, as `model_response` is.
const LAST_WORDS: [&str; 6] = [ANSWER, "response", "completion", "output", "reply", "prediction"];

/// This tool's own keys that may mention moves.
const OWN_KEYS: [&str; 3] = ["question", "reason", "next_move"];

/// For a record that has no `answer`.
pub fn ensure_none_in(record: &Record) -> Result<()> {
    for key in record.object.keys() {
        let word = key.rsplit([' ', '_', '-', '.']).next().unwrap_or(key);
        let word = word.strip_suffix(['s', 'S']).unwrap_or(word);
        if key != ANSWER && LAST_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)) {
            bail!("the record has no '{ANSWER}', but has {}; {}", Quoted(key), advice(key));
        }
    }
    Ok(())
}

/// Looks at every row before any result, since the first pupil may have written no moves.
pub fn ensure_none_in_table(records: &mut Records<impl Description>) -> Result<()> {
    let (flags, columns) = (records.flags, records.columns.clone());
    if columns.others.is_empty() || columns.headings.iter().any(|heading| heading == ANSWER) {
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
