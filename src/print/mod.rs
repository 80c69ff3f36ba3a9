//! The printers: moves, conclusions and traces, as text, JSON or HTML.

mod amounts;
pub mod conclusion;
pub mod hanoi;
pub mod page;
mod pictures;
pub mod pitchers;
pub mod trace;

use std::fmt::Display;
use std::io::Write;

pub use amounts::AmountsPrinter;
pub use pictures::{picture, picture_as_text, start_and_target};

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

impl Format {
    /// Whether a pitcher puzzle's moves are followed by its conclusion.
    pub fn has_conclusion(self) -> bool {
        matches!(self, Self::Steps | Self::Json | Self::Picture)
    }
}

/// Prints a line on standard error.
pub fn note(text: impl Display) {
    to_stderr(&format!("{text}\n"));
}

/// Writes to standard error and ignores a failure, since there is nowhere left to report it.
/// `eprint!` would panic instead.
pub fn to_stderr(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}
