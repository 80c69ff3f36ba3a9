//! An answer as it is handed in, before anything is read from it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;

use crate::game::Game;
use crate::grade::check::{Judge, Report, Show};
use crate::json::Value;
use crate::text::quoted_path;

pub enum Answer<'a> {
    /// A response, or a list of moves.
    Text(String),
    /// Moves as a JSON list or object.
    Json(Cow<'a, RawValue>),
    File(PathBuf),
    /// Why a model's reply has no answer in it.
    Withheld(String),
}

impl Answer<'_> {
    pub fn judge<G: Game>(&self, judge: &Judge<G>) -> Result<Report<G::State>> {
        match self {
            Self::Text(text) => judge.judge_text(text),
            Self::Json(json) => judge.judge_json(Value::Json(json)),
            Self::File(path) => judge_file(judge, path, &mut |_| Ok(())),
            Self::Withheld(why) => judge.without_answer(why.clone()),
        }
    }

    /// The same answer, which may outlive the record that it came from.
    pub fn into_owned(self) -> Answer<'static> {
        match self {
            Self::Text(text) => Answer::Text(text),
            Self::Json(json) => Answer::Json(Cow::Owned(json.into_owned())),
            Self::File(path) => Answer::File(path),
            Self::Withheld(why) => Answer::Withheld(why),
        }
    }
}

pub fn judge_file<G: Game>(
    judge: &Judge<G>,
    path: &Path,
    show: Show<G::State>,
) -> Result<Report<G::State>> {
    let is_typed = is_stdin(path) && io::stdin().is_terminal();
    let report = open(path).and_then(|mut list| judge.judge(&mut list, is_typed, show));
    report.with_context(|| cannot_check(path))
}

pub fn cannot_check(path: &Path) -> String {
    format!("cannot check {}", quoted_path(path))
}

/// Opens a file, or standard input if `path` is `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "it is a directory; name a file in it, or for --check several");
    Ok(Box::new(File::open(path)?))
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
