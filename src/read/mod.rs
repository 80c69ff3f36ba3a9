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
//! | [`line`] | What one line has [`said`] |
//! | [`trim`], [`shape`] | Its numbering and label; titles, verdicts and other kinds of line |
//! | [`split`], [`clause`] | Which parts belong together, and which make a move |
//! | [`parts`], [`ends`], [`places`], [`states`] | Each [`part`]: disks, amounts, places, runs of numbers |
//! | [`tokenise`], [`senses`] | Each [`token`]: words and signs, labelled from the table in [`words`] |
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
mod part;
mod parts;
mod places;
mod run;
mod said;
mod senses;
mod shape;
mod split;
mod states;
mod table;
mod template;
mod token;
mod tokenise;
mod trim;
mod vocabulary;
mod words;

pub use answer::read;
pub use line::read_typed;
pub use lines::{Lines, ReadError};
pub use run::{Listener, Reading, Remark, Shown, Unreadable};
pub use said::{Claim, Kind, Said, Spot};
pub use template::read_by_template;
pub use vocabulary::{Dialect, Vocabulary};

#[cfg(test)]
mod tests;
