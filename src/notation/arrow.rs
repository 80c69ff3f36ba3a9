//! A move of either puzzle as it is written, `x->y`: from one place to another.

use crate::{hanoi, pitchers};

pub const ARROW: &str = "->";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A peg or a pitcher, counted from 0.
    At(u8),
    Tap,
    Drain,
}

/// A move as it is written. Unlike a solver's move, it need not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Place,
    pub to: Place,
}

impl Arrow {
    /// Every arrow from one of `places` pegs or pitchers, or the tap, to one of them or the drain.
    pub fn all(places: usize) -> impl Iterator<Item = Self> {
        let and = move |other: Place| (0..places as u8).map(Place::At).chain([other]);
        and(Place::Tap).flat_map(move |from| and(Place::Drain).map(move |to| Self { from, to }))
    }
}

impl From<hanoi::Move> for Arrow {
    fn from(step: hanoi::Move) -> Self {
        Self { from: Place::At(step.from.0), to: Place::At(step.to.0) }
    }
}

impl From<pitchers::Move> for Arrow {
    fn from(step: pitchers::Move) -> Self {
        let (from, to) = match step {
            pitchers::Move::Empty(from) => (Place::At(from.0), Place::Drain),
            pitchers::Move::Fill(to) => (Place::Tap, Place::At(to.0)),
            pitchers::Move::Pour(from, to) => (Place::At(from.0), Place::At(to.0)),
        };
        Self { from, to }
    }
}
