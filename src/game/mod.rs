//! What checking, batches, play and animation need of a puzzle, so that each is written once.
//!
//! A game is a puzzle together with its names. Moves come and go as [`Arrow`]s, and what goes
//! wrong comes back in words.

mod hanoi;
mod pitchers;
mod reasons;

use num_bigint::BigUint;

pub use hanoi::HanoiGame;
pub use pitchers::PitchersGame;

use crate::draw::Canvas;
use crate::notation::{Arrow, Names};
use crate::read::Vocabulary;
use crate::search::{Budget, Stopped};

pub trait Game: Clone {
    type State: Clone + PartialEq;

    fn start(&self) -> Self::State;

    /// Makes a move and gives the water that it shifts, or refuses it and changes nothing. `load`
    /// is the disk or the amount that the move is said to shift, if that was said.
    fn apply(&self, state: &mut Self::State, arrow: Arrow, load: Option<u64>) -> Result<u64, Foul>;

    /// Makes a move that a solver chose.
    fn follow(&self, state: &mut Self::State, arrow: Arrow) {
        self.apply(state, arrow, None).expect("solvers make only legal moves");
    }

    fn is_solved(&self, state: &Self::State) -> bool;

    /// The disks on one peg from the bottom up, or the one amount in a pitcher.
    fn contents(&self, state: &Self::State, place: usize) -> impl Iterator<Item = u64>;

    /// A move or two as the reader can read them, to show how.
    fn example(&self) -> String;

    /// Solves the puzzle from `state` on.
    fn solve_from(&self, state: &Self::State, want: Want, budget: Budget) -> Solved;

    /// The verdict alone, which often needs no solution.
    fn is_possible(&self, budget: Budget) -> Result<bool, Stopped>;

    fn names(&self) -> &Names;

    /// What a player has to reach, and how to type a move.
    fn goal_in_words(&self) -> String;
    fn moves_in_words(&self) -> String;

    /// What the reader has to know of this puzzle.
    fn vocabulary(&self) -> Vocabulary<'_>;

    /// Writes `state` as a template's `{state}` does.
    fn push_state(&self, line: &mut Vec<u8>, state: &Self::State);

    fn draw(&self, state: &Self::State, canvas: &mut Canvas);
}

/// How much of a solution is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// Its length and its first move.
    Hint,
    /// The list that the command line would print, if it has no more than [`MAX_LISTED`] moves.
    List,
}

pub const MAX_LISTED: usize = 1_000_000;

impl Want {
    /// How many moves that is, of a solution of `len`.
    fn moves_of(self, len: &BigUint) -> usize {
        match self {
            Self::Hint => 1,
            Self::List => len.try_into().ok().filter(|&len| len <= MAX_LISTED).unwrap_or(0),
        }
    }
}

pub type Solved = Result<Outlook, Stopped>;

/// What lies ahead of a state.
#[derive(Clone, Debug)]
pub enum Outlook {
    Solvable {
        len: BigUint,
        is_shortest: bool,
        /// The water that it uses, if that was to be the least.
        water: Option<String>,
        /// As many as were wanted.
        moves: Vec<Arrow>,
    },
    Impossible {
        reason: String,
    },
}

/// Why a move is illegal.
#[derive(Clone, Debug)]
pub struct Foul {
    /// For programs to tell the kinds apart.
    pub code: &'static str,
    /// It goes on from the move, as in `a->b` "puts disk 2 on disk 1".
    pub problem: String,
}

impl Foul {
    #[cold]
    pub fn new(code: &'static str, problem: impl Into<String>) -> Self {
        Self { code, problem: problem.into() }
    }
}
