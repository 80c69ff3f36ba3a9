//! A faster replacement for [`super::bfs`] when the goal is one known state. It finds exactly the
//! same moves.
//!
//! Two searches that go half way see far fewer states than one that goes all the way. So one runs
//! forward from the start and one backward from the target, a layer at a time, until they meet. The
//! backward one then carries on to the start, but only through states on a shortest route. After
//! that, the distance to the target is known for every such state, and always taking the first move
//! that gets nearer gives the list that breadth-first search finds.

use std::hash::Hash;

use hashbrown::HashMap;

use super::{Direction, Stopped, Tracker};

/// A state's distance from the start and to the target, indexed by [`Direction`].
type Distances = [u32; 2];

const UNSEEN: u32 = u32::MAX;

/// `neighbours` returns the moves from a state or, when given `Backward`, the moves that lead to
/// it. There must be a route from `start` to `target`.
pub fn search<State: Clone + Eq + Hash, Move>(
    start: State,
    target: State,
    neighbours: impl Fn(&State, Direction) -> Vec<(Move, State)>,
    tracker: Tracker,
) -> Result<Vec<Move>, Stopped> {
    let mut search = Search { neighbours, seen: HashMap::new(), shortest: None, tracker };
    let mut forward = search.begin(&start, Direction::Forward)?;
    let mut backward = search.begin(&target, Direction::Backward)?;
    while search.shortest.is_none() {
        let is_forward = forward.states.len() <= backward.states.len();
        search.tracker.progress.depth = u64::from(forward.depth + backward.depth) + 1;
        search.advance(if is_forward { &mut forward } else { &mut backward })?;
    }
    while search.distance_to_target(&start) == UNSEEN {
        search.advance(&mut backward)?;
    }

    let (mut moves, mut state) = (Vec::new(), start);
    for left in (0..search.distance_to_target(&state)).rev() {
        let mut onward = (search.neighbours)(&state, Direction::Forward).into_iter();
        let nearer = onward.find(|(_, next)| search.distance_to_target(next) == left);
        let (step, next) = nearer.expect("a state on a shortest route has a next one");
        moves.push(step);
        state = next;
    }
    Ok(moves)
}

/// The states that one of the two searches found last, all `depth` moves from where it began.
struct Layer<State> {
    direction: Direction,
    depth: u32,
    states: Vec<State>,
}

struct Search<'a, State, Neighbours> {
    neighbours: Neighbours,
    seen: HashMap<State, Distances>,
    /// The length of a shortest route, once the two searches have met.
    shortest: Option<u32>,
    tracker: Tracker<'a>,
}

impl<State, Move, Neighbours> Search<'_, State, Neighbours>
where
    State: Clone + Eq + Hash,
    Neighbours: Fn(&State, Direction) -> Vec<(Move, State)>,
{
    fn begin(&mut self, state: &State, direction: Direction) -> Result<Layer<State>, Stopped> {
        let distances = self.seen.entry(state.clone()).or_insert([UNSEEN; 2]);
        distances[direction as usize] = 0;
        if *distances == [0, 0] {
            self.shortest = Some(0);
        }
        let mut states = Vec::new();
        self.tracker.reserve(&mut states, 1)?;
        states.push(state.clone());
        Ok(Layer { direction, depth: 0, states })
    }

    /// Replaces `layer` with the next one.
    fn advance(&mut self, layer: &mut Layer<State>) -> Result<(), Stopped> {
        let (own, other) = (layer.direction as usize, layer.direction.reversed() as usize);
        let (depth, mut next_states) = (layer.depth + 1, Vec::new());
        for state in &layer.states {
            for (_, next) in (self.neighbours)(state, layer.direction) {
                let known = self.seen.get(&next).copied().unwrap_or([UNSEEN; 2]);
                let route = (known[other] != UNSEEN).then(|| depth + known[other]);
                self.shortest = self.shortest.or(route);
                if known[own] != UNSEEN || route != self.shortest {
                    continue;
                }
                self.seen.entry(next.clone()).or_insert(known)[own] = depth;
                self.tracker.count_in(&self.seen)?;
                self.tracker.reserve(&mut next_states, 1)?;
                next_states.push(next);
            }
        }
        self.tracker.release_vec(std::mem::replace(&mut layer.states, next_states));
        layer.depth = depth;
        Ok(())
    }

    fn distance_to_target(&self, state: &State) -> u32 {
        self.seen.get(state).map_or(UNSEEN, |distances| distances[Direction::Backward as usize])
    }
}
