//! What is asked of a solver, and what it gives back. Both puzzles use these.

/// What a solver concludes about a puzzle.
#[derive(Clone, Debug)]
pub enum Conclusion<Solution, Reason> {
    Solved(Solution),
    Impossible(Reason),
}

impl<Solution, Reason> Conclusion<Solution, Reason> {
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) => None,
        }
    }
}

/// What a solution is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The moves are printed, so they have to be the ones that every release has printed.
    List,
    /// Only its length matters, so any shortest list will do.
    Count,
    /// The same, for many goals in turn, so that some work in advance pays for itself.
    ManyCounts,
}

/// What a solution is to have the least of. Of equal ones, the one with the fewest moves is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Least {
    Moves,
    /// The water that all its moves shift.
    Poured,
    /// The water that it draws from the tap.
    Tap,
}
