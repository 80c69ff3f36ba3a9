//! Lists the files in a folder, or those that match a pattern, once. An id is only looked up in
//! that list and is never made into a path, so an id such as `../x` cannot reach other files.

use std::fs::{self, FileType};
use std::io;
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::id::without_copy_suffix;
use super::inbox::{Entries, Inbox};
use super::labels::Label;
use super::pattern::{self, ID_FIELD};
use super::{Answer, Found, Origin};
use crate::print::note;
use crate::text::quoted_path;

struct Entry {
    path: PathBuf,
    kind: FileType,
    /// Every id that the file may be for.
    ids: Vec<String>,
}

pub fn inbox(place: &Path) -> Result<Inbox> {
    let is_folder = place.is_dir() || !pattern::is_pattern(&place.to_string_lossy());
    let entries = if is_folder { in_folder(place)? } else { by_pattern(place)? };
    let mut labels = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        // Only plain files get ids: a link could lead anywhere, and reading a pipe might never end.
        if entry.kind.is_file() {
            labels.extend(entry.ids.iter().map(|id| Label::new(id, index)));
        }
    }
    Ok(Inbox::new(Box::new(entries), labels))
}

impl Entries for Vec<Entry> {
    fn are_files(&self) -> bool {
        true
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn name(&mut self, entry: usize) -> String {
        let Entry { path, kind, .. } = &self[entry];
        quoted_path(path) + if kind.is_file() { "" } else { " (no plain file)" }
    }

    fn open<'a>(&mut self, entry: usize) -> Found<'a> {
        let path = self[entry].path.clone();
        let origin = Origin { file: Some(path.to_string_lossy().into()), cells: Vec::new() };
        (origin, Ok(Some(Answer::File(path))))
    }
}

/// A file's id is its name without the extension.
fn in_folder(folder: &Path) -> Result<Vec<Entry>> {
    let found = contents(folder)?;
    if found.iter().any(|(_, kind)| kind.is_dir()) {
        let pattern = quoted_path(&folder.join("*").join(format!("{ID_FIELD}.txt")));
        note(format_args!("note: to look in the inner folders, give --answers {pattern}"));
    }
    let entries = found.into_iter().map(|(path, kind)| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let ids = successors(Some(&*stem), |name| without_copy_suffix(name));
        let ids = ids.map(String::from).collect();
        Entry { path, kind, ids }
    });
    Ok(entries.collect())
}

fn by_pattern(whole: &Path) -> Result<Vec<Entry>> {
    ensure!(
        whole.to_string_lossy().matches(ID_FIELD).count() == 1,
        "--answers {}: a pattern needs {ID_FIELD} once, as in 'class/*/{ID_FIELD}.txt'",
        quoted_path(whole)
    );
    let (mut folder, mut parts, mut entries) = (PathBuf::new(), Vec::new(), Vec::new());
    for part in whole {
        if parts.is_empty() && !pattern::is_pattern(&part.to_string_lossy()) {
            folder.push(part);
        } else {
            parts.push(part.to_string_lossy().into());
        }
    }
    walk(&folder, &parts, &[], &mut entries)?;
    Ok(entries)
}

/// Matches the pattern's `parts` against the paths below `folder`. `ids` holds any ids found in the
/// path so far. A path that does not match is listed too, with no id, so that it is reported as
/// unused.
fn walk(folder: &Path, parts: &[String], ids: &[String], entries: &mut Vec<Entry>) -> Result<()> {
    for (path, kind) in contents(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let ids = match parts[0].split_once(ID_FIELD) {
            Some((before, after)) => pattern::ids_in(&name, before, after),
            None => pattern::fits(&name, &parts[0]).then(|| ids.to_vec()),
        };
        match (ids, &parts[1..]) {
            (Some(ids), []) => entries.push(Entry { path, kind, ids }),
            (Some(ids), rest) if kind.is_dir() => walk(&path, rest, &ids, entries)?,
            _ => entries.push(Entry { path, kind, ids: Vec::new() }),
        }
    }
    Ok(())
}

/// The entries of `folder`, sorted by name. The empty path means the current folder.
fn contents(folder: &Path) -> Result<Vec<(PathBuf, FileType)>> {
    let list = || -> io::Result<Vec<(PathBuf, FileType)>> {
        let mut found = Vec::new();
        for item in fs::read_dir(Path::new(".").join(folder))? {
            let item = item?;
            found.push((folder.join(item.file_name()), item.file_type()?));
        }
        found.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(found)
    };
    list().with_context(|| {
        format!(
            "--answers takes a folder, a pattern with {ID_FIELD}, or a table saved as .csv or \
             .tsv, but cannot read {}",
            quoted_path(folder)
        )
    })
}
