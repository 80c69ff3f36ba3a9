//! `--at`

use anyhow::Result;
use num_bigint::BigUint;
use serde::Serialize;

use crate::figure::frames;
use crate::game::HanoiGame;
use crate::hanoi::{Disk, Position};
use crate::json::Number;
use crate::notation::state::format_position;
use crate::output::Output;
use crate::print::{Format, picture};

/// Prints `position`, which is reached after the given number of `moves`.
pub fn position(
    game: &HanoiGame,
    position: Position,
    moves: &BigUint,
    format: Option<Format>,
    out: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    struct At {
        n: Number,
        state: Vec<Vec<u16>>,
    }
    match format {
        Some(Format::Picture) => picture(game, &position, out)?,
        Some(Format::Svg) => frames::print(game, position, moves, &[], out)?,
        Some(Format::Json) => {
            let sizes = |stack: &Vec<Disk>| stack.iter().map(|disk| disk.0).collect();
            let state = position.stacks().iter().map(sizes).collect();
            out.json_line(&At { n: Number::new(moves), state })?;
        }
        _ => out.line(format_position(&position))?,
    }
    Ok(())
}
