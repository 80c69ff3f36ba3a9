//! Hanoi as a search, for the puzzles that have no recursion: four pegs or more.
//!
//! [`plain`] is the lesson's search, in which a state is the peg of each disk. The others find
//! the very same moves, and reach much further.

mod board;
pub(super) mod doors;

use self::board::{Board, Pair};
use super::{Move, Peg, Puzzle};
use crate::search::{Budget, CLASSROOM, Direction, Ledger, Outcome, Stopped, bfs, both_ends};

/// A packed state, with its many neighbours, costs as much work as a plain one of this many bytes.
const PACKED_WEIGHT: usize = 48;

pub fn search(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let (pegs, disks) = (puzzle.start.pegs(), puzzle.start.misplaced(&puzzle.target).0.len());
    if (pegs as u64).saturating_pow(disks as u32) <= CLASSROOM {
        plain(puzzle, budget)
    } else if pegs == doors::PEGS && disks <= doors::MAX_DISKS {
        doors::search(puzzle, doors::small_disks(disks, budget.memory), budget)
    } else {
        from_both_ends(puzzle, budget)
    }
}

pub fn plain(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let (board, (start, target)) = (Board::new(puzzle), puzzle.start.misplaced(&puzzle.target));
    let ledger = ledger_for_places(start.len(), budget);
    let successors = |places: &Vec<Peg>| neighbours(&board, places, Direction::Forward);
    match bfs::search(start, successors, |places, _| *places == target, |_| Ok(()), ledger)? {
        Outcome::Found(pairs) => Ok(with_disks(puzzle, pairs)),
        Outcome::Exhausted { .. } => unreachable!("every position leads to every other"),
    }
}

pub fn from_both_ends(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let (board, (start, target)) = (Board::new(puzzle), puzzle.start.misplaced(&puzzle.target));
    let disks = start.len();
    let pairs = if board.can_pack(disks) {
        let neighbours = |&placement: &_, direction| board.neighbours(placement, disks, direction);
        let ledger = Ledger::new(budget, PACKED_WEIGHT, 0);
        both_ends::search(board.pack(&start), board.pack(&target), neighbours, ledger)?
    } else {
        let neighbours = |places: &Vec<Peg>, direction| neighbours(&board, places, direction);
        both_ends::search(start, target, neighbours, ledger_for_places(disks, budget))?
    };
    Ok(with_disks(puzzle, pairs))
}

/// Each legal move, with the state that it leads to.
fn neighbours(board: &Board, places: &[Peg], direction: Direction) -> Vec<(Pair, Vec<Peg>)> {
    let top = |peg: Peg| places.iter().position(|&place| place == peg);
    let tops: Vec<Option<usize>> = Peg::all(board.pegs).map(top).collect();
    let mut neighbours = Vec::new();
    for &(from, to) in board.pairs(direction) {
        if let Some(disk) = tops[from.index()]
            && tops[to.index()].is_none_or(|under| disk < under)
        {
            let mut next = places.to_vec();
            next[disk] = to;
            neighbours.push(((from, to), next));
        }
    }
    neighbours
}

/// A state may be held three times over: as itself, as a parent, and in the queue.
fn ledger_for_places(disks: usize, budget: Budget) -> Ledger {
    Ledger::new(budget, disks + 2 * PACKED_WEIGHT, 3 * (disks + 48))
}

/// Searches try pairs of pegs. Which disk each one moves shows on replay.
fn with_disks(puzzle: &Puzzle, pairs: Vec<Pair>) -> Vec<Move> {
    let mut position = puzzle.start.clone();
    let replay =
        |(from, to)| position.apply(from, to, puzzle.rules).expect("found moves are legal");
    pairs.into_iter().map(replay).collect()
}
