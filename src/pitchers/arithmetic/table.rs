//! The cheapest loads by table: a breadth-first search over amounts on a line, not states in a box.
//!
//! The table holds the fewest loads that add up to each amount. What it does not know is which
//! pitchers save a move, so each set of those is tried: their one cheap load is set aside, and the
//! table gives the rest.

use super::{Best, Ending, Loads, NO_LOADS, Vessel, Way};
use crate::pitchers::Amount;

/// A larger table takes longer to fill than a walk is given.
const MAX_ENTRIES: u128 = 32_000_000;

/// Sets of pitchers that end full are too many to try in every combination. A spread goal may be
/// a few moves long anyway, so only this many pitchers are tried for a saving.
const MAX_SAVERS_IF_SPREAD: usize = 10;

pub(super) struct Table {
    vessels: Vec<Vessel>,
    /// Indexed by amount, up to the sum of the capacities. Minus an amount takes as many.
    fewest: Vec<u32>,
}

impl Table {
    /// `None` if it would be too large. `vessels` are largest first, with no common factor.
    pub fn new(vessels: &[Vessel], memory: usize) -> Option<Self> {
        let total: u128 = vessels.iter().map(|vessel| u128::from(vessel.cap)).sum();
        let bytes = (total + u128::from(vessels[0].cap)) * size_of::<u32>() as u128;
        if total > MAX_ENTRIES || bytes > memory as u128 {
            return None;
        }
        let mut caps: Vec<usize> = vessels.iter().map(|vessel| vessel.cap as usize).collect();
        caps.dedup();
        let largest = caps[0];

        // Loads can be ordered so that the running total never passes the largest capacity.
        let mut fewest = vec![u32::MAX; total as usize + 1];
        let mut queue = Vec::with_capacity(largest + 1);
        fewest[0] = 0;
        queue.push(0u32);
        for next in 0..=largest {
            let amount = queue[next] as usize;
            for reached in caps.iter().flat_map(|&cap| [amount + cap, amount.abs_diff(cap)]) {
                if reached <= largest && fewest[reached] == u32::MAX {
                    fewest[reached] = fewest[amount] + 1;
                    queue.push(reached as u32);
                }
            }
        }
        // Anything larger has a load to take off that leaves a smaller amount.
        for amount in largest + 1..fewest.len() {
            fewest[amount] = 1 + caps.iter().map(|cap| fewest[amount - cap]).min()?;
        }
        Some(Self { vessels: vessels.to_vec(), fewest })
    }

    pub fn improve(&self, best: &mut Best, amount: Amount, ending: Ending) -> Option<()> {
        let savers = if ending.full.len() == 0 { usize::MAX } else { MAX_SAVERS_IF_SPREAD };
        let vessels = &self.vessels[..savers.min(self.vessels.len())];
        let may_save = vessels.iter().map(|vessel| ending.saving(vessel.pitcher).1).sum();
        let mut trial = Trial { table: self, ending, best, set_aside: NO_LOADS };
        trial.extend(vessels, amount as i64, ending.full.len() as u64, may_save)
    }

    fn fewest(&self, amount: i64) -> Option<u64> {
        self.fewest.get(amount.unsigned_abs() as usize).map(|&loads| loads.into())
    }

    /// Adds to `loads` a shortest way to make `amount`.
    pub fn spell_out(&self, mut amount: i64, loads: &mut Loads) {
        // The loads can come in any order, so each pitcher's can all be taken off at once. Only
        // the table's edge can make a second round necessary.
        while amount != 0 {
            for (vessel, sign) in self.vessels.iter().flat_map(|vessel| [(vessel, 1), (vessel, -1)])
            {
                let (step, mut stride) = (sign * vessel.cap as i64, 1);
                while stride > 0 {
                    let rest = amount - stride * step;
                    if self.fewest(rest).map(|fewest| fewest + stride as u64) == self.fewest(amount)
                    {
                        amount = rest;
                        loads[vessel.pitcher.index()] += stride * sign;
                        stride *= 2;
                    } else {
                        stride /= 2;
                    }
                }
            }
        }
    }
}

/// A search through the sets of pitchers that save moves.
struct Trial<'a> {
    table: &'a Table,
    ending: Ending,
    best: &'a mut Best,
    set_aside: Loads,
}

impl Trial<'_> {
    /// Tries the loads set aside so far, at a cost of `spent`, then with each of `vessels` added.
    fn extend(
        &mut self,
        vessels: &[Vessel],
        amount: i64,
        spent: u64,
        mut may_save: u64,
    ) -> Option<()> {
        self.best.spend(1)?;
        let fewest = self.table.fewest(amount)?;
        let (moves, ending) = (spent + 2 * fewest, self.ending);
        if moves < self.best.moves() {
            self.best.way = Some(Way { moves, ending, loads: self.set_aside, rest: amount });
        }
        let most_per_load = if self.ending.full.len() == 0 { 1 } else { 2 };
        for (index, vessel) in vessels.iter().enumerate() {
            if moves - may_save.min(most_per_load * fewest) >= self.best.moves() {
                break;
            }
            let (sign, saved) = self.ending.saving(vessel.pitcher);
            may_save -= saved;
            if saved > 0 {
                let rest = amount - sign * vessel.cap as i64;
                self.set_aside[vessel.pitcher.index()] = sign;
                self.extend(&vessels[index + 1..], rest, spent + 2 - saved, may_save)?;
                self.set_aside[vessel.pitcher.index()] = 0;
            }
        }
        Some(())
    }
}
