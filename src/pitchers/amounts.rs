//! Lists every amount above 0 that can be measured, each with the answer it would get as a goal.

use std::collections::BTreeMap;

use super::arithmetic::Arithmetic;
use super::{Amount, Holder, Pitchers, Solver, subsets};
use crate::search::cheapest::Cost;
use crate::search::{Budget, Progress, Stopped};
use crate::solving::{Least, Purpose};

/// The most amounts that a brief [`Survey`] looks at. A limit on states is not enough, because the
/// pitchers of one state can add up to thousands of different amounts.
const BRIEF_SUMS: u64 = 30_000_000;

/// The bytes allowed for an entry of [`Survey::costs`]. This covers its share of a half-full B-tree
/// node, with some to spare.
const ENTRY_BYTES: usize = 128;

/// The size of a cache of recently seen amounts. Most amounts turn up over and over, and the cache
/// saves looking them up in the map.
const RECENT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measured {
    pub amount: u128,
    pub moves: u64,
    /// `slack` and `water` mean the same as in [`super::Solution`].
    pub slack: u64,
    pub water: Option<u128>,
}

/// Receives the amounts, one row at a time, in ascending order.
pub trait Rows {
    type Error: From<Stopped>;

    /// Called first, with the number of rows that will follow.
    fn expect(&mut self, rows: u128) -> Result<(), Self::Error>;

    fn take(&mut self, row: Measured) -> Result<(), Self::Error>;

    /// Called when the next row may be slow to compute, so that output can be flushed.
    fn wait(&mut self) -> Result<(), Self::Error>;
}

/// Passes each amount that can be measured to `rows`. If `holder` is `None`, [`Holder::usual`]
/// chooses one for each amount.
pub fn amounts<R: Rows>(
    pitchers: &Pitchers,
    holder: Option<Holder>,
    solver: Solver,
    rows: &mut R,
) -> Result<(), R::Error> {
    let widest = holder.unwrap_or(Holder::AnySome);
    // The arithmetic tries every multiple of the unit, so it is used only if all can be measured.
    // Otherwise the amounts that can be measured may be few and far between.
    let all_are_possible = pitchers.unit() == pitchers.factor();
    if all_are_possible && solver.uses_arithmetic(pitchers, widest) {
        return by_arithmetic(pitchers, holder, solver, rows);
    }
    let mut survey = Survey::new(pitchers, holder);
    survey.run(solver, u64::MAX, &|_| false)?;
    rows.expect(survey.costs.len() as u128)?;
    for (amount, Cost { price, moves }) in survey.costs {
        let water = (solver.least != Least::Moves).then_some(price);
        rows.take(Measured { amount, moves, slack: 0, water })?;
    }
    Ok(())
}

/// Searches until `has_gone_far_enough` is true, and returns each amount found with its cost.
pub fn nearest_amounts(
    pitchers: &Pitchers,
    holder: Option<Holder>,
    solver: Solver,
    has_gone_far_enough: &dyn Fn(Progress) -> bool,
) -> Result<BTreeMap<u128, Cost>, Stopped> {
    let mut survey = Survey::new(pitchers, holder);
    survey.run(solver, BRIEF_SUMS, has_gone_far_enough)?;
    Ok(survey.costs)
}

