//! Finds the fewest loads from a table. A breadth-first search fills the table, and is quick
//! because its states are single amounts, not the contents of all the pitchers.

use super::savers::Fewest;
use super::{Loads, Vessel};

/// A larger table would take longer to fill than the walk is allowed to run.
const MAX_ENTRIES: u128 = 32_000_000;

pub(super) struct Table {
    vessels: Vec<Vessel>,
    /// The sum of the capacities.
    total: i64,
    /// The fewest loads for each amount. A negative amount takes as many as its absolute value.
    fewest: Vec<u32>,
}

impl Table {
    /// Builds the table, or returns `None` if it would be too large. `vessels` are largest first,
    /// with no common factor. The table covers amounts up to the sum of the capacities. With
    /// `is_wide` it covers twice that, memory permitting, which is needed for the lower bound of a
    /// goal in any combination of pitchers.
    pub fn new(vessels: &[Vessel], is_wide: bool, memory: usize) -> Option<Self> {
        let total: u128 = vessels.iter().map(|vessel| u128::from(vessel.cap)).sum();
        let bytes = (total + u128::from(vessels[0].cap)) * size_of::<u32>() as u128;
        if total > MAX_ENTRIES || bytes > memory as u128 {
            return None;
        }
        let mut caps: Vec<usize> = vessels.iter().map(|vessel| vessel.cap as usize).collect();
        caps.dedup();
        let largest = caps[0];

        // Loads can be ordered so that the running total never passes the largest capacity.
        let len = if is_wide && 2 * bytes <= memory as u128 { 2 * total } else { total };
        let mut fewest = vec![u32::MAX; len as usize + 1];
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
        // A larger amount is one load more than some smaller amount, which is already in the table.
        for amount in largest + 1..fewest.len() {
            fewest[amount] = 1 + caps.iter().map(|cap| fewest[amount - cap]).min()?;
        }
        Some(Self { vessels: vessels.to_vec(), total: total as i64, fewest })
    }

    fn within_total(&self, amount: i64) -> Option<u64> {
        self.loads(amount.into()).filter(|_| amount.abs() <= self.total)
    }
}

impl Fewest for Table {
    fn loads(&self, amount: i128) -> Option<u64> {
        self.fewest.get(amount.unsigned_abs() as usize).map(|&loads| loads.into())
    }

    fn add_loads(&self, amount: i128, loads: &mut Loads) {
        let mut amount = amount as i64;
        // The loads can come in any order, so all of one pitcher's loads can be subtracted at once.
        // A second round is needed only if that would run past the end of the table.
        while amount != 0 {
            for (vessel, sign) in self.vessels.iter().flat_map(|vessel| [(vessel, 1), (vessel, -1)])
            {
                let (step, mut stride) = (sign * vessel.cap as i64, 1);
                while stride > 0 {
                    let rest = amount - stride * step;
                    if self.within_total(rest).map(|fewest| fewest + stride as u64)
                        == self.within_total(amount)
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
