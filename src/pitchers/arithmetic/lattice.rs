//! The fewest loads for three pitchers of any size, in a few hundred operations.
//!
//! Any two sets of loads that add up to the same amount differ by a *swap*: a set of loads that
//! adds up to 0. Every swap is a combination of two basic ones, and Gauss's lattice reduction finds
//! the shortest such pair. That pair lays the solutions out in a nearly square grid, so the
//! solution with the fewest loads is on one of the few rows that pass near the origin. Along a row,
//! the loads are fewest where some pitcher's count is about 0.

use num_integer::Integer;

use super::savers::Fewest;
use super::{Loads, Vessel};

/// A count of loads for each of the three pitchers.
type Point = [i128; 3];

pub(super) struct Lattice {
    vessels: [Vessel; 3],
    /// The common factor of the two largest capacities.
    factor: i128,
    /// Those two capacities divided by `factor`, and then the third as it is.
    caps: Point,
    /// The first of `caps` times this is 1, modulo the second.
    first_inverse: i128,
    /// The third of `caps` times this is 1, modulo `factor`.
    third_inverse: i128,
    /// `short` is the swap that moves along a row, and `long` moves to the next row.
    short: Point,
    long: Point,
}

impl Lattice {
    /// `vessels` are largest first, with no common factor.
    pub fn new(vessels: [Vessel; 3]) -> Self {
        let [a, b, c] = vessels.map(|vessel| i128::from(vessel.cap));
        let factor = a.gcd(&b);
        let caps @ [a, b, c] = [a / factor, b / factor, c];
        let (first_inverse, third_inverse) = (a.extended_gcd(&b).x, c.extended_gcd(&factor).x);
        let [x, y] = from_two(a, b, first_inverse, c);
        let (mut short, mut long) = ([b, -a, 0], [x, y, -factor]);
        loop {
            let square = dot(short, short);
            let nearest = (2 * dot(long, short) + square).div_euclid(2 * square);
            long = plus(long, -nearest, short);
            if dot(long, long) >= dot(short, short) {
                return Self { vessels, factor, caps, first_inverse, third_inverse, short, long };
            }
            (short, long) = (long, short);
        }
    }

    /// Returns some loads that add up to `amount`.
    fn any(&self, amount: i128) -> Point {
        let [a, b, c] = self.caps;
        let z = (amount * self.third_inverse).rem_euclid(self.factor);
        let [x, y] = from_two(a, b, self.first_inverse, (amount - z * c) / self.factor);
        [x, y, z]
    }

    fn fewest(&self, amount: i128) -> Point {
        let (any, short, long) = (self.any(amount), self.short, self.long);
        // If loads could be split, the fewest would use only the largest pitcher. That point lies
        // between the row `below` and the next, and the rows get worse from there outward.
        let across = |point: Point| point[1] * short[2] - point[2] * short[1];
        let below = Integer::div_floor(&-across(any), &across(long));
        let mut best = any;
        for (row, step) in [(below, -1), (below + 1, 1)] {
            let mut on_row = plus(any, row, long);
            while self.improve_on_row(&mut best, on_row) {
                on_row = plus(on_row, step, long);
            }
        }
        best
    }

    /// Looks for fewer loads than `best` on the row through `on_row`. Returns false if that row has
    /// none even when loads may be split.
    fn improve_on_row(&self, best: &mut Point, on_row: Point) -> bool {
        let (short, mut may_be_better) = (self.short, false);
        for pitcher in 0..3 {
            // The point where this pitcher's count is 0, multiplied by `stride` to keep it whole.
            let stride = short[pitcher];
            let at_zero = plus(plus([0; 3], stride, on_row), -on_row[pitcher], short);
            if size(at_zero) < size(*best) * stride.abs() {
                may_be_better = true;
                let to_zero = Integer::div_floor(&-on_row[pitcher], &stride);
                for point in [plus(on_row, to_zero, short), plus(on_row, to_zero + 1, short)] {
                    if size(point) < size(*best) {
                        *best = point;
                    }
                }
            }
        }
        may_be_better
    }
}

impl Fewest for Lattice {
    fn loads(&self, amount: i128) -> Option<u64> {
        Some(size(self.fewest(amount)) as u64)
    }

    fn add_loads(&self, amount: i128, loads: &mut Loads) {
        for (vessel, count) in self.vessels.iter().zip(self.fewest(amount)) {
            loads[vessel.pitcher.index()] += count as i64;
        }
    }
}

/// Returns counts `[x, y]` with `x·a + y·b = amount`. `a` times `inverse` must be 1, modulo `b`.
fn from_two(a: i128, b: i128, inverse: i128, amount: i128) -> [i128; 2] {
    let x = (amount * inverse).rem_euclid(b);
    [x, (amount - x * a) / b]
}

fn plus(point: Point, times: i128, swap: Point) -> Point {
    [point[0] + times * swap[0], point[1] + times * swap[1], point[2] + times * swap[2]]
}

fn dot(one: Point, other: Point) -> i128 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// The total number of loads.
fn size(point: Point) -> i128 {
    point[0].abs() + point[1].abs() + point[2].abs()
}
