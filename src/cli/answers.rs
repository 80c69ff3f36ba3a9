//! Where a batch finds the answer to each record.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::shared::Shared;
use crate::setup::{ANSWER, ID, Record};
use crate::text::{Escaped, Quoted, listed};

pub enum Answers<'a> {
    /// Under `answer`. A record without one is to be solved.
    Usual,
    /// `--answer-key`
    Key(&'a str),
    /// `--answers`: the folder's files, by their names less the extension. An `id` is only looked
    /// up here, and never made into a path, so that none can lead out of the folder.
    Files(HashMap<OsString, Vec<PathBuf>>),
}

/// A list to be judged.
pub enum List<'a> {
    Text(String),
    File(&'a Path),
}

impl<'a> Answers<'a> {
    pub fn new(shared: &'a Shared) -> Result<Self> {
        Ok(match (&shared.answer_key, &shared.answers) {
            (None, None) => Self::Usual,
            (Some(key), None) => Self::Key(key),
            (None, Some(folder)) => Self::Files(files_in(folder).with_context(|| {
                let name = folder.to_string_lossy();
                format!("--answers takes a folder of files, but cannot read '{}'", Escaped(&name))
            })?),
            (Some(_), Some(_)) => {
                bail!("--answer-key and --answers each say where the answers are; choose one")
            }
        })
    }

    /// The key that leads to a record's answer.
    pub fn key(&self) -> &str {
        match self {
            Self::Usual => ANSWER,
            Self::Key(key) => key,
            Self::Files(_) => ID,
        }
    }

    /// Whether this key's value is the answer itself, which a result does not repeat.
    pub fn is_under(&self, key: &str) -> bool {
        match self {
            Self::Usual => key == ANSWER,
            Self::Key(own) => key == own.strip_prefix('/').unwrap_or(own),
            Self::Files(_) => false,
        }
    }

    /// With `by_lines`, each item of a JSON list is a line.
    pub fn find(&self, record: &Record, by_lines: bool) -> Result<Option<List<'_>>> {
        match self {
            Self::Usual => Ok(record.answer(ANSWER, by_lines)?.map(List::Text)),
            Self::Key(key) => match record.answer(key, by_lines)? {
                Some(text) => Ok(Some(List::Text(text))),
                None => bail!(
                    "the record has no {}; give --answer-key a key that it has, or a JSON pointer \
                     such as /choices/0/text",
                    Quoted(key)
                ),
            },
            Self::Files(files) => Ok(Some(List::File(file_for(record, files)?))),
        }
    }
}

fn files_in(folder: &Path) -> io::Result<HashMap<OsString, Vec<PathBuf>>> {
    let mut files: HashMap<OsString, Vec<PathBuf>> = HashMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // A link could lead anywhere, and reading a pipe might never end.
        if entry.file_type()?.is_file()
            && let Some(stem) = path.file_stem()
        {
            files.entry(stem.into()).or_default().push(path);
        }
    }
    Ok(files)
}

fn file_for<'a>(record: &Record, files: &'a HashMap<OsString, Vec<PathBuf>>) -> Result<&'a Path> {
    let Some(id) = record.id() else {
        bail!("the record has no {ID}; give it the name of its answer's file, less the extension");
    };
    match files.get(OsStr::new(&id)).map(Vec::as_slice) {
        Some([file]) => Ok(file),
        Some(several) => {
            let mut names = Vec::new();
            for path in several {
                names.push(
                    Quoted(&path.file_name().unwrap_or_default().to_string_lossy()).to_string(),
                );
            }
            names.sort();
            bail!("the files {} have the same {ID}; keep one", listed(names, "and"))
        }
        None => bail!(
            "no answer: no plain file is named {}, with any extension; add one to the folder",
            Quoted(&id)
        ),
    }
}
