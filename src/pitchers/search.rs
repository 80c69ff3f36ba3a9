//! The pitcher puzzle as a search: what follows from a state, and which search to run.

use std::rc::Rc;

use super::{Amount, Move, Pitchers, dense};
use crate::search::bfs::{self, Depth};
use crate::search::{Budget, CLASSROOM, Ledger, Outcome, Stopped};

/// What each pitcher holds. An `Rc` lets the queue and the map of parents share one copy.
type State = Rc<[Amount]>;

pub type Event<'a> = bfs::Event<'a, State, Move>;

/// Follows a search, and may cancel it.
pub type Trace<'a> = &'a dyn Fn(Event) -> Result<(), Stopped>;

/// Each move that changes something, with the state that it leads to: empty, fill, pour.
fn successors(pitchers: &Pitchers, state: &State) -> Vec<(Move, State)> {
    let mut successors = Vec::new();
    let mut try_move = |step: Move| {
        if pitchers.flow(state, step) > 0 {
            let mut next = State::from(&state[..]);
            pitchers.apply(Rc::make_mut(&mut next), step);
            successors.push((step, next));
        }
    };
    if !pitchers.closed {
        for pitcher in pitchers.all().iter() {
            try_move(Move::Empty(pitcher));
        }
        for pitcher in pitchers.all().iter() {
            try_move(Move::Fill(pitcher));
        }
    }
    for from in pitchers.all().iter() {
        for to in pitchers.all().iter() {
            if from != to {
                try_move(Move::Pour(from, to));
            }
        }
    }
    successors
}

/// Searches until `is_goal`, which sees each state once, with its depth.
pub(super) fn search(
    pitchers: &Pitchers,
    budget: Budget,
    trace: Option<Trace>,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Result<Outcome<Move>, Stopped> {
    if trace.is_none()
        && pitchers.most_states() > CLASSROOM
        && let Some(outcome) = dense::search(pitchers, budget, is_goal)
    {
        return outcome;
    }
    bfs::search(
        State::from(&pitchers.start[..]),
        |state| successors(pitchers, state),
        |state, depth| is_goal(state, depth),
        trace.unwrap_or(&|_| Ok(())),
        ledger(pitchers, budget),
    )
}

/// Beside its amounts, a state takes two headers and its share of the queue.
fn ledger<'a>(pitchers: &Pitchers, budget: Budget<'a>) -> Ledger<'a> {
    let state_bytes = size_of_val(&pitchers.start[..]);
    Ledger::new(budget, state_bytes, state_bytes + 80)
}
