//! A line of progress on standard error, for work that lasts over a second.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::output::Written;
use crate::search::Progress;
use crate::text::bytes;

const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Meter {
    /// When the work started, and when to draw next.
    times: Cell<Option<(Instant, Instant)>>,
    bar: RefCell<Option<ProgressBar>>,
}

impl Meter {
    /// Follows a search, to its end.
    pub fn searching(&self, progress: Option<Progress>) {
        match progress {
            Some(Progress { states, depth }) => {
                self.show(|_| format!("searching: {states} states, depth {depth}"));
            }
            None => self.clear(),
        }
    }

    /// Follows a list into its file.
    pub fn writing(&self, written: Written) {
        self.show(|elapsed| {
            let to_do = written.all_items.saturating_sub(written.items) as f64;
            let left = (elapsed.as_secs_f64() * to_do / written.items.max(1) as f64).ceil() as u64;
            format!("{} written, {}:{:02} left", bytes(written.bytes), left / 60, left % 60)
        });
    }

    /// Draws if it is time to. `text` is given the time since the first call.
    pub fn show(&self, text: impl FnOnce(Duration) -> String) {
        let now = Instant::now();
        let (started, due) = self.times.get().unwrap_or((now, now + PATIENCE));
        self.times.set(Some((started, if now < due { due } else { now + REFRESH })));
        if now >= due && terminal_is_free() {
            self.bar.borrow_mut().get_or_insert_with(new_bar).set_message(text(now - started));
        }
    }

    pub fn clear(&self) {
        self.times.set(None);
        if let Some(bar) = self.bar.take() {
            if !terminal_is_free() {
                bar.set_draw_target(ProgressDrawTarget::hidden());
            }
            bar.finish_and_clear();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is well formed");
    ProgressBar::no_length().with_style(style)
}

/// False while standard error's terminal belongs to another job, or to a program such as a
/// pager, which gives itself away by switching off line editing.
#[cfg(unix)]
fn terminal_is_free() -> bool {
    use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp};
    let stderr = std::io::stderr();
    let in_background = tcgetpgrp(&stderr).is_ok_and(|group| group != rustix::process::getpgrp());
    !in_background
        && tcgetattr(&stderr).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON))
}

#[cfg(not(unix))]
fn terminal_is_free() -> bool {
    std::io::IsTerminal::is_terminal(&std::io::stdout())
}
