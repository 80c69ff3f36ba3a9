//! Shortest solutions without a search, for pitchers that start empty and have a tap and a drain.
//!
//! Say pitcher i is filled from the tap `k[i]` times, or, if that is negative, poured full and
//! thrown away so often. What is left is `Σ k[i]·cap[i]`, and each of those loads costs two moves:
//! its fill or its emptying, and one pour. A few last moves can be saved (see [`Ending`]). So
//! measuring an amount is finding the cheapest `k` that adds up to it.
//!
//! Nothing is shorter, because the pours that feed the goal must connect all its loads, which
//! takes one pour fewer than there are loads, and each load needs a move of its own to be filled or
//! cleared. That is a sketch and not a proof, which is why the tests compare it with the search.
//!
//! The cheapest `k` is NP-hard to find in the number of pitchers. [`table`] finds it where the
//! capacities are modest, and [`walk`] where they are few. Both count their steps, and give up.

mod recipe;
mod table;
mod walk;

use std::cmp::Reverse;

pub(super) use recipe::Recipe;

use self::recipe::{Ending, Loads, NO_LOADS};
use self::table::Table;
use self::walk::Walk;
use super::{Amount, Group, Holder, Pitcher, Pitchers};

/// The steps that one goal may take: a few seconds' worth.
const STEPS: u64 = 30_000_000;

/// How long to look for sets of full pitchers to go with each holder. For up to nine pitchers,
/// this finds them all.
const TRIES: usize = 512;

/// A pitcher that can hold something, with its capacity divided by the common factor.
#[derive(Clone, Copy)]
struct Vessel {
    pitcher: Pitcher,
    cap: Amount,
}

pub(super) struct Arithmetic<'a> {
    pitchers: &'a Pitchers,
    unit: Amount,
    /// Largest first.
    vessels: Vec<Vessel>,
    finder: Finder,
}

enum Finder {
    Table(Table),
    Walk(Walk),
}

/// A way to measure an amount.
#[derive(Clone, Copy)]
struct Way {
    moves: u64,
    ending: Ending,
    loads: Loads,
    /// What the table has yet to add loads for. Most ways are beaten before that is needed.
    rest: i64,
}

/// The cheapest way found so far, and the steps left to look for a cheaper one.
struct Best {
    way: Option<Way>,
    steps: u64,
}

impl Best {
    /// The number of moves to beat.
    fn moves(&self) -> u64 {
        self.way.as_ref().map_or(u64::MAX, |way| way.moves)
    }

    /// `None` once the steps have run out.
    fn spend(&mut self, steps: u64) -> Option<()> {
        self.steps = self.steps.checked_sub(steps)?;
        Some(())
    }
}

impl<'a> Arithmetic<'a> {
    pub fn for_one_goal(pitchers: &'a Pitchers, memory: usize) -> Self {
        Self::new(pitchers, 4, memory)
    }

    /// Over many goals, a table pays for itself with fewer pitchers.
    pub fn for_many_goals(pitchers: &'a Pitchers, memory: usize) -> Self {
        Self::new(pitchers, 3, memory)
    }

    fn new(pitchers: &'a Pitchers, table_from: usize, memory: usize) -> Self {
        let unit = pitchers.unit();
        let mut vessels: Vec<Vessel> = (pitchers.all().iter())
            .map(|pitcher| Vessel { pitcher, cap: pitchers.cap(pitcher) / unit })
            .filter(|vessel| vessel.cap > 0)
            .collect();
        vessels.sort_by_key(|vessel| Reverse(vessel.cap));
        let table = (vessels.len() >= table_from).then(|| Table::new(&vessels, memory)).flatten();
        let finder = table.map_or_else(|| Finder::Walk(Walk::new(&vessels)), Finder::Table);
        Self { pitchers, unit, vessels, finder }
    }

    /// A way to measure `amount`, which must be above 0, fit, and be a multiple of the common
    /// factor. In one pitcher it is a shortest way. `None` if the steps run out.
    pub fn measure(&self, amount: u128, holder: Holder) -> Option<Recipe> {
        let Way { ending, mut loads, rest, .. } = self.cheapest(amount, holder)?;
        if let Finder::Table(table) = &self.finder {
            table.spell_out(rest, &mut loads);
        }
        Some(Recipe::new(loads, ending))
    }

    /// The moves that [`Self::measure`] takes at most, and in one pitcher exactly.
    pub fn count(&self, amount: u128, holder: Holder) -> Option<u64> {
        self.cheapest(amount, holder).map(|way| way.moves)
    }

    fn cheapest(&self, amount: u128, holder: Holder) -> Option<Way> {
        let amount = amount / u128::from(self.unit);
        let candidates = holder.candidates(self.pitchers);
        let holders = self.vessels.iter().filter(|vessel| candidates.has(vessel.pitcher));
        let mut best = Best { way: None, steps: STEPS };

        if !holder.spreads(self.pitchers) {
            let endings: Vec<Ending> = (holders.filter(|vessel| amount <= vessel.cap.into()))
                .map(|vessel| Ending::in_one(vessel.pitcher))
                .collect();
            self.improve(&mut best, amount as Amount, &endings)?;
            return best.way;
        }

        // Spread over several, it is some full pitchers and one that holds the remainder.
        let counted = if holder == Holder::AnySome { Group::default() } else { candidates };
        let (mut choices, mut others) = (Vec::new(), Vec::new());
        for vessel in holders.clone() {
            others.clear();
            others.extend(holders.clone().filter(|other| other.pitcher != vessel.pitcher));
            choices.clear();
            let mut tries = TRIES;
            fillings(&others, Group::default(), amount, vessel.cap, &mut choices, &mut tries);
            for &(full, remainder) in &choices {
                let ending = Ending { holder: vessel.pitcher, full, counted };
                let so_far = best.way;
                if self.improve(&mut best, remainder, &[ending]).is_none() {
                    // Only the cheapest loads are sure to make a recipe of the stated length.
                    return so_far;
                }
            }
        }
        best.way
    }

    /// Looks for a cheaper way to leave `amount` in the holder of one of `endings`.
    fn improve(&self, best: &mut Best, amount: Amount, endings: &[Ending]) -> Option<()> {
        match &self.finder {
            Finder::Table(table) => {
                endings.iter().try_for_each(|&ending| table.improve(best, amount, ending))
            }
            Finder::Walk(walk) => walk.improve(best, amount, endings),
        }
    }
}

/// Collects the sets of `vessels` that, when full, leave between 1 and `room` of `amount` over.
///
/// It takes the largest first. With the largest pitcher as holder, that alone finds one.
fn fillings(
    vessels: &[Vessel],
    full: Group,
    amount: u128,
    room: Amount,
    found: &mut Vec<(Group, Amount)>,
    tries: &mut usize,
) {
    if *tries == 0 {
        return;
    }
    *tries -= 1;
    match vessels.split_first() {
        Some((first, rest)) => {
            if amount > first.cap.into() {
                let amount = amount - u128::from(first.cap);
                fillings(rest, full.with(first.pitcher), amount, room, found, tries);
            }
            fillings(rest, full, amount, room, found, tries);
        }
        None if amount <= room.into() => found.push((full, amount as Amount)),
        None => {}
    }
}
