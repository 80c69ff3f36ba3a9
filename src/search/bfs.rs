//! Breadth-first search: the second lesson.
//!
//! States wait in a queue, so all those one move from the start are taken up before any that are
//! two moves away. The first goal to turn up is therefore a nearest one. Each state remembers its
//! parent, and following the parents back gives the moves.
//!
//! `puzzles pitchers --caps 3,5 --goal 4 --trace` shows this loop at work.

use std::collections::VecDeque;
use std::hash::Hash;

use hashbrown::HashMap;

use super::{Ledger, Outcome, Stopped};

/// Searches from `start` until `is_goal`, which sees each state once, with its depth.
///
/// The order of `successors` decides between equally short solutions. `watch` is told of every
/// step, and the `ledger` stops a search that outgrows its budget.
pub fn search<State: Clone + Eq + Hash, Move: Copy>(
    start: State,
    successors: impl Fn(&State) -> Vec<(Move, State)>,
    mut is_goal: impl FnMut(&State, Depth) -> bool,
    watch: impl Fn(Event<State, Move>) -> Result<(), Stopped>,
    mut ledger: Ledger,
) -> Result<Outcome<Move>, Stopped> {
    if is_goal(&start, 0) {
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut parents: Parents<State, Move> = HashMap::from([(start.clone(), None)]);
    let mut queue: Queue<State> = VecDeque::from([(start, 0)]);

    while let Some((state, depth)) = queue.pop_front() {
        watch(Event::TakeUp(&state, depth))?;
        ledger.progress.depth = depth + 1;
        for (step, next) in successors(&state) {
            if parents.contains_key(&next) {
                watch(Event::TurnAway(step, &next))?;
                continue;
            }
            watch(Event::Find(step, &next))?;
            parents.insert(next.clone(), Some((state.clone(), step)));
            if is_goal(&next, depth + 1) {
                return Ok(Outcome::Found(moves_to(&next, &parents)));
            }
            queue.push_back((next, depth + 1));
            ledger.count_in(&parents)?;
        }
        watch(Event::Waiting(&queue))?;
    }
    Ok(Outcome::Exhausted { states: parents.len() as u64 })
}

fn moves_to<State: Eq + Hash, Move: Copy>(
    goal: &State,
    parents: &Parents<State, Move>,
) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut state = goal;
    while let Some((parent, step)) = &parents[state] {
        moves.push(*step);
        state = parent;
    }
    moves.reverse();
    moves
}

/// The number of moves from the start.
pub type Depth = u64;

/// The states that have been found, and not yet taken up.
pub type Queue<State> = VecDeque<(State, Depth)>;

/// Every state seen, with the state and the move that led to it. The start has none.
type Parents<State, Move> = HashMap<State, Option<(State, Move)>>;

/// What the search has just done.
pub enum Event<'a, State, Move> {
    TakeUp(&'a State, Depth),
    /// A move leads to a new state.
    Find(Move, &'a State),
    /// A move leads to a state that has been seen before.
    TurnAway(Move, &'a State),
    /// Every move from one state has been tried, and this is the queue.
    Waiting(&'a Queue<State>),
}
