//! What a solver's answer comes to: its verdict, its reason and its count.

use std::fmt::Display;

use super::Object;
use crate::game::PitchersGame;
use crate::notation::{IMPOSSIBLE, LEAST_POURED, LEAST_TAP, SOLVED};
use crate::pitchers::{Goal, Least, Puzzle, Solution};
use crate::text::{counted, listed};

pub fn solved(game: &PitchersGame, solution: &Solution, as_json: bool) -> String {
    let PitchersGame { puzzle: Puzzle { pitchers, goal }, names, scale, .. } = game;
    let contents = solution.end(pitchers);
    let witnesses = goal.witnesses(pitchers, &contents);
    if as_json {
        let names: Vec<&str> = witnesses.iter().map(|pitcher| names.pitcher(pitcher)).collect();
        return solved_object(solution.len(), solution.slack == 0, game.water(solution))
            .with("in", names)
            .to_string();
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
    let total = game.water(solution).unwrap_or_default();
    let water = match game.least {
        Least::Moves => String::new(),
        Least::Poured => format!("{LEAST_POURED}{total}"),
        Least::Tap => format!("{LEAST_TAP}{total}"),
    };
    format!("{holding} after {}{water}.\n{SOLVED}", counted(solution.len(), "move"))
}

/// The note on a solution that is not known to be shortest.
pub fn maybe_shorter(slack: u64) -> String {
    let by = counted(slack, "move");
    format!(
        "a shorter solution may exist, by at most {by}; --method search insists on the shortest"
    )
}

pub fn solved_object(moves: impl Display, is_shortest: bool, water: Option<String>) -> Object {
    let object = Object::default().with("verdict", "solved").with_json("moves", moves);
    object.with("optimal", is_shortest.then_some(true)).and(water_object(water))
}

pub fn impossible(reason: &str, as_json: bool) -> String {
    if as_json { impossible_object(reason).to_string() } else { format!("{reason}\n{IMPOSSIBLE}") }
}

pub fn impossible_object(reason: &str) -> Object {
    Object::default().with("verdict", "impossible").with("reason", reason)
}

/// `-q`
pub fn verdict(is_possible: bool, as_json: bool) -> String {
    let (name, line) = if is_possible { ("solved", SOLVED) } else { ("impossible", IMPOSSIBLE) };
    if as_json { Object::default().with("verdict", name).to_string() } else { line.into() }
}

/// `--count`
pub fn count(moves: impl Display, water: Option<String>, as_json: bool) -> String {
    if !as_json {
        return moves.to_string();
    }
    Object::default().with_json("moves", moves).and(water_object(water)).to_string()
}

/// A row of `--amounts`.
pub fn amount(amount: &str, moves: u64, water: Option<String>, as_json: bool) -> String {
    if as_json {
        let object = Object::default().with_json("amount", amount).with("moves", moves);
        return object.and(water_object(water)).to_string();
    }
    match water {
        Some(water) => format!("{amount}\t{moves}\t{water}"),
        None => format!("{amount}\t{moves}"),
    }
}

fn water_object(water: Option<String>) -> Object {
    water.map_or_else(Object::default, |water| Object::default().with_json("water", water))
}
