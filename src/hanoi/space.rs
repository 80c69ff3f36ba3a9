//! Hanoi as a space to search, for the puzzles that have no formula.
//!
//! A state is the peg of each disk. Any such assignment is a position, so read as a number in
//! base `pegs` it is a rank with no gaps.

use std::ops::ControlFlow;

use super::{Disk, MAX_PEGS, Move, Peg, Puzzle};
use crate::search::dense::{self, MoveIndex, Rank, Word};
use crate::search::{Budget, Outcome, Stopped, plain};

pub(super) fn search(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let board = Board::new(puzzle);
    let outcome = match Packed::new(&board) {
        Some(packed) => packed.search(budget)?,
        None => board.search(budget)?,
    };
    let Outcome::Found(mut moves) = outcome else {
        unreachable!("under each of the rules, every position leads to every other");
    };
    // The search tries pairs of pegs. Which disk each one moves shows on replay.
    let mut position = puzzle.start.clone();
    for step in &mut moves {
        *step = position.apply(step.from, step.to, puzzle.rules).expect("found moves are legal");
    }
    Ok(moves)
}

pub(super) struct Board {
    start: Vec<Peg>,
    target: Vec<Peg>,
    pegs: usize,
    /// Each pair of pegs that the rules allow, with the disk left blank.
    moves: Vec<Move>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut start, mut target) = (puzzle.start.places(), puzzle.target.places());
        // The largest disks, if already home, are in nobody's way and need never move.
        while !start.is_empty() && start.last() == target.last() {
            start.pop();
            target.pop();
        }
        let pegs = puzzle.start.pegs();
        let moves = Peg::all(pegs)
            .flat_map(|from| Peg::all(pegs).map(move |to| Move { disk: Disk(0), from, to }))
            .filter(|step| puzzle.rules.allow(step.from, step.to, pegs))
            .collect();
        Self { start, target, pegs, moves }
    }

    pub fn search(&self, budget: Budget) -> Result<Outcome<Move>, Stopped> {
        plain::search(self, budget, |state, _| state == self.target, |_| ControlFlow::Continue(()))
    }
}

impl plain::Space for Board {
    type Cell = Peg;
    type Move = Move;

    fn start(&self) -> &[Peg] {
        &self.start
    }

    fn moves(&self, state: &[Peg], moves: &mut Vec<Move>) {
        let mut tops = [usize::MAX; MAX_PEGS];
        state.iter().enumerate().rev().for_each(|(disk, peg)| tops[peg.index()] = disk);
        moves.extend(
            self.moves.iter().filter(|step| tops[step.from.index()] < tops[step.to.index()]),
        );
    }

    fn play(&self, state: &mut [Peg], step: Move) {
        if let Some(top) = state.iter_mut().find(|peg| **peg == step.from) {
            *top = step.to;
        }
    }
}

/// A state as one number, with the smallest disk as its last digit.
pub(super) struct Packed<'a> {
    board: &'a Board,
    states: u64,
}

impl<'a> Packed<'a> {
    pub fn new(board: &'a Board) -> Option<Self> {
        let states = (board.pegs as u64).checked_pow(board.start.len() as u32)?;
        (board.moves.len() <= dense::MAX_MOVES).then_some(Self { board, states })
    }

    pub fn search(&self, budget: Budget) -> Result<Outcome<Move>, Stopped> {
        let target = self.pack(&self.board.target);
        dense::search(self, budget, |state, _| state == target)
    }

    fn pack(&self, places: &[Peg]) -> Word {
        places.iter().rfold(0, |word, peg| word * self.board.pegs as u64 + u64::from(peg.0))
    }
}

impl dense::Space for Packed<'_> {
    type Move = Move;

    fn start(&self) -> Word {
        self.pack(&self.board.start)
    }

    fn moves(&self) -> &[Move] {
        &self.board.moves
    }

    fn successors(&self, state: Word, mut visit: impl FnMut(MoveIndex, Word, Rank)) {
        // For each peg, the value of its top disk's digit: the smaller the disk, the less.
        let mut tops = [u64::MAX; MAX_PEGS];
        let (base, mut bare_pegs) = (self.board.pegs as u64, self.board.pegs);
        let (mut digits, mut value) = (state, 1);
        while value < self.states && bare_pegs > 0 {
            let top = &mut tops[(digits % base) as usize];
            bare_pegs -= usize::from(value < *top);
            *top = value.min(*top);
            (digits, value) = (digits / base, value * base);
        }
        for (index, step) in self.board.moves.iter().enumerate() {
            let top = tops[step.from.index()];
            if top < tops[step.to.index()] {
                let next = state - top * u64::from(step.from.0) + top * u64::from(step.to.0);
                visit(index as MoveIndex, next, next);
            }
        }
    }

    fn ranks(&self, state: Word, mut visit: impl FnMut(Rank)) {
        visit(state);
    }

    fn rank_count(&self) -> u64 {
        self.states
    }
}
