//! Solves, draws and checks the Tower of Hanoi and water-pitcher puzzles.
//!
//! Each module imports only from those listed after it.

mod cli;

mod print;

mod check;

mod names;

mod hanoi;
mod pitchers;

mod search;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run(std::env::args_os()).unwrap_or_else(|error| cli::Exit::reporting(&error)).into()
}
