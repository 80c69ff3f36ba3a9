//! Generates pitcher puzzles. One search from the start finds every amount within a given number of
//! moves, so this draws the capacities, searches, and chooses the goal among the amounts found.

use anyhow::Result;
use num_bigint::BigUint;

use super::random::Random;
use super::{Candidate, Draw, Generate, Lengths, Members};
use crate::game::PitchersGame;
use crate::json::{Number, raw};
use crate::notation::{Scale, name_of};
use crate::pitchers::{self, Amount, Goal, Holder, MAX_AMOUNT, Method, Pitchers, Puzzle, Solver};
use crate::search::Progress;
use crate::setup::{
    Capacities, Decimal, DecimalPattern, Decimals, Description, In, PitchersDescription, Range,
};
use crate::solving::Least;

/// The search for goals stops after this many states. If it has found no suitable amount, the goal
/// is drawn at random.
const MAX_STATES: u64 = 100_000;

impl Generate for PitchersDescription {
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self> {
        let mut caps = Vec::new();
        for &Range { low, high } in self.caps()? {
            let scale = Scale(low.places.max(high.places));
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

    fn with_ends(mut self, random: &mut Random, draw: &Draw) -> Result<Option<Candidate<Self>>> {
        let pitchers = self.pitchers()?;
        if self.goal.is_none() && self.to.is_none() {
            let holder = self.holder(&pitchers)?;
            if let Some((amount, moves)) = self.goal_by_search(&pitchers, holder, random, draw)? {
                self.goal = Some(Decimal::unscaled(amount, self.scale())?);
                return Ok(Some(Candidate { description: self, known_moves: Some(moves.into()) }));
            }
            let amount = random.between(1, room_in_one(&pitchers, holder).max(1));
            self.goal = Some(Decimal::unscaled(amount.into(), self.scale())?);
        }
        match draw.lengths {
            Lengths::Impossible if !fits(&self.game()?.puzzle) => return Ok(None),
            Lengths::Impossible => {}
            _ => draw.spend(arithmetic_steps(&pitchers)),
        }
        Ok(Some(Candidate { description: self, known_moves: None }))
    }

    /// Capacities 5,8 make the same puzzle as 8,5, unless a flag tells the two pitchers apart.
    fn in_usual_order(&self) -> Self {
        let mut usual = self.clone();
        if let (None, None, []) = (&self.from, &self.to, &self.avoid[..])
            && !matches!(self.holder, Some(In::These(_)))
            && let Some(Capacities(caps)) = &mut usual.caps
        {
            caps.sort_by_key(|cap| cap.low);
        }
        usual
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
}

impl PitchersDescription {
    /// Runs a short search for an amount whose solution has an allowed length. Returns the amount
    /// and that length, if there is one.
    fn goal_by_search(
        &self,
        pitchers: &Pitchers,
        holder: Option<Holder>,
        random: &mut Random,
        draw: &Draw,
    ) -> Result<Option<(u128, u64)>> {
        if matches!(draw.lengths, Lengths::Impossible)
            || is_past_search(pitchers, &draw.lengths.least())
        {
            return Ok(None);
        }
        let wanted =
            draw.wanted.as_ref().and_then(|moves| moves.try_into().ok()).unwrap_or(u64::MAX);
        let least = self.least();
        let solver = Solver { method: Method::Search, least, budget: draw.budget, trace: None };
        // A search for the least water does not meet the amounts in order of their moves.
        let is_far_enough = |Progress { states, depth }| {
            (depth > wanted && least == Least::Moves) || states >= MAX_STATES
        };
        let mut goals = Vec::new();
        for (amount, cost) in pitchers::nearest_amounts(pitchers, holder, solver, &is_far_enough)? {
            // A total over several pitchers may be past the limit for a goal.
            if draw.lengths.contain(&cost.moves.into()) && amount <= MAX_AMOUNT.into() {
                goals.push((amount, cost.moves));
            }
        }
        if goals.iter().any(|&(_, moves)| moves == wanted) {
            goals.retain(|&(_, moves)| moves == wanted);
        }
        Ok(if goals.is_empty() { None } else { Some(goals[random.below(goals.len())]) })
    }
}

/// Whether to skip the search for goals: [`MAX_STATES`] states are unlikely to reach a depth of
/// `moves`, and the arithmetic solver can count the moves instead.
fn is_past_search(pitchers: &Pitchers, moves: &BigUint) -> bool {
    let reach: u32 = match pitchers.caps.len() {
        ..=2 => 25_000,
        3 => 30,
        4 => 12,
        _ => 8,
    };
    *moves > reach.into() && !pitchers.are_small() && pitchers.are_unrestricted()
}

/// A rough guess at the steps that the arithmetic solver takes, since it does not report them. With
/// four pitchers or more it builds a table of amounts, which costs more.
fn arithmetic_steps(pitchers: &Pitchers) -> u64 {
    match pitchers.caps.len() {
        _ if pitchers.are_small() => 0,
        ..=3 => 50,
        _ => (pitchers.largest_cap() / 10).min(50_000),
    }
}

/// The largest amount that fits both in the largest pitcher and in `holder`.
fn room_in_one(pitchers: &Pitchers, holder: Option<Holder>) -> Amount {
    holder.unwrap_or(Holder::AnyOne).room(pitchers).min(pitchers.largest_cap().into()) as Amount
}

/// Whether the goal fits in the pitchers. If not, it is too plainly impossible to be a puzzle.
fn fits(Puzzle { pitchers, goal }: &Puzzle) -> bool {
    match goal {
        Goal::Measure(amount, holder) => *amount <= room_in_one(pitchers, Some(*holder)).into(),
        Goal::Contents(wanted) => {
            wanted.iter().zip(&pitchers.caps).all(|(amount, &cap)| amount.unwrap_or(0) <= cap)
        }
    }
}
