//! Figures for slides and worksheets: the [`graph`] of a puzzle's states as DOT, and the
//! [`frames`] of its solution as SVG.

pub mod frames;
pub mod graph;

use std::fmt::Display;

use num_bigint::BigUint;
use thiserror::Error;

use crate::draw::MAX_PICTURED_DISKS;
use crate::notation::{Arrow, Names};
use crate::text::width;

const MAX_STATES: usize = 10_000;
/// The most edges that a graph may have. An edge that can be followed both ways counts twice.
const MAX_MOVES: usize = 300_000;
const MAX_FRAMES: usize = 1000;

const FONT: &str = "Helvetica,Arial,sans-serif";
const FONT_SIZE: f64 = 14.0;

// Printed without colour, these three still differ: they become black, dark grey and light grey.
const INK: &str = "#222222";
const ACCENT: &str = "#c2410c";
const PALE: &str = "#cfe3f5";

#[derive(Debug, Error)]
pub enum TooLarge {
    #[error("this puzzle has over {MAX_STATES} states, the limit for a graph; draw a smaller one")]
    States,
    #[error(
        "this puzzle has over {MAX_MOVES} moves between its states, the limit for a graph; \
         draw a smaller one"
    )]
    Moves,
    #[error("this would take over {MAX_FRAMES} frames, the limit for a figure; {fix}")]
    Frames { fix: &'static str },
    #[error("this puzzle has over {MAX_PICTURED_DISKS} disks, the limit for a picture; {fix}")]
    Disks { fix: &'static str },
    #[error("there are over {0} puzzles, the limit for a page; split the batch")]
    Puzzles(usize),
    #[error("there are over {0} answers, the limit for a page; take fewer, or use --format csv")]
    Answers(usize),
    #[error("the answer is over 16 MiB, the limit for a page; use --check with --format steps")]
    Answer,
    #[error("{what} would not fit on one sheet, the limit for a puzzle on a page; {fix}")]
    Sheet { what: &'static str, fix: &'static str },
}

pub fn ensure_few_states(states: usize) -> Result<(), TooLarge> {
    if states > MAX_STATES { Err(TooLarge::States) } else { Ok(()) }
}

/// Refuses too many frames: there is one for the start, and one after each of the `moves`. `fix` is
/// the advice that the error gives.
pub fn ensure_few_frames(moves: &BigUint, fix: &'static str) -> Result<(), TooLarge> {
    if moves + 1u8 > MAX_FRAMES.into() { Err(TooLarge::Frames { fix }) } else { Ok(()) }
}

/// Formats a move with its number, as in `3. a → c`.
pub fn numbered_move(number: impl Display, arrow: Arrow, names: &Names) -> String {
    let (from, to) = (names.place(arrow.from), names.place(arrow.to));
    // Without left-to-right marks, Hebrew or Arabic names would change places round the arrow.
    let mark = if from.is_ascii() && to.is_ascii() { "" } else { "\u{200e}" };
    format!("{mark}{number}. {from}{mark} → {to}")
}

/// A generous estimate of the width of `text`, since the font that will show it is not known.
fn text_width(text: &str) -> f64 {
    let mut ems = 0.0;
    for c in text.chars() {
        ems += match c {
            ' ' | ',' | '.' | '/' => 0.35,
            '0'..='9' | 'a'..='l' | 'n'..='v' | 'x'..='z' => 0.65,
            _ if width(&c.to_string()) == 0 => 0.0,
            _ => 1.0,
        };
    }
    ems * FONT_SIZE
}
