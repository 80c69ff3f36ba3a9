//! Where a Hanoi puzzle starts or ends, as typed: a peg, `3,2//1`, or `[[3,2],[],[1]]`.

use std::str::FromStr;

use super::{BadValue, values};
use crate::hanoi::{Disk, MAX_DISKS, MAX_PEGS, Position};
use crate::notation::word_len;
use crate::text::is_number;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum End {
    /// The whole tower, on the peg of this name or number.
    Peg(String),
    Position(Position),
}

impl FromStr for End {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim();
        let sizes: Vec<Vec<usize>> = if text.starts_with('[') {
            serde_json::from_str(text).map_err(|_| BadValue::NotAnEnd)?
        } else if text.contains('/') {
            text.split('/').map(sizes_on_peg).collect::<Result<_, _>>()?
        } else if text.parse::<u8>().is_ok() || (!text.is_empty() && word_len(text) == text.len()) {
            return Ok(Self::Peg(text.into()));
        } else {
            return Err(BadValue::NotAnEnd);
        };

        let disk = |&size: &usize| Ok(Disk(values::within(size, "disks", MAX_DISKS)? as u16));
        let stacks = sizes.iter().map(|stack| stack.iter().map(disk).collect());
        let stacks: Vec<Vec<Disk>> = stacks.collect::<Result<_, BadValue>>()?;
        if values::within(stacks.len(), "pegs", MAX_PEGS)? < 3 {
            return Err(BadValue::TooFewStacks);
        }
        Ok(Self::Position(Position::new(stacks)?))
    }
}

fn sizes_on_peg(text: &str) -> Result<Vec<usize>, BadValue> {
    let mut sizes = Vec::new();
    if !text.trim().is_empty() {
        for size in values::list(text)? {
            if !is_number(size) {
                return Err(BadValue::NotADisk(size.into()));
            }
            sizes.push(size.parse().unwrap_or(usize::MAX));
        }
    }
    Ok(sizes)
}
