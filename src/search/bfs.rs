//! Breadth-first search: the second lesson.
//!
//! States wait in a queue, so all those one move from the start are tried before any that are two
//! moves away. The first goal to turn up is therefore a nearest one. Each state remembers its
//! parent, and following the parents back gives the moves.
//!
//! `puzzles pitchers --caps 3,5 --goal 4 --trace` shows this loop at work.

use std::collections::VecDeque;
use std::hash::Hash;

use hashbrown::HashMap;

use super::{Depth, Event, Outcome, Stopped};

/// The order of `successors` decides between equally short solutions. The `observer` is told what
/// happens, and may stop the search.
pub fn search<State: Clone + Eq + Hash, Move: Copy>(
    start: State,
    successors: impl Fn(&State) -> Vec<(Move, State)>,
    mut is_goal: impl FnMut(&State, Depth) -> bool,
    mut observer: impl FnMut(&Event<State, Move>) -> Result<(), Stopped>,
) -> Result<Outcome<Move>, Stopped> {
    let mut parents = HashMap::from([(start.clone(), None)]);
    if is_goal(&start, 0) {
        observer(&Event::Goal(&start, &parents))?;
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((state, depth)) = queue.pop_front() {
        observer(&Event::Dequeued(&state, depth))?;
        for (step, next) in successors(&state) {
            if parents.contains_key(&next) {
                observer(&Event::AlreadySeen(step, &next))?;
                continue;
            }
            observer(&Event::Found(step, &next, &parents))?;
            parents.insert(next.clone(), Some((state.clone(), step)));
            if is_goal(&next, depth + 1) {
                observer(&Event::Goal(&next, &parents))?;
                return Ok(Outcome::Found(moves_to(&next, |state| &parents[state])));
            }
            queue.push_back((next, depth + 1));
        }
        observer(&Event::Expanded(&queue))?;
    }
    Ok(Outcome::Exhausted { states: parents.len() as u64 })
}

/// Follows the parents back from `goal`, and returns the moves from the start to it. `parent_of`
/// returns the state and the move that led to a state, or `None` for the start.
pub fn moves_to<'a, State, Move: Copy + 'a>(
    goal: &'a State,
    parent_of: impl Fn(&State) -> &'a Option<(State, Move)>,
) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut state = goal;
    while let Some((parent, step)) = parent_of(state) {
        moves.push(*step);
        state = parent;
    }
    moves.reverse();
    moves
}
