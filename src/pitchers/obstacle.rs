//! Why a goal cannot be reached. Most of the reasons can be found without a search.

use super::goal::{fixed, partly_full};
use super::{Amount, Goal, Group, Holder, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The goal's `amount` is more than fits where it has to be.
    NoRoom { amount: u128, holder: Holder, room: u128 },
    /// The `amount` is not a multiple of `unit`. Every amount that can arise is, because moves only
    /// add and subtract capacities and starting contents.
    NotAMultiple { amount: u128, unit: Amount, start_empty: bool },
    /// The `amount` is not a multiple of `factor` plus some of the starting amounts, each used at
    /// most once. Every amount that can arise has that form.
    NoShares { amount: u128, factor: Amount },
    /// A closed puzzle has less water than the goal.
    TooLittleWater { total: u128, asked: u128 },
    /// A closed puzzle has more water than the goal and the other pitchers can take.
    TooMuchWater { total: u128, room: u128 },
    /// Every move leaves some pitcher empty or full, and the goal has none.
    NoneEmptyOrFull,
    /// A search has been through every state.
    Unreached { states: u64, avoids_some: bool },
}

impl Obstacle {
    pub(super) fn without_search(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { pitchers, goal } = puzzle;
        if goal.is_met(&pitchers.start) {
            return None;
        }
        let demands = demands(goal);
        for &(amount, holder) in &demands {
            let room = holder.room(pitchers);
            if amount > room {
                return Some(Self::NoRoom { amount, holder, room });
            }
        }
        let unit = pitchers.unit();
        for &(amount, _) in &demands {
            if !amount.is_multiple_of(unit.into()) {
                let start_empty = pitchers.start_empty();
                return Some(Self::NotAMultiple { amount, unit, start_empty });
            }
        }

        if pitchers.closed {
            let mut asked = 0;
            // `others` ends up as the pitchers that may hold whatever water the goal leaves over.
            let mut others = pitchers.all();
            for &(amount, holder) in &demands {
                asked += amount;
                if let Holder::These(group) = holder {
                    others = others.without(group);
                }
            }
            let total = pitchers.all().total(&pitchers.start);
            let room = asked + others.total(&pitchers.caps);
            if total < asked {
                return Some(Self::TooLittleWater { total, asked });
            } else if total > room {
                return Some(Self::TooMuchWater { total, room });
            }
        }

        let Goal::Contents(wanted) = goal else { return None };
        (partly_full(wanted, pitchers).len() == wanted.len()).then_some(Self::NoneEmptyOrFull)
    }
}

/// The amounts that a goal asks for, each with where it has to be.
fn demands(goal: &Goal) -> Vec<(u128, Holder)> {
    let mut demands = Vec::new();
    match goal {
        Goal::Measure(amount, holder) => demands.push((*amount, *holder)),
        Goal::Contents(wanted) => {
            for (pitcher, amount) in fixed(wanted) {
                demands.push((amount.into(), Holder::These(Group::of(pitcher))));
            }
        }
    }
    demands
}
