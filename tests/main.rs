//! The binary, run as a user runs it.

mod support;

mod answers;
mod batch;
mod check;
mod errors;
mod files;
mod frames;
mod generate;
mod grading;
mod graphs;
mod hanoi;
mod help;
mod known;
mod lists;
mod pictures;
mod pitchers;
mod play;
mod posing;
mod tables;
mod trace;

#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod terminal;
