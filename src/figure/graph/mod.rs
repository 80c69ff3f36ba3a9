//! `--format dot`: the states that can be reached, and the moves between them.
//!
//! Graphviz's own layouts would lose the puzzle's natural shape and put labels on the lines, so it
//! is told where everything goes: [`layout`] places the states, [`curves`] places the moves,
//! [`drawing`] puts the two together, and [`dot`] writes the result.

mod curves;
pub mod dot;
mod drawing;
mod layout;
mod point;

use hashbrown::HashMap;

pub use layout::Layout;

use super::{MAX_MOVES, TooLarge, ensure_few_states};
use crate::game::Game;

/// States are numbered in breadth-first order, so the start is 0.
pub struct Graph<State> {
    states: Vec<State>,
    numbers: HashMap<State, usize>,
    /// For each state, its number of moves from the start.
    depths: Vec<usize>,
    /// For each state, the numbers of the states that one move leads to.
    successors: Vec<Vec<usize>>,
}

impl<State> Graph<State> {
    fn has_move(&self, from: usize, to: usize) -> bool {
        self.successors[from].contains(&to)
    }
}

pub fn explore<G: Game>(game: &G) -> Result<Graph<G::State>, TooLarge> {
    let (mut states, mut depths) = (vec![game.start()], vec![0]);
    let mut numbers = HashMap::from([(game.start(), 0)]);
    let (mut successors, mut moves) = (Vec::new(), 0);
    // `states` is also the search's queue: those from index `successors.len()` on are waiting.
    while successors.len() < states.len() {
        let from = successors.len();
        let mut found = Vec::new();
        for next in game.successors(&states[from]) {
            let number = *numbers.entry_ref(&next).or_insert(states.len());
            if number == states.len() {
                states.push(next);
                depths.push(depths[from] + 1);
                ensure_few_states(states.len())?;
            }
            found.push(number);
        }
        moves += found.len();
        if moves > MAX_MOVES {
            return Err(TooLarge::Moves);
        }
        successors.push(found);
    }
    Ok(Graph { states, numbers, depths, successors })
}
