//! A faster replacement for breadth-first search on four pegs. It finds exactly the same moves.
//!
//! Call the few smallest disks *small*, and a placement of all the others a *page*. Within a
//! page only small disks move, so distances there are the same on every page, and one [`table`]
//! has them all. A large disk can go between two pegs only while every small disk is on the other
//! two. Those placements of the small disks are that pair's *doors*.
//!
//! So the search goes from door to door, and never visits the inside of a page. With seven small
//! disks a page has 16,384 positions, yet it is known by the few dozen doors through which it
//! was entered ([`pages`]).
//!
//! One search, called a [`side`], runs from the start and another from the target, until they can
//! no longer meet on a shorter route. A *guide*, which is this same search run on the large disks
//! alone, makes each side prefer the pages that lie toward the other side. The search ends as
//! [`crate::search::both_ends`] does: the backward side carries on along shortest routes only, and
//! its distances then give the list of moves.

mod pages;
mod side;
mod table;

use std::ops::RangeInclusive;

use self::pages::{Distance, Pages};
use self::side::{Guide, Side};
use self::table::Table;
use super::board::{Board, Pair};
use crate::search::Direction::{Backward, Forward};
use crate::search::{Budget, Stopped, Tracker};

pub const PEGS: usize = 4;

/// The numbers of misplaced disks that this search is for. With fewer, its table takes longer than
/// a search from both ends. More do not fit in a [`super::board::Placement`], at two bits each.
pub const DISKS: RangeInclusive<usize> = 7..=32;

/// The guide splits its own disks into small and large, and visits every one of its pages. That is
/// quick only if it has at most this many large disks.
const MAX_LARGE_IN_GUIDE: usize = 7;

/// The size in bytes that [`Tracker::new`] is given for an entry to a page. It stands for the work
/// that an entry takes, not for its memory.
const ENTRY_WEIGHT: usize = 32;

/// Chooses how many disks count as small. More small disks mean fewer pages, but a table that takes
/// longer to make, and it has to fit in half of `memory`.
pub fn small_disks(disks: usize, memory: usize) -> usize {
    let mut small = match disks {
        0..=8 => 3,
        9..=10 => 4,
        11..=13 => 5,
        14..=16 => 6,
        _ => table::MAX_SMALL,
    };
    while small > 1 && (small >= disks || Table::bytes(small) > memory / 2) {
        small -= 1;
    }
    small
}

/// At least one misplaced disk must be larger than the `small` ones.
pub fn search(board: &Board, small: usize, budget: Budget) -> Result<Vec<Pair>, Stopped> {
    let disks = board.disks();
    let (start, target) = (board.pack(&board.start), board.pack(&board.target));
    let tracker = &mut Tracker::new(budget, ENTRY_WEIGHT, 0);
    tracker.take(Table::bytes(small))?;
    let table = Table::new(board, small, start, target);

    let large = disks - small;
    let guide = match large.checked_sub(small) {
        Some(0..=MAX_LARGE_IN_GUIDE) => Some(Guide {
            from_start: Side::everything(&table, Forward, table.page_of(start), large, tracker)?,
            to_target: Side::everything(&table, Backward, table.page_of(target), large, tracker)?,
        }),
        _ => None,
    };
    let mut forward = Side::new(&table, Forward, disks, guide.as_ref());
    let mut backward = Side::new(&table, Backward, disks, guide.as_ref());
    forward.begin(start, &backward.pages, tracker)?;
    backward.begin(target, &forward.pages, tracker)?;

    // The length of any route not yet found is at least half the sum of the two sides' next ranks.
    // Routes that tie with the best are needed too, or breadth-first search's list could be missed.
    while let (Some(one), Some(other)) = (forward.next_rank(), backward.next_rank())
        && (one + other) / 2 <= forward.shortest.min(backward.shortest)
    {
        tracker.progress.depth = ((one + other) / 2).max(0) as u64;
        if backward.pages.len() < forward.pages.len() {
            backward.advance(&forward.pages, None, tracker)?;
        } else {
            forward.advance(&backward.pages, None, tracker)?;
        }
    }
    let shortest = forward.shortest.min(backward.shortest);
    while backward.next_rank().is_some() {
        backward.advance(&forward.pages, Some(shortest), tracker)?;
    }
    Ok(first_list(board, shortest, &backward.pages))
}

/// Builds the list of moves by always taking the first move that gets nearer to the target.
fn first_list(board: &Board, shortest: Distance, to_target: &Pages) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut placement = board.pack(&board.start);
    for left in (0..shortest).rev() {
        let mut onward = board.neighbours(placement, board.disks(), Forward).into_iter();
        let nearer = onward.find(|&(_, next)| to_target.distance_at(next) == Some(left));
        let (pair, next) = nearer.expect("a position on a shortest route has a next one");
        pairs.push(pair);
        placement = next;
    }
    pairs
}
