//! Moves, endings, traces and reports, as text or JSON.

mod amounts;
mod blocks;
pub mod ending;
pub mod hanoi;
mod object;
mod pictures;
pub mod pitchers;
pub mod report;
mod trace;

use std::fmt::Display;
use std::io::Write;

pub use amounts::AmountsPrinter;
pub use object::Object;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Moves,
    Steps,
    Words,
    Json,
    Picture,
}

impl Format {
    /// Whether a pitcher puzzle's list ends with its verdict.
    pub fn has_ending(self) -> bool {
        match self {
            Self::Steps | Self::Json | Self::Picture => true,
            Self::Moves | Self::Words => false,
        }
    }
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn note(text: impl Display) {
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}
