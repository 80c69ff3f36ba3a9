//! Turns values, as people type them, into a puzzle.
//!
//! Each kind of puzzle has one description: a struct whose fields are both its flags and its batch
//! keys. Each field's type parses its own text. Checks that involve several fields are made when
//! the game is built.

mod bad_value;
mod decimal;
mod end;
mod hanoi;
mod pitchers;
mod range;
mod record;
pub mod values;

use std::hash::Hash;

use anyhow::{Result, ensure};

pub use bad_value::BadValue;
pub use decimal::{Capacities, Decimal, DecimalPattern, Decimals};
pub use end::End;
pub use hanoi::{HanoiDescription, NoDisks};
pub use pitchers::{In, PitchersDescription};
pub use range::Range;
pub use record::{ANSWER, ID, Record, joined};

use crate::game::Game;
use crate::notation::Names;
use crate::text::{Quoted, counted};

/// The heading under which the help lists the flags that describe a puzzle.
const HEADING: &str = "The puzzle";

pub trait Description: Clone + Eq + Hash {
    type Game: Game;

    /// The keys that a batch record may describe its puzzle with.
    const KEYS: &[&str];

    /// Reads a description from a batch record. `self` supplies the values that the record lacks.
    fn with_record(&self, record: &Record) -> Result<Self>;

    /// Refuses values that contradict each other. Any value may still be missing.
    fn ensure_consistent(&self) -> Result<()>;

    /// Refuses a flag that names a peg or pitcher which does not exist. The check is skipped if the
    /// `first` record of a batch shows that records bring their own pegs, pitchers or goals.
    fn ensure_places_exist(&self, first: &Record) -> Result<()>;

    /// Refuses a flag that would make no difference to the verdict on a list of moves.
    fn ensure_checkable(&self, _demands_best: bool) -> Result<()> {
        Ok(())
    }

    fn game(&self) -> Result<Self::Game>;

    /// A note about a default that was chosen for `game`, if the user may not expect that default.
    fn note(&self, _game: &Self::Game) -> Option<&'static str> {
        None
    }
}

/// Where the values come from, so that messages can speak of flags or of keys.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
enum Source {
    #[default]
    Flags,
    /// The record has these keys, and flags give the other values.
    Record(Vec<&'static str>),
}

impl Source {
    fn of(record: &Record, keys: &[&'static str]) -> Self {
        Self::Record(keys.iter().copied().filter(|key| record.has(key)).collect())
    }

    /// What a message calls the value of `flag`: its key if the record gave it, or else the flag.
    fn name(&self, flag: &str) -> String {
        let key = key_for(flag);
        match self {
            Self::Record(keys) if keys.contains(&key.as_str()) => key,
            _ => flag.into(),
        }
    }

    /// What a message asks for when the value of `flag` is missing: the flag, or a record's key.
    fn missing(&self, flag: &str) -> String {
        match self {
            Self::Flags => flag.into(),
            Self::Record(_) => key_for(flag),
        }
    }
}

fn key_for(flag: &str) -> String {
    flag.trim_start_matches('-').to_lowercase()
}

/// The names for `count` pegs or pitchers: the `chosen` ones, or else letters.
fn names_for(count: usize, noun: &str, chosen: &Option<Names>, source: &Source) -> Result<Names> {
    let Some(names) = chosen else {
        return Ok(Names::letters(count));
    };
    ensure!(
        names.all().len() == count,
        "{} {}: {} for {}; give one name for each",
        source.name("--names"),
        Quoted(&names.all().join(",")),
        counted(names.all().len(), "name"),
        counted(count, noun)
    );
    Ok(names.clone())
}
