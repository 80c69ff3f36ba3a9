//! Why a pitcher puzzle is impossible, in words.

use super::{Names, Scale};
use crate::pitchers::{Holder, Obstacle};

pub fn format_obstacle(obstacle: Obstacle, names: &Names, scale: Scale) -> String {
    match obstacle {
        Obstacle::NoRoom { amount, holder, room } => {
            let (amount, room) = (scale.format(amount), scale.format(room));
            let place = match holder {
                Holder::AnyOne => "the largest pitcher".into(),
                Holder::AnySome => "all the pitchers together".into(),
                Holder::These(group) => names.group(group),
            };
            format!("The goal is {amount}, but there is room for only {room} in {place}.")
        }
        Obstacle::NotAMultiple { amount, unit, start_empty } => {
            let (amount, unit) = (scale.format(amount), scale.format(unit));
            let sources =
                if start_empty { "capacities" } else { "capacities and starting amounts" };
            let kind =
                if unit == "1" { "a whole number".into() } else { format!("a multiple of {unit}") };
            format!(
                "Moves only add and subtract the {sources}, so every amount is {kind}, and \
                 {amount} is not."
            )
        }
        Obstacle::NoShares { amount, factor } => {
            let (amount, factor) = (scale.format(amount), scale.format(factor));
            format!(
                "Every amount is a multiple of {factor}, the capacities' common factor, plus some \
                 of the starting amounts, each at most once. No such sum is {amount}."
            )
        }
        Obstacle::TooLittleWater { total, asked } => {
            let (total, asked) = (scale.format(total), scale.format(asked));
            format!(
                "The goal takes {asked}, but the water totals only {total}, and there is no tap."
            )
        }
        Obstacle::TooMuchWater { total, room } => {
            let (total, room) = (scale.format(total), scale.format(room));
            format!(
                "The goal leaves room for only {room}, but the water totals {total}, and there is \
                 no drain."
            )
        }
        Obstacle::NoneEmptyOrFull => {
            "Every move leaves some pitcher empty or full, and the target has neither.".into()
        }
        Obstacle::Unreached { states, avoids_some } => {
            let allowed = if avoids_some { "allowed " } else { "" };
            match states {
                1 => format!("The start does not meet the goal, and no {allowed}move changes it."),
                _ => format!(
                    "A search of all {states} states that {allowed}moves can reach found none that \
                     meets the goal."
                ),
            }
        }
    }
}
