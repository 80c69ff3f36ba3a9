//! A solution: its moves in a list, or a recipe that makes them one by one.

use super::arithmetic::Recipe;
use super::{Amount, Move, Pitchers};

pub struct Solution {
    pub(super) route: Route,
    /// The most moves by which this solution may be longer than a shortest one. It is 0 if this one
    /// is known to be shortest.
    pub slack: u64,
    /// The total water poured or drawn from the tap, if the solver was asked to minimise that.
    pub water: Option<u128>,
}

pub(super) enum Route {
    Listed(Vec<Move>),
    Recipe(Box<Recipe>),
}

impl Solution {
    pub fn len(&self) -> u64 {
        match &self.route {
            Route::Listed(moves) => moves.len() as u64,
            Route::Recipe(recipe) => recipe.len(),
        }
    }

    pub fn moves<'a>(&'a self, pitchers: &'a Pitchers) -> Box<dyn Iterator<Item = Move> + 'a> {
        match &self.route {
            Route::Listed(moves) => Box::new(moves.iter().copied()),
            Route::Recipe(recipe) => Box::new(recipe.moves(pitchers)),
        }
    }

    /// What the pitchers hold after the last move.
    pub fn end(&self, pitchers: &Pitchers) -> Vec<Amount> {
        let mut contents = pitchers.start.clone();
        for step in self.moves(pitchers) {
            pitchers.apply(&mut contents, step);
        }
        contents
    }
}
