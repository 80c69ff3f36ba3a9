//! The doors, and a table of the distance from every placement of the small disks to every door.

use super::PEGS;
use crate::hanoi::Peg;
use crate::hanoi::search::board::{Board, Pair, Placement};
use crate::search::Direction;

pub const MAX_SMALL: usize = 7;

/// A distance within a page, or from the doors of one page to those of the next. Sixteen bits are
/// ample, and let the processor work on eight values at once.
pub type Steps = i16;

/// Stands for infinity. It is more than the distance between any two doors, yet small enough to be
/// added to itself without overflow.
pub const FAR: Steps = 16_000;

/// A number of steps for each door of one pair. With fewer than [`MAX_SMALL`] small disks there are
/// fewer doors, and the unused elements are [`FAR`].
pub type Row = [Steps; 1 << MAX_SMALL];

/// A door's index. The doors of one pair have consecutive indices.
pub type Door = u16;

/// Four pegs make six pairs, whichever way a disk goes between them.
const PAIRS: usize = 6;

/// The search and its guide each begin from a start and a target. These four placements are stored
/// as extra doors, which belong to no pair.
const EXTRA_DOORS: usize = 4;

pub struct Table<'a> {
    pub board: &'a Board,
    pub small: usize,
    /// The placement of the small disks at each door.
    doors: Vec<Placement>,
    /// The distances in each direction. If every move can be undone, one element serves for both.
    steps: Vec<DirectedSteps>,
}

struct DirectedSteps {
    /// The distance from each placement to each door, indexed in that order.
    from_placement: Vec<Vec<Steps>>,
    /// A copy of the distances that the inner loop needs: for each pair, a row from each door to
    /// that pair's doors.
    from_door: [Vec<Row>; PAIRS],
}

impl<'a> Table<'a> {
    /// The most bytes that a table for `small` small disks can take.
    pub fn bytes(small: usize) -> usize {
        let doors = (PAIRS << small) + EXTRA_DOORS;
        let from_placement = PEGS.pow(small as u32) * (doors * size_of::<Steps>() + 48);
        2 * (from_placement + PAIRS * doors * size_of::<Row>())
    }

    pub fn new(board: &'a Board, small: usize, start: Placement, target: Placement) -> Self {
        let mut table = Self { board, small, doors: Vec::new(), steps: Vec::new() };
        for one in Peg::all(PEGS) {
            for other in Peg::all(one.index()) {
                let is_aside =
                    |placement, disk| ![one, other].contains(&board.peg_of(placement, disk));
                let is_door = |&placement: &_| (0..small).all(|disk| is_aside(placement, disk));
                table.doors.extend(table.placements().filter(is_door));
            }
        }
        for end in [start, target, table.page_of(start), table.page_of(target)] {
            table.doors.push(table.inside(end));
        }
        table.steps.push(table.measure(Direction::Forward));
        if board.pairs(Direction::Forward) != board.pairs(Direction::Backward) {
            table.steps.push(table.measure(Direction::Backward));
        }
        table
    }

    /// Returns the part of `placement` that says where the large disks are.
    pub fn page_of(&self, placement: Placement) -> Placement {
        placement / self.placements().end
    }

    /// Returns the part of `placement` that says where the small disks are.
    fn inside(&self, placement: Placement) -> Placement {
        placement % self.placements().end
    }

    /// Returns a door that has the small disks where `placement` has them. `placement` must be one
    /// at which a side begins.
    pub fn door_at(&self, placement: Placement) -> Door {
        let door = self.doors.iter().position(|&door| door == self.inside(placement));
        door.expect("each end has an extra door") as Door
    }

    /// The door that stands at `index` in this pair's rows.
    pub fn door_of(&self, pair: Pair, index: usize) -> Door {
        ((number_of(pair) << self.small) + index) as Door
    }

    /// Returns a row for each door, with its distances to the doors of `pair`.
    pub fn rows(&self, pair: Pair, direction: Direction) -> &[Row] {
        &self.directed(direction).from_door[number_of(pair)]
    }

    /// Returns the distance from each door to where the small disks are in `placement`.
    pub fn steps_to(&self, placement: Placement, direction: Direction) -> &[Steps] {
        &self.directed(direction.reversed()).from_placement[self.inside(placement) as usize]
    }

    fn directed(&self, direction: Direction) -> &DirectedSteps {
        self.steps.get(direction as usize).unwrap_or(&self.steps[0])
    }

    fn placements(&self) -> std::ops::Range<Placement> {
        0..1 << (2 * self.small)
    }

    /// Computes the distances to all the doors at once. A placement is at most one step further
    /// from each door than its neighbours are, so this applies that rule to every placement, in
    /// ascending and descending order by turns, until nothing changes.
    fn measure(&self, direction: Direction) -> DirectedSteps {
        let mut order: Vec<Placement> = self.placements().collect();
        let mut from_placement = vec![vec![FAR; self.doors.len()]; order.len()];
        for (door, &placement) in self.doors.iter().enumerate() {
            from_placement[placement as usize][door] = 0;
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &placement in &order {
                let mut steps = from_placement[placement as usize].clone();
                for (_, next) in self.board.neighbours(placement, self.small, direction) {
                    lower(&mut steps, &from_placement[next as usize], 1);
                }
                if steps != from_placement[placement as usize] {
                    from_placement[placement as usize].copy_from_slice(&steps);
                    has_changed = true;
                }
            }
            order.reverse();
        }

        let per_pair = 1 << self.small;
        let from_door = std::array::from_fn(|pair| {
            let mut rows = vec![[FAR; _]; self.doors.len()];
            for (row, &door) in rows.iter_mut().zip(&self.doors) {
                let steps = &from_placement[door as usize][pair * per_pair..];
                row[..per_pair].copy_from_slice(&steps[..per_pair]);
            }
            rows
        });
        DirectedSteps { from_placement, from_door }
    }
}

/// Pairs are numbered in the order in which [`Table::new`] lists their doors.
fn number_of((from, to): Pair) -> usize {
    let (low, high) = (from.index().min(to.index()), from.index().max(to.index()));
    high * (high - 1) / 2 + low
}

/// Sets each `steps[i]` to `by[i] + extra` if that is less. The search spends nearly all its time
/// here, so this must stay simple enough for the compiler to vectorise.
pub fn lower(steps: &mut [Steps], by: &[Steps], extra: Steps) {
    for (steps, by) in steps.iter_mut().zip(by) {
        *steps = (*steps).min(by + extra);
    }
}
