//! From text to the moves that it claims to make. Nothing here knows the puzzles' rules.
//!
//! The reader is generous in what counts as a move, and sparing in what may be skipped: a line
//! that is in doubt is unreadable. From the file down to the word:
//!
//! | | |
//! |---|---|
//! | [`lines`] | Bytes to lines |
//! | [`answer`] | Which part of a transcript is the answer |
//! | [`list`] | Leads the lines of one candidate through all that follows |
//! | [`order`], [`run`], [`counts`] | What may stand before, between and after moves |
//! | [`fold`] | Puts rows and JSON objects back on one line |
//! | [`context`], [`comment`], [`table`] | Comments, and columns with names |
//! | [`line`] | What one line says |
//! | [`trim`], [`shape`] | Its numbering and label; titles, verdicts and other kinds of line |
//! | [`split`], [`clause`] | Which parts belong together, and which make a move |
//! | [`parts`], [`ends`], [`states`] | Disks and amounts, places, runs of numbers |
//! | [`tokens`], [`senses`] | Words and signs, labelled from the table in [`words`] |
//!
//! [`own`] and [`memo`] are short cuts for long lists, and [`template`] replaces all but the first.

mod answer;
mod clause;
mod comment;
mod context;
mod counts;
mod ends;
mod fold;
mod line;
mod lines;
mod list;
mod memo;
mod order;
mod own;
mod parts;
mod run;
mod senses;
mod shape;
mod split;
mod states;
mod table;
mod template;
mod tokens;
mod trim;
mod vocabulary;
mod words;

pub use answer::read;
pub use line::{Kind, read_typed};
pub use lines::{Lines, ReadError};
pub use run::{Listener, Reading, Remark, Shown, Unreadable};
pub use template::read_by_template;
pub use vocabulary::{Dialect, Vocabulary};

use crate::notation::Place;

/// A move that a list claims to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub from: Spot,
    pub to: Spot,
    /// The disk or the amount, if one is stated.
    pub load: Option<u64>,
}

/// One end of a move, as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Known(Place),
    /// Whether it counts from 0 or from 1, or means the pitcher that is `sized` so, depends on
    /// the list's first move.
    Numbered {
        number: u32,
        sized: Option<u8>,
    },
    /// A letter that is no name.
    Letter(char),
}

/// Something that a line says, and a replay has to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    Move(Claim),
    /// A whole state, spelled as a template's `{state}` would spell it.
    State {
        spelled: String,
        is_own_notation: bool,
    },
}

#[cfg(test)]
mod tests;
