//! `--amounts`: prints each amount that can be measured, and how many moves it takes.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::{conclusion, note};
use crate::json::Number;
use crate::notation::Scale;
use crate::output::Output;
use crate::pitchers::{Measured, Rows};

/// The buffer is flushed after a row if the last flush was longer ago than this.
const PROMPTLY: Duration = Duration::from_millis(20);

#[derive(Serialize)]
struct JsonRow {
    amount: Number,
    moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    water: Option<Number>,
}

pub struct AmountsPrinter<'a> {
    scale: Scale,
    as_json: bool,
    out: &'a mut Output,
    flushed: Option<Instant>,
    has_warned: bool,
}

impl<'a> AmountsPrinter<'a> {
    pub fn new(scale: Scale, as_json: bool, out: &'a mut Output) -> Self {
        Self { scale, as_json, out, flushed: None, has_warned: false }
    }
}

impl Rows for AmountsPrinter<'_> {
    type Error = anyhow::Error;

    fn expect(&mut self, rows: u128) -> Result<()> {
        if rows == 0 {
            note("note: these pitchers can measure no amount");
        }
        Ok(self.out.expect(&rows.into(), "1\t1\n".len())?)
    }

    fn take(&mut self, row: Measured) -> Result<()> {
        let amount = self.scale.format(row.amount);
        if row.slack > 0 && !self.has_warned {
            self.has_warned = true;
            self.wait()?;
            note(format_args!(
                "note: for {amount}, and perhaps for larger amounts, {}",
                conclusion::maybe_shorter(row.slack)
            ));
        }
        let moves = row.moves;
        if self.as_json {
            let water = conclusion::water_as_json(row.water, self.scale);
            self.out.json_line(&JsonRow { amount: Number::new(amount), moves, water })?;
        } else if let Some(water) = row.water {
            self.out.line(format_args!("{amount}\t{moves}\t{}", self.scale.format(water)))?;
        } else {
            self.out.line(format_args!("{amount}\t{moves}"))?;
        }
        self.out.done(1)?;
        if self.flushed.is_none_or(|flushed| flushed.elapsed() > PROMPTLY) {
            self.wait()?;
        }
        Ok(())
    }

    fn wait(&mut self) -> Result<()> {
        self.flushed = Some(Instant::now());
        Ok(self.out.flush()?)
    }
}
