//! From a count of loads for each pitcher to the moves, and to their number.

use std::iter::from_fn;

use crate::pitchers::{Group, MAX_PITCHERS, Move, Pitcher, Pitchers};

/// For each pitcher, how often it is filled from the tap (above 0) or thrown away (below 0).
pub(super) type Loads = [i64; MAX_PITCHERS];

pub(super) const NO_LOADS: Loads = [0; MAX_PITCHERS];

/// What the pitchers must hold at the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    /// Holds the amount that the loads add up to.
    pub holder: Pitcher,
    /// These must end full.
    pub full: Group,
    /// These count toward the goal, so water cannot just be left in them.
    pub counted: Group,
}

impl Ending {
    pub fn in_one(holder: Pitcher) -> Self {
        Self { holder, full: Group::default(), counted: Group::default() }
    }

    /// The sign of loads with which `pitcher` saves moves, and how many it saves.
    pub fn saving(&self, pitcher: Pitcher) -> (i64, u64) {
        if pitcher == self.holder {
            // Filled last, it keeps the amount with no further pour.
            (1, 1)
        } else if self.full.has(pitcher) {
            // Its last load stays, and it need not be filled afterwards.
            (-1, 2)
        } else {
            // Its last load stays, unless that would count.
            (-1, u64::from(!self.counted.has(pitcher)))
        }
    }

    pub fn moves(&self, loads: &[i64]) -> u64 {
        let cost = |(&loads, index): (&i64, u8)| {
            let (sign, saved) = self.saving(Pitcher(index));
            2 * loads.unsigned_abs() - if loads.signum() == sign { saved } else { 0 }
        };
        self.full.len() as u64 + loads.iter().zip(0..).map(cost).sum::<u64>()
    }
}

#[derive(Clone, Debug)]
pub struct Recipe {
    loads: Loads,
    ending: Ending,
    len: u64,
}

impl Recipe {
    pub(super) fn new(loads: Loads, ending: Ending) -> Self {
        Self { loads, ending, len: ending.moves(&loads) }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Pours the sources' loads in turn into the sinks' loads in turn, the holder's last.
    pub fn moves<'a>(&'a self, pitchers: &'a Pitchers) -> impl Iterator<Item = Move> + 'a {
        let Ending { holder, full, counted } = self.ending;
        let loads = move |pitcher: Pitcher| self.loads[pitcher.index()];
        let others = pitchers.all().iter().filter(move |&pitcher| pitcher != holder);
        let in_turn = others.clone().chain([holder]);
        let mut sources = in_turn.clone().flat_map(move |p| (0..loads(p)).map(move |_| p));
        // A holder that is no source takes one load more: the last, which stays part full.
        let mut sinks =
            in_turn.flat_map(move |p| (loads(p)..i64::from(p == holder)).map(move |_| p));

        let (mut source, mut left) = (holder, 0);
        let (mut sink, mut room) = (None, 0);
        let measuring = from_fn(move || {
            if left == 0 {
                source = sources.next()?;
                left = pitchers.cap(source);
                return Some(Move::Fill(source));
            }
            if room == 0 {
                let next = sinks.next()?;
                room = pitchers.cap(next);
                if sink.replace(next) == Some(next) {
                    return Some(Move::Empty(next));
                }
            }
            let flow = left.min(room);
            (left, room) = (left - flow, room - flow);
            Some(Move::Pour(source, sink?))
        });
        let tidying =
            others.filter_map(move |pitcher| match (loads(pitcher) < 0, full.has(pitcher)) {
                (false, true) => Some(Move::Fill(pitcher)),
                (true, false) if counted.has(pitcher) => Some(Move::Empty(pitcher)),
                _ => None,
            });
        measuring.chain(tidying)
    }
}
