//! Solves, draws and checks the Tower of Hanoi and water-pitcher puzzles.
//!
//! The two lessons are `hanoi/recursion.rs` and `search/bfs.rs`. The modules are listed in
//! layers, and each imports only from the layers below it.

mod cli;

mod generate;
mod play;

mod grade;

mod exit;

mod setup;
mod terminal;

mod print;

mod figure;

mod game;

mod draw;
mod output;

mod notation;

mod hanoi;
mod pitchers;

mod json;
mod search;
mod solving;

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
