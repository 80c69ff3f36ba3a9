//! Finds the cheapest loads by trial: it picks a count of loads for the largest pitcher, then one
//! for the next largest, and so on.
//!
//! The extended Euclidean algorithm gives the counts that leave a remainder that the smaller
//! pitchers can make at all. The walk starts at the count that leaves the smallest remainder, and
//! goes outward in both directions until even the next largest pitcher could not make the remainder
//! cheaply enough. Two pitchers take a handful of steps at any size, and three take about as many
//! steps as the solution has moves.

use num_integer::Integer;

use super::{Best, Ending, Loads, NO_LOADS, Vessel, Way};
use crate::pitchers::state::common_factor;
use crate::pitchers::{Amount, Pitcher};
use crate::search::Stopped;

/// More loads than any cheapest way has, and few enough that no sum of them overflows.
const MAX_LOADS: i128 = 1 << 61;

pub(super) struct Walk {
    levels: Vec<Level>,
}

/// One level of the walk, which picks one pitcher's count. Its amounts are divided by the common
/// factor of that pitcher's capacity and the later ones.
struct Level {
    pitcher: Pitcher,
    cap: i128,
    next_cap: i128,
    /// The later pitchers' common factor. Counts that leave a multiple of it lie this far apart.
    stride: i128,
    /// `cap` times this is 1, modulo `stride`.
    inverse: i128,
}

impl Walk {
    /// `vessels` are largest first, with no common factor.
    pub fn new(vessels: &[Vessel]) -> Self {
        let factor_from = |at: usize| common_factor(vessels[at..].iter().map(|vessel| vessel.cap));
        let level = |(at, vessel): (usize, &Vessel)| {
            let scaled = |amount: Amount| i128::from(amount / factor_from(at));
            let (cap, stride) = (scaled(vessel.cap), scaled(factor_from(at + 1)));
            let next_cap = vessels.get(at + 1).map_or(0, |next| scaled(next.cap));
            let inverse = cap.extended_gcd(&stride).x;
            Level { pitcher: vessel.pitcher, cap, next_cap, stride, inverse }
        };
        Self { levels: vessels.iter().enumerate().map(level).collect() }
    }

    pub fn improve(
        &self,
        best: &mut Best,
        amount: i128,
        endings: &[Ending],
    ) -> Result<(), Stopped> {
        let (mut may_save, mut pitchers) = (0, 0);
        for ending in endings {
            let saved: u64 =
                self.levels.iter().map(|level| ending.most_saving(level.pitcher)).sum();
            may_save = may_save.max(i128::from(saved - ending.extra_moves));
        }
        for level in &self.levels {
            pitchers = pitchers.max(level.pitcher.index() + 1);
        }
        let mut walker = Walker { endings, best, may_save, pitchers, loads: NO_LOADS, reach: 0 };

        // With four pitchers or more, an unlucky start could keep the inner levels busy almost for
        // ever. So `reach`, the limit on loads, starts small and is raised each round, by enough
        // that the latest round does most of the work.
        let inner_levels = self.levels.len().saturating_sub(2) as i128;
        let mut reach = if inner_levels < 2 { MAX_LOADS } else { 1 };
        loop {
            walker.reach = reach.min(walker.loads_worth_trying());
            walker.descend(&self.levels, amount, 0)?;
            if reach >= walker.loads_worth_trying() {
                return Ok(());
            }
            reach += 1 + reach / inner_levels;
        }
    }
}

struct Walker<'a> {
    endings: &'a [Ending],
    best: &'a mut Best,
    /// The most moves that any of the endings can save, compared with two moves for each load.
    may_save: i128,
    pitchers: usize,
    loads: Loads,
    /// The most loads to try, over all the pitchers together.
    reach: i128,
}

impl Walker<'_> {
    /// Returns the most loads that a way can have and still beat the best so far. Each load costs
    /// at least one move.
    fn loads_worth_trying(&self) -> i128 {
        let moves = i128::from(self.best.moves) - 1;
        moves.min((moves + self.may_save) / 2).min(MAX_LOADS)
    }

    /// Tries the ways for `levels` to make `amount`, with `used` loads taken by earlier levels.
    fn descend(&mut self, levels: &[Level], amount: i128, used: i128) -> Result<(), Stopped> {
        let (level, later) = levels.split_first().expect("some pitcher can hold the goal");
        if later.is_empty() {
            self.loads[level.pitcher.index()] = amount as i64;
            return self.evaluate();
        }
        self.best.spend(1)?;
        let &Level { cap, next_cap, stride, inverse, .. } = level;
        // If the next pitcher has the same capacity, it can take over this one's loads. So this one
        // needs at most one load: the one that saves it a move.
        let (centre, limit) =
            if cap == next_cap { (0, 1) } else { (amount.div_euclid(cap), MAX_LOADS) };
        let below = centre - (centre - amount % stride * inverse).rem_euclid(stride);

        // The bound on the total loads, `|count| + |rest| / next_cap`, is convex in `count`, and is
        // least between these two counts. So each front can stop once it is out of reach.
        let mut fronts = [Some((below, -stride)), Some((below + stride, stride))];
        while fronts != [None, None] {
            for front in &mut fronts {
                let Some((count, step)) = *front else {
                    continue;
                };
                let rest = amount - count * cap;
                let spare = self.reach - used - count.abs();
                let in_reach = rest.abs() <= spare * next_cap && count.abs() <= limit;
                *front = in_reach.then_some((count + step, step));
                if in_reach {
                    self.loads[level.pitcher.index()] = count as i64;
                    self.descend(later, rest / stride, used + count.abs())?;
                }
            }
        }
        Ok(())
    }

    fn evaluate(&mut self) -> Result<(), Stopped> {
        self.best.spend(self.endings.len() as u64)?;
        for ending in self.endings {
            let moves = ending.moves(&self.loads[..self.pitchers]);
            self.best.offer(moves, || Way { ending: *ending, loads: self.loads, rest: 0 });
        }
        self.reach = self.reach.min(self.loads_worth_trying());
        Ok(())
    }
}
