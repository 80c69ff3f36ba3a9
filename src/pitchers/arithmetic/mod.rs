//! Shortest solutions without a search, for pitchers with a tap and a drain, from any start.
//!
//! The *holder* is the pitcher that is to end with the goal. The goal must be above 0 and must fit
//! in it, so only pitchers that are large enough are tried as the holder. A *list* is a sequence of
//! moves that reaches the goal. The next two sections prove how long a shortest list is, and the
//! two after them extend that to other goals.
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
//! # Exact targets
//!
//! A target may also say that some of the other pitchers end empty or full. Call those *fixed*. The
//! fewest spells for a share leave a pitcher empty if it is a source, full if it is a sink, and
//! untouched if it has no loads. If that is not how it must end, its share takes one spell more,
//! and the recipe one last fill or emptying. (A target with no partly full pitcher has no holder,
//! and its shares add up to 0.)
//!
//! There is one gap in that count. A pour that empties one pitcher and fills another, a *tie*, may
//! finish two fixed pitchers in one move. So let a tie end both spells. It then *closes* a tree,
//! one that neither gains nor loses water, and a list has one move fewer than ended spells for each
//! closed tree.
//!
//! The shares add up to the goal whether or not a closed tree is counted as part of the holder's.
//! And two successive spells of a pitcher that are both counted, or both not, make the same share
//! as one spell would. So take a closed tree with a spell that comes just before or after a spell
//! that is already decided, and decide it the same way. That takes one spell off the total, which
//! makes up for its tie. Repeat this for the other closed trees.
//!
//! That fails only for a group of pitchers whose spells are all in closed trees. They are all
//! fixed, and only pour among themselves, so the starting water of some of them is exactly what the
//! others lack. Each such group may save one move. If the start has none, and an empty start never
//! has, the recipe is a shortest list.
//!
//! # Spread goals
//!
//! A goal that is *spread* over several pitchers has a tree for each of them. So the table's total,
//! with each of those pitchers counted as a holder, is a lower bound, though there is not always a
//! list that short. The recipe is that of a target in which one of them is partly full.
//!
//! For a spread goal, and for a target with a group as above, the recipe may thus be longer than
//! the lower bound. Then [`super::guided`] searches for a shorter list.
//!
//! # Finding the shares
//!
//! Finding the shares with the least total is NP-hard in the number of pitchers. There are three
//! methods: a [`table`] for modest capacities, a [`lattice`] for three pitchers, and a [`walk`] for
//! a few pitchers. The steps are counted, and the work is given up if there are too many.

mod aim;
mod ending;
mod lattice;
mod recipe;
mod savers;
mod spread;
mod table;
mod walk;

use num_integer::Integer;

pub(super) use aim::Aim;
pub(super) use recipe::Recipe;

use self::aim::Roles;
use self::ending::{Ending, Loads, NO_LOADS};
use self::lattice::Lattice;
use self::savers::Fewest;
use self::table::Table;
use self::walk::Walk;
use super::{Amount, Group, Holder, Pitcher, Pitchers};
use crate::search::Stopped;

/// The most steps to spend on one recipe, one lower bound, or all the bounds of one search. That is
/// a few seconds' work.
pub(super) const STEPS: u64 = 30_000_000;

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
    pub pitchers: &'a Pitchers,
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
    /// How many pitchers are tried as savers.
    savers: usize,
}

