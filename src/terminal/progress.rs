//! A line of progress on standard error, for work that lasts over a second.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::screen;
use crate::output::Written;
use crate::print::to_stderr;
use crate::search::Progress;
use crate::text::bytes;

const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct ProgressLine {
    /// When the work started, and when to draw next.
    times: Cell<Option<(Instant, Instant)>>,
    is_drawn: Cell<bool>,
}

impl ProgressLine {
    /// Shows a search's progress. `None` means that the search has ended, and clears the line.
    pub fn searching(&self, progress: Option<Progress>) {
        match progress {
            Some(Progress { states, depth }) => {
                self.show(|_| format!("searching: {states} states, depth {depth}"));
            }
            None => self.clear(),
        }
    }

    /// Shows how much of a list has been written to its file, and an estimate of the time left.
    pub fn writing(&self, written: Written) {
        self.show(|elapsed| {
            let to_do = written.all_items.saturating_sub(written.items) as f64;
            let left = (elapsed.as_secs_f64() * to_do / written.items.max(1) as f64).ceil() as u64;
            format!("{} written, {}:{:02} left", bytes(written.bytes), left / 60, left % 60)
        });
    }

    /// Redraws the line if a redraw is due. `text` is given the time since the work started.
    pub fn show(&self, text: impl FnOnce(Duration) -> String) {
        let now = Instant::now();
        let (started, due) = self.times.get().unwrap_or((now, now + PATIENCE));
        self.times.set(Some((started, if now < due { due } else { now + REFRESH })));
        if now >= due {
            self.is_drawn.set(true);
            draw(&text(now - started));
        }
    }

    pub fn clear(&self) {
        self.times.set(None);
        if self.is_drawn.take() {
            draw("");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Overwrites the line with `text`, padded with spaces. That needs no escape code, and so works on
/// every terminal.
fn draw(text: &str) {
    if io::stderr().is_terminal() && !is_terminal_in_use() {
        let columns = screen::size().0 - 1;
        to_stderr(&format!("\r{text:columns$.columns$}\r"));
    }
}

/// Whether standard error's terminal belongs to another job, or to a program such as a pager. Such
/// a program is recognised by its having switched off line editing.
#[cfg(unix)]
fn is_terminal_in_use() -> bool {
    use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp};
    let stderr = io::stderr();
    tcgetpgrp(&stderr).is_ok_and(|group| group != rustix::process::getpgrp())
        || tcgetattr(&stderr).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
}

#[cfg(not(unix))]
fn is_terminal_in_use() -> bool {
    false
}
