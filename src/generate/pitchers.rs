//! One search from the start shows every amount within so many moves. So draw the capacities, and
//! choose the goal among those amounts.

use std::collections::BTreeMap;

use anyhow::Result;

use super::random::Random;
use super::{Draw, Generate, Lengths, Members, question};
use crate::game::PitchersGame;
use crate::json::{Number, raw};
use crate::notation::name_of;
use crate::pitchers::{self, Amount, Goal, Holder, Least, Method, Pitchers, Puzzle, Solver};
use crate::search::Progress;
use crate::setup::{
    Capacities, Decimal, DecimalPattern, Decimals, Description, PitchersDescription, Range,
};

/// The search for goals ends here. If it has met none, the goal is left to chance.
const MAX_STATES: u64 = 100_000;

/// The arithmetic for four pitchers or more takes steps in proportion to the largest, up to this.
const MAX_ARITHMETIC_STEPS: u64 = 200_000;

impl Generate for PitchersDescription {
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self> {
        let (scale, mut caps) = (self.scale(), Vec::new());
        for &Range { low, high } in self.caps()? {
            let cap = pick(self.scaled("--caps", low, scale)?, self.scaled("--caps", high, scale)?);
            caps.push(Range::single(Decimal::unscaled(cap.into(), scale)?));
        }
        let mut sized = self.clone();
        sized.caps = Some(Capacities(caps));
        Ok(sized)
    }

    fn ensure_drawable(&self, _lengths: &Lengths) -> Result<()> {
        self.ensure_consistent()?;
        self.holder(&self.pitchers()?).map(drop)
    }

    fn with_ends(mut self, random: &mut Random, draw: &Draw) -> Result<Option<Self>> {
        if self.goal.is_none() && self.to.is_none() {
            let Some(amount) = self.draw_goal(random, draw)? else {
                return Ok(None);
            };
            self.goal = Some(Decimal::unscaled(amount, self.scale())?);
        }
        let puzzle = self.game()?.puzzle;
        if let Lengths::Impossible = draw.lengths {
            return Ok(fits(&puzzle).then_some(self));
        } else if puzzle.pitchers.caps.len() > 3 && !puzzle.pitchers.are_small() {
            draw.spend(puzzle.pitchers.largest_cap().min(MAX_ARITHMETIC_STEPS));
        }
        Ok(Some(self))
    }

    fn members(&self, _game: &PitchersGame) -> Members {
        let numbers = |Decimals(amounts): &Decimals| -> Vec<Number> {
            amounts.iter().map(Number::new).collect()
        };
        let pattern = |DecimalPattern(amounts): &DecimalPattern| -> Vec<Option<Number>> {
            amounts.iter().map(|amount| amount.map(Number::new)).collect()
        };
        let caps = self.caps.iter().flat_map(|caps| &caps.0).map(|cap| Number::new(cap.low));
        let avoid: Vec<_> = self.avoid.iter().map(pattern).collect();
        vec![
            ("caps", raw(caps.collect::<Vec<_>>())),
            ("from", raw(self.from.as_ref().map(numbers))),
            ("goal", raw(self.goal.map(Number::new))),
            ("in", raw(self.holder.as_ref().map(ToString::to_string))),
            ("to", raw(self.to.as_ref().map(pattern))),
            ("closed", raw(self.closed.then_some(true))),
            ("avoid", raw((!avoid.is_empty()).then_some(avoid))),
            ("least", raw(self.least.as_ref().map(name_of))),
            ("names", raw(self.names.as_ref().map(|names| names.all()))),
        ]
    }

    fn question(game: &PitchersGame) -> String {
        question::pitchers(game)
    }
}

impl PitchersDescription {
    fn draw_goal(&self, random: &mut Random, draw: &Draw) -> Result<Option<u128>> {
        let pitchers = self.pitchers()?;
        let holder = self.holder(&pitchers)?;
        let groups = self.amounts_by_length(&pitchers, holder, draw)?;
        if !groups.is_empty() {
            // The length comes first, so that a rare one is as likely as any other.
            let amounts = &groups[random.below(groups.len())];
            return Ok(Some(amounts[random.below(amounts.len())]));
        }
        Ok(match room_in_one(&pitchers, holder) {
            0 => None,
            room => Some(random.between(1, room).into()),
        })
    }

    /// A group for each wanted length that some amount has.
    fn amounts_by_length(
        &self,
        pitchers: &Pitchers,
        holder: Option<Holder>,
        draw: &Draw,
    ) -> Result<Vec<Vec<u128>>> {
        let least = self.least.unwrap_or(Least::Moves);
        let deepest = match draw.lengths {
            Lengths::Impossible => return Ok(Vec::new()),
            // A search for the least water does not meet the amounts in order of their moves.
            Lengths::Within(range) if least == Least::Moves => {
                u64::try_from(&range.high).unwrap_or(u64::MAX)
            }
            _ => u64::MAX,
        };
        let solver = Solver { method: Method::Search, least, budget: draw.budget, trace: None };
        let is_far_enough = |Progress { states, depth }| depth > deepest || states >= MAX_STATES;
        let mut groups: BTreeMap<u64, Vec<u128>> = BTreeMap::new();
        for (amount, cost) in pitchers::nearest_amounts(pitchers, holder, solver, &is_far_enough)? {
            // A total may be too large to give as a goal.
            if draw.lengths.contain(&cost.moves.into()) && amount <= pitchers::MAX_AMOUNT.into() {
                groups.entry(cost.moves).or_default().push(amount);
            }
        }
        Ok(groups.into_values().collect())
    }
}

/// The most that fits both in one pitcher and where it is wanted.
fn room_in_one(pitchers: &Pitchers, holder: Option<Holder>) -> Amount {
    holder.unwrap_or(Holder::AnyOne).room(pitchers).min(pitchers.largest_cap().into()) as Amount
}

/// A goal that does not fit is impossible at a glance, and so no puzzle.
fn fits(Puzzle { pitchers, goal }: &Puzzle) -> bool {
    match goal {
        Goal::Measure(amount, holder) => *amount <= room_in_one(pitchers, Some(*holder)).into(),
        Goal::Contents(wanted) => {
            wanted.iter().zip(&pitchers.caps).all(|(amount, &cap)| amount.unwrap_or(0) <= cap)
        }
    }
}
