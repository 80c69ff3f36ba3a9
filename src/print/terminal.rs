//! What the terminal can do, and whether it is ours to draw on.

use std::env;
use std::io::{self, IsTerminal};

use terminal_size::{Height, Width};

pub const ERASE_TO_END: &str = "\x1b[K";

/// Whether `stream` is a terminal that understands escape sequences.
pub fn is_capable(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn wants_colour() -> bool {
    is_capable(&io::stdout()) && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Columns and rows. A terminal that does not say is taken to be the classic one.
pub fn size() -> (usize, usize) {
    let (Width(columns), Height(rows)) =
        terminal_size::terminal_size().unwrap_or((Width(80), Height(24)));
    (columns.into(), rows.into())
}

/// False while standard error's terminal belongs to another job, or to a program such as a
/// pager, which gives itself away by switching off line editing.
#[cfg(unix)]
pub fn is_free() -> bool {
    use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp};
    let in_background =
        tcgetpgrp(io::stderr()).is_ok_and(|group| group != rustix::process::getpgrp());
    !in_background
        && tcgetattr(io::stderr()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON))
}

#[cfg(not(unix))]
pub fn is_free() -> bool {
    io::stdout().is_terminal()
}
