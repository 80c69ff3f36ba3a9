//! The table in [`super`], worked out as two moves for each load, plus [`Ending::extra_moves`],
//! less each pitcher's [`Ending::saving`].

use crate::pitchers::{Group, MAX_PITCHERS, Pitcher, Pitchers};

/// For each pitcher, how often it is filled from the tap (above 0) or thrown away (below 0).
pub(super) type Loads = [i64; MAX_PITCHERS];

pub(super) const NO_LOADS: Loads = [0; MAX_PITCHERS];

/// Each pitcher's part in a solution, apart from its loads.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    /// Holds the amount that the shares add up to. Only a lower bound has more than one.
    pub holders: Group,
    /// These start with water, and that is part of their share.
    pub kept: Group,
    /// The holder starts with water that is no part of its share, and has to make way.
    pub holder_needs_emptying: bool,
    /// These start empty and may end with anything in them.
    pub may_leave: Group,
    /// These must end full.
    pub full: Group,
}

impl Ending {
    pub fn in_one(holder: Pitcher, kept: Group, pitchers: &Pitchers) -> Self {
        let (holders, non_empty) = (Group::of(holder), pitchers.non_empty());
        Self {
            holders,
            kept,
            holder_needs_emptying: non_empty.without(kept).has(holder),
            may_leave: pitchers.all().without(non_empty).without(holders),
            full: Group::default(),
        }
    }

    /// The moves that it takes with no loads at all.
    pub fn extra_moves(&self) -> u64 {
        (self.full.len() + self.kept.without(self.holders).len()) as u64
            + u64::from(self.holder_needs_emptying)
    }

    /// The moves that `pitcher` saves if its loads have this `sign`.
    pub fn saving(&self, pitcher: Pitcher, sign: i64) -> u64 {
        let (is_holder, is_kept) = (self.holders.has(pitcher), self.kept.has(pitcher));
        match sign {
            // Filled last, it keeps the amount with no further pour, and needs no emptying first.
            1 if is_holder && !is_kept => 1 + u64::from(self.holder_needs_emptying),
            // Its last load stays, and it needs no move of its own: no filling, or no pouring out.
            -1 if self.full.has(pitcher) || (is_kept && !is_holder) => 2,
            // Its last load stays.
            -1 => u64::from(self.may_leave.has(pitcher)),
            _ => 0,
        }
    }

    pub fn most_saving(&self, pitcher: Pitcher) -> u64 {
        self.saving(pitcher, 1).max(self.saving(pitcher, -1))
    }

    pub fn moves(&self, loads: &[i64]) -> u64 {
        let mut moves = self.extra_moves();
        for (index, &loads) in loads.iter().enumerate() {
            moves += 2 * loads.unsigned_abs() - self.saving(Pitcher(index as u8), loads.signum());
        }
        moves
    }
}
