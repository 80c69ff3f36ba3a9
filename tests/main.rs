//! The binary, run as a user runs it.

mod support;

mod advice;
mod answers;
mod batch;
mod check;
mod classes;
mod errors;
mod files;
mod frames;
mod generate;
mod grading;
mod graphs;
mod hanoi;
mod help;
mod known;
mod layers;
mod lists;
mod missing;
mod pictures;
mod pitchers;
mod play;
mod posing;
mod replies;
mod sheets;
mod showing;
mod tables;
mod trace;

#[cfg(unix)]
mod examples;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod terminal;
