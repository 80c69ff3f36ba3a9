//! Everything that takes over a terminal's screen or a line of it: animation, prompts and progress.

mod animate;
mod progress;
mod prompt;
pub mod screen;
#[cfg(unix)]
pub mod signals;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, ensure};

pub use animate::{Animation, animate_solution};
pub use progress::ProgressLine;
pub use prompt::Prompt;

/// Whether standard output is a terminal that supports drawing and line editing.
pub fn has_screen() -> bool {
    let term = std::env::var("TERM").unwrap_or_default().to_lowercase();
    io::stdout().is_terminal() && !["dumb", "emacs", "cons25"].contains(&term.as_str())
}

/// Reads and trims the next line of standard input. Returns `None` at the end of the input.
pub fn read_line() -> Result<Option<String>> {
    // The length is limited, because standard input may be endless and have no line end.
    const MAX_LINE: usize = 64 << 10;
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE as u64);
    input.read_until(b'\n', &mut line).context("cannot read standard input")?;
    ensure!(
        line.len() < MAX_LINE,
        "a line of standard input is over 64 KiB long; give one thing a line"
    );
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().into()))
}
