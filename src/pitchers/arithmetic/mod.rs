//! Shortest solutions without a search, for pitchers with a tap and a drain, from any start.
//!
//! The *holder* is the pitcher that is to end with the goal. The goal must be above 0 and must fit
//! in it, so only pitchers that are large enough are tried as the holder. A *list* is a sequence of
//! moves that reaches the goal. The next two sections prove how long a shortest list is.
//!
//! # No list is shorter
//!
//! Divide each pitcher's history into *spells*. Every move that changes anything leaves some
//! pitcher empty or full. Say that this ends that pitcher's spell and begins its next one. (If a
//! pour empties one pitcher and fills the other, it ends the spell of just one of them.) Then a
//! list has as many moves as ended spells.
//!
//! When a pour ends a spell, make that spell a child of the spell that the pour's other pitcher is
//! in. The parent ends later or never, so the spells form trees. The holder's last spell is the
//! root of one tree. A spell that ends in a fill or an emptying has no parent, so it is the root of
//! another tree, and so is each other pitcher's last spell.
//!
//! The spells of the holder's tree therefore never use the tap or the drain, and each of their
//! pours stays within the tree. What one of them loses, another gains. So the goal is the amount
//! with which the root begins, plus what each other spell of the tree loses from its beginning to
//! its end.
//!
//! A pitcher's first spell begins at its starting amount `s`. All others begin at 0 or at its
//! capacity `c`, and every spell that ends does so at 0 or `c`. So the pitcher's *share* of the
//! goal is `k·c` for some integer `k`, or `s + k·c` if its first spell is in the tree. Between two
//! spells that each lose `c` there must be one that gains it back, and the other way round. So a
//! share takes at least this many ended spells:
//!
//! | Share | Holder | Any other |
//! |---|---|---|
//! | `k·c` | 2k − 1 if k > 0, else 2\|k\| + 1 | 2\|k\| |
//! | `s + k·c` | 2\|k\| | 2k + 1 if k ≥ 0, else 2\|k\| − 1 |
//!
//! No list has fewer moves than the least total, over all shares that add up to the goal. If no
//! shares do, the goal is impossible.
//!
//! # Some list is that short
//!
//! A *load* is one pitcherful. If `k` is positive, the pitcher is a *source*, which gives `k` loads
//! of water. If it is negative, the pitcher is a *sink*, which offers \|k\| loads of room. A holder
//! that is a sink offers one load more, to keep the goal in. In a share `s + k·c`, a source gives
//! its starting water as an extra first load, and a sink's first load is the room above that water.
//! (If `k` is 0, a pitcher is a source if it has to lose water.)
//!
//! The [`recipe`] pours the sources' loads in turn into the sinks' loads in turn, with the holder's
//! loads coming last. The shares add up to the goal, and the goal fits in the holder. So the
//! pouring stops in the holder's last load, with all the other loads used up and just the goal in
//! the holder.
//!
//! A load takes one move to begin, a fill or an emptying, unless it is there at the start. Every
//! pour goes on until it has used up a load, so there are no more pours than loads, not counting
//! the holder's last load. That makes two moves for each load, minus one for each load that is
//! there at the start, and minus one for the holder's last load. These are the numbers in the
//! table.
//!
//! A goal that is *spread* over several pitchers has a tree for each of them. So the same total,
//! with each of those pitchers counted as a holder, is a lower bound, though there is not always a
//! list that short.
//!
//! # Finding the shares
//!
//! Finding the shares with the least total is NP-hard in the number of pitchers. There are three
//! methods: a [`table`] for modest capacities, a [`lattice`] for three pitchers, and a [`walk`] for
//! a few pitchers. The steps are counted, and the work is given up if there are too many.

mod ending;
mod lattice;
mod recipe;
mod savers;
mod sets;
mod table;
mod walk;

use std::cmp::Reverse;

pub(super) use recipe::Recipe;

use self::ending::{Ending, Loads, NO_LOADS};
use self::lattice::Lattice;
use self::savers::Fewest;
use self::sets::{enough_room, fillings};
use self::table::Table;
use self::walk::Walk;
use super::{Amount, Group, Holder, Pitcher, Pitchers};
use crate::search::Stopped;
use crate::solving::Purpose;

/// The most steps to spend on one goal, which is a few seconds' work.
const STEPS: u64 = 30_000_000;

/// The most steps to spend on one lower bound, when there are many goals to go through.
const STEPS_FOR_ONE_OF_MANY_BOUNDS: u64 = 300_000;

/// The most calls of [`fillings`] for each holder, in the search for sets of pitchers that end
/// full. For up to nine pitchers, this is enough to find every set.
const TRIES: usize = 512;

/// With up to this many pitchers, counting one goal's moves is quick, and so is trying every set of
/// pitchers for a lower bound.
const FEW: usize = 8;

