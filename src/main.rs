//! Solves, draws and checks the Tower of Hanoi and water-pitcher puzzles.
//!
//! The two lessons are `hanoi/recursion.rs` and `search/bfs.rs`. "The source" in the README shows
//! the way from here to each, and has the modules in the order in which to read them.

mod cli;
mod draw;
mod exit;
mod figure;
mod game;
mod generate;
mod grade;
mod hanoi;
mod json;
mod notation;
mod output;
mod pitchers;
mod play;
mod print;
mod search;
mod setup;
mod solving;
mod terminal;
mod text;

use std::process::ExitCode;
use std::thread;

use exit::Exit;

/// The recursion goes one call deep for each of up to 10,000 disks. A main thread may have as
/// little as 1 MiB for that, so the work gets a thread of its own. Unused stack costs nothing.
const STACK_BYTES: usize = 32 << 20;

fn main() -> ExitCode {
    let work = || cli::run().unwrap_or_else(|error| Exit::report(&error));
    let exit = match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
        Ok(worker) => {
            #[cfg(unix)]
            terminal::signals::leave_to_other_threads();
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        }
        Err(error) => Exit::report(&anyhow::Error::new(error).context("cannot start a thread")),
    };
    exit.into()
}
