//! What one side has found: for each page, its *entries*. An entry is a door by which the side
//! entered the page, and the number of moves that it took to get there.
//!
//! The distance to any position on the page is the least, over those entries, of the entry's own
//! distance plus the table's steps from its door.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::table::{Door, FAR, Row, Steps, Table, lower};
use crate::hanoi::search::board::{Pair, Placement};
use crate::search::{Direction, Stopped, Tracker};

/// A number of moves from the end at which the side began. Under cyclic rules it can be too large
/// for [`Steps`].
pub type Distance = i64;

/// The bytes that an entry takes, with its share of the gaps that growing pages leave on the heap.
const ENTRY_BYTES: usize = 7;
const PAGE_BYTES: usize = 32;

#[derive(Clone, Copy)]
pub struct Entry {
    pub door: Door,
    /// The entry's distance minus its page's distance.
    pub steps: Steps,
}

pub struct Page {
    /// The first entry's distance. Later entries have similar distances, because an entry is added
    /// only if it is the shortest way yet to its door.
    pub distance: Distance,
    pub entries: Box<[Entry]>,
}

pub struct Pages<'a> {
    table: &'a Table<'a>,
    direction: Direction,
    /// This is a `HashTable` and not a map, so that the [`Tracker`] can control its growth.
    pages: HashTable<(Placement, Page)>,
    hasher: DefaultHashBuilder,
}

impl<'a> Pages<'a> {
    pub fn new(table: &'a Table, direction: Direction) -> Self {
        Self { table, direction, pages: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }

    pub fn len(&self) -> usize {
        self.pages.len()
    }

    pub fn get(&self, page: Placement) -> Option<&Page> {
        let found = self.pages.find(self.hasher.hash_one(page), |(key, _)| *key == page);
        found.map(|(_, page)| page)
    }

    /// Adds the entries of `fresh` to what is known of that page.
    pub fn add(
        &mut self,
        page: Placement,
        fresh: &Page,
        tracker: &mut Tracker,
    ) -> Result<(), Stopped> {
        let hash = |(key, _): &(Placement, Page)| self.hasher.hash_one(key);
        tracker.reserve_entry(&mut self.pages, hash)?;
        let slot = self.pages.entry(self.hasher.hash_one(page), |(key, _)| *key == page, hash);
        let first = fresh.distance + Distance::from(fresh.entries[0].steps);
        let blank = Page { distance: first, entries: Box::default() };
        let (_, known) = slot.or_insert((page, blank)).into_mut();

        let header = if known.entries.is_empty() { PAGE_BYTES } else { 0 };
        tracker.take(header + fresh.entries.len() * ENTRY_BYTES)?;
        let mut entries = std::mem::take(&mut known.entries).into_vec();
        entries.reserve_exact(fresh.entries.len());
        for entry in &fresh.entries {
            let steps = entry.steps + (fresh.distance - known.distance) as Steps;
            entries.push(Entry { steps, ..*entry });
            tracker.count()?;
        }
        known.entries = entries.into();
        Ok(())
    }

    /// Returns the distance to a placement of all the disks, if its page has been entered.
    pub fn distance_at(&self, placement: Placement) -> Option<Distance> {
        let page = self.get(self.table.page_of(placement))?;
        let steps = self.table.steps_to(placement, self.direction);
        let least =
            page.entries.iter().map(|entry| entry.steps + steps[usize::from(entry.door)]).min();
        Some(page.distance + Distance::from(least?))
    }

    /// Returns the distance to each door of `pair` on `page`, minus `base`. If there is no page,
    /// they are all [`FAR`].
    pub fn at_doors(&self, page: Option<&Page>, pair: Pair, base: Distance) -> Row {
        let mut row = [FAR; _];
        let Some(page) = page else {
            return row;
        };
        // The offset is clamped so that sums fit in `Steps`. Beyond the limit, it makes no
        // difference how much nearer or further the page is.
        let limit = Distance::from(FAR / 2);
        let offset = (page.distance - base).clamp(-limit, limit) as Steps;
        let rows = self.table.rows(pair, self.direction);
        for entry in &page.entries {
            lower(&mut row, &rows[usize::from(entry.door)], offset + entry.steps);
        }
        row
    }
}
