//! What takes over a terminal's screen, or a line of it.

mod animate;
mod progress;
mod screen;

use std::io::{self, IsTerminal};

pub use animate::Animation;
pub use progress::Meter;

/// Whether standard output is a terminal that can be drawn on.
pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
