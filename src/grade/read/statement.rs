//! What a list can state: the reader's result, before any rule of the puzzle is applied.

use crate::notation::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Move(WrittenMove),
    /// As in `A is filled`. It is a move if it changes anything, and otherwise a remark.
    Done(WrittenMove),
    State(WrittenState),
    /// The number of a step.
    Step(u64),
    /// The number of moves.
    Count(u64),
    /// The puzzle has no solution.
    Impossible,
    /// Why, in this tool's own words.
    Reason(String),
    /// What is in doubt comes after the other statements.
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
    /// Whether it counts from 0 or from 1, or means the pitcher that is `sized` so, depends on
    /// the list's first move.
    Numbered {
        number: u32,
        sized: Option<u8>,
    },
    /// A letter that is no name.
    Letter(char),
    /// A source that goes without saying: the peg that the disk is on, or of two pitchers the one
    /// that is not poured into.
    Unsaid,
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
    /// The water that the moves have shifted; that they have drawn from the tap; and either.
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
