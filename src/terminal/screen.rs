//! Takes the terminal's alternate screen to show one frame after another, and always gives it back.
//!
//! Drawing there leaves the shell's own output untouched. Each frame is drawn from the top left
//! corner, so after the window changes size it is enough to draw the same frame again.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use console::{measure_text_width, truncate_str};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

#[cfg(unix)]
use super::signals;
use crate::output::WriteError;

pub enum Typing {
    /// Single keys, which need no cursor.
    Keys,
    /// A line editor runs under the frame. The channel tells it when a repaint has wiped its line.
    Lines(Sender<()>),
}

/// This is a global because there is only one terminal, and the signal thread needs it too.
static STATE: Mutex<State> =
    Mutex::new(State { typing: None, is_taken: false, frame: String::new() });

struct State {
    /// `None` unless a [`Screen`] is open.
    typing: Option<Typing>,
    is_taken: bool,
    frame: String,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A guard that holds the alternate screen, and gives it back when dropped.
pub struct Screen(());

impl Screen {
    pub fn open(typing: Typing) -> Result<Self, WriteError> {
        #[cfg(unix)]
        signals::watch(signals::Reactions { give_back, take, repaint });
        state().typing = Some(typing);
        let screen = Self(());
        take()?;
        Ok(screen)
    }

    /// Draws over the last frame. The cursor stays at the end of this one.
    pub fn show(&self, frame: String) -> Result<(), WriteError> {
        let mut state = state();
        state.frame = frame;
        if state.is_taken {
            paint(&state.frame)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        state().typing = None;
        give_back();
    }
}

fn take() -> io::Result<()> {
    let mut state = state();
    if state.typing.is_none() {
        return Ok(());
    }
    state.is_taken = true;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Raw mode fails if there is no keyboard, but the frames are still worth showing.
    let _ = terminal::enable_raw_mode();
    #[cfg(unix)]
    let _ = signals::keep_signal_keys();
    if let Some(Typing::Keys) = state.typing {
        execute!(io::stdout(), Hide)?;
    }
    Ok(())
}

/// Restores the terminal. Errors are ignored, as a terminal that has gone away needs no tidying.
fn give_back() {
    let mut state = state();
    if state.is_taken {
        state.is_taken = false;
        let _ = execute!(io::stdout(), ResetColor, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn repaint() -> io::Result<()> {
    let state = state();
    if state.is_taken {
        paint(&state.frame)?;
        if let Some(Typing::Lines(editor)) = &state.typing {
            let _ = editor.send(());
        }
    }
    Ok(())
}

/// To avoid flicker, rows are overwritten rather than cleared first, and all in one write.
fn paint(frame: &str) -> io::Result<()> {
    let (columns, rows) = size();
    let lines: Vec<&str> = frame.split('\n').collect();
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

/// The terminal's columns and rows, or the classic 80 by 24 if it does not report them.
pub fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (80, 24),
    }
}

/// Fails unless the terminal has room for `picture` and another `more_rows` rows of text.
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
