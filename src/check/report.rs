//! What a list comes to.

use crate::game::Solved;
use crate::read::{Remark, Unreadable};

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// The legal moves made.
    pub moves: u64,
    /// At most one of each kind.
    pub warnings: Vec<(Warning, Remark)>,
    /// It would pass, but has a warning, and the terms are strict.
    pub is_doubtful: bool,
}

impl Report {
    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Impossible) && !self.is_doubtful
    }
}

#[derive(Debug)]
pub enum Verdict {
    Solved,
    /// The list says so, and is right.
    Impossible,
    Unfinished {
        from_here: Solved,
        said_impossible: bool,
    },
    Illegal(Illegal),
    Unreadable(Unreadable),
}

#[derive(Debug)]
pub struct Illegal {
    pub line: u64,
    /// For programs to tell the kinds apart.
    pub code: &'static str,
    pub reason: String,
}

/// Something that does not stop a list from passing, though a grader may want to know.
#[derive(Clone, Copy, Debug)]
pub enum Warning {
    SkippedText,
    FalseCount,
    FalseState,
    /// The list has moves, and says that the puzzle is impossible.
    Contradiction,
    /// Pegs were read as counting from 0, though peg 0 is never named.
    GuessedNumbering,
}
