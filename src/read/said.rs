//! What the reader finds in a line.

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

impl Spot {
    /// `2,c` is more likely a disk and a peg than a numbered peg and a named one.
    pub(super) fn is_like(self, other: Self) -> bool {
        let is_named = |spot| matches!(spot, Self::Known(Place::At(_)));
        let is_numbered = |spot| matches!(spot, Self::Numbered { .. });
        !(is_named(self) && is_numbered(other) || is_numbered(self) && is_named(other))
    }
}

pub struct Line {
    pub said: Vec<Said>,
    pub kind: Kind,
    /// How many of its words are not in the table.
    pub wordiness: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Moves, or nothing at all.
    Plain,
    /// Places and numbers with no move, which may stand anywhere.
    State,
    /// One move from the start peg to the target, in so many words that it may be a title.
    Wordy,
    /// A bare number.
    Count(u64),
    /// A claim that the puzzle is impossible.
    Impossible,
    /// Other text.
    Text,
    /// It is too like a move to be skipped, and cannot be read as one.
    Doubt,
    /// It is all comment, after the list has begun.
    Comment { is_like_move: bool },
    /// A bracket never closes.
    Unclosed,
}

impl Line {
    pub fn of(kind: Kind) -> Self {
        Self { said: Vec::new(), kind, wordiness: 0 }
    }

    pub fn moving(claim: Claim) -> Self {
        Self { said: vec![Said::Move(claim)], ..Self::of(Kind::Plain) }
    }

    pub fn has_move(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn moves(&self) -> impl Iterator<Item = &Claim> {
        self.said.iter().filter_map(|said| match said {
            Said::Move(claim) => Some(claim),
            Said::State { .. } => None,
        })
    }
}
