//! Opens the `.csv` or `.tsv` file of `--batch` or `--answers`, and finds the columns it needs.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Table;
use crate::grade::batch::Settings;
use crate::grade::print::keys::unused_key;
use crate::grade::read::as_utf8;
use crate::print::note;
use crate::setup::{BadValue, ID, Record};
use crate::text::{NOT_TEXT, quoted_path};

/// A table is read into memory whole, unlike JSON Lines, so its size is limited.
const MAX_BYTES: u64 = 256 << 20;
const TOO_LARGE: &str = "the limit for a table is 256 MiB; split it, or use JSON Lines";

/// This many bytes at the start of a file are examined to tell whether it is JSON Lines.
const HEAD_BYTES: u64 = 64 << 10;

pub const NAME_THE_IDS: &str = "name the one with the ids in --id-key";
pub const NAME_THE_ANSWERS: &str = "name the one with the answers in --answer-key";

pub fn is_table(path: &Path) -> bool {
    is_file_of_kind(path, &["csv", "tsv"])
}

/// Refuses a spreadsheet's own kind of file, which is an archive and no text.
pub fn ensure_no_spreadsheet(path: &Path) -> Result<()> {
    ensure!(
        !is_file_of_kind(path, &["xlsx", "xls", "ods"]),
        "{} is a spreadsheet's own file, which this tool cannot read; save it as \"CSV UTF-8\"",
        quoted_path(path)
    );
    Ok(())
}

fn is_file_of_kind(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)) && path.is_file()
}

pub fn has_table_of_answers(settings: &Settings) -> bool {
    settings.answers.is_some_and(is_table)
}

/// Whether a file named as a table is really JSON Lines. A valid record on any line near the top is
/// enough, since the first line may be bad. No line of a table parses as a record, because the
/// quotation marks in a cell are doubled.
pub fn is_json_lines(path: &Path) -> Result<bool> {
    let head = bytes_of(path, HEAD_BYTES)?;
    let is_record =
        |line| Record::parse(line).is_ok_and(|record| !record.object.members.is_empty());
    Ok(matches!(head.trim_ascii(), [] | [b'{', ..]) || head.split(|&it| it == b'\n').any(is_record))
}

pub fn read(path: &Path, known: &[&str], settings: &Settings) -> Result<Table> {
    let name = format!("the table {}", quoted_path(path));
    if path.metadata()?.len() > MAX_BYTES {
        return Err(anyhow!(BadValue::PastLimit(TOO_LARGE.into())).context(name));
    }
    let bytes = bytes_of(path, u64::MAX)?;
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    ensure!(!first_line.contains(&0), "cannot read {name}: {NOT_TEXT}; save it as \"CSV UTF-8\"");
    let Ok(text) = String::from_utf8(bytes) else {
        bail!("{name} is not UTF-8, so it may be in Windows-1252; save it as \"CSV UTF-8\"");
    };
    let table = Table::new(name.clone(), text, known, settings.answer_column())?;
    if let Some(row) = table.titled_at {
        note(format_args!("note: {name} has its header in row {row}; what is above is left out"));
    }
    Ok(table)
}

/// Reads a table whose rows are records with these `keys`, and renames its column of ids to `id`.
pub fn read_batch(path: &Path, keys: &[&str], settings: &Settings) -> Result<Table> {
    let id_column = settings.id_column();
    let mut table = read(path, &[&[id_column], keys].concat(), settings)?;
    // If the answers have a table of their own, `--id-key` may name a column in that table only.
    let has_own_ids = has_table_of_answers(settings) && table.has(ID) && !table.has(id_column);
    if (settings.id_key.is_some() || settings.answers.is_some()) && !has_own_ids {
        let at = table.find(id_column, NAME_THE_IDS)?;
        table.columns[at].clear();
        if let Some(other) = table.columns.iter().position(|column| column == ID) {
            table.columns[other] = unused_key(ID, |key| table.has(key));
        }
        table.columns[at] = ID.into();
    }
    let grades = settings.answer_key.is_some() || settings.expects_answers;
    if (grades && settings.answers.is_none()) || !keys.iter().any(|key| table.has(key)) {
        table.find(settings.answer_column(), NAME_THE_ANSWERS)?;
    }
    Ok(table)
}

fn bytes_of(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| as_utf8(file).take(most).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", quoted_path(path)))?;
    Ok(bytes)
}
