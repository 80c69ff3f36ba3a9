//! The search from one end, the start or the target. It keeps a queue of crossings from page to
//! page, with the most promising first.

use std::collections::BTreeMap;

use super::pages::{Distance, Entry, Page, Pages};
use super::table::{FAR, Row, Steps, Table, lower};
use crate::hanoi::search::board::{Pair, Placement};
use crate::search::{Direction, Stopped, Tracker};

/// A crossing's priority in the queue: twice its distance, plus the heuristic of the page that it
/// leads to. The lowest rank goes first.
type Rank = Distance;

/// A large disk's move, which leads through the doors of `pair` from one page to another.
struct Crossing {
    from: Placement,
    to: Placement,
    pair: Pair,
}

/// The distances of every page from the two ends, as if there were no small disks.
pub struct Guide<'a> {
    pub from_start: Pages<'a>,
    pub to_target: Pages<'a>,
}

pub struct Side<'a> {
    table: &'a Table<'a>,
    direction: Direction,
    large: usize,
    guide: Option<&'a Guide<'a>>,
    queue: BTreeMap<Rank, Vec<Crossing>>,
    pub pages: Pages<'a>,
    /// The length of the shortest route from start to target that this side has found.
    pub shortest: Distance,
}

impl<'a> Side<'a> {
    pub fn new(
        table: &'a Table,
        direction: Direction,
        disks: usize,
        guide: Option<&'a Guide>,
    ) -> Self {
        let (large, pages) = (disks - table.small, Pages::new(table, direction));
        Self {
            table,
            direction,
            large,
            guide,
            queue: BTreeMap::new(),
            pages,
            shortest: Distance::MAX,
        }
    }

    /// Runs one side alone until its queue is empty, which gives the distance of every position
    /// from `end`.
    pub fn everything(
        table: &'a Table,
        direction: Direction,
        end: Placement,
        disks: usize,
        tracker: &mut Tracker,
    ) -> Result<Pages<'a>, Stopped> {
        let (mut side, nobody) =
            (Self::new(table, direction, disks, None), Pages::new(table, direction));
        side.begin(end, &nobody, tracker)?;
        while let Some(rank) = side.next_rank() {
            tracker.progress.depth = rank as u64 / 2;
            side.advance(&nobody, None, tracker)?;
        }
        Ok(side.pages)
    }

    pub fn begin(
        &mut self,
        end: Placement,
        other: &Pages,
        tracker: &mut Tracker,
    ) -> Result<(), Stopped> {
        let entries = Box::new([Entry { door: self.table.door_at(end), steps: 0 }]);
        self.enter(self.table.page_of(end), &Page { distance: 0, entries }, None, other, tracker)
    }

    pub fn next_rank(&self) -> Option<Rank> {
        self.queue.keys().next().copied()
    }

    /// Makes the crossings of the lowest rank. If `only_on` is given, they pass only through doors
    /// that lie on a route of that length from start to target.
    pub fn advance(
        &mut self,
        other: &Pages,
        only_on: Option<Distance>,
        tracker: &mut Tracker,
    ) -> Result<(), Stopped> {
        let (_, crossings) = self.queue.pop_first().unwrap_or_default();
        for &Crossing { from, to, pair } in &crossings {
            let here = self.pages.get(from).expect("a crossing leaves a page that was entered");
            // The steps below are relative to `base`, which is the page's distance plus one move
            // for the crossing.
            let base = here.distance + 1;
            let arriving = match (only_on, other.get(to)) {
                (None, _) => self.pages.at_doors(Some(here), pair, here.distance),
                (Some(_), None) => continue,
                (Some(route), beyond) => {
                    let mut arriving = self.pages.at_doors(Some(here), pair, here.distance);
                    let rest = other.at_doors(beyond, pair, route - base);
                    for (steps, rest) in arriving.iter_mut().zip(rest) {
                        if *steps + rest != 0 {
                            *steps = FAR;
                        }
                    }
                    arriving
                }
            };
            let known = self.pages.at_doors(self.pages.get(to), pair, base);
            let entries = self.gains(&arriving, known, pair);
            if !entries.is_empty() {
                self.enter(to, &Page { distance: base, entries }, Some(from), other, tracker)?;
            }
        }
        tracker.release_vec(crossings);
        Ok(())
    }

    /// Returns an entry for each door at which `arriving` is less than `known`. The nearest doors
    /// are taken first, because each one makes many of the further ones unnecessary.
    fn gains(&self, arriving: &Row, mut known: Row, pair: Pair) -> Box<[Entry]> {
        let (rows, mut entries) = (self.table.rows(pair, self.direction), Vec::new());
        while let Some(steps) = least_gain(arriving, &known) {
            for index in 0..arriving.len() {
                if arriving[index] == steps && steps < known[index] {
                    let door = self.table.door_of(pair, index);
                    entries.push(Entry { door, steps });
                    lower(&mut known, &rows[usize::from(door)], steps);
                }
            }
        }
        entries.into()
    }

    /// Adds the entries in `fresh` to `page`, and queues each crossing out of the page that they
    /// make shorter than the known way to the next page.
    fn enter(
        &mut self,
        page: Placement,
        fresh: &Page,
        came_from: Option<Placement>,
        other: &Pages,
        tracker: &mut Tracker,
    ) -> Result<(), Stopped> {
        self.pages.add(page, fresh, tracker)?;
        let base = fresh.distance + 1;
        for (pair, next) in self.table.board.neighbours(page, self.large, self.direction) {
            if Some(next) == came_from {
                continue;
            }
            let arriving = self.pages.at_doors(Some(fresh), pair, fresh.distance);
            if let Some(beyond) = other.get(next) {
                let rest = other.at_doors(Some(beyond), pair, beyond.distance);
                let route = base + beyond.distance + Distance::from(least_sum(&arriving, &rest));
                self.shortest = self.shortest.min(route);
            }
            let known = self.pages.at_doors(self.pages.get(next), pair, base);
            if let Some(steps) = least_gain(&arriving, &known) {
                let rank = 2 * (base + Distance::from(steps)) + self.heuristic(next);
                let crossings = self.queue.entry(rank).or_default();
                tracker.reserve(crossings, 1)?;
                crossings.push(Crossing { from: page, to: next, pair });
            }
        }
        Ok(())
    }

    /// Returns how much further `page` is from the other end than from this side's end, by the
    /// guide. One crossing changes this value by at most 2, so ranks never fall along a route. The
    /// two sides' values for a page cancel out.
    fn heuristic(&self, page: Placement) -> Distance {
        let Some(Guide { from_start, to_target }) = self.guide else {
            return 0;
        };
        let distance = |pages: &Pages| pages.distance_at(page).expect("the guide has every page");
        match self.direction {
            Direction::Forward => distance(to_target) - distance(from_start),
            Direction::Backward => distance(from_start) - distance(to_target),
        }
    }
}

/// Returns the least value in `arriving` that is lower than `known` at the same door, if any is.
fn least_gain(arriving: &Row, known: &Row) -> Option<Steps> {
    let mut least = FAR;
    for (&arriving, &known) in arriving.iter().zip(known) {
        least = least.min(if arriving < known { arriving } else { FAR });
    }
    (least < FAR / 2).then_some(least)
}

fn least_sum(one: &Row, other: &Row) -> Steps {
    let mut least = FAR;
    for (one, other) in one.iter().zip(other) {
        least = least.min(one + other);
    }
    least
}
