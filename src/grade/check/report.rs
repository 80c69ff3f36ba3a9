//! What a list comes to.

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
    /// The legal moves made.
    pub moves: u64,
    /// What they lead to, and the water that they use if that was to be the least.
    pub state: State,
    pub water: Option<u128>,
    /// This tool's own solution, if the list solves the puzzle and one is known to compare it with.
    pub best: Option<Summary>,
    /// The first item for each kind.
    pub warnings: BTreeMap<Warning, Item>,
    /// It would pass, but has a warning, and `--strict` was given.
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
    /// It solves the puzzle, but not as well as `--optimal` demands.
    Longer,
    /// The list says so, and is right.
    Impossible,
    Unfinished {
        said_impossible: bool,
    },
    Illegal(Illegal),
    Unreadable(Unreadable),
}

#[derive(Clone, Debug)]
pub struct Illegal {
    pub line: u64,
    pub code: Code,
    pub reason: String,
}

/// An item that had to be a move, and is not.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub item: Item,
    pub advice: Advice,
}

/// What would make a list readable.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Moves written as in an example.
    Example,
    /// That, or a `#` before it.
    TextBetween,
    /// `--names` with these.
    Names(Vec<String>),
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

/// Its code, as JSON has it.
impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
