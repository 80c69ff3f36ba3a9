//! Counts the moves of a solution, by the table of shares in [`super`]. The count is two moves for
//! each load, plus [`Ending::extra_moves`], minus each pitcher's [`Ending::saving`].

use crate::pitchers::{Group, MAX_PITCHERS, Pitcher, Pitchers};

/// For each pitcher, the `k` of its share: how many loads it adds from the tap (if positive) or
/// takes away (if negative).
pub(super) type Loads = [i64; MAX_PITCHERS];

pub(super) const NO_LOADS: Loads = [0; MAX_PITCHERS];

/// Each pitcher's part in a solution, apart from its loads.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    /// The pitchers that end with the amount that the shares add up to. There is only one, except
    /// when a lower bound is being computed.
    pub holders: Group,
    /// The pitchers whose starting water is part of their share.
    pub kept: Group,
    /// True if the holder starts with water that is not part of its share, and must be got rid of.
    pub holder_needs_emptying: bool,
    /// The pitchers that start empty and may end with any amount in them.
    pub may_leave: Group,
    /// The pitchers that must end full.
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

    /// The number of moves that this ending takes if there are no loads at all.
    pub fn extra_moves(&self) -> u64 {
        (self.full.len() + self.kept.without(self.holders).len()) as u64
            + u64::from(self.holder_needs_emptying)
    }

    /// The moves that `pitcher` saves if its loads have this `sign`.
    pub fn saving(&self, pitcher: Pitcher, sign: i64) -> u64 {
        let (is_holder, is_kept) = (self.holders.has(pitcher), self.kept.has(pitcher));
        match sign {
            // The holder is filled last, so it keeps the amount with no further pour, and needs no
            // emptying first.
            1 if is_holder && !is_kept => 1 + u64::from(self.holder_needs_emptying),
            // The pitcher's last load need not be emptied. Nor does it need the move that
            // `extra_moves` counts for it: a final fill, or pouring out its starting water.
            -1 if self.full.has(pitcher) || (is_kept && !is_holder) => 2,
            // If the pitcher may end with water in it, its last load need not be emptied.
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
