//! Hanoi as a search, for the puzzles that have no recursion: four pegs or more.
//!
//! [`plain`] is ordinary breadth-first search, in which a state is the peg of each disk. The other
//! searches find exactly the same moves, and can solve much larger puzzles.

mod board;
pub(super) mod doors;

pub(super) use self::board::Board;
use self::board::Pair;
use super::{Move, Peg, Puzzle};
use crate::search::{Budget, CLASSROOM, Direction, Outcome, Stopped, Tracker, bfs, both_ends};

/// The size in bytes that [`Tracker::new`] is given for a packed state. It is more than the real
/// size, because such a state has many neighbours to work through.
const PACKED_WEIGHT: usize = 48;

pub fn search(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let board = Board::new(puzzle);
    let disks = board.disks();
    let pairs = if (board.pegs as u64).saturating_pow(disks as u32) <= CLASSROOM {
        plain(&board, budget)?
    } else if board.pegs == doors::PEGS && disks <= doors::MAX_DISKS {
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

pub fn plain(board: &Board, budget: Budget) -> Result<Vec<Pair>, Stopped> {
    let mut tracker = tracker_for_places(board.disks(), budget);
    let outcome = bfs::search(
        board.start.clone(),
        |places| neighbours(board, places, Direction::Forward),
        |places, _| *places == board.target,
        |event| tracker.observe(event),
    )?;
    match outcome {
        Outcome::Found(pairs) => Ok(pairs),
        Outcome::Exhausted { .. } => unreachable!("every position leads to every other"),
    }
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
        both_ends::search(
            board.start.clone(),
            board.target.clone(),
            |places, direction| neighbours(board, places, direction),
            tracker_for_places(disks, budget),
        )
    }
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

/// Makes a tracker for unpacked states. It allows for three copies of each: one as a key in the
/// map, one as a parent, and one in the queue.
fn tracker_for_places(disks: usize, budget: Budget) -> Tracker {
    Tracker::new(budget, disks + 2 * PACKED_WEIGHT, 3 * (disks + 48))
}
