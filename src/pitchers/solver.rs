//! How a puzzle is to be solved: by what method, for the least of what, and at what cost.

use std::rc::Rc;

use strum::VariantArray;

use super::{Amount, Move};
use crate::search::{Budget, Stopped, bfs};

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub method: Method,
    pub least: Least,
    pub budget: Budget<'a>,
    pub trace: Option<Trace<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Auto,
    Search,
    Arithmetic,
}

/// What a solution is to have the least of. Of equal ones, the one with the fewest moves is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Least {
    Moves,
    /// The water that all its moves shift.
    Poured,
    /// The water that it draws from the tap.
    Tap,
}

impl Least {
    /// What a move that shifts `flow` adds to the total of water.
    pub(super) fn water(self, step: Move, flow: Amount) -> Amount {
        match (self, step) {
            (Self::Poured, _) | (Self::Tap, Move::Fill(_)) => flow,
            (Self::Moves, _) | (Self::Tap, Move::Empty(_) | Move::Pour(..)) => 0,
        }
    }
}

/// What each pitcher holds. An `Rc` lets the queue and the map of parents share one copy.
pub type State = Rc<[Amount]>;

pub type Event<'a> = bfs::Event<'a, State, Move>;

/// Follows a search, and may cancel it.
pub type Trace<'a> = &'a dyn Fn(Event) -> Result<(), Stopped>;
