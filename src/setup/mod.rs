//! From values as people type them to a puzzle.
//!
//! Each puzzle has one description, whose fields are its flags and also its batch keys. Each
//! field's type parses itself. What depends on several fields is checked when the game is made.

mod decimal;
mod end;
mod hanoi;
mod pitchers;
mod record;
pub mod values;

use std::hash::Hash;

use anyhow::{Result, ensure};

pub use hanoi::{HanoiDescription, NoDisks};
pub use pitchers::PitchersDescription;
pub use record::{ANSWER, Record};
pub use values::BadValue;

use crate::game::Game;
use crate::notation::Names;
use crate::text::{Quoted, counted};

/// The heading of these flags in the help.
const HEADING: &str = "The puzzle";

pub trait Description: Clone + Eq + Hash {
    type Game: Game;

    /// The values of a batch record, with these as the defaults.
    fn with_record(&self, record: &Record) -> Result<Self>;

    /// Refuses values that contradict each other. Any value may still be missing.
    fn ensure_consistent(&self) -> Result<()>;

    /// Refuses a puzzle that no list can be judged against.
    fn ensure_checkable(&self) -> Result<()> {
        Ok(())
    }

    fn game(&self) -> Result<Self::Game>;

    /// A default that was chosen for `game`, if the user may not expect it.
    fn note(&self, _game: &Self::Game) -> Option<&'static str> {
        None
    }
}

/// Where the values come from, so that messages can speak of flags or of keys.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Source {
    #[default]
    Flags,
    Record,
}

impl Source {
    fn name(self, flag: &str) -> String {
        match self {
            Self::Flags => flag.into(),
            Self::Record => flag.trim_start_matches('-').to_lowercase(),
        }
    }
}

/// The names for `count` pegs or pitchers: the `chosen` ones, or else letters.
fn names_for(count: usize, noun: &str, chosen: &Option<Names>, source: Source) -> Result<Names> {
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
