//! Where a Hanoi puzzle starts or ends, as typed: a peg, `3,2//1`, or `[[3,2],[],[1]]`.

use anyhow::{Result, anyhow, bail, ensure};

use super::values;
use crate::hanoi::{Disk, MAX_DISKS, MAX_PEGS, Peg, Position};
use crate::notation::Names;
use crate::text::{Quoted, is_number};

pub enum End<'a> {
    /// The whole tower, on the peg of this name.
    Peg(&'a str),
    Position(Position),
}

impl<'a> End<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let stacks: Vec<Vec<Disk>> = if text.starts_with('[') {
            let stacks: Vec<Vec<u64>> = serde_json::from_str(text).map_err(|_| {
                anyhow!("this is not a list of pegs; write it like [[3,2],[],[1]] or 3,2//1")
            })?;
            stacks
                .iter()
                .map(|stack| stack.iter().map(|&size| disk(size)).collect())
                .collect::<Result<_>>()?
        } else if text.contains('/') {
            text.split('/').map(stack).collect::<Result<_>>()?
        } else {
            return Ok(Self::Peg(text));
        };
        values::within(stacks.len(), "pegs", MAX_PEGS)?;
        ensure!(
            stacks.len() >= 3,
            "a position needs at least 3 pegs; list the empty ones too, as in 3,2,1//"
        );
        Ok(Self::Position(Position::new(stacks)?))
    }
}

/// The peg of this name or, unless some name is a number, of this number from 1.
pub fn peg(name: &str, names: &Names) -> Result<Peg> {
    let (pegs, by_number) = (names.all().len(), !names.all().iter().any(|name| is_number(name)));
    match (names.find(name), name.parse::<u8>()) {
        (Some(index), _) => Ok(Peg(index)),
        (None, Ok(number @ 1..)) if by_number && usize::from(number) <= pegs => Ok(Peg(number - 1)),
        _ => {
            let numbers =
                if by_number { format!(", a number from 1 to {pegs}") } else { "".into() };
            bail!(
                "there is no such peg; use one of {}{numbers}, or a position such as 3,2//1",
                names.summary()
            )
        }
    }
}

fn stack(text: &str) -> Result<Vec<Disk>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let parse = |size: &str| {
        ensure!(
            is_number(size),
            "{} is not a disk; number the disks from 1, the smallest",
            Quoted(size)
        );
        disk(size.parse().unwrap_or(u64::MAX))
    };
    values::list(text.trim())?.into_iter().map(parse).collect()
}

fn disk(size: u64) -> Result<Disk> {
    let size = values::within(size.try_into().unwrap_or(usize::MAX), "disks", MAX_DISKS)?;
    Ok(Disk(size as u16))
}
