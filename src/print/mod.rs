//! Everything a user sees: lines, pictures, animation and progress.

pub mod animate;
mod blocks;
mod canvas;
mod decimal;
pub mod ending;
pub mod hanoi;
mod jugs;
mod meter;
mod output;
pub mod pitchers;
pub mod report;
mod scene;
#[cfg(all(target_os = "linux", feature = "splice"))]
mod splice;
mod template;
mod terminal;
mod towers;

use std::fmt::Display;
use std::io::Write;

pub use decimal::Scale;
pub use meter::Meter;
pub use output::{NoSpace, Output, WriteError};
pub use template::{Field, Template};
pub use towers::MAX_PICTURED_DISKS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Moves,
    Steps,
    Words,
    Json,
    Picture,
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn note(text: impl Display) {
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}

fn push_number(line: &mut Vec<u8>, number: impl itoa::Integer) {
    line.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// Writes each of `items`, with `separator` between them.
#[inline]
fn push_joined<T>(
    line: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    separator: u8,
    mut push: impl FnMut(&mut Vec<u8>, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            line.push(separator);
        }
        push(line, item);
    }
}