fn by_arithmetic<R: Rows>(
    pitchers: &Pitchers,
    holder: Option<Holder>,
    solver: Solver,
    rows: &mut R,
) -> Result<(), R::Error> {
    // The arithmetic's table and the survey are in memory together, so each gets half.
    let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget.brief() };
    let widest = holder.unwrap_or(Holder::AnySome);
    let arithmetic = Arithmetic::new(pitchers, widest, Purpose::ManyCounts, budget.memory);
    let (unit, len) = (u128::from(pitchers.unit()), multiples_that_fit(pitchers, holder));
    let mut survey: Option<Survey> = None;
    rows.expect(len)?;
    for multiple in 1..=len {
        if arithmetic.may_be_slow() {
            rows.wait()?;
        }
        let amount = multiple * unit;
        let wanted_in = holder.unwrap_or_else(|| Holder::usual(amount, pitchers));
        let moves = arithmetic.count(amount, wanted_in)?.expect("every multiple can be measured");
        let mut row = Measured {
            amount,
            moves,
            slack: arithmetic.slack(amount, wanted_in, moves),
            water: None,
        };
        if row.slack > 0 && survey.is_none() {
            rows.wait()?;
            // The error is ignored, because what the survey found before it stopped is still exact.
            let _stopped = survey.insert(Survey::new(pitchers, holder)).run(
                Solver { budget, ..solver },
                BRIEF_SUMS,
                &|_| false,
            );
        }
        if let Some(cost) = survey.as_ref().and_then(|survey| survey.costs.get(&amount)) {
            (row.moves, row.slack) = (cost.moves, 0);
        }
        rows.take(row)?;
    }
    Ok(())
}

fn multiples_that_fit(pitchers: &Pitchers, holder: Option<Holder>) -> u128 {
    holder.unwrap_or(Holder::AnySome).room(pitchers) / u128::from(pitchers.unit())
}

/// A search that records the cost at which it first sees each amount.
struct Survey<'a> {
    pitchers: &'a Pitchers,
    holder: Option<Holder>,
    costs: BTreeMap<u128, Cost>,
}

impl<'a> Survey<'a> {
    fn new(pitchers: &'a Pitchers, holder: Option<Holder>) -> Self {
        Self { pitchers, holder, costs: BTreeMap::new() }
    }

    fn run(
        &mut self,
        solver: Solver,
        mut sums_left: u64,
        has_gone_far_enough: &dyn Fn(Progress) -> bool,
    ) -> Result<(), Stopped> {
        let Self { pitchers, holder, .. } = *self;
        let possible = multiples_that_fit(pitchers, holder);
        // Half the memory is for the search, and half for what it finds.
        let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget };
        let (mut states, mut stopped) = (0, None);
        let (mut shown, mut recent) = (Vec::new(), [0; RECENT]);
        // Generating puzzles takes thousands of surveys, so the 0 asks for the dense search even
        // when the pitchers are small.
        Solver { budget, ..solver }.search(pitchers, 0, &mut |contents, cost| {
            states += 1;
            let room = (budget.memory / ENTRY_BYTES).saturating_sub(self.costs.len());
            let progress = Progress { states, depth: cost.moves };
            if !self.list_shown(contents, room, &mut shown) {
                stopped = Some(Stopped::Memory(progress));
                return true;
            }
            for &amount in shown.iter().filter(|&&amount| amount > 0) {
                if std::mem::replace(&mut recent[amount as usize % RECENT], amount) != amount {
                    self.costs.entry(amount).or_insert(cost);
                }
                sums_left = sums_left.saturating_sub(1);
            }
            if sums_left == 0 {
                stopped = Some(Stopped::States(progress));
            }
            stopped.is_some()
                || has_gone_far_enough(progress)
                || self.costs.len() as u128 == possible
        })?;
        stopped.map_or(Ok(()), Err)
    }

    /// Fills `shown` with the amounts that count as measured in `contents`. Returns false if there
    /// are more than `most`.
    fn list_shown(&self, contents: &[Amount], most: usize, shown: &mut Vec<u128>) -> bool {
        let singles = contents.iter().map(|&amount| u128::from(amount));
        shown.clear();
        match self.holder {
            Some(Holder::AnyOne) => shown.extend(singles),
            Some(Holder::These(group)) => shown.push(group.total(contents)),
            _ if !subsets::list_sums(contents, most, shown) => return false,
            Some(Holder::AnySome) => {}
            None => {
                let room_in_one = Holder::AnyOne.room(self.pitchers);
                shown.retain(|&sum| sum > room_in_one);
                shown.extend(singles);
            }
        }
        shown.len() <= most
    }
}
