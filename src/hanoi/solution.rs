//! Chooses how to solve a puzzle. A solution by recursion stores no moves: the recursion runs again
//! for each visitor.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::between::Between;
use super::count::Counter;
use super::{Disks, Move, Peg, Position, Puzzle, Rules, Tower, Visitor, search};
use crate::search::{Budget, Stopped};

pub struct Solution {
    pub start: Position,
    rules: Rules,
    route: Route,
    /// The moves are counted when someone first asks how many there are.
    counter: OnceCell<Counter>,
}

enum Route {
    Tower(Tower),
    Between(Between),
    Listed(Vec<Move>),
}

pub fn solve(puzzle: &Puzzle, budget: Budget) -> Result<Solution, Stopped> {
    let mut routes = recursive_routes(puzzle).into_iter();
    let mut best = match routes.next() {
        Some(route) => Solution::new(puzzle, route),
        None => Solution::new(puzzle, Route::Listed(search::search(puzzle, budget)?)),
    };
    for route in routes {
        let other = Solution::new(puzzle, route);
        if other.len() < best.len() {
            best = other;
        }
    }
    Ok(best)
}

/// Whether [`solve`] has to search, because no recursion solves this puzzle.
pub fn needs_search(puzzle: &Puzzle) -> bool {
    recursive_routes(puzzle).is_empty()
}

/// Returns the solutions by recursion, of which the shortest is the answer. The list is empty if
/// the puzzle needs a search.
fn recursive_routes(puzzle: &Puzzle) -> Vec<Route> {
    let Puzzle { start, target, rules } = puzzle;
    let pegs = start.pegs();
    let moves_towers = match rules {
        Rules::Classic => true,
        Rules::Adjacent | Rules::Cyclic => pegs == 3,
    };
    if start == target {
        vec![Route::Listed(Vec::new())]
    } else if moves_towers && let (Some(from), Some(to)) = (start.tower_peg(), target.tower_peg()) {
        let via: Vec<Peg> = Peg::all(pegs).filter(|&peg| peg != from && peg != to).collect();
        vec![Route::Tower(Tower::new(Disks::up_to(start.disks()), from, to, &via))]
    } else if pegs == 3 {
        Between::candidates(start, target, *rules).into_iter().map(Route::Between).collect()
    } else {
        Vec::new()
    }
}

impl Solution {
    fn new(puzzle: &Puzzle, route: Route) -> Self {
        Self { start: puzzle.start.clone(), rules: puzzle.rules, route, counter: OnceCell::new() }
    }

    /// Passes each move to `visitor`.
    pub fn walk<V: Visitor>(&self, visitor: &mut V) -> Result<(), V::Error> {
        match &self.route {
            Route::Tower(tower) => tower.walk(self.rules, visitor),
            Route::Between(between) => between.walk(visitor),
            Route::Listed(moves) => moves.iter().try_for_each(|&step| visitor.visit(step)),
        }
    }

    /// Passes only the moves of `tower` to `visitor`.
    pub fn walk_tower<V: Visitor>(&self, tower: &Tower, visitor: &mut V) -> Result<(), V::Error> {
        tower.walk(self.rules, visitor)
    }

    /// Whether that is proven. Frame-Stewart on five pegs or more is only the best known.
    pub fn is_shortest(&self) -> bool {
        self.start.pegs() <= 4 || !matches!(self.route, Route::Tower(_))
    }

    pub fn len(&self) -> &BigUint {
        &self.counter().count
    }

    /// The number of moves that `tower` takes. It must be one of this solution's towers.
    pub fn len_of(&self, tower: &Tower) -> &BigUint {
        self.counter().len_of(tower)
    }

    fn counter(&self) -> &Counter {
        self.counter.get_or_init(|| {
            let mut counter = Counter::new(self.rules);
            let Ok(()) = self.walk(&mut counter);
            counter
        })
    }
}
