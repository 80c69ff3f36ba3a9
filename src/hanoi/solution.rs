//! Chooses how to solve a puzzle. A solution by recursion stores no moves: the recursion runs again
//! for each visitor.

use num_bigint::BigUint;

use super::between::Between;
use super::count::Counter;
use super::{Disks, Move, Peg, Position, Puzzle, Rules, Tower, Visitor, search};
use crate::search::{Budget, Stopped};

pub struct Solution {
    pub start: Position,
    /// Whether the solution is proven shortest. Frame-Stewart on five pegs or more is only the best
    /// known, so for that this is false.
    pub is_shortest: bool,
    rules: Rules,
    route: Route,
    len: BigUint,
    counter: Counter,
}

enum Route {
    Tower(Tower),
    Between(Between),
    Listed(Vec<Move>),
}

pub fn solve(puzzle: &Puzzle, budget: Budget) -> Result<Solution, Stopped> {
    let Puzzle { start, rules, .. } = puzzle;
    let mut routes = recursive_routes(puzzle);
    if routes.is_empty() {
        routes.push(Route::Listed(search::search(puzzle, budget)?));
    }
    let mut counter = Counter::new(*rules);
    let mut counted = Vec::new();
    for route in routes {
        let Ok(()) = route.walk(*rules, &mut counter);
        counted.push((counter.take_count(), route));
    }
    let shortest = counted.into_iter().min_by_key(|(len, _)| len.clone());
    let (len, route) = shortest.expect("there is a route");
    let is_shortest = start.pegs() <= 4 || !matches!(route, Route::Tower(_));
    Ok(Solution { start: start.clone(), is_shortest, rules: *rules, route, len, counter })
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

impl Route {
    fn walk<V: Visitor>(&self, rules: Rules, visitor: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Tower(tower) => tower.walk(rules, visitor),
            Self::Between(between) => between.walk(visitor),
            Self::Listed(moves) => moves.iter().try_for_each(|&step| visitor.visit(step)),
        }
    }
}

impl Solution {
    pub fn len(&self) -> &BigUint {
        &self.len
    }

    pub fn walk<V: Visitor>(&self, visitor: &mut V) -> Result<(), V::Error> {
        self.route.walk(self.rules, visitor)
    }

    /// The number of moves that `tower` takes. It must be one of this solution's towers.
    pub fn len_of(&self, tower: &Tower) -> &BigUint {
        self.counter.len_of(tower)
    }

    /// Passes only the moves of `tower` to `visitor`.
    pub fn walk_tower<V: Visitor>(&self, tower: &Tower, visitor: &mut V) -> Result<(), V::Error> {
        tower.walk(self.rules, visitor)
    }
}
