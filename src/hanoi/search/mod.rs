//! Hanoi as a search, for the puzzles that have no recursion: four pegs or more.
//!
//! Both searches find exactly the moves of [`crate::search::bfs`], which the tests hold them to.

mod board;
pub(super) mod doors;

pub(super) use self::board::Board;
use self::board::Pair;
use super::{Move, Peg, Puzzle};
use crate::search::{Budget, Direction, Stopped, Tracker, both_ends};

/// The size in bytes that [`Tracker::new`] is given for a packed state. It is more than the real
/// size, because such a state has many neighbours to work through.
const PACKED_WEIGHT: usize = 48;

pub fn search(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let board = Board::new(puzzle);
    if budget.is_brief() && is_past_brief_search(&board) {
        return Err(Stopped::Hopeless);
    }
    let disks = board.disks();
    let pairs = if board.pegs == doors::PEGS && doors::DISKS.contains(&disks) {
        doors::search(&board, doors::small_disks(disks, budget.memory), budget)?
    } else {
        from_both_ends(&board, budget)?
    };

    // A search gives only the two pegs of each move. Replaying them shows which disk it is.
    let mut position = puzzle.start.clone();
    let mut moves = Vec::new();
    for (from, to) in pairs {
        moves.push(position.apply(from, to, puzzle.rules).expect("a search makes legal moves"));
    }
    Ok(moves)
}

/// Whether the largest misplaced disk is buried too deep for a brief search. The disks on it at the
/// start all have to come off, and those on it at the target have to go on.
///
/// The limits are just above the deepest piles for which a brief search was seen to end. That was
/// under the classic rules, with the other disks where a shortest solution has them. Other rules
/// and more pegs are harder. The taller pile counts double, since it is most of the work.
fn is_past_brief_search(board: &Board) -> bool {
    let pile = |places: &[Peg]| places.iter().filter(|&peg| Some(peg) == places.last()).count();
    let (one, other) = (pile(&board.start), pile(&board.target));
    let limit = if board.pegs == doors::PEGS { 51 } else { 30 };
    2 * one.max(other) + one.min(other) > limit
}

pub fn from_both_ends(board: &Board, budget: Budget) -> Result<Vec<Pair>, Stopped> {
    let disks = board.disks();
    if board.can_pack() {
        both_ends::search(
            board.pack(&board.start),
            board.pack(&board.target),
            |&placement, direction| board.neighbours(placement, disks, direction),
            Tracker::new(budget, PACKED_WEIGHT, 0),
        )
    } else {
        // Each state is on the heap up to three times: in the map, and in two layers.
        both_ends::search(
            board.start.clone(),
            board.target.clone(),
            |places, direction| neighbours(board, places, direction),
            Tracker::new(budget, disks + 2 * PACKED_WEIGHT, 3 * (disks + 48)),
        )
    }
}

/// Each legal move, with the state that it leads to.
pub fn neighbours(board: &Board, places: &[Peg], direction: Direction) -> Vec<(Pair, Vec<Peg>)> {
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
