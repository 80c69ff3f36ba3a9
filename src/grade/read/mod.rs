//! Parses text into the moves and states that it describes. Nothing here knows the puzzles' rules:
//! [`crate::grade::check`] applies those.
//!
//! The reader is sure only of the sentence patterns that are listed in [`shapes`]. Text that no
//! shape matches is *left over*, and either gives a warning or puts its line in doubt. These are
//! the stages from bytes to a move, with `3. Pour the 5L jug into A  # at last` as the example:
//!
//! | Stage | What it does | The example |
//! |---|---|---|
//! | [`lines`] | Reads up to a [`line_end`], or a [`passage`] of many lines | |
//! | [`marks`] | Finds the parts of a response that are marked as an answer | |
//! | [`items`] | Turns lines into items, without comments | `3. Pour the 5L jug into A` |
//! | [`tokens`] | Splits an item into [`words`] and signs | Number, Stop, Pour, The, Number, … |
//! | [`phrases`] | Parses a place, a disk, an amount or a state | `the 5L jug` is pitcher b |
//! | [`matcher`] | Tries one shape at one token | `pour {from} to {to}` fits at `Pour` |
//! | [`scan`] | Takes the longest shapes, left to right | `3.`, then `Pour the 5L jug into A` |
//! | [`meaning`] | Rates the item: exact, a guess, text or in [`doubt`] | Exact: step 3, b->a |
//!
//! The result is a list of [`statement`]s. [`reader`] passes each line through the stages from
//! `items` to `meaning`, and [`vocabulary`] knows the puzzle's names. The other modules are:
//!
//! - [`long_line`] cuts a line that is too long to be read at once.
//! - [`pattern`] parses a shape, and [`shape_table`] picks the shapes that are worth trying.
//! - [`explanation`] takes out of a step what only explains it.
//! - [`fields`] reads tables and JSON objects.
//! - [`wording`] reads Hanoi moves in any language.
//! - [`names_seen`] works out what `--names` should be.
//! - [`memo`] caches the moves of lines that repeat, and [`quoted`] those of a JSON list.
//! - [`template`] reads lines that follow a `--template`.

mod doubt;
mod explanation;
mod fields;
mod items;
mod line_end;
mod lines;
mod long_line;
pub mod marks;
mod matcher;
mod meaning;
mod memo;
mod names_seen;
mod passage;
mod pattern;
mod phrases;
mod quoted;
mod reader;
mod scan;
mod shape_table;
mod shapes;
mod statement;
mod template;
mod tokens;
mod vocabulary;
mod wording;
mod words;

pub use doubt::{other_notation, skips_steps};
pub use explanation::is_order;
pub use fields::{is_object_of_move, is_other_table};
pub use items::{Form, Item};
pub use lines::{Lines, MAX_LINE, ReadError, as_utf8};
pub use long_line::end_of_move;
pub use meaning::{Kind, Meaning};
pub use memo::Memo;
pub use names_seen::NamesSeen;
pub use passage::{BYTE_ORDER_MARK, Passage};
pub use reader::{Reader, has_item, moves_in, read_typed};
pub use statement::{Statement, WrittenMove, WrittenPlace, WrittenState};
pub use template::{match_template, opening};
pub use vocabulary::Vocabulary;
pub use wording::WordSet;
