//! Moves, endings, traces and reports, as text or JSON.

mod amounts;
mod blocks;
pub mod ending;
pub mod hanoi;
mod pictures;
pub mod pitchers;
pub mod record;
pub mod report;
pub mod trace;

use std::fmt::Display;
use std::io::Write;

pub use amounts::AmountsPrinter;

use crate::notation::Template;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Moves,
    Steps,
    Words,
    Json,
    Picture,
}

/// How a list's moves are written.
pub enum Style {
    Format(Format),
    Template(Template),
}

impl Style {
    /// Whether a pitcher puzzle's list ends with its verdict.
    pub fn has_ending(&self) -> bool {
        match self {
            Self::Format(Format::Steps | Format::Json | Format::Picture) => true,
            Self::Format(Format::Moves | Format::Words) | Self::Template(_) => false,
        }
    }
}

/// A line on standard error.
pub fn note(text: impl Display) {
    to_stderr(&format!("{text}\n"));
}

/// `eprint!` would panic if standard error is closed, when there is nobody left to tell.
pub fn to_stderr(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}
