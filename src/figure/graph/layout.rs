//! Where each state goes in the figure, and how to read its label. The unit of length is about the
//! distance between neighbouring states.

use std::f64::consts::{PI, TAU};

use num_integer::Integer;

use super::point::Point;
use crate::game::{Game, HanoiGame, PitchersGame};
use crate::hanoi::Position;
use crate::pitchers::Amount;
use crate::text::listed;

/// A grid's width in steps may exceed its number of states by this much. A wider grid would be
/// mostly blank, so the states go in columns instead.
const SPARE_STEPS: u64 = 20;

pub trait Layout: Game {
    /// The point for each state, or `None` if the puzzle has no natural shape.
    fn points(&self, states: &[Self::State]) -> Option<Vec<Point>>;

    /// How to read a state's label.
    fn states_in_words(&self) -> String;
}

impl Layout for HanoiGame {
    fn points(&self, positions: &[Position]) -> Option<Vec<Point>> {
        Some(positions.iter().map(point_of_position).collect())
    }

    fn states_in_words(&self) -> String {
        format!("A state lists the disks on {}, from the bottom up.", self.names.all().join("/"))
    }
}

/// Each peg has a corner of a polygon. The largest disk picks its peg's corner, and the smaller
/// disks pick in the same way within a smaller copy of the polygon at that corner. The copy is
/// mirrored. With three pegs, that swaps the other two corners, and gives Sierpiński's triangle
/// with all its edges the same length.
fn point_of_position(position: &Position) -> Point {
    let pegs = position.pegs() as f64;
    let radius = 0.5 / (PI / pegs).sin();
    // With over three pegs, the copies are further apart, because edges have to pass between them.
    let ratio = if position.pegs() == 3 { 2.0 } else { 2.0 * radius + 1.6 };
    // `step` is the angle from each corner to the next. `first` is the angle of the first corner,
    // chosen so that the polygon stands on a side.
    let mut step = -TAU / pegs;
    let mut first = if position.pegs().is_multiple_of(2) { step / 2.0 } else { 0.0 };
    let mut point = Point::default();
    for peg in position.places().into_iter().rev() {
        let angle = first + step * f64::from(peg.0);
        point = point * ratio + Point { x: angle.sin(), y: angle.cos() } * radius;
        (first, step) = (2.0 * angle - first, -step);
    }
    point
}

/// With two pitchers, the two amounts are a state's coordinates. Three closed pitchers also fit in
/// a plane, since their total never changes. They get a grid of triangles, on which the three kinds
/// of pour look alike.
impl Layout for PitchersGame {
    fn points(&self, states: &[Vec<Amount>]) -> Option<Vec<Point>> {
        let start = &states[0];
        let axes = match (start.len(), self.puzzle.pitchers.closed) {
            (1 | 2, _) => vec![Point { x: 1.0, y: 0.0 }, Point { x: 0.0, y: 1.0 }],
            (3, true) => {
                let slanted = Point { x: 0.5, y: 0.75f64.sqrt() };
                vec![Point::default(), Point { x: 1.0, y: 0.0 }, slanted]
            }
            _ => return None,
        };
        let (mut unit, mut farthest) = (0, 0);
        for contents in states {
            for (held, first) in contents.iter().zip(start) {
                unit = unit.gcd(&held.abs_diff(*first));
                farthest = farthest.max(held.abs_diff(*first));
            }
        }
        let unit = unit.max(1);
        if farthest / unit > states.len() as u64 + SPARE_STEPS {
            return None;
        }
        let mut points = Vec::new();
        for contents in states {
            let mut point = Point::default();
            for (index, &held) in contents.iter().enumerate() {
                let steps = (held as i64 - start[index] as i64) / unit as i64;
                point = point + axes[index] * steps as f64;
            }
            points.push(point);
        }
        Some(points)
    }

    fn states_in_words(&self) -> String {
        let named = self.names.all().iter().zip(&self.puzzle.pitchers.caps);
        let pitchers =
            named.map(|(name, &cap)| format!("{name} (up to {})", self.scale.format(cap)));
        format!("A state lists the water in {}.", listed(pitchers, "and"))
    }
}

/// The layout for a puzzle with no natural shape: a column for each number of moves from the start.
pub fn in_columns(depths: &[usize]) -> Vec<Point> {
    let columns: Vec<&[usize]> = depths.chunk_by(|one, other| one == other).collect();
    let tallest = columns.iter().map(|column| column.len()).max().unwrap_or(0);
    // Tall columns are set further apart, so that the figure does not become tall and narrow.
    let gap = f64::max(1.5, 0.7 * tallest as f64 / columns.len() as f64);
    let mut points = Vec::new();
    for column in columns {
        let middle = (column.len() - 1) as f64 / 2.0;
        for (row, &depth) in column.iter().enumerate() {
            points.push(Point { x: gap * depth as f64, y: 0.5 * (middle - row as f64) });
        }
    }
    points
}
