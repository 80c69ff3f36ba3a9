//! Why a pitcher puzzle is impossible, in words.

use super::PitchersGame;
use crate::pitchers::{Holder, Obstacle};

impl PitchersGame {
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
