//! The cheapest loads, given a way to find the fewest.
//!
//! The two differ by the moves that some pitchers save. So each set of those is tried: their one
//! cheap load is set aside, and the fewest loads make up the rest.

use super::{Best, Ending, Loads, NO_LOADS, Vessel, Way};
use crate::search::Stopped;

/// Sets of pitchers that end full are too many to try in every combination. A spread goal may be
/// a few moves long anyway, so only this many pitchers are tried for a saving.
const MAX_SAVERS_IF_SPREAD: usize = 10;

pub(super) trait Fewest {
    /// The fewest loads that add up to `amount`, unless that is out of reach.
    fn loads(&self, amount: i128) -> Option<u64>;

    /// Adds those loads to `loads`.
    fn add_loads(&self, amount: i128, loads: &mut Loads);
}

pub(super) fn improve(
    fewest: &dyn Fewest,
    mut vessels: &[Vessel],
    best: &mut Best,
    amount: i128,
    ending: Ending,
) -> Result<(), Stopped> {
    if ending.full.len() > 0 {
        vessels = &vessels[..MAX_SAVERS_IF_SPREAD.min(vessels.len())];
    }
    let savings = vessels.iter().map(|vessel| ending.most_saving(vessel.pitcher));
    let (may_save, most_per_load) = (savings.clone().sum(), savings.max().unwrap_or(0));
    let mut trial = Trial { fewest, ending, most_per_load, best, set_aside: NO_LOADS };
    trial.extend(vessels, amount, ending.extra_moves(), may_save)
}

struct Trial<'a> {
    fewest: &'a dyn Fewest,
    ending: Ending,
    most_per_load: u64,
    best: &'a mut Best,
    set_aside: Loads,
}

impl Trial<'_> {
    /// Tries the loads set aside so far, at a cost of `spent`, then with each of `vessels` added.
    fn extend(
        &mut self,
        vessels: &[Vessel],
        amount: i128,
        spent: u64,
        mut may_save: u64,
    ) -> Result<(), Stopped> {
        self.best.spend(1)?;
        let fewest = self.fewest.loads(amount).ok_or(Stopped::Steps)?;
        let (moves, ending) = (spent + 2 * fewest, self.ending);
        self.best.offer(moves, || Way { ending, loads: self.set_aside, rest: amount });
        for (index, vessel) in vessels.iter().enumerate() {
            if moves - may_save.min(self.most_per_load * fewest) >= self.best.moves {
                break;
            }
            may_save -= ending.most_saving(vessel.pitcher);
            for sign in [1, -1] {
                let saved = ending.saving(vessel.pitcher, sign);
                if saved > 0 {
                    let rest = amount - i128::from(sign) * i128::from(vessel.cap);
                    self.set_aside[vessel.pitcher.index()] = sign;
                    self.extend(&vessels[index + 1..], rest, spent + 2 - saved, may_save)?;
                    self.set_aside[vessel.pitcher.index()] = 0;
                }
            }
        }
        Ok(())
    }
}
