//! What a list can state: the reader's result, before any rule of the puzzle is applied.

use crate::notation::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Move(WrittenMove),
    /// A move worded as a result, as in `A is filled`. It counts as a move if it changes the state,
    /// and otherwise as a remark.
    Done(WrittenMove),
    State(WrittenState),
    /// The number of a step.
    Step(u64),
    /// The number of moves.
    Count(u64),
    /// A claim that the puzzle has no solution.
    Impossible,
    /// The `reason` field of a JSON verdict, such as this program prints.
    Reason(String),
    /// Records that the doubtful part of an item comes after the item's other statements.
    EndsInDoubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub from: WrittenPlace,
    pub to: WrittenPlace,
    pub disk_or_amount: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenPlace {
    Known(Place),
    /// A place given as a number. The list's first move decides whether numbers count from 0, count
    /// from 1, or are pitchers' sizes. `sized` is the pitcher of that size, if there is just one.
    Numbered {
        number: u32,
        sized: Option<u8>,
    },
    /// A single letter that is not the name of any peg or pitcher.
    Letter(char),
    /// A source that the move leaves out. In Hanoi it is the peg that the disk is on. With two
    /// pitchers, it is the one that is not poured into.
    Unsaid,
}

impl WrittenPlace {
    /// Whether this is a number that names no pitcher by its size. Any peg's number is one.
    pub fn is_number_only(self) -> bool {
        matches!(self, Self::Numbered { sized: None, .. })
    }
}

pub const TAP: WrittenPlace = WrittenPlace::Known(Place::Tap);
pub const DRAIN: WrittenPlace = WrittenPlace::Known(Place::Drain);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenState {
    /// The disks on every peg.
    Position(Vec<Vec<u64>>),
    /// The disks on one peg.
    Stack(WrittenPlace, Vec<u64>),
    /// The water in every pitcher.
    Contents(Vec<u64>),
    /// One disk on a peg, or the water in one pitcher or in several together.
    Holds(Vec<WrittenPlace>, u64),
    Empty(WrittenPlace),
    Full(WrittenPlace),
    /// Totals of water so far. `Shifted` is all that the moves have shifted, `Drawn` is what they
    /// have drawn from the tap, and `Used` may mean either.
    Shifted(u64),
    Drawn(u64),
    Used(u64),
    Solved,
}

impl Statement {
    pub fn as_move(&self) -> Option<WrittenMove> {
        match self {
            Self::Move(written) | Self::Done(written) => Some(*written),
            _ => None,
        }
    }

    pub fn is_whole_state(&self) -> bool {
        matches!(self, Self::State(WrittenState::Position(_) | WrittenState::Contents(_)))
    }
}

pub fn has_move(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| statement.as_move().is_some())
}
