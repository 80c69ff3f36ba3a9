//! From text to what it states. Nothing here knows the puzzles' rules; [`crate::grade::check`] does.
//!
//! The reader accepts by a list, and whatever is left over warns or is in doubt. The way from
//! bytes to a move, with `3. Pour the 5L jug into A  # at last` as the example:
//!
//! | Stage | Its one job | The example |
//! |---|---|---|
//! | [`lines`] | Bytes to lines, or to a [`passage`] of many | |
//! | [`marks`] | Which parts of a response are marked as an answer | |
//! | [`items`] | Lines to items, less their comments | `3. Pour the 5L jug into A` |
//! | [`tokens`] | Words and signs, by the table in [`words`] | Number, Stop, Pour, The, Number, Unit, PegOrJug, To, Name |
//! | [`phrases`] | A few tokens as a place, a disk, an amount or a state | `the 5L jug` is pitcher b |
//! | [`matcher`] | Whether one of the [`shapes`] fits at one token | `pour {from} to {to}` does at `Pour` |
//! | [`scan`] | The longest that fit, from left to right | The shapes marked `3.` and `Pour B into A` |
//! | [`meaning`] | What is left over: nothing, a guess, text, or [`doubt`] | Exact: the [`statement`]s step 3 and b->a |
//!
//! [`reader`] leads each line from `items` to `meaning`, and [`vocabulary`] knows the puzzle's
//! names. The rest are side roads:
//!
//! - [`pattern`] takes a shape apart, and a [`shape_table`] picks those that are worth trying.
//! - [`fields`] reads tables and JSON objects.
//! - [`wording`] reads moves in any language.
//! - [`names_seen`] works out what `--names` should be.
//! - [`memo`] is the short cut for lines that repeat.
//! - [`template`] reads by `--template`.

mod doubt;
mod fields;
mod items;
mod lines;
pub mod marks;
mod matcher;
mod meaning;
mod memo;
mod names_seen;
mod passage;
mod pattern;
mod phrases;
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

pub use items::{Form, Item};
pub use lines::{Lines, MAX_LINE, ReadError, as_utf8};
pub use meaning::{Kind, Meaning};
pub use memo::Memo;
pub use names_seen::NamesSeen;
pub use passage::Passage;
pub use reader::{Reader, has_item, read_typed};
pub use statement::{Statement, WrittenMove, WrittenPlace, WrittenState};
pub use template::{match_template, opening};
pub use vocabulary::Vocabulary;
pub use wording::WordSet;
