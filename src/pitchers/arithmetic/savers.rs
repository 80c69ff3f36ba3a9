//! Finds the loads that take the fewest moves, given a way to find the fewest loads.
//!
//! These are not the same, because a load usually takes two moves, but some pitchers, the *savers*,
//! have one load that takes fewer. So each set of savers is tried: the cheap load of each is set
//! aside, and the rest of the amount is made up with the fewest loads.

use super::{Best, Ending, Loads, NO_LOADS, Vessel, Way};
use crate::search::Stopped;

pub(super) trait Fewest {
    /// Returns the least number of loads that add up to `amount`, or `None` if the amount is too
    /// large for this method.
    fn loads(&self, amount: i128) -> Option<u64>;

    /// Adds to `loads` the fewest loads that add up to `amount`.
    fn add_loads(&self, amount: i128, loads: &mut Loads);
}

/// Only `vessels` are tried as savers.
pub(super) fn improve(
    fewest: &dyn Fewest,
    vessels: &[Vessel],
    best: &mut Best,
    amount: i128,
    ending: &Ending,
) -> Result<(), Stopped> {
    let savings = vessels.iter().map(|vessel| ending.most_saving(vessel.pitcher));
    let (may_save, most_per_load) = (savings.clone().sum(), savings.max().unwrap_or(0));
    let mut trial = Trial { fewest, ending, most_per_load, best, set_aside: NO_LOADS };
    trial.extend(vessels, amount, ending.extra_moves, may_save)
}

struct Trial<'a> {
    fewest: &'a dyn Fewest,
    ending: &'a Ending,
    most_per_load: u64,
    best: &'a mut Best,
    set_aside: Loads,
}

impl Trial<'_> {
    /// Tries the loads set aside so far, which bring the moves to `spent`. Then it recurses, with a
    /// load of each of `vessels` in turn set aside as well.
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
        self.best.offer(moves, || Way { ending: *ending, loads: self.set_aside, rest: amount });
        for (index, vessel) in vessels.iter().enumerate() {
            // More loads than the fewest save more than they cost only if one can save over two.
            let most_saved = match self.most_per_load {
                ..=2 => may_save.min(self.most_per_load * fewest),
                _ => may_save,
            };
            if moves.saturating_sub(most_saved) >= self.best.moves {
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
