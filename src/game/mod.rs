//! The [`Game`] trait: what checking, batches, play, animation and figures need from a puzzle, so
//! that each of them is written once for both puzzles.
//!
//! A game is a puzzle together with the names of its pegs or pitchers. Moves are passed as
//! [`Arrow`]s, and problems are returned as text for the user.

mod hanoi;
mod pitchers;
mod question;

use std::hash::Hash;

use num_bigint::BigUint;
use serde::Serialize;

pub use hanoi::HanoiGame;
pub use pitchers::PitchersGame;

use crate::draw::Canvas;
use crate::notation::{Arrow, Names, Scale};
use crate::search::{Budget, Stopped};
use crate::solving::{Conclusion, Least};

pub trait Game: Clone {
    type State: Clone + Eq + Hash;

    fn start(&self) -> Self::State;

    /// Makes a move and returns the water that it shifts (0 for Hanoi). An illegal move is an
    /// error, and leaves `state` unchanged. If the move names a `disk_or_amount`, that has to be
    /// right too.
    fn apply(
        &self,
        state: &mut Self::State,
        arrow: Arrow,
        disk_or_amount: Option<u64>,
    ) -> Result<u64, MoveError>;

    /// Makes a move that a solver chose.
    fn follow(&self, state: &mut Self::State, arrow: Arrow) {
        self.apply(state, arrow, None).expect("solvers make only legal moves");
    }

    /// The other states that one move leads to.
    fn successors(&self, state: &Self::State) -> Vec<Self::State>;

    fn is_solved(&self, state: &Self::State) -> bool;

    fn target(&self) -> Target<Self::State>;

    /// The disks on one peg from the bottom up, or the one amount in a pitcher.
    fn contents(&self, state: &Self::State, place: usize) -> impl Iterator<Item = u64>;

    /// A few sample moves that the grader can parse, to show the user how to write them.
    fn example(&self) -> String;

    /// Solves the puzzle from `state` on, or says in words why that is impossible.
    fn solve_from(
        &self,
        state: &Self::State,
        purpose: Purpose,
        budget: Budget,
    ) -> Result<Conclusion<Summary, String>, Stopped>;

    /// Whether the puzzle can be solved. This can often be decided without finding a solution.
    fn is_possible(&self, budget: Budget) -> Result<bool, Stopped>;

    fn names(&self) -> &Names;

    fn scale(&self) -> Scale;

    /// What the best solution minimises: moves or water.
    fn least(&self) -> Least;

    /// Roughly how many bytes of memory the puzzle takes.
    fn bytes(&self) -> usize;

    /// The whole puzzle in plain English, with how to write an answer.
    fn question_for_pupil(&self) -> String;

    /// The same for a model, which may think aloud before it answers.
    fn question(&self) -> String {
        format!("{} {}", self.question_for_pupil(), question::MOVES_LAST)
    }

    /// Gives a function that writes a move and the state after it, as `--format steps` does.
    fn step_writer(&self) -> impl Fn(&mut Vec<u8>, Arrow, &Self::State);

    /// One line of an answer sheet: the move, written as the question asks. `state` is the state
    /// after the move.
    fn format_step(&self, arrow: Arrow, state: &Self::State) -> String;

    /// What a player has to reach, and how to type a move.
    fn goal_in_words(&self) -> String;
    fn moves_in_words(&self) -> String;

    fn outline(&self) -> Outline<'_>;

    /// Writes `state` as it appears in a template's `{state}` field.
    fn format_state(&self, state: &Self::State) -> String;

    fn draw(&self, state: &Self::State, canvas: &mut Canvas);

    /// Draws the target if it is hard to imagine from its description, and otherwise draws nothing.
    fn draw_target(&self, _canvas: &mut Canvas) {}
}

/// Which puzzle a game is, with the facts that words such as `the largest disk`, `the spare peg`
/// and `the 5-litre jug` refer to.
#[derive(Clone, Copy, Debug)]
pub enum Outline<'a> {
    /// `start` and `target` are the pegs that hold the whole tower at the start and at the end.
    /// Each is `None` if no one peg holds it.
    Hanoi {
        disks: u64,
        start: Option<u8>,
        target: Option<u8>,
    },
    Pitchers {
        caps: &'a [u64],
    },
}

/// The goal, as a picture can show it.
pub enum Target<State> {
    State(State),
    /// A description, for a goal that is not one particular state.
    Words(String),
}

/// What a solution is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The moves will be printed.
    List,
    /// Only the number of moves matters, and the first move.
    Count,
}

/// What is kept of a solution to either puzzle.
#[derive(Clone, Debug)]
pub struct Summary {
    pub len: BigUint,
    pub is_shortest: bool,
    /// The water that the solution uses, if the puzzle asks for the least water.
    pub water: Option<u128>,
    /// All the moves if the purpose is [`Purpose::List`] and there are at most [`MAX_LISTED`].
    /// Otherwise, only the first move.
    pub moves: Vec<Arrow>,
}

pub const MAX_LISTED: usize = 1_000_000;

fn moves_to_keep(len: &BigUint, purpose: Purpose) -> usize {
    if purpose == Purpose::List && *len <= MAX_LISTED.into() { MAX_LISTED } else { 1 }
}

/// Why a move is illegal.
#[derive(Clone, Debug)]
pub struct MoveError {
    pub code: Code,
    /// The rest of a sentence that starts with the move, such as "puts disk 2 on disk 1".
    pub problem: String,
}

/// The kinds of illegal move, as `--format json` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    EmptySource,
    LargerOnSmaller,
    WrongDisk,
    WrongAmount,
    WrongState,
    NotOneMove,
    SamePlace,
    UnknownPlace,
    NotAllowed,
}

impl MoveError {
    pub fn new(code: Code, problem: impl Into<String>) -> Self {
        Self { code, problem: problem.into() }
    }
}
