//! The result of checking a list: its verdict and its warnings.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use num_bigint::BigUint;
use serde::Serialize;

use crate::game::{Code, Summary};
use crate::grade::read::Item;

#[derive(Debug)]
pub struct Report<State> {
    pub verdict: Verdict,
    /// How many legal moves were made.
    pub moves: u64,
    /// The state after those moves.
    pub state: State,
    pub water: Option<u128>,
    /// This tool's own solution, for comparison. It is `None` unless the list solves the puzzle and
    /// this tool has found a solution too.
    pub best: Option<Summary>,
    /// The first item that caused each kind of warning.
    pub warnings: BTreeMap<Warning, Item>,
    /// True if the list would pass, but has a warning and `--strict` was given.
    pub is_doubtful: bool,
}

impl<State> Report<State> {
    /// How the list compares with the best: by its water first, and then by its moves.
    pub fn compare(&self, best: &Summary) -> Ordering {
        self.water.cmp(&best.water).then(BigUint::from(self.moves).cmp(&best.len))
    }

    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Impossible) && !self.is_doubtful
    }
}

#[derive(Debug)]
pub enum Verdict {
    Solved,
    /// The list solves the puzzle, but not as well as `--optimal` demands.
    Longer,
    /// The list says that the puzzle is impossible, and is right.
    Impossible,
    Unfinished {
        said_impossible: bool,
    },
    Illegal(Illegal),
    Unreadable(Unreadable),
    /// Why there is no list to read.
    Withheld(String),
}

#[derive(Clone, Debug)]
pub struct Illegal {
    pub line: u64,
    pub code: Code,
    pub reason: String,
}

/// An item that could not be read as a move, and could not be skipped either.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub item: Item,
    pub advice: Advice,
}

/// What would make a list readable.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Write the moves as in an example.
    Example,
    /// For text between moves: write it as in an example, or put `#` before it if it is a remark.
    TextBetween,
    /// Give `--names` with these names.
    Names(Vec<String>),
    /// How the item was read, as a move that cannot be made. That reading may be wrong.
    Misread(String),
    Fixed(&'static str),
}

/// Something that does not stop a list from passing, though a grader may want to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    SkippedText,
    FalseCount,
    FalseState,
    /// The list has moves, and says that the puzzle is impossible.
    Contradiction,
    /// Pegs were read as counting from 0, though peg 0 is never named.
    GuessedNumbering,
    /// A move was played from an item that was not wholly understood.
    GuessedMove,
}

/// Writes the warning's code as it appears in JSON, such as `skipped_text`.
impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
