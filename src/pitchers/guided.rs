//! Closes the gap between the arithmetic's recipe and its lower bound, with an A* search.
//!
//! The bound holds from any state, and is nearly always exact. So the search that it guides goes
//! almost straight to the goal, where breadth-first search would visit every nearer state.

use super::arithmetic::{Aim, Arithmetic, STEPS};
use super::search::{priced_successors, tracker};
use super::solution::Route;
use super::{Goal, Move, Solution, State};
use crate::search::{Budget, Outcome, Stopped, cheapest};
use crate::solving::Least;

/// Each move of a list takes the search dozens of steps, so it cannot get further than this.
const MAX_MOVES: u64 = STEPS / 50;

/// Returns a shortest solution, or `None` if there is none. If the search runs out of its budget,
/// the solution is the recipe, with its slack. `aim` is `goal` in the arithmetic's terms.
pub(super) fn solve(
    arithmetic: &Arithmetic,
    goal: &Goal,
    aim: &Aim,
    budget: Budget,
) -> Result<Option<Solution>, Stopped> {
    let Some(recipe) = arithmetic.recipe(aim)? else {
        return Ok(None);
    };
    let len = recipe.len();
    let mut slack = arithmetic.slack(aim, len);
    let mut route = Route::Recipe(Box::new(recipe));
    // If the slack is only that of a target's ties, the first few moves settle it.
    if slack > 0 && (len <= MAX_MOVES || aim.spread.is_none()) {
        match search(arithmetic, goal, aim, len, budget) {
            Ok(Outcome::Found(moves)) => (route, slack) = (Route::Listed(moves), 0),
            Ok(Outcome::Exhausted { .. }) => slack = 0,
            Err(_out_of_budget) => {}
        }
    }
    Ok(Some(Solution { route, slack, water: None }))
}

/// Searches for a shortest list among those with fewer moves than `to_beat`.
fn search(
    arithmetic: &Arithmetic,
    goal: &Goal,
    aim: &Aim,
    to_beat: u64,
    budget: Budget,
) -> Result<Outcome<Move>, Stopped> {
    let (pitchers, mut steps) = (arithmetic.pitchers, STEPS);
    cheapest::search(
        State::from(&pitchers.start[..]),
        |state| priced_successors(pitchers, Least::Moves, state),
        |state, made| {
            let left = arithmetic.bound(aim, state, to_beat - made, &mut steps)?;
            Ok((made + left < to_beat).then_some(left))
        },
        |state, _| goal.is_met(state),
        tracker(pitchers, budget),
    )
}
