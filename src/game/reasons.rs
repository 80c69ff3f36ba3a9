//! A pitcher puzzle's goal, and why it may be impossible, in words.

use super::PitchersGame;
use crate::pitchers::{Goal, Holder, Obstacle};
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
    fn pattern(&self, amounts: &[Option<u64>]) -> String {
        let mut each = Vec::new();
        for (amount, name) in amounts.iter().zip(self.names.all()) {
            each.extend(amount.map(|amount| format!("{} in {name}", self.scale.show(amount))));
        }
        if each.is_empty() { "any amounts".into() } else { listed(each, "and") }
    }

    pub fn reason(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::NoRoom { holder, room } => {
                let room = self.scale.show(room);
                match holder {
                    Holder::AnyOne => format!("No pitcher can hold more than {room}."),
                    Holder::AnySome => format!("All the pitchers together can hold only {room}."),
                    Holder::These(group) => {
                        format!("There is room for only {room} in {}.", self.names.group(group))
                    }
                }
            }
            Obstacle::NotAMultiple { unit } => {
                format!(
                    "Every amount these pitchers can hold is a multiple of {}.",
                    self.scale.show(unit)
                )
            }
            Obstacle::TooLittleWater { total } => {
                format!("The water totals only {}, and there is no tap.", self.scale.show(total))
            }
            Obstacle::TooMuchWater { total } => {
                format!(
                    "The water totals {}, more than the goal has a place for, \
                     and there is no drain.",
                    self.scale.show(total)
                )
            }
            Obstacle::NoneEmptyOrFull => {
                "Every move leaves some pitcher empty or full, and the target has neither.".into()
            }
            Obstacle::Unreached { states: 1 } => "No move changes what the pitchers hold.".into(),
            Obstacle::Unreached { states } => {
                format!("None of the {states} states these pitchers can reach meets the goal.")
            }
        }
    }
}
