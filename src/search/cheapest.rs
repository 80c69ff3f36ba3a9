//! Dijkstra's search, for when some moves cost more than others.
//!
//! It is [`super::bfs`] with a queue that hands out the cheapest state first. A state may be found
//! again by a cheaper way while it waits, so it counts as reached only when it is dequeued.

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

/// Searches from `start` until `is_goal` returns true. It is called once for each state, with the
/// least cost of that state. `successors` returns each move with its price and the next state.
pub fn search<State: Clone + Ord + Hash, Move: Copy>(
    start: State,
    successors: impl Fn(&State) -> Vec<(Move, u64, State)>,
    mut is_goal: impl FnMut(&State, Cost) -> bool,
    mut tracker: Tracker,
) -> Result<Outcome<Move>, Stopped> {
    // While the queue doubles in size, its old buffer exists too, so each entry counts three times.
    let waiting_bytes = 3 * size_of::<(Cost, State)>();
    let mut best: HashMap<State, (Cost, Option<(State, Move)>)> = HashMap::new();
    best.insert(start.clone(), (Cost::default(), None));
    let mut queue = BinaryHeap::from([Reverse((Cost::default(), start))]);
    let mut longest_queue = 1;

    while let Some(Reverse((cost, state))) = queue.pop() {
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
            if best.insert(next.clone(), (cost, Some((state.clone(), step)))).is_none() {
                tracker.count_in(&best)?;
            }
            if queue.len() == longest_queue {
                tracker.take(waiting_bytes)?;
                longest_queue += 1;
            }
            queue.push(Reverse((cost, next)));
        }
    }
    Ok(Outcome::Exhausted { states: best.len() as u64 })
}
