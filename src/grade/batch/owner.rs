//! Says whose an answer is, for the top of its sheet.

use super::Settings;
use super::answers::Origin;
use crate::grade::show::sheet::Owner;
use crate::setup::{ID, Record};
use crate::text::{Escaped, Excerpt, is_number};

/// What this tool adds to a record. Those keys are about its own solution, and not about a pupil.
const OWN_KEYS: [&str; 8] =
    ["question", "shortest", "record", "verdict", "moves", "optimal", "water", "reason"];

/// A form may have any number of columns.
const MAX_DETAILS: usize = 8;

/// The `headings` are those of the origin's cells.
pub fn owner(
    record: &Record,
    puzzle_keys: &[&str],
    origin: &Origin,
    headings: &[String],
    settings: &Settings,
) -> Owner {
    let answer_key = settings.key_in_record().map_or(ID, |key| key.trim_start_matches('/'));
    let unwanted = [&[ID, answer_key], puzzle_keys, &OWN_KEYS].concat();
    let mut cells: Vec<(&str, String)> = Vec::new();
    for (key, value) in &record.object.members {
        if !unwanted.contains(&&**key) && !value.is_null() && !value.is_list_or_object() {
            cells.push((key, value.to_string()));
        }
    }
    cells.extend(headings.iter().map(String::as_str).zip(origin.cells.iter().cloned()));
    cells.retain(|(_, cell)| !cell.is_empty());

    let (mut title, mut details) = (Vec::new(), Vec::new());
    for (heading, cell) in &cells {
        if heading.to_lowercase().contains("name") && title.len() < MAX_DETAILS {
            title.push(Excerpt(cell).to_string());
        } else if details.len() < MAX_DETAILS {
            details.push(format!("{}: {}", Excerpt(heading), Excerpt(cell)));
        }
    }
    title.extend(origin.file.iter().map(|file| Escaped(file).to_string()));
    match record.id().filter(|id| !id.is_empty()) {
        Some(id) if is_number(&id) => title.push(format!("Puzzle {}", Excerpt(&id))),
        Some(id) => title.push(Excerpt(&id).to_string()),
        None => {}
    }
    Owner { title: title.join(" · "), details: details.join(" · ") }
}
