//! Lists every amount above 0 that can be measured, each with the answer it would get as a goal.

use std::collections::BTreeMap;

use super::arithmetic::{Aim, Arithmetic};
use super::{Amount, Goal, Holder, Pitchers, Solver, guided, subsets};
use crate::search::cheapest::Cost;
use crate::search::{Budget, Progress, Stopped};
use crate::solving::Least;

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
    // The arithmetic tries every multiple of the unit, so it is used only if all can be measured.
    // Otherwise the amounts that can be measured may be few and far between.
    let all_are_possible = pitchers.unit() == pitchers.factor();
    if all_are_possible && solver.uses_arithmetic(pitchers) {
        return by_arithmetic(pitchers, holder, solver, rows);
    }
    let mut survey = Survey::new(pitchers, holder);
    survey.run(solver, &|_| false)?;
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
    survey.run(solver, has_gone_far_enough)?;
    Ok(survey.costs)
}

fn by_arithmetic<R: Rows>(
    pitchers: &Pitchers,
    holder: Option<Holder>,
    solver: Solver,
    rows: &mut R,
) -> Result<(), R::Error> {
    // The arithmetic's table and a search are in memory together, so each gets half.
    let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget };
    let (solver, widest) = (Solver { budget, ..solver }, holder.unwrap_or(Holder::AnySome));
    let arithmetic = Arithmetic::for_many_goals(pitchers, widest, budget.memory);
    let (unit, len) = (u128::from(pitchers.unit()), multiples_that_fit(pitchers, holder));
    let mut survey = Survey::new(pitchers, holder);
    let mut survey_budget = solver.budget_after_arithmetic(pitchers);
    rows.expect(len)?;
    for multiple in 1..=len {
        if arithmetic.may_be_slow() {
            rows.wait()?;
        }
        let amount = multiple * unit;
        let wanted_in = holder.unwrap_or_else(|| Holder::usual(amount, pitchers));
        let mut row = match survey.row(amount) {
            Some(row) => Ok(row),
            None => computed_row(&arithmetic, amount, wanted_in, budget),
        };
        if !matches!(row, Ok(Measured { slack: 0, .. }))
            && let Some(budget) = survey_budget.take()
        {
            rows.wait()?;
            // The error is ignored, because what the survey found before it stopped is still exact.
            let _stopped = survey.run(Solver { budget, ..solver }, &|_| false);
            row = survey.row(amount).map_or(row, Ok);
        }
        rows.take(row?)?;
    }
    Ok(())
}

/// `amount` must be one that can be measured.
fn computed_row(
    arithmetic: &Arithmetic,
    amount: u128,
    holder: Holder,
    budget: Budget,
) -> Result<Measured, Stopped> {
    let goal = Goal::Measure(amount, holder);
    let aim = Aim::measure(amount, holder, arithmetic.pitchers);
    let found = if aim.spread.is_none() {
        arithmetic.count(&aim)?.map(|moves| (moves, 0))
    } else if goal.is_met(&arithmetic.pitchers.start) {
        Some((0, 0))
    } else {
        let solution = guided::solve(arithmetic, &goal, &aim, budget)?;
        solution.map(|solution| (solution.len(), solution.slack))
    };
    let (moves, slack) = found.expect("every multiple can be measured");
    Ok(Measured { amount, moves, slack, water: None })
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

    /// The row for `amount`, if a search for the fewest moves has seen it.
    fn row(&self, amount: u128) -> Option<Measured> {
        let moves = self.costs.get(&amount)?.moves;
        Some(Measured { amount, moves, slack: 0, water: None })
    }

    fn run(
        &mut self,
        solver: Solver,
        has_gone_far_enough: &dyn Fn(Progress) -> bool,
    ) -> Result<(), Stopped> {
        let Self { pitchers, holder, .. } = *self;
        let possible = multiples_that_fit(pitchers, holder);
        // Half the memory is for the search, and half for what it finds.
        let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget };
        let mut sums_left = if budget.is_brief() { BRIEF_SUMS } else { u64::MAX };
        let (mut states, mut stopped) = (0, None);
        let (mut shown, mut recent) = (Vec::new(), [0; RECENT]);
        Solver { budget, ..solver }.search(pitchers, &mut |contents, cost| {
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