/// A pitcher that can hold something, with its capacity divided by the common factor.
#[derive(Clone, Copy)]
struct Vessel {
    pitcher: Pitcher,
    cap: Amount,
}

pub(super) struct Arithmetic<'a> {
    pitchers: &'a Pitchers,
    purpose: Purpose,
    /// The capacities' common factor.
    factor: Amount,
    /// The pitchers that can hold something, largest first.
    vessels: Vec<Vessel>,
    finder: Finder,
}

enum Finder {
    Fewest(Box<dyn Fewest>),
    Walk(Walk),
}

/// A way to measure an amount.
#[derive(Clone, Copy)]
struct Way {
    ending: Ending,
    loads: Loads,
    /// The amount that further loads have yet to make up. They are worked out only for the best
    /// way, because most ways are beaten before their loads are needed.
    rest: i128,
}

/// The cheapest way found so far, and the steps left to look for a cheaper one.
struct Best {
    way: Option<Way>,
    /// The number of moves to beat.
    moves: u64,
    steps: u64,
}

impl Best {
    fn new(moves: u64, steps: u64) -> Self {
        Self { way: None, moves, steps }
    }

    fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        self.steps = self.steps.checked_sub(steps).ok_or(Stopped::Steps)?;
        Ok(())
    }

    fn offer(&mut self, moves: u64, way: impl FnOnce() -> Way) {
        if moves < self.moves {
            (self.moves, self.way) = (moves, Some(way()));
        }
    }
}

impl<'a> Arithmetic<'a> {
    /// `holder` is the most general one that will be asked about, since [`Holder::AnySome`] needs a
    /// larger table than the others.
    pub fn new(pitchers: &'a Pitchers, holder: Holder, purpose: Purpose, memory: usize) -> Self {
        let factor = pitchers.factor().max(1);
        let usable = pitchers.all().iter().filter(|&pitcher| pitchers.cap(pitcher) > 0);
        let mut vessels: Vec<Vessel> =
            usable.map(|pitcher| Vessel { pitcher, cap: pitchers.cap(pitcher) / factor }).collect();
        vessels.sort_by_key(|vessel| Reverse(vessel.cap));

        let table_from = if purpose == Purpose::ManyCounts { 3 } else { 4 };
        let finder = if vessels.len() >= table_from
            && let Some(table) = Table::new(&vessels, holder == Holder::AnySome, memory)
        {
            Finder::Fewest(Box::new(table))
        } else if let [a, b, c] = vessels[..]
            // The lattice is quicker, but may choose another list. A printed list must be the same
            // in every release, and from an empty start that is the walk's list.
            && !(purpose == Purpose::List && pitchers.start_empty())
        {
            Finder::Fewest(Box::new(Lattice::new([a, b, c])))
        } else {
            Finder::Walk(Walk::new(&vessels))
        };
        Self { pitchers, purpose, factor, vessels, finder }
    }

    /// Returns a way to measure `amount`, or `None` if there is none. For a goal in one pitcher it
    /// is a shortest way. The amount must be above 0 and fit in `holder`, and for a spread goal the
    /// pitchers must start empty.
    pub fn measure(&self, amount: u128, holder: Holder) -> Result<Option<Recipe>, Stopped> {
        let best = match self.cheapest(amount, holder) {
            Err(_) if self.purpose == Purpose::List && self.vessels.len() == 3 => {
                // The walk has given up, so the lattice's list will do.
                return Self::new(self.pitchers, holder, Purpose::Count, 0).measure(amount, holder);
            }
            best => best?,
        };
        let Some(Way { ending, mut loads, rest }) = best.way else {
            return Ok(None);
        };
        if let Finder::Fewest(fewest) = &self.finder {
            fewest.add_loads(rest, &mut loads);
        }
        Ok(Some(Recipe::new(loads, ending, amount, self.pitchers)))
    }

    /// Returns an upper bound on the number of moves in the recipe from [`Self::measure`]. For a
    /// goal in one pitcher, the number is exact.
    pub fn count(&self, amount: u128, holder: Holder) -> Result<Option<u64>, Stopped> {
        let best = self.cheapest(amount, holder)?;
        Ok(best.way.map(|_| best.moves))
    }

    /// Whether one call of [`Self::count`] may take long enough for a user to notice.
    pub fn may_be_slow(&self) -> bool {
        match self.finder {
            Finder::Fewest(_) => self.vessels.len() > FEW,
            Finder::Walk(_) => self.vessels.len() > 2,
        }
    }

