//! Dijkstra's search, for when some moves cost more than others, and A*, for when something is
//! known of how far each state is from the goal.
//!
//! It is [`super::bfs`] with a queue that hands out the cheapest state first. A state may be found
//! again by a cheaper way while it waits, so it counts as reached only when it is dequeued.
//!
//! A* orders the queue as if each state's remaining moves had been made already. If their number is
//! never overestimated, the first goal to be dequeued is still a cheapest one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use hashbrown::HashMap;

use super::{Outcome, Stopped, Tracker, bfs};

/// The cost of reaching a state. Costs are compared by `price` first, and then by `moves`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub price: u128,
    pub moves: u64,
}

/// An entry in the queue. Entries are compared field by field, so among those that promise the same
/// cost, the state that is nearest to the goal comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting<State> {
    price: u128,
    moves_in_all: u64,
    moves_left: u64,
    state: State,
}

/// Searches from `start` until `is_goal` returns true. It is called once for each state, with the
/// least cost of that state. `successors` returns each move with its price and the next state.
///
/// `bound` is given a state and the moves made so far. It returns a lower bound on the moves that
/// remain, or `None` to leave the state out. For Dijkstra's search, the bound is always 0.
pub fn search<State: Clone + Ord + Hash, Move: Copy>(
    start: State,
    successors: impl Fn(&State) -> Vec<(Move, u64, State)>,
    mut bound: impl FnMut(&State, u64) -> Result<Option<u64>, Stopped>,
    mut is_goal: impl FnMut(&State, Cost) -> bool,
    mut tracker: Tracker,
) -> Result<Outcome<Move>, Stopped> {
    // While the queue doubles in size, its old buffer exists too, so each entry counts three times.
    let waiting_bytes = 3 * size_of::<Waiting<State>>();
    let mut best: HashMap<State, (Cost, Option<(State, Move)>)> = HashMap::new();
    best.insert(start.clone(), (Cost::default(), None));
    let first = Waiting { price: 0, moves_in_all: 0, moves_left: 0, state: start };
    let mut queue = BinaryHeap::from([Reverse(first)]);
    let mut longest_queue = 1;

    while let Some(Reverse(waiting)) = queue.pop() {
        let cost = Cost { price: waiting.price, moves: waiting.moves_in_all - waiting.moves_left };
        let state = waiting.state;
        if cost > best[&state].0 {
            continue;
        }
        if is_goal(&state, cost) {
            return Ok(Outcome::Found(bfs::moves_to(&state, |state| &best[state].1)));
        }
        tracker.progress.depth = tracker.progress.depth.max(cost.moves + 1);
        for (step, price, next) in successors(&state) {
            let cost = Cost { price: cost.price + u128::from(price), moves: cost.moves + 1 };
            // If the state is in the map already, clone that key, so that an `Rc` shares one copy.
            let next = match best.get_key_value(&next) {
                Some((_, (least, _))) if *least <= cost => continue,
                Some((known, _)) => known.clone(),
                None => next,
            };
            let Some(moves_left) = bound(&next, cost.moves)? else {
                continue;
            };
            if best.insert(next.clone(), (cost, Some((state.clone(), step)))).is_none() {
                tracker.count_in(&best)?;
            }
            if queue.len() == longest_queue {
                tracker.take(waiting_bytes)?;
                longest_queue += 1;
            }
            let moves_in_all = cost.moves + moves_left;
            queue.push(Reverse(Waiting {
                price: cost.price,
                moves_in_all,
                moves_left,
                state: next,
            }));
        }
    }
    Ok(Outcome::Exhausted { states: best.len() as u64 })
}
