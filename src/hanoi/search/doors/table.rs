//! The doors, and the small disks' distance from every placement to each of them.

use super::PEGS;
use crate::hanoi::Peg;
use crate::hanoi::search::board::{Board, Pair, Placement};
use crate::search::Direction;

pub const MAX_SMALL: usize = 7;

/// A distance within a page, or from one page's doors to the next's. Sixteen bits are ample, and
/// let the processor work on eight at once.
pub type Steps = i16;

/// Further than any two doors are apart, and small enough to be added to itself.
pub const FAR: Steps = 16_000;

/// A number of steps for each door of one pair. With fewer small disks, the rest are [`FAR`].
pub type Row = [Steps; 1 << MAX_SMALL];

/// A door's number. Each pair's doors are numbered together.
pub type Door = u16;

/// Four pegs make six pairs, whichever way a disk goes between them.
const PAIRS: usize = 6;

/// The search and its guide each begin at two placements, which count as doors of no pair.
const EXTRA_DOORS: usize = 4;

pub struct Table<'a> {
    pub board: &'a Board,
    pub small: usize,
    /// Where the small disks are, at each door.
    doors: Vec<Placement>,
    /// One for each direction, or one for both if every move can be undone.
    steps: Vec<DirectedSteps>,
}

struct DirectedSteps {
    /// From each placement, to each door.
    from_placement: Vec<Vec<Steps>>,
    /// The part of that which the inner loop needs: for each pair, from each door.
    from_door: [Vec<Row>; PAIRS],
}

impl<'a> Table<'a> {
    /// The most memory that one takes.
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

    /// Where the large disks are.
    pub fn page_of(&self, placement: Placement) -> Placement {
        placement / self.placements().end
    }

    /// Where the small disks are.
    fn inside(&self, placement: Placement) -> Placement {
        placement % self.placements().end
    }

    /// The door of a placement at which a side begins.
    pub fn door_at(&self, placement: Placement) -> Door {
        let door = self.doors.iter().position(|&door| door == self.inside(placement));
        door.expect("each end has an extra door") as Door
    }

    /// The door that stands at `index` in this pair's rows.
    pub fn door_of(&self, pair: Pair, index: usize) -> Door {
        ((number_of(pair) << self.small) + index) as Door
    }

    /// From each door, to the doors of `pair`.
    pub fn rows(&self, pair: Pair, direction: Direction) -> &[Row] {
        &self.directed(direction).from_door[number_of(pair)]
    }

    /// From each door, to where the small disks are in `placement`.
    pub fn steps_to(&self, placement: Placement, direction: Direction) -> &[Steps] {
        &self.directed(direction.reversed()).from_placement[self.inside(placement) as usize]
    }

    fn directed(&self, direction: Direction) -> &DirectedSteps {
        self.steps.get(direction as usize).unwrap_or(&self.steps[0])
    }

    fn placements(&self) -> std::ops::Range<Placement> {
        0..1 << (2 * self.small)
    }

    /// A placement is at most one step further from each door than its neighbours are. Sweeping
    /// up and down with that rule until nothing changes measures all the doors at once.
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

/// Lowers each of `steps` to `extra` more than its partner in `by`, where that is less. Nearly
/// all the time goes here, so this must stay simple enough for the compiler to vectorise.
#[inline(always)]
pub fn lower(steps: &mut [Steps], by: &[Steps], extra: Steps) {
    for (steps, by) in steps.iter_mut().zip(by) {
        *steps = (*steps).min(by + extra);
    }
}
