//! What checking, batches, play, animation and figures need of a puzzle, so each is written once.
//!
//! A game is a puzzle together with its names. Moves come and go as [`Arrow`]s, and what goes
//! wrong comes back in words.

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
use crate::solving::{Conclusion, Least, Purpose};

pub trait Game: Clone {
    type State: Clone + Eq + Hash;

    fn start(&self) -> Self::State;

    /// Makes a move and gives the water that it shifts, or refuses it and changes nothing. If the
    /// move names a `disk_or_amount`, that has to be right too.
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

    /// A move or two as the reader can read them, to show how.
    fn example(&self) -> String;

    /// Solves the puzzle from `state` on, or says in words why that is impossible.
    fn solve_from(
        &self,
        state: &Self::State,
        purpose: Purpose,
        budget: Budget,
    ) -> Result<Conclusion<Summary, String>, Stopped>;

    /// The verdict alone, which often needs no solution.
    fn is_possible(&self, budget: Budget) -> Result<bool, Stopped>;

    fn names(&self) -> &Names;

    fn scale(&self) -> Scale;

    /// What the best solution has the least of.
    fn least(&self) -> Least;

    /// About how much memory the puzzle takes.
    fn bytes(&self) -> usize;

    /// The whole puzzle in plain English, with how to write an answer.
    fn question(&self) -> String;

    /// A line of a model answer: the move as the question asks for it, which has led to `state`.
    fn format_step(&self, arrow: Arrow, state: &Self::State) -> String;

    /// What a player has to reach, and how to type a move.
    fn goal_in_words(&self) -> String;
    fn moves_in_words(&self) -> String;

    fn outline(&self) -> Outline<'_>;

    /// As a template's `{state}` has it.
    fn format_state(&self, state: &Self::State) -> String;

    fn draw(&self, state: &Self::State, canvas: &mut Canvas);

    /// Draws nothing unless the target is hard to imagine from its words.
    fn draw_target(&self, _canvas: &mut Canvas) {}
}

/// Which puzzle a game is, with the facts that words such as `the largest disk`, `the spare peg`
/// and `the 5-litre jug` refer to.
#[derive(Clone, Copy, Debug)]
pub enum Outline<'a> {
    /// `start` and `target` are the pegs that hold the whole tower then, if any does.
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
    /// The goal is no one state.
    Words(String),
}

/// What is kept of a solution to either puzzle.
#[derive(Clone, Debug)]
pub struct Summary {
    pub len: BigUint,
    pub is_shortest: bool,
    /// The water that it uses, if that was to be the least.
    pub water: Option<u128>,
    /// All of them for [`Purpose::List`], if there are no more than [`MAX_LISTED`], and otherwise
    /// the first.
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
    /// It goes on from the move, as in `a->b` "puts disk 2 on disk 1".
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
    #[cold]
    pub fn new(code: Code, problem: impl Into<String>) -> Self {
        Self { code, problem: problem.into() }
    }
}
