//! What a solver concludes: its verdict, its reason and its count.

use std::fmt::Display;

use serde::Serialize;

use super::Format;
use crate::figure::frames;
use crate::game::PitchersGame;
use crate::json::Number;
use crate::notation::{IMPOSSIBLE, LEAST_POURED, LEAST_TAP, SOLVED, Scale, format_obstacle};
use crate::output::{Output, WriteError};
use crate::pitchers::{Goal, Obstacle, Puzzle, Solution};
use crate::solving::Least;
use crate::text::{counted, listed};

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum JsonConclusion {
    Solved {
        moves: Number,
        /// True or null, never false: a solution that is not known to be shortest may still be so.
        optimal: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        water: Option<Number>,
        #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
        holders: Option<Vec<String>>,
    },
    Impossible {
        reason: String,
    },
}

pub fn solved(
    game: &PitchersGame,
    solution: &Solution,
    as_json: bool,
    out: &mut Output,
) -> Result<(), WriteError> {
    let PitchersGame { puzzle: Puzzle { pitchers, goal }, names, scale, .. } = game;
    let contents = solution.end(pitchers);
    let holders = goal.holders(pitchers, &contents);
    if as_json {
        return out.json_line(&JsonConclusion::Solved {
            moves: Number::new(solution.len()),
            optimal: (solution.slack == 0).then_some(true),
            water: water_as_json(solution.water, *scale),
            holders: Some(holders.iter().map(|pitcher| names.pitcher(pitcher).into()).collect()),
        });
    }
    let holding = match goal {
        _ if holders.len() == 0 => "The pitchers may hold anything".into(),
        Goal::Measure(amount, _) if holders.len() > 1 => {
            format!("{} hold {} together", names.group(holders), scale.format(*amount))
        }
        _ => {
            let each = holders.iter().map(|pitcher| {
                let amount = scale.format(contents[pitcher.index()]);
                format!("{} holds {amount}", names.pitcher(pitcher))
            });
            listed(each, "and")
        }
    };
    let total = scale.format(solution.water.unwrap_or(0));
    let water = match game.least {
        Least::Moves => String::new(),
        Least::Poured => format!("{LEAST_POURED}{total}"),
        Least::Tap => format!("{LEAST_TAP}{total}"),
    };
    let moves = counted(solution.len(), "move");
    out.line(format_args!("{holding} after {moves}{water}.\n{SOLVED}"))
}

/// Prints why the puzzle is impossible. This goes to standard output for JSON, and for a `format`
/// that has a conclusion. Otherwise it goes to standard error, so that a list of moves holds
/// nothing but moves.
pub fn impossible(
    game: &PitchersGame,
    obstacle: Obstacle,
    as_json: bool,
    format: Format,
    out: &mut Output,
) -> Result<(), WriteError> {
    let reason = format_obstacle(obstacle, &game.names, game.scale);
    if as_json {
        return out.json_line(&JsonConclusion::Impossible { reason });
    }
    let text = format!("{reason}\n{IMPOSSIBLE}");
    if format.has_conclusion() {
        return out.line(text);
    }
    super::note(text);
    if format == Format::Svg {
        frames::print_impossible(game, &reason, out)?;
    }
    Ok(())
}

/// `-q`
pub fn verdict(is_possible: bool, as_json: bool, out: &mut Output) -> Result<(), WriteError> {
    #[derive(Serialize)]
    #[serde(tag = "verdict", rename_all = "lowercase")]
    enum Quiet {
        Solved,
        Impossible,
    }
    let (json, line) =
        if is_possible { (Quiet::Solved, SOLVED) } else { (Quiet::Impossible, IMPOSSIBLE) };
    if as_json { out.json_line(&json) } else { out.line(line) }
}

/// `--count`
pub fn count(
    moves: impl Display,
    water: Option<Number>,
    as_json: bool,
    out: &mut Output,
) -> Result<(), WriteError> {
    #[derive(Serialize)]
    struct Count {
        moves: Number,
        #[serde(skip_serializing_if = "Option::is_none")]
        water: Option<Number>,
    }
    if as_json {
        out.json_line(&Count { moves: Number::new(moves), water })
    } else {
        out.line(moves)
    }
}

/// As in ` with 12 of water`, or nothing if the least water was not asked for.
pub fn with_water(water: Option<u128>, scale: Scale) -> String {
    water.map_or(String::new(), |water| format!(" with {} of water", scale.format(water)))
}

pub fn water_as_json(water: Option<u128>, scale: Scale) -> Option<Number> {
    water.map(|water| Number::new(scale.format(water)))
}

/// Why `--count` gives no number for a solution that is not known to be shortest.
pub fn count_unproven(solution: &Solution) -> String {
    let (least, most) = (solution.len() - solution.slack, solution.len());
    format!(
        "a shortest solution has from {least} to {most} moves, and telling which is past the \
         search's budget; drop --count for a list of {most}, or try --method search"
    )
}

pub fn note_if_unproven(solution: &Solution) {
    if solution.slack > 0 {
        super::note(format_args!("note: {}", maybe_shorter(solution.slack)));
    }
}

/// The note on a solution that is not known to be shortest.
pub fn maybe_shorter(slack: u64) -> String {
    let by = counted(slack, "move");
    format!(
        "a shorter solution may exist, by at most {by}; --method search insists on the shortest"
    )
}
