//! Stands in for [`crate::search::bfs`] on large pitchers, and finds the very same moves.
//!
//! A state is one word, "seen" is one bit, and a parent link is two bytes. For a queue hands out
//! parents in the order they were found. So it is enough to write down, for each parent in turn,
//! the moves that found something new, and then an end mark. Counting marks backwards through
//! that trail recovers the path, and no old state has to be kept.

mod seen;
mod surface;
mod word;

use self::seen::Seen;
use self::surface::{MoveIndex, Surface};
use self::word::Word;
use super::{Amount, Move, Pitcher, Pitchers};
use crate::search::bfs::Depth;
use crate::search::{Budget, Ledger, Outcome, Stopped};

/// The trail's end mark. Ten pitchers have only 110 different moves.
const END: MoveIndex = MoveIndex::MAX;

type Searched = Result<Outcome<Move>, Stopped>;

/// What a new state turns out to be.
#[derive(PartialEq, Eq)]
enum Sight {
    Goal,
    Avoided,
    Other,
}

/// `None` if the states do not fit in 128 bits, or there are too many pitchers.
pub(super) fn search(
    pitchers: &Pitchers,
    budget: Budget,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Option<Searched> {
    // In a closed puzzle, room beyond the total of the water is never used.
    let water = pitchers.all().total(&pitchers.start);
    let usable = |&cap: &Amount| {
        if pitchers.closed { water.min(cap.into()) as Amount } else { cap }
    };
    let pitchers =
        Pitchers { caps: pitchers.caps.iter().map(usable).collect(), ..pitchers.clone() };
    let used: Vec<Pitcher> = pitchers.all().iter().filter(|&p| pitchers.cap(p) > 0).collect();

    // A count known at compile time unrolls every loop below, which doubles the speed.
    let search = match used.len() {
        2 => search_among::<2>,
        3 => search_among::<3>,
        4 => search_among::<4>,
        5 => search_among::<5>,
        6 => search_among::<6>,
        7 => search_among::<7>,
        8 => search_among::<8>,
        9 => search_among::<9>,
        10 => search_among::<10>,
        _ => return None,
    };
    search(&pitchers, &used, budget, is_goal)
}

fn search_among<const N: usize>(
    pitchers: &Pitchers,
    used: &[Pitcher],
    budget: Budget,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Option<Searched> {
    match Surface::<u64, N>::new(pitchers, used) {
        Some(narrow) => Some(search_packed(
            &narrow,
            pitchers,
            used,
            Ledger::new(budget, size_of::<u64>(), 0),
            is_goal,
        )),
        None => {
            let wide = Surface::<u128, N>::new(pitchers, used)?;
            Some(search_packed(
                &wide,
                pitchers,
                used,
                Ledger::new(budget, size_of_val(&pitchers.start[..]), 0),
                is_goal,
            ))
        }
    }
}

/// Unpacks each new state for `is_goal`.
fn search_packed<W: Word, const N: usize>(
    surface: &Surface<W, N>,
    pitchers: &Pitchers,
    used: &[Pitcher],
    ledger: Ledger,
    is_goal: &mut dyn FnMut(&[Amount], Depth) -> bool,
) -> Searched {
    let (unit, mut contents) = (pitchers.unit(), pitchers.start.clone());
    search_surface(surface, ledger, |state, depth| {
        for (pitcher, amount) in used.iter().zip(surface.unpack(state)) {
            contents[pitcher.index()] = amount * unit;
        }
        match depth {
            1.. if pitchers.avoids(&contents) => Sight::Avoided,
            _ if is_goal(&contents, depth) => Sight::Goal,
            _ => Sight::Other,
        }
    })
}

fn search_surface<W: Word, const N: usize>(
    surface: &Surface<W, N>,
    mut ledger: Ledger,
    mut look_at: impl FnMut(W, Depth) -> Sight,
) -> Searched {
    if look_at(surface.start, 0) == Sight::Goal {
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut seen = Seen::new();
    seen.insert(surface, surface.start, &mut ledger)?;
    let (mut layer, mut next_layer, mut trail) = (Vec::new(), Vec::new(), Vec::new());
    ledger.reserve(&mut layer, 1)?;
    layer.push(surface.start);
    let mut fresh = Vec::with_capacity(surface.moves.len());

    while !layer.is_empty() {
        ledger.progress.depth += 1;
        for &parent in &layer {
            seen.unseen_successors(surface, parent, &mut fresh);
            ledger.reserve(&mut trail, fresh.len() + 1)?;
            ledger.reserve(&mut next_layer, fresh.len())?;
            for (step, state) in fresh.drain(..) {
                seen.insert(surface, state, &mut ledger)?;
                let sight = look_at(state, ledger.progress.depth);
                if sight == Sight::Avoided {
                    continue;
                }
                trail.push(step);
                if sight == Sight::Goal {
                    return path_to_newest(&surface.moves, &trail, &mut ledger).map(Outcome::Found);
                }
                next_layer.push(state);
                ledger.count()?;
            }
            trail.push(END);
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    Ok(Outcome::Exhausted { states: ledger.progress.states })
}

fn path_to_newest(
    moves: &[Move],
    trail: &[MoveIndex],
    ledger: &mut Ledger,
) -> Result<Vec<Move>, Stopped> {
    let mut path = Vec::new();
    ledger.reserve(&mut path, ledger.progress.depth as usize)?;
    // With the start as state 0, the nth move in the trail found state n, and the number of end
    // marks before it is the number of its parent.
    let mut child = ledger.progress.states;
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
