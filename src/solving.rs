//! What is asked of a solver, and what it returns. Both puzzles use these types.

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

/// The quantity that a solution must minimise. A tie goes to the solution with the fewest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Least {
    Moves,
    /// The water that all its moves shift.
    Poured,
    /// The water that it draws from the tap.
    Tap,
}