    /// Given the number of `moves` in a recipe from [`Self::measure`], returns the most by which
    /// that may exceed the length of a shortest solution.
    pub fn slack(&self, amount: u128, holder: Holder, moves: u64) -> u64 {
        if !holder.spreads(self.pitchers) {
            return 0;
        }
        let (all, holders) = (self.pitchers.all(), holder.candidates(self.pitchers));
        let ending = |counted: Group| Ending {
            holders,
            may_leave: all.without(counted),
            ..Ending::default()
        };
        let endings = match holder {
            // Any pitcher may count, and those that do must have room for the amount.
            Holder::AnySome if self.vessels.len() <= FEW => {
                let mut sets = Vec::new();
                let reduced = amount / u128::from(self.factor);
                enough_room(&self.vessels, Group::default(), reduced, &mut sets);
                sets.into_iter().map(ending).collect()
            }
            Holder::AnySome => vec![ending(Group::default())],
            _ => vec![ending(holders)],
        };
        let steps =
            if self.purpose == Purpose::ManyCounts { STEPS_FOR_ONE_OF_MANY_BOUNDS } else { STEPS };
        let mut bound = Best::new(moves, steps);
        match self.improve(&mut bound, amount as i128, &endings) {
            Ok(()) => moves - bound.moves,
            // Use a weaker bound: one move draws at most the largest capacity from the tap.
            Err(_) => moves - amount.div_ceil(self.pitchers.largest_cap().into()) as u64,
        }
    }

    fn cheapest(&self, amount: u128, holder: Holder) -> Result<Best, Stopped> {
        let candidates = holder.candidates(self.pitchers);
        let mut holders = self.vessels.clone();
        holders.retain(|vessel| candidates.has(vessel.pitcher));
        let mut best = Best::new(u64::MAX, STEPS);
        if holder.spreads(self.pitchers) {
            let counted = if holder == Holder::AnySome { Group::default() } else { candidates };
            let stopped = self.spread(&mut best, amount, &holders, counted);
            if best.way.is_none() || self.vessels.len() == 3 {
                stopped?;
            }
        } else {
            holders.retain(|vessel| amount <= self.pitchers.cap(vessel.pitcher).into());
            let non_empty: Vec<Pitcher> = self.pitchers.non_empty().iter().collect();
            self.in_one(&mut best, amount as i128, &holders, &non_empty, Group::default())?;
        }
        Ok(best)
    }

    /// Looks for the cheapest way to measure `amount` in one of `holders`. It tries each
    /// `undecided` pitcher both with and without its starting water in its share.
    fn in_one(
        &self,
        best: &mut Best,
        amount: i128,
        holders: &[Vessel],
        undecided: &[Pitcher],
        kept: Group,
    ) -> Result<(), Stopped> {
        let ending = |vessel: &Vessel| Ending::in_one(vessel.pitcher, kept, self.pitchers);
        self.improve(best, amount, &holders.iter().map(ending).collect::<Vec<_>>())?;
        for (index, &pitcher) in undecided.iter().enumerate() {
            // Starting water costs a move to use, except the holder's.
            if (kept.len() as u64) < best.moves {
                let rest = amount - i128::from(self.pitchers.start[pitcher.index()]);
                self.in_one(best, rest, holders, &undecided[index + 1..], kept.with(pitcher))?;
            }
        }
        Ok(())
    }

    /// Tries a spread goal as some full pitchers, and one that holds the remainder.
    fn spread(
        &self,
        best: &mut Best,
        amount: u128,
        holders: &[Vessel],
        counted: Group,
    ) -> Result<(), Stopped> {
        for holder in holders {
            let mut others = holders.to_vec();
            others.retain(|other| other.pitcher != holder.pitcher);
            let (mut choices, mut tries) = (Vec::new(), TRIES);
            let amount = amount / u128::from(self.factor);
            fillings(&others, Group::default(), amount, holder.cap, &mut choices, &mut tries);
            for (full, remainder) in choices {
                let holders = Group::of(holder.pitcher);
                let may_leave = self.pitchers.all().without(counted).without(holders);
                let ending = Ending { holders, full, may_leave, ..Ending::default() };
                let (way, moves) = (best.way, best.moves);
                if let Err(stopped) =
                    self.improve(best, i128::from(remainder * self.factor), &[ending])
                {
                    // Only the cheapest loads are sure to make a recipe of the stated length.
                    (best.way, best.moves) = (way, moves);
                    return Err(stopped);
                }
            }
        }
        Ok(())
    }

    /// Looks for loads that add up to `amount` and, with one of `endings`, take fewer moves than
    /// `best`. It records the cheapest in `best`.
    fn improve(&self, best: &mut Best, amount: i128, endings: &[Ending]) -> Result<(), Stopped> {
        let factor = i128::from(self.factor);
        if amount % factor != 0 {
            return best.spend(1);
        }
        match &self.finder {
            Finder::Fewest(fewest) => endings.iter().try_for_each(|&ending| {
                savers::improve(&**fewest, &self.vessels, best, amount / factor, ending)
            }),
            Finder::Walk(walk) => walk.improve(best, amount / factor, endings),
        }
    }
}
