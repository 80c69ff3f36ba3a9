//! Pitchers as a space to search, and the choice between the plain and the dense search.

use std::ops::ControlFlow;

use super::{Amount, Move, Pitcher, Pitchers, surface};
use crate::search::{Budget, Outcome, Stopped, plain};

pub type Event<'a> = plain::Event<'a, Amount, Move>;

/// Follows a search, and may cancel it.
pub type Trace<'a> = &'a dyn Fn(Event) -> ControlFlow<()>;

/// Sees each state once, with its distance from the start, and says whether to stop there.
pub(super) type GoalTest<'a> = &'a mut dyn FnMut(&[Amount], u64) -> bool;

pub(super) fn search(
    pitchers: &Pitchers,
    budget: Budget,
    trace: Option<Trace>,
    is_goal: GoalTest,
) -> Result<Outcome<Move>, Stopped> {
    if trace.is_none()
        && let Some(outcome) = surface::search(pitchers, budget, is_goal)
    {
        return outcome;
    }
    let all: Vec<Pitcher> = pitchers.all().iter().collect();
    let space = Plain { pitchers, moves: Move::all(&all, pitchers.closed) };
    plain::search(&space, budget, is_goal, trace.unwrap_or(&|_| ControlFlow::Continue(())))
}

struct Plain<'a> {
    pitchers: &'a Pitchers,
    moves: Vec<Move>,
}

impl plain::Space for Plain<'_> {
    type Cell = Amount;
    type Move = Move;

    fn start(&self) -> &[Amount] {
        &self.pitchers.start
    }

    fn moves(&self, state: &[Amount], moves: &mut Vec<Move>) {
        moves.extend(self.moves.iter().filter(|&&step| self.pitchers.flow(state, step) > 0));
    }

    fn play(&self, state: &mut [Amount], step: Move) {
        self.pitchers.apply(state, step);
    }
}
