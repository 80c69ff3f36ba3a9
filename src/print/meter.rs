//! A line of progress on standard error, for work that lasts over a second.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::terminal::{self, ERASE_TO_END};
use crate::search::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);

pub struct Meter {
    started: Cell<Option<Instant>>,
    /// How long after the start to draw next.
    due: Cell<Duration>,
    on_screen: Cell<bool>,
}

impl Meter {
    pub fn new() -> Self {
        Self { started: Cell::new(None), due: Cell::new(PATIENCE), on_screen: Cell::new(false) }
    }

    /// Follows a search, to its end.
    pub fn watch(&self, progress: Option<Progress>) {
        match progress {
            Some(Progress { states, depth }) => {
                self.show(|_| format!("searching: {states} states, depth {depth}"));
            }
            None => self.clear(),
        }
    }

    /// Draws if it is time to. `text` is given the time since the first call.
    pub(super) fn show(&self, text: impl FnOnce(Duration) -> String) {
        let started = self.started.get().unwrap_or_else(Instant::now);
        self.started.set(Some(started));
        let elapsed = started.elapsed();
        if elapsed >= self.due.get() {
            self.due.set(elapsed + REFRESH);
            if terminal::is_capable(&io::stderr()) && terminal::is_free() {
                // A line that wrapped could not be drawn over.
                let width = terminal::size().0.saturating_sub(1);
                draw(&format!("{:.width$}", text(elapsed)));
                self.on_screen.set(true);
            }
        }
    }

    fn clear(&self) {
        if self.on_screen.take() && terminal::is_free() {
            draw("");
        }
        self.started.set(None);
        self.due.set(PATIENCE);
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

fn draw(text: &str) {
    // Progress that cannot be shown is no reason to stop the work.
    let _ = io::stderr().write_all(format!("\r{text}{ERASE_TO_END}").as_bytes());
}
