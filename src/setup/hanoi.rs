//! A Hanoi puzzle from its values.

use anyhow::{Result, ensure};
use thiserror::Error;

use super::end::{self, End};
use super::{Given, values};
use crate::game::HanoiGame;
use crate::hanoi::{MAX_DISKS, MAX_PEGS, Peg, Position, Puzzle, Rules};
use crate::notation::rules_name;
use crate::text::counted;

pub const KEYS: [&str; 6] = ["disks", "pegs", "from", "to", "rules", "names"];

/// Every other value is in order, so that the user may be asked for this one.
#[derive(Debug, Error)]
#[error("the number of disks is missing; add disks, or a position in from or to")]
pub struct NoDisks;

pub fn game(given: &Given) -> Result<HanoiGame> {
    let from = given.parse("from", End::parse)?;
    let to = given.parse("to", End::parse)?;
    let rules =
        given.parse("rules", |text| values::choice(text, rules_name))?.unwrap_or(Rules::Classic);
    let mut pegs = given.parse_each("pegs", parse_pegs)?;
    let mut disks = given.parse_each("disks", |text| values::count(text, "disks", MAX_DISKS))?;
    for (key, end) in [("from", &from), ("to", &to)] {
        if let Some(End::Position(position)) = end {
            pegs.push((given.label(key), position.pegs()));
            disks.push((given.label(key), position.disks()));
        }
    }
    let pegs = agreed(&pegs, "peg")?.unwrap_or(3);
    let disks = agreed(&disks, "disk")?;

    let names = given.names(pegs, "peg")?;
    let position = |key: &str, end: Option<End>, usual: Peg| -> Result<Position> {
        let peg = match end {
            Some(End::Position(position)) => return Ok(position),
            Some(End::Peg(name)) => {
                values::of(&given.label(key), name, |name| end::peg(name, &names))?
            }
            None => usual,
        };
        Ok(Position::tower(disks.unwrap_or(0), peg, pegs))
    };
    let start = position("from", from, Peg(0))?;
    let target = position("to", to, Peg(pegs as u8 - 1))?;
    ensure!(disks.is_some(), NoDisks);
    Ok(HanoiGame { puzzle: Puzzle { start, target, rules }, names })
}

fn parse_pegs(text: &str) -> Result<usize> {
    let pegs = values::count(text, "pegs", MAX_PEGS)?;
    ensure!(pegs >= 3, "the puzzle needs at least 3 pegs");
    Ok(pegs)
}

/// The count that all the values which give one agree on.
fn agreed(counts: &[(String, usize)], noun: &str) -> Result<Option<usize>> {
    let Some((source, count)) = counts.first() else {
        return Ok(None);
    };
    for (other_source, other) in counts {
        ensure!(
            other == count,
            "{source} gives {}, but {other_source} gives {other}; make them agree",
            counted(count, noun)
        );
    }
    Ok(Some(*count))
}
