//! Says whose an answer is, for the top of its sheet. Each cell keeps its heading, so that
//! `Name of your teacher` is not passed off as the pupil's.

use super::Settings;
use super::answers::Origin;
use crate::grade::show::sheet::Owner;
use crate::setup::{ID, Record};
use crate::text::{Escaped, Excerpt, width};

/// What this tool adds to a record. Those keys are about its own solution, and not about a pupil.
const OWN_KEYS: [&str; 8] =
    ["question", "shortest", "record", "verdict", "moves", "optimal", "water", "reason"];

/// A form may have any number of columns, so cells are added only until they are this wide.
const TITLE_WIDTH: usize = 80;
const DETAILS_WIDTH: usize = 400;

/// The `headings` are those of the origin's cells.
pub fn owner(
    record: &Record,
    puzzle_keys: &[&str],
    origin: &Origin,
    headings: &[String],
    settings: &Settings,
) -> Owner {
    let answer_key = settings.key_of_answer_itself().unwrap_or(ID);
    let unwanted = [&[ID, answer_key], puzzle_keys, &OWN_KEYS].concat();
    let mut cells: Vec<(&str, String)> = Vec::new();
    for (key, value) in &record.object.members {
        if !unwanted.contains(&&**key) && !value.is_null() && !value.is_list_or_object() {
            cells.push((key, value.to_string()));
        }
    }
    cells.extend(headings.iter().map(String::as_str).zip(origin.cells.iter().cloned()));

    let mut owner = Owner::default();
    for (heading, cell) in cells.iter().filter(|(_, cell)| !cell.is_empty()) {
        let part = format!("{}: {}", Excerpt(heading), Excerpt(cell));
        if heading.to_lowercase().contains("name") && width(&owner.title) < TITLE_WIDTH {
            add(&mut owner.title, &part);
        } else if width(&owner.details) < DETAILS_WIDTH {
            add(&mut owner.details, &part);
        }
    }
    if let Some(file) = &origin.file {
        add(&mut owner.title, &Escaped(file).to_string());
    }
    if let Some(id) = record.id().filter(|id| !id.is_empty()) {
        // If all had the same puzzle, the id is a pupil's.
        let has_own_puzzle = puzzle_keys.iter().any(|key| record.has(key));
        let what = format!("{}:", Excerpt(settings.id_column()));
        let what = if has_own_puzzle { "Puzzle" } else { &what };
        add(&mut owner.title, &format!("{what} {}", Excerpt(&id)));
    }
    owner
}

fn add(line: &mut String, part: &str) {
    if !line.is_empty() {
        *line += " · ";
    }
    *line += part;
}
