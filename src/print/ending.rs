//! The last lines of a pitcher puzzle: the reason and the verdict.

use serde_json::json;

use super::Scale;
use crate::check::{IMPOSSIBLE, SOLVED};
use crate::names::Names;
use crate::pitchers::{Amount, Goal, Holder, Obstacle, Puzzle, Solution};
use crate::text::{counted, listed};

pub struct Ending<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub scale: Scale,
}

impl Ending<'_> {
    pub fn solved(&self, solution: &Solution, as_json: bool) -> String {
        let Puzzle { pitchers, goal } = self.puzzle;
        let contents = solution.end(pitchers);
        let witnesses = goal.witnesses(pitchers, &contents);
        if as_json {
            let names: Vec<&str> =
                witnesses.iter().map(|pitcher| self.names.pitcher(pitcher)).collect();
            let (moves, optimal) = (solution.len(), json!(solution.is_shortest.then_some(true)));
            return format!(
                r#"{{"verdict":"solved","moves":{moves},"optimal":{optimal},"in":{}}}"#,
                json!(names)
            );
        }
        let holding = match goal {
            _ if witnesses.len() == 0 => "The pitchers may hold anything".into(),
            Goal::Measure(amount, _) if witnesses.len() > 1 => {
                format!(
                    "{} hold {} together",
                    self.names.group(witnesses),
                    self.scale.show(*amount)
                )
            }
            _ => {
                let each = witnesses.iter().map(|pitcher| {
                    let held: Amount = contents[pitcher.index()];
                    format!("{} holds {}", self.names.pitcher(pitcher), self.scale.show(held))
                });
                listed(each, "and")
            }
        };
        format!("{holding} after {}.\n{SOLVED}", counted(solution.len(), "move"))
    }

    pub fn impossible(&self, obstacle: Obstacle, as_json: bool) -> String {
        let reason = self.reason(obstacle);
        if as_json {
            format!(r#"{{"verdict":"impossible","reason":{}}}"#, json!(reason))
        } else {
            format!("{reason}\n{IMPOSSIBLE}")
        }
    }

    fn reason(&self, obstacle: Obstacle) -> String {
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
