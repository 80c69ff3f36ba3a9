//! The last lines of a pitcher puzzle: the reason and the verdict.

use serde_json::json;

use crate::game::PitchersGame;
use crate::notation::{IMPOSSIBLE, SOLVED};
use crate::pitchers::{Goal, Puzzle, Solution};
use crate::text::{counted, listed};

pub fn solved(game: &PitchersGame, solution: &Solution, as_json: bool) -> String {
    let PitchersGame { puzzle: Puzzle { pitchers, goal }, names, scale, .. } = game;
    let contents = solution.end(pitchers);
    let witnesses = goal.witnesses(pitchers, &contents);
    if as_json {
        let names: Vec<&str> = witnesses.iter().map(|pitcher| names.pitcher(pitcher)).collect();
        let (moves, optimal) = (solution.len(), json!(solution.is_shortest.then_some(true)));
        let names = json!(names);
        return format!(
            r#"{{"verdict":"solved","moves":{moves},"optimal":{optimal},"in":{names}}}"#
        );
    }
    let holding = match goal {
        _ if witnesses.len() == 0 => "The pitchers may hold anything".into(),
        Goal::Measure(amount, _) if witnesses.len() > 1 => {
            format!("{} hold {} together", names.group(witnesses), scale.show(*amount))
        }
        _ => {
            let each = witnesses.iter().map(|pitcher| {
                format!(
                    "{} holds {}",
                    names.pitcher(pitcher),
                    scale.show(contents[pitcher.index()])
                )
            });
            listed(each, "and")
        }
    };
    format!("{holding} after {}.\n{SOLVED}", counted(solution.len(), "move"))
}

pub fn impossible(reason: &str, as_json: bool) -> String {
    if as_json {
        format!(r#"{{"verdict":"impossible","reason":{}}}"#, json!(reason))
    } else {
        format!("{reason}\n{IMPOSSIBLE}")
    }
}
