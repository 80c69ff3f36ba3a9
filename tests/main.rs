//! The binary, run as a user runs it.

mod batch;
mod check;
mod errors;
mod hanoi;
mod known;
mod lists;
mod oracle;
mod pictures;
mod pitchers;
mod play;
mod run;
mod trace;

#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod terminal;
