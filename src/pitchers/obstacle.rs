//! Why a goal cannot be reached. Most reasons show without a search.

use super::goal::fixed;
use super::{Amount, Goal, Group, Holder, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The goal's `amount` is more than fits where it has to be.
    NoRoom { amount: u128, holder: Holder, room: u128 },
    /// Moves only add and subtract capacities and starting contents.
    NotAMultiple { amount: u128, unit: Amount },
    /// They use each pitcher's starting water at most once, and that does not get there either.
    NoShares { amount: u128, factor: Amount },
    /// A closed puzzle has less water than the goal.
    TooLittleWater { total: u128, asked: u128 },
    /// A closed puzzle has more water than the goal and the other pitchers can take.
    TooMuchWater { total: u128, room: u128 },
    /// Every move leaves some pitcher empty or full, and the goal has none.
    NoneEmptyOrFull,
    /// A search has been through every state.
    Unreached { states: u64 },
}

impl Obstacle {
    pub(super) fn in_plain_sight(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { pitchers, goal } = puzzle;
        // The amounts asked for, each with where it has to be.
        let demands: Vec<(u128, Holder)> = match goal {
            _ if goal.is_met(&pitchers.start) => return None,
            &Goal::Measure(amount, holder) => vec![(amount, holder)],
            Goal::Contents(wanted) => fixed(wanted)
                .map(|(pitcher, amount)| {
                    (amount.into(), Holder::These(Group::from_iter([pitcher])))
                })
                .collect(),
        };
        for &(amount, holder) in &demands {
            let room = holder.room(pitchers);
            if amount > room {
                return Some(Self::NoRoom { amount, holder, room });
            }
        }
        let unit = pitchers.unit();
        if let Some(&(amount, _)) =
            demands.iter().find(|(amount, _)| !amount.is_multiple_of(unit.into()))
        {
            return Some(Self::NotAMultiple { amount, unit });
        }

        // The pitchers that must hold exactly what is asked. The others may hold anything.
        let bound: Group = demands
            .iter()
            .flat_map(|(_, holder)| match holder {
                Holder::These(group) => group.iter(),
                _ => Group::default().iter(),
            })
            .collect();
        if pitchers.closed {
            let total = pitchers.all().total(&pitchers.start);
            let asked: u128 = demands.iter().map(|(amount, _)| amount).sum();
            let elsewhere = pitchers.all().total(&pitchers.caps) - bound.total(&pitchers.caps);
            if total < asked {
                return Some(Self::TooLittleWater { total, asked });
            } else if total > asked + elsewhere {
                return Some(Self::TooMuchWater { total, room: asked + elsewhere });
            }
        }
        let is_part_full =
            |(want, &cap): (&Option<Amount>, _)| want.is_some_and(|w| 0 < w && w < cap);
        match goal {
            Goal::Contents(wanted) if wanted.iter().zip(&pitchers.caps).all(is_part_full) => {
                Some(Self::NoneEmptyOrFull)
            }
            _ => None,
        }
    }
}
