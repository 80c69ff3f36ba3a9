//! Plays a scene in a terminal, each frame in place of the last.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use num_bigint::BigUint;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::Output;
use super::canvas::{Canvas, width};
use super::scene::Scene;
use super::terminal::{self, ERASE_TO_END};

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const PLAIN: &str = "\x1b[0m";

pub fn require_terminal() -> Result<()> {
    ensure!(
        terminal::is_capable(&io::stdout()),
        "--animate needs a terminal; use --format picture to print every frame instead"
    );
    Ok(())
}

/// Plays the scene in place. `made` of its `total` moves lie before the first frame.
///
/// No terminal mode is changed, and the cursor is hidden only within a frame, so even a run that
/// is killed outright leaves the terminal fit for use.
pub(super) fn play(
    mut scene: impl Scene,
    mut made: BigUint,
    total: &BigUint,
    delay: Duration,
    out: &mut Output,
) -> Result<()> {
    // Below the picture go the caption and the cursor. The last column stays free, because
    // terminals differ on what happens there.
    let (columns, rows) = (scene.size().0 + 1, scene.size().1 + 2);
    let (have_columns, have_rows) = terminal::size();
    ensure!(
        columns <= have_columns && rows <= have_rows,
        "--animate needs {columns} columns and {rows} rows here, but the terminal has \
         {have_columns} and {have_rows}; enlarge it, or use --format steps"
    );
    let signal = Arc::new(AtomicUsize::new(0));
    for caught in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(caught, Arc::clone(&signal), caught as usize)?;
    }

    let in_colour = terminal::wants_colour();
    let (mut picture, mut step, mut rewind) = (Vec::new(), Vec::new(), String::new());
    loop {
        picture.clear();
        scene.draw(&mut Canvas { text: &mut picture, in_colour });
        let caption = format!("move {made} of {total}{}", String::from_utf8_lossy(&step));
        // Each row is drawn over the old one, not after clearing it, and all in one write.
        let frame = out.buffer();
        write!(frame, "{HIDE_CURSOR}{rewind}")?;
        for row in String::from_utf8_lossy(&picture).lines() {
            writeln!(frame, "{row}{ERASE_TO_END}")?;
        }
        write!(frame, "{}{ERASE_TO_END}\n{SHOW_CURSOR}", clipped(&caption, have_columns - 1))?;
        out.flush()?;

        step = b": ".to_vec();
        if !scene.advance(&mut step) {
            return Ok(());
        }
        made += 1u8;
        rewind = format!("\r\x1b[{}A", rows - 1);
        if let Some(caught) = wait(delay, &signal) {
            // Ctrl-C discards what the terminal has not shown yet, which may be half a frame.
            out.line(format_args!("{PLAIN}{SHOW_CURSOR}"))?;
            out.flush()?;
            return Ok(signal_hook::low_level::emulate_default_handler(caught)?);
        }
    }
}

/// Sleeps for `delay`, or returns the signal that cuts it short.
fn wait(delay: Duration, signal: &AtomicUsize) -> Option<i32> {
    let started = Instant::now();
    loop {
        match (signal.load(Ordering::Relaxed), delay.checked_sub(started.elapsed())) {
            (0, None) => return None,
            (0, Some(left)) => std::thread::sleep(left.min(Duration::from_millis(20))),
            (caught, _) => return Some(caught as i32),
        }
    }
}

fn clipped(text: &str, columns: usize) -> &str {
    let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
    &text[..ends.take_while(|&end| width(&text[..end]) <= columns).last().unwrap_or(0)]
}
