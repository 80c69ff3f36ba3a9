//! A faster replacement for [`crate::search::bfs`] on large pitchers. It finds exactly the same
//! moves.
//!
//! A state is packed into one integer, marking it as seen takes one bit, and the link to its parent
//! takes about two bytes. So small a link is enough because a queue hands out parents in the order
//! in which they were found. For each parent in turn, a *trail* records the moves that found a new
//! state, and then an end mark. Counting the marks backwards recovers the path, so no old state has
//! to be kept.

mod seen;
mod surface;

use self::seen::Seen;
use self::surface::{MAX_USED, MoveIndex, Surface, Word, width};
use super::{Amount, Move, Pitcher, Pitchers};
use crate::search::{Budget, Depth, Outcome, Stopped, Tracker};

/// The trail's end mark. No move has this index, because ten pitchers have only 110 moves.
const END: MoveIndex = MoveIndex::MAX;

/// Runs the search, or returns `None` if it does not apply: if a state does not fit in 128 bits, or
/// there are too few or too many pitchers.
pub(super) fn search(
    pitchers: &Pitchers,
    budget: Budget,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Option<Result<Outcome<Move>, Stopped>> {
    // In a closed puzzle, room beyond the total of the water is never used.
    let water = pitchers.all().total(&pitchers.start);
    let usable = |&cap: &Amount| {
        if pitchers.closed { water.min(cap.into()) as Amount } else { cap }
    };
    let pitchers =
        Pitchers { caps: pitchers.caps.iter().map(usable).collect(), ..pitchers.clone() };
    let used: Vec<Pitcher> = pitchers.all().iter().filter(|&p| pitchers.cap(p) > 0).collect();
    if !(2..=MAX_USED).contains(&used.len()) {
        return None;
    }

    // If the number of pitchers is known at compile time, the compiler unrolls the loops, and the
    // search is half as fast again. But each copy of it lengthens the build, so only the usual
    // numbers get their own copy.
    let bits: u32 =
        used.iter().map(|&pitcher| width(pitchers.cap(pitcher) / pitchers.unit())).sum();
    let search = match (bits, used.len()) {
        (..=64, 2) => search_packed::<u64, 2>,
        (..=64, 3) => search_packed::<u64, 3>,
        (..=64, 4) => search_packed::<u64, 4>,
        (..=64, 5) => search_packed::<u64, 5>,
        (..=64, _) => search_packed::<u64, MAX_USED>,
        (..=128, _) => search_packed::<u128, MAX_USED>,
        _ => return None,
    };
    let state_bytes = if bits <= 64 { size_of::<u64>() } else { size_of_val(&pitchers.start[..]) };
    Some(search(&pitchers, &used, Tracker::new(budget, state_bytes, 0), is_goal))
}

fn search_packed<W: Word, const N: usize>(
    pitchers: &Pitchers,
    used: &[Pitcher],
    mut tracker: Tracker,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Result<Outcome<Move>, Stopped> {
    let surface = &Surface::<W, N>::new(pitchers, used);
    let unit = pitchers.unit();
    let mut contents = pitchers.start.clone();
    if is_goal(&contents, 0) {
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut seen = Seen::new();
    seen.insert(surface, surface.start, &mut tracker)?;
    let (mut layer, mut next_layer, mut trail) = (Vec::new(), Vec::new(), Vec::new());
    tracker.reserve(&mut layer, 1)?;
    layer.push(surface.start);
    let mut fresh = Vec::with_capacity(surface.moves.len());

    while !layer.is_empty() {
        tracker.progress.depth += 1;
        for &parent in &layer {
            seen.unseen_successors(surface, parent, &mut fresh);
            tracker.reserve(&mut trail, fresh.len() + 1)?;
            tracker.reserve(&mut next_layer, fresh.len())?;
            for (step, state) in fresh.drain(..) {
                seen.insert(surface, state, &mut tracker)?;
                for (pitcher, amount) in used.iter().zip(surface.unpack(state)) {
                    contents[pitcher.index()] = amount * unit;
                }
                if pitchers.avoid.forbids(&contents) {
                    continue;
                }
                trail.push(step);
                if is_goal(&contents, tracker.progress.depth) {
                    let path = path_to_newest(&surface.moves, &trail, &mut tracker)?;
                    return Ok(Outcome::Found(path));
                }
                next_layer.push(state);
                tracker.count()?;
            }
            trail.push(END);
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    Ok(Outcome::Exhausted { states: tracker.progress.states })
}

fn path_to_newest(
    moves: &[Move],
    trail: &[MoveIndex],
    tracker: &mut Tracker,
) -> Result<Vec<Move>, Stopped> {
    let mut path = Vec::new();
    tracker.reserve(&mut path, tracker.progress.depth as usize)?;
    // With the start as state 0, the nth move in the trail found state n, and the number of end
    // marks before it is the number of its parent.
    let mut child = tracker.progress.states;
    let mut parent = trail.len() as u64 - child;
    let mut wanted = child;
    for &entry in trail.iter().rev() {
        let is_end = entry == END;
        if child == wanted && !is_end {
            path.push(moves[usize::from(entry)]);
            wanted = parent;
        }
        parent -= u64::from(is_end);
        child -= u64::from(!is_end);
    }
    path.reverse();
    Ok(path)
}
