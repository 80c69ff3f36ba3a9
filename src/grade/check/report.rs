//! The result of checking a list: its verdict and its warnings.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::Result;
use num_bigint::BigUint;
use serde::Serialize;

use super::trail::{Show, Trail};
use crate::game::{Code, Game, Summary};
use crate::grade::read::Item;
use crate::notation::Arrow;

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
    pub false_state: Option<Box<FalseState>>,
    /// True if the list would pass, but has a warning and `--strict` was given.
    pub is_doubtful: bool,
    pub(super) trail: Option<Trail<State>>,
}

impl<State> Report<State> {
    /// How the list compares with the best: by its water first, and then by its moves.
    pub fn compare(&self, best: &Summary) -> Ordering {
        self.water.cmp(&best.water).then(BigUint::from(self.moves).cmp(&best.len))
    }

    pub fn is_worse_than_best(&self) -> bool {
        self.best.as_ref().is_some_and(|best| self.compare(best).is_gt())
    }

    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Impossible) && !self.is_doubtful
    }

    /// The line of the first problem.
    pub fn line(&self) -> Option<u64> {
        match &self.verdict {
            _ if self.is_doubtful => self.warnings.values().next().map(|item| item.line),
            Verdict::Illegal(illegal) => Some(illegal.line),
            Verdict::Unreadable(unreadable) => Some(unreadable.item.line),
            _ => None,
        }
    }

    /// What is known about this `warning` besides its line, if it is for a false state.
    pub fn false_state_for(&self, warning: Warning) -> Option<&FalseState> {
        self.false_state.as_deref().filter(|_| warning == Warning::FalseState)
    }

    /// Shows the moves that were kept, and were not shown while the list was being read.
    pub fn show<G: Game<State = State>>(&self, game: &G, show: Show<State>) -> Result<()> {
        let Some(trail) = &self.trail else { return Ok(()) };
        trail.show(game, self.moves, self.false_state.as_deref(), show)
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
    /// The move, if it is known where it starts and where it ends.
    pub arrow: Option<Arrow>,
    pub code: Code,
    pub reason: String,
}

/// The first state in a list that its moves do not lead to.
#[derive(Clone)]
pub struct FalseState {
    pub line: u64,
    /// How many moves came before it.
    pub moves: u64,
    pub claim: String,
    pub truth: String,
}

/// Writes what follows the true state, as in `but line 2 says 5,0`.
impl Display for FalseState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "but line {} says {}", self.line, self.claim)
    }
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
