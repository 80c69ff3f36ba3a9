//! The pitcher puzzle as a search: what follows from a state, and which search to run.

use std::rc::Rc;

use super::{Amount, Move, Pitchers, Solver, dense};
use crate::search::cheapest::{self, Cost};
use crate::search::{Budget, Depth, Event, Outcome, Stopped, Tracker, bfs};
use crate::solving::Least;

/// A puzzle with up to this many states, such as 3 and 5 litres, goes to the lesson's [`bfs`]. The
/// [`dense`] search finds the same moves several times as fast, which counts in a batch.
const CLASSROOM: u64 = 100;

/// What each pitcher holds. An `Rc` lets the queue and the map of parents share one copy.
pub type State = Rc<[Amount]>;

/// Receives each event of a search, and can cancel the search by returning an error.
pub trait Trace {
    fn trace(&self, event: &Event<State, Move>) -> Result<(), Stopped>;
}

/// Returns each move that changes something, with the state that it leads to. Emptying moves come
/// first, then fills, then pours.
pub fn successors(pitchers: &Pitchers, state: &State) -> Vec<(Move, State)> {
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

pub fn allowed_successors(pitchers: &Pitchers, state: &State) -> Vec<(Move, State)> {
    let mut successors = successors(pitchers, state);
    successors.retain(|(_, next)| !pitchers.avoid.forbids(next));
    successors
}

impl Solver<'_> {
    /// Searches until `is_goal` returns true. It is called once for each state, cheapest first.
    pub(super) fn search(
        &self,
        pitchers: &Pitchers,
        is_goal: &mut dyn FnMut(&[Amount], Cost) -> bool,
    ) -> Result<Outcome<Move>, Stopped> {
        let start = State::from(&pitchers.start[..]);
        if self.least != Least::Moves {
            return cheapest::search(
                start,
                |state| priced_successors(pitchers, self.least, state),
                |_, _| Ok(Some(0)),
                |state, cost| is_goal(state, cost),
                tracker(pitchers, self.budget),
            );
        }
        let mut is_goal =
            |contents: &[Amount], moves: Depth| is_goal(contents, Cost { price: 0, moves });
        if self.trace.is_none()
            && pitchers.most_states() > CLASSROOM
            && let Some(outcome) = dense::search(pitchers, self.budget, &mut is_goal)
        {
            return outcome;
        }
        let mut tracker = tracker(pitchers, self.budget);
        bfs::search(
            start,
            |state| allowed_successors(pitchers, state),
            |state, depth| is_goal(state, depth),
            |event| {
                tracker.observe(event)?;
                self.trace.map_or(Ok(()), |tracer| tracer.trace(event))
            },
        )
    }
}

pub(super) fn priced_successors(
    pitchers: &Pitchers,
    least: Least,
    state: &State,
) -> Vec<(Move, Amount, State)> {
    let price = |step: Move| match (least, step) {
        (Least::Poured, _) | (Least::Tap, Move::Fill(_)) => pitchers.flow(state, step),
        (Least::Moves, _) | (Least::Tap, Move::Empty(_) | Move::Pour(..)) => 0,
    };
    let successors = allowed_successors(pitchers, state);
    successors.into_iter().map(|(step, next)| (step, price(step), next)).collect()
}

/// Besides its amounts, a state takes about 80 bytes: the headers of its `Rc` and its allocation,
/// and its share of the queue.
pub(super) fn tracker<'a>(pitchers: &Pitchers, budget: Budget<'a>) -> Tracker<'a> {
    let state_bytes = size_of_val(&pitchers.start[..]);
    Tracker::new(budget, state_bytes, state_bytes + 80)
}
