//! Moves, endings, traces and reports, as text, JSON, CSV or HTML.

mod amounts;
mod blocks;
pub mod ending;
pub mod hanoi;
pub mod page;
mod pictures;
pub mod pitchers;
pub mod trace;

use std::fmt::Display;
use std::io::Write;

pub use amounts::AmountsPrinter;
pub use pictures::{picture, picture_as_text, start_and_target};

use crate::notation::Templates;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Moves,
    Steps,
    Words,
    Json,
    Picture,
    Svg,
    Dot,
    Csv,
    Html,
}

/// How a list's moves are written.
pub enum Style {
    Moves,
    Steps,
    Words,
    Json,
    Picture,
    Svg,
    Templates(Templates),
}

impl Style {
    /// `None` for a format that lists no moves.
    pub fn of(format: Format) -> Option<Self> {
        match format {
            Format::Moves => Some(Self::Moves),
            Format::Steps => Some(Self::Steps),
            Format::Words => Some(Self::Words),
            Format::Json => Some(Self::Json),
            Format::Picture => Some(Self::Picture),
            Format::Svg => Some(Self::Svg),
            Format::Dot | Format::Csv | Format::Html => None,
        }
    }

    /// Whether a pitcher puzzle's list ends with its verdict.
    pub fn has_ending(&self) -> bool {
        match self {
            Self::Steps | Self::Json | Self::Picture => true,
            Self::Moves | Self::Words | Self::Svg | Self::Templates(_) => false,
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