impl Best {
    fn new(moves: u64, steps: u64) -> Self {
        Self { way: None, moves, steps, savers: usize::MAX }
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
    /// `spread` is that of the goal's [`Aim`], and `memory` limits the table.
    pub fn for_one_goal(pitchers: &'a Pitchers, spread: Option<Holder>, memory: usize) -> Self {
        Self::new(pitchers, 4, spread == Some(Holder::AnySome), memory)
    }

    /// For many goals, even three pitchers are worth a table. `widest` is the most general holder
    /// that will be asked about.
    pub fn for_many_goals(pitchers: &'a Pitchers, widest: Holder, memory: usize) -> Self {
        Self::new(pitchers, 3, widest == Holder::AnySome, memory)
    }

    fn new(pitchers: &'a Pitchers, table_from: usize, in_some: bool, memory: usize) -> Self {
        let factor = pitchers.factor().max(1);
        let vessel = |pitcher: Pitcher| Vessel { pitcher, cap: pitchers.cap(pitcher) / factor };
        let vessels: Vec<Vessel> = pitchers.largest_first().into_iter().map(vessel).collect();
        let finder = if vessels.len() >= table_from
            && let Some(table) = Table::new(&vessels, in_some && pitchers.caps.len() > FEW, memory)
        {
            Finder::Fewest(Box::new(table))
        } else if let [a, b, c] = vessels[..] {
            Finder::Fewest(Box::new(Lattice::new([a, b, c])))
        } else {
            Finder::Walk(Walk::new(&vessels))
        };
        Self { pitchers, factor, vessels, finder }
    }

    /// The walk works for any pitchers, so the tests compare the other methods with it.
    #[cfg(test)]
    pub fn by_walk(pitchers: &'a Pitchers) -> Self {
        let usual = Self::for_one_goal(pitchers, None, 0);
        Self { finder: Finder::Walk(Walk::new(&usual.vessels)), ..usual }
    }

    /// Returns a way to reach `aim`, or `None` if there is none. The start must not meet the goal.
    pub fn recipe(&self, aim: &Aim) -> Result<Option<Recipe>, Stopped> {
        let mut best = Best::new(u64::MAX, STEPS);
        match aim.spread {
            Some(holder) => spread::improve(self, &mut best, aim.amount, holder)?,
            None => self.improve(&mut best, aim, &self.pitchers.start)?,
        }
        let Some(Way { ending, mut loads, rest }) = best.way else {
            return Ok(None);
        };
        if let Finder::Fewest(fewest) = &self.finder {
            fewest.add_loads(rest, &mut loads);
        }
        Ok(Some(Recipe::new(loads, ending, self.pitchers)))
    }

    /// Returns the fewest moves for an amount in one pitcher, or `None` if it cannot be measured.
    /// This is quicker than making the recipe.
    pub fn count(&self, aim: &Aim) -> Result<Option<u64>, Stopped> {
        let mut best = Best::new(u64::MAX, STEPS);
        self.improve(&mut best, aim, &self.pitchers.start)?;
        Ok(best.way.map(|_| best.moves))
    }

    /// Returns the most by which the recipe, which has `len` moves, may be longer than a shortest
    /// solution.
    pub fn slack(&self, aim: &Aim, len: u64) -> u64 {
        let (pitchers, mut steps) = (self.pitchers, STEPS);
        if aim.spread.is_none() {
            return aim.most_ties(pitchers, &pitchers.start);
        }
        let least = self.bound(aim, &pitchers.start, len, &mut steps).unwrap_or_else(|_| {
            // A weaker bound: one move draws at most the largest capacity from the tap.
            let lacking = aim.amount.saturating_sub(pitchers.all().total(&pitchers.start));
            lacking.div_ceil(pitchers.largest_cap().into()).max(1) as u64
        });
        len - least
    }

    /// Returns a lower bound on the moves from `contents` to `aim`, or `enough` if that is less.
    /// The work is taken from `steps`.
    pub fn bound(
        &self,
        aim: &Aim,
        contents: &[Amount],
        enough: u64,
        steps: &mut u64,
    ) -> Result<u64, Stopped> {
        let ties = aim.most_ties(self.pitchers, contents);
        let mut best = Best::new(enough + ties, *steps);
        self.improve(&mut best, aim, contents)?;
        *steps = best.steps;
        Ok(best.moves - ties)
    }

    /// Whether one goal may take long enough for a user to notice.
    pub fn may_be_slow(&self) -> bool {
        match self.finder {
            Finder::Fewest(_) => self.vessels.len() > FEW,
            Finder::Walk(_) => self.vessels.len() > 2,
        }
    }

    /// Looks for shares that reach `aim` from `start` in fewer moves than `best`, and records the
    /// cheapest there.
    fn improve(&self, best: &mut Best, aim: &Aim, start: &[Amount]) -> Result<(), Stopped> {
        self.improve_keeping(best, aim, start, Group::default(), start.len())
    }

    /// Tries shares that include the starting water of `kept`, and then that of some of the first
    /// `undecided` pitchers too. Each set is tried after all its subsets, so that the best way
    /// uses no water that it could do without.
    fn improve_keeping(
        &self,
        best: &mut Best,
        aim: &Aim,
        start: &[Amount],
        kept: Group,
        undecided: usize,
    ) -> Result<(), Stopped> {
        let rest = aim.amount as i128 - kept.total(start) as i128;
        let (amount, remainder) = rest.div_rem(&self.factor.into());
        // The endings of many pitchers take several steps' time to work out.
        best.spend(1 + (start.len() / FEW) as u64 * 4)?;
        if remainder == 0 {
            let ending = |&roles: &Roles| Ending::new(roles, kept, self.pitchers, start);
            let endings: Vec<Ending> = aim.choices.iter().map(ending).collect();
            match &self.finder {
                Finder::Fewest(fewest) => {
                    let savers = &self.vessels[..best.savers.min(self.vessels.len())];
                    for ending in &endings {
                        savers::improve(&**fewest, savers, best, amount, ending)?;
                    }
                }
                Finder::Walk(walk) => walk.improve(best, amount, &endings)?,
            }
        }
        // Starting water costs a move to use, except a holder's.
        let holders = aim.spread.map_or(1, |holder| holder.candidates(self.pitchers).len());
        let least = (kept.len() + 1).saturating_sub(holders) as u64;
        for index in 0..undecided {
            if start[index] > 0 && least < best.moves {
                self.improve_keeping(best, aim, start, kept.with(Pitcher(index as u8)), index)?;
            }
        }
        Ok(())
    }
}
