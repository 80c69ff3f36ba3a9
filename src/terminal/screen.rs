//! The terminal's alternate screen, taken for one frame after another and always given back.
//!
//! There the shell's own output is out of harm's way, and each frame is drawn from the top left
//! corner, so a window that has changed size needs only the same frame again.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use console::{measure_text_width, truncate_str};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::draw::Canvas;
use crate::game::Game;
use crate::notation::spelled;
use crate::output::{WriteError, wants_colour};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    /// Each key is reported as it is pressed, and nothing is echoed.
    Keys,
    /// The terminal edits a line as usual.
    Lines,
}

pub struct Screen(Arc<Mutex<Shown>>);

/// What the program and its signal handler share.
struct Shown {
    typing: Typing,
    frame: String,
    is_closed: bool,
}

impl Screen {
    pub fn open(typing: Typing) -> Result<Self> {
        let shown = Shown { typing, frame: String::new(), is_closed: false };
        let screen = Self(Arc::new(Mutex::new(shown)));
        #[cfg(unix)]
        signals::handle(&screen.0)?;
        lock(&screen.0).take().map_err(WriteError::from)?;
        Ok(screen)
    }

    /// Draws over the last frame. The cursor stays at the end of this one.
    pub fn show(&self, frame: String) -> Result<(), WriteError> {
        let mut shown = lock(&self.0);
        shown.frame = frame;
        Ok(shown.paint()?)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let mut shown = lock(&self.0);
        shown.give_back();
        shown.is_closed = true;
    }
}

impl Shown {
    fn take(&self) -> io::Result<()> {
        execute!(io::stdout(), EnterAlternateScreen)?;
        if self.typing == Typing::Keys {
            // With no keyboard to be had, the frames are still worth showing.
            let _ = terminal::enable_raw_mode();
            execute!(io::stdout(), Hide)?;
        }
        self.paint()
    }

    /// A terminal that has gone away needs no tidying, so failures are of no interest.
    fn give_back(&self) {
        if !self.is_closed {
            let _ = terminal::disable_raw_mode();
            let _ = execute!(io::stdout(), ResetColor, Show, LeaveAlternateScreen);
        }
    }

    /// Each row is drawn over the old one, not after clearing it, and all in one write.
    fn paint(&self) -> io::Result<()> {
        let (columns, rows) = size();
        let lines: Vec<&str> = self.frame.split('\n').collect();
        let mut bytes = Vec::new();
        for (row, line) in lines[lines.len().saturating_sub(rows)..].iter().enumerate() {
            queue!(bytes, MoveTo(0, row as u16))?;
            // The last column stays free, because terminals differ on what happens there.
            write!(bytes, "{}", truncate_str(line, columns - 1, ""))?;
            queue!(bytes, Clear(ClearType::UntilNewLine))?;
        }
        queue!(bytes, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }
}

fn lock(shown: &Mutex<Shown>) -> MutexGuard<'_, Shown> {
    shown.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Columns and rows. A terminal that does not say is taken to be the classic one.
pub fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (80, 24),
    }
}

/// The picture of `state`, with a line end after each row.
pub fn picture<G: Game>(game: &G, state: &G::State) -> String {
    spelled(|text| game.draw(state, &mut Canvas { text, in_colour: wants_colour() }))
}

/// Refuses a picture that does not fit with so many `more_rows` of text.
pub fn ensure_fits(picture: &str, more_rows: usize, flag: &str, instead: &str) -> Result<()> {
    let columns = picture.lines().map(measure_text_width).max().unwrap_or(0) + 1;
    let rows = picture.lines().count() + more_rows;
    let (have_columns, have_rows) = size();
    ensure!(
        columns <= have_columns && rows <= have_rows,
        "{flag} needs {columns} columns and {rows} rows here, but the terminal has \
         {have_columns} and {have_rows}; enlarge it, or {instead}"
    );
    Ok(())
}

#[cfg(unix)]
mod signals {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::*;

    /// How long a signal to end waits for a terminal that takes no output.
    const PATIENCE: Duration = Duration::from_millis(500);

    pub fn handle(shown: &Arc<Mutex<Shown>>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
        let shown = Arc::clone(shown);
        thread::spawn(move || {
            for signal in signals.forever() {
                // Writing may block for ever, so this thread leaves it to another.
                let shown = Arc::clone(&shown);
                thread::spawn(move || obey(signal, &lock(&shown)));
                if signal != SIGTSTP && signal != SIGWINCH {
                    thread::sleep(PATIENCE);
                    let _ = terminal::disable_raw_mode();
                    let _ = emulate_default_handler(signal);
                }
            }
        });
        Ok(())
    }

    fn obey(signal: i32, shown: &Shown) -> io::Result<()> {
        if signal == SIGWINCH {
            return if shown.is_closed { Ok(()) } else { shown.paint() };
        }
        shown.give_back();
        emulate_default_handler(signal)?;
        // Only Ctrl-Z comes back from that, at `fg`.
        if shown.is_closed { Ok(()) } else { shown.take() }
    }
}
