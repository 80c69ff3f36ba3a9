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

/// How many rows to try on each side of the middle row. This is enough because no amount is over
/// six times the largest capacity. That keeps the best point within 14 loads plus one swap of the
/// middle row, and rows are over 1.2 loads apart.
const ROWS: i128 = 13;

pub(super) struct Lattice {
    vessels: [Vessel; 3],
    caps: Point,
    /// `short` is the swap that moves along a row, and `long` moves to the next row.
    short: Point,
    long: Point,
}

impl Lattice {
    /// `vessels` are largest first, with no common factor.
    pub fn new(vessels: [Vessel; 3]) -> Self {
        let caps @ [a, b, c] = vessels.map(|vessel| i128::from(vessel.cap));
        let factor = a.gcd(&b);
        let [x, y] = from_two(a / factor, b / factor, c);
        let (mut short, mut long) = ([b / factor, -a / factor, 0], [x, y, -factor]);
        loop {
            let square = dot(short, short);
            let nearest = (2 * dot(long, short) + square).div_euclid(2 * square);
            long = plus(long, -nearest, short);
            if dot(long, long) >= dot(short, short) {
                return Self { vessels, caps, short, long };
            }
            (short, long) = (long, short);
        }
    }

    fn fewest(&self, amount: i128) -> Point {
        let Self { caps: [a, b, c], short, long, .. } = *self;
        let factor = a.gcd(&b);
        let z = (amount % factor * c.extended_gcd(&factor).x).rem_euclid(factor);
        let [x, y] = from_two(a / factor, b / factor, (amount - z * c) / factor);

        // `middle` is the row that passes nearest to the point that uses only the largest pitcher.
        let across = |point: Point| point[1] * short[2] - point[2] * short[1];
        let middle = -across([x, y, z]) / across(long);
        let mut best = [x, y, z];
        for row in middle - ROWS..=middle + ROWS {
            let on_row = plus([x, y, z], row, long);
            for pitcher in (0..3).filter(|&pitcher| short[pitcher] != 0) {
                let to_zero = Integer::div_floor(&-on_row[pitcher], &short[pitcher]);
                for point in [plus(on_row, to_zero, short), plus(on_row, to_zero + 1, short)] {
                    if size(point) < size(best) {
                        best = point;
                    }
                }
            }
        }
        best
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

/// Returns counts `[x, y]` with `x·a + y·b = amount`. `a` and `b` must have no common factor.
fn from_two(a: i128, b: i128, amount: i128) -> [i128; 2] {
    let x = (amount % b * a.extended_gcd(&b).x).rem_euclid(b);
    [x, (amount - x * a) / b]
}

fn plus(point: Point, times: i128, swap: Point) -> Point {
    [0, 1, 2].map(|index| point[index] + times * swap[index])
}

fn dot(one: Point, other: Point) -> i128 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// The total number of loads.
fn size(point: Point) -> i128 {
    point[0].abs() + point[1].abs() + point[2].abs()
}
