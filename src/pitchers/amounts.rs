//! Every amount that can be measured, each with the answer it would get as a goal.

use std::collections::BTreeMap;

use super::arithmetic::Arithmetic;
use super::{Amount, Holder, Method, Pitchers, Solver, search, subsets};
use crate::search::{Budget, Progress, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measured {
    pub amount: u128,
    pub moves: u64,
    pub is_shortest: bool,
}

pub struct Amounts<'a> {
    /// How many there are, or 0 if that is not known.
    pub len: u128,
    /// Ascending.
    pub rows: Box<dyn Iterator<Item = Result<Measured, Stopped>> + 'a>,
}

/// With no `holder`, each amount is wanted in its [`Holder::usual`].
pub fn amounts<'a>(
    pitchers: &'a Pitchers,
    holder: Option<Holder>,
    solver: Solver<'a>,
) -> Result<Amounts<'a>, Stopped> {
    if !solver.prefers_arithmetic(pitchers) {
        let mut survey = Survey::new(pitchers, holder);
        survey.run(solver, u64::MAX)?;
        let len = survey.moves.len() as u128;
        let rows = survey.moves.into_iter();
        let rows = rows.map(|(amount, moves)| Ok(Measured { amount, moves, is_shortest: true }));
        return Ok(Amounts { len, rows: Box::new(rows) });
    }

    // The arithmetic's table and the survey are held at the same time.
    let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget.brief() };
    let arithmetic = Arithmetic::for_many_goals(pitchers, budget.memory);
    let mut survey = None;
    let (unit, len) = (u128::from(pitchers.unit()), multiples_that_fit(pitchers, holder));
    let rows = (1..=len).map(move |multiple| {
        let amount = multiple * unit;
        let wanted_in = holder.unwrap_or_else(|| Holder::usual(amount, pitchers));
        let is_shortest = Method::arithmetic_is_exact(pitchers, wanted_in);
        if !is_shortest {
            let survey = survey.get_or_insert_with(|| {
                let mut survey = Survey::new(pitchers, holder);
                // What it found before it was stopped is still exact.
                let _stopped = survey.run(Solver { budget, ..solver }, BRIEF_SUMS);
                survey
            });
            if let Some(&moves) = survey.moves.get(&amount) {
                return Ok(Measured { amount, moves, is_shortest: true });
            }
        }
        let moves = arithmetic.count(amount, wanted_in).ok_or(Stopped::Steps)?;
        Ok(Measured { amount, moves, is_shortest })
    });
    Ok(Amounts { len, rows: Box::new(rows) })
}

/// How many amounts a brief survey looks at. One state can show thousands.
const BRIEF_SUMS: u64 = 30_000_000;

/// An entry of the map with its share of a half-full node, and some to spare.
const ENTRY_BYTES: usize = 64;

fn multiples_that_fit(pitchers: &Pitchers, holder: Option<Holder>) -> u128 {
    holder.unwrap_or(Holder::AnySome).room(pitchers) / u128::from(pitchers.unit())
}

/// A search that notes the first time it sees each amount.
struct Survey<'a> {
    pitchers: &'a Pitchers,
    holder: Option<Holder>,
    moves: BTreeMap<u128, u64>,
}

impl<'a> Survey<'a> {
    fn new(pitchers: &'a Pitchers, holder: Option<Holder>) -> Self {
        Self { pitchers, holder, moves: BTreeMap::new() }
    }

    fn run(&mut self, solver: Solver, mut sums_left: u64) -> Result<(), Stopped> {
        let Self { pitchers, holder, .. } = *self;
        let possible = multiples_that_fit(pitchers, holder);
        // Half the memory is for the search, and half for what it finds.
        let budget = Budget { memory: solver.budget.memory / 2, ..solver.budget };
        let (mut states, mut stopped) = (0, None);
        search::search(pitchers, budget, solver.trace, &mut |contents, depth| {
            states += 1;
            let shown = self.shown_by(contents, budget.memory);
            for &amount in shown.iter().flatten().filter(|&&amount| amount > 0) {
                self.moves.entry(amount).or_insert(depth);
                sums_left = sums_left.saturating_sub(1);
            }
            if shown.is_none() {
                stopped = Some(Stopped::Memory(Progress { states, depth }));
            } else if sums_left == 0 {
                stopped = Some(Stopped::States(Progress { states, depth }));
            }
            stopped.is_some() || self.moves.len() as u128 == possible
        })?;
        stopped.map_or(Ok(()), Err)
    }

    /// The amounts that count as measured in `contents`, unless they might not fit in `memory`.
    fn shown_by(&self, contents: &[Amount], memory: usize) -> Option<Vec<u128>> {
        let singles = contents.iter().map(|&amount| u128::from(amount));
        let subsets = 1u128 << contents.iter().filter(|&&amount| amount > 0).count();
        let at_most = match self.holder {
            None | Some(Holder::AnySome) => subsets.min(singles.clone().sum::<u128>() + 1),
            Some(_) => contents.len() as u128,
        };
        (self.moves.len() + at_most as usize <= memory / ENTRY_BYTES).then(|| match self.holder {
            Some(Holder::AnyOne) => singles.collect(),
            Some(Holder::AnySome) => subsets::sums(contents),
            Some(Holder::These(group)) => vec![group.total(contents)],
            None => {
                let mut shown = subsets::sums(contents);
                shown.retain(|&sum| Holder::usual(sum, self.pitchers) == Holder::AnySome);
                shown.extend(singles);
                shown
            }
        })
    }
}
