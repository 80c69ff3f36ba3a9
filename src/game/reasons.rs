//! A pitcher puzzle's goal, and why it may be impossible, in words.

use super::PitchersGame;
use crate::pitchers::{Goal, Holder, Obstacle, Pattern};
use crate::text::listed;

impl PitchersGame {
    pub(super) fn goal(&self) -> String {
        match &self.puzzle.goal {
            &Goal::Measure(amount, holder) => {
                let place = match holder {
                    Holder::AnyOne => "any one pitcher".into(),
                    Holder::AnySome => "one pitcher, or several together".into(),
                    Holder::These(group) if group.len() == 1 => self.names.group(group),
                    Holder::These(group) => format!("{} together", self.names.group(group)),
                };
                format!("Get exactly {} into {place}", self.scale.show(amount))
            }
            Goal::Contents(wanted) => format!("Get exactly {}", self.pattern(wanted)),
        }
    }

    /// As in `4 in a and 0 in c`.
    pub(super) fn pattern(&self, amounts: &Pattern) -> String {
        let mut each = Vec::new();
        for (amount, name) in amounts.iter().zip(self.names.all()) {
            each.extend(amount.map(|amount| format!("{} in {name}", self.scale.show(amount))));
        }
        if each.is_empty() { "any amounts".into() } else { listed(each, "and") }
    }

    pub fn reason(&self, obstacle: Obstacle) -> String {
        let show = |amount: u128| self.scale.show(amount);
        match obstacle {
            Obstacle::NoRoom { amount, holder, room } => {
                let place = match holder {
                    Holder::AnyOne => "the largest pitcher".into(),
                    Holder::AnySome => "all the pitchers together".into(),
                    Holder::These(group) => self.names.group(group),
                };
                format!(
                    "The goal is {}, but there is room for only {} in {place}.",
                    show(amount),
                    show(room)
                )
            }
            Obstacle::NotAMultiple { amount, unit } => {
                let (amount, unit) = (show(amount), show(unit.into()));
                let sources = if self.puzzle.pitchers.start.iter().all(|&held| held == 0) {
                    "capacities"
                } else {
                    "capacities and starting amounts"
                };
                let kind = if unit == "1" {
                    "a whole number".into()
                } else {
                    format!("a multiple of {unit}")
                };
                format!(
                    "Moves only add and subtract the {sources}, so every amount is {kind}, and {amount} is not."
                )
            }
            Obstacle::NoShares { amount, factor } => format!(
                "Every amount is a multiple of {}, the capacities' common factor, plus some of the \
                 starting amounts, each at most once. No such sum is {}.",
                show(factor.into()),
                show(amount)
            ),
            Obstacle::TooLittleWater { total, asked } => {
                format!(
                    "The goal takes {}, but the water totals only {}, and there is no tap.",
                    show(asked),
                    show(total)
                )
            }
            Obstacle::TooMuchWater { total, room } => format!(
                "The goal leaves room for only {}, but the water totals {}, and there is no drain.",
                show(room),
                show(total)
            ),
            Obstacle::NoneEmptyOrFull => {
                "Every move leaves some pitcher empty or full, and the target has neither.".into()
            }
            Obstacle::Unreached { states } => {
                let avoids = !self.puzzle.pitchers.avoid.is_empty();
                let allowed = if avoids { "allowed " } else { "" };
                match states {
                    1 => format!(
                        "The start does not meet the goal, and no {allowed}move changes it."
                    ),
                    _ => format!(
                        "A search of all {states} states that {allowed}moves can reach found none that meets the goal."
                    ),
                }
            }
        }
    }
}
