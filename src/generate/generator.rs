//! Draws random puzzles until one is new and has the right length, or it is time to give up.

use std::cell::Cell;
use std::collections::HashSet;

use anyhow::{Result, bail};
use num_bigint::BigUint;

use super::random::Random;
use super::{Candidate, Draw, Generate, Lengths, Members};
use crate::game::{Game, Purpose};
use crate::search::{Budget, Progress};
use crate::setup::BadValue;

/// How many steps of work may pass with no new puzzle before giving up: about a second's worth.
/// Each state that a search finds is one step.
const PATIENCE: u64 = 1_000_000;

/// The limit grows by this many times the average steps per puzzle so far, to allow for puzzles
/// that are hard to find.
const AVERAGES: u64 = 20;

/// The fewest draws to try before giving up, since one large draw may use up all the steps.
const FEWEST_DRAWS: u64 = 10;

/// The steps that every draw costs, even one that is rejected at once.
const STEPS_FOR_A_DRAW: u64 = 10;

/// The memory that an entry in `seen` takes, apart from its text.
const ENTRY_BYTES: usize = 128;

const TOO_MANY: &str = "there is no memory left to keep the puzzles different; a larger \
                        --max-memory lets it go further";

pub struct Generated {
    pub members: Members,
    /// The length of the shortest solution, or `None` for an impossible puzzle.
    pub shortest: Option<BigUint>,
    /// Whether `shortest` is proven. If not, it is only the best length known.
    pub is_proven: bool,
    pub question: String,
}

pub struct Generator<'a, D> {
    flags: &'a D,
    lengths: &'a Lengths,
    random: Random,
    budget: Budget<'a>,
    /// The values of each puzzle drawn so far, joined into one string, whether it was kept or not.
    seen: HashSet<String>,
    seen_bytes: usize,
    made: u64,
    steps_in_all: u64,
}

impl<'a, D: Generate> Generator<'a, D> {
    pub fn new(flags: &'a D, lengths: &'a Lengths, seed: u64, budget: Budget<'a>) -> Result<Self> {
        // Check the flags against the largest sizes. A smaller size may lack a peg or a capacity
        // that a flag needs, and then only that draw is skipped.
        flags.with_sizes(&mut |_, high| high)?.ensure_drawable(lengths)?;
        let random = Random::new(seed);
        Ok(Self {
            flags,
            lengths,
            random,
            budget,
            seen: HashSet::new(),
            seen_bytes: 0,
            made: 0,
            steps_in_all: 0,
        })
    }

    /// Returns a puzzle that has not been returned before, or `None` if none is found in time.
    pub fn next(&mut self) -> Result<Option<Generated>> {
        let (steps, states, outer) = (Cell::new(0), Cell::new(0), self.budget);
        let count_states = |progress: Option<Progress>| {
            (outer.watch)(progress);
            match progress {
                Some(progress) => states.set(progress.states),
                None => steps.set(steps.get() + states.take()),
            }
        };
        let budget = Budget { watch: &count_states, ..outer.brief() };
        let mut draw =
            Draw { lengths: self.lengths, wanted: None, misses: 0, steps: &steps, budget };
        let patience = PATIENCE + AVERAGES * self.steps_in_all / self.made.max(1);
        while steps.get() < patience || draw.misses < FEWEST_DRAWS {
            if draw.misses == 0 || !draw.insists_on_length() {
                draw.wanted = self.lengths.draw(&mut self.random);
            }
            if let Some(generated) = self.try_one(&draw)? {
                self.made += 1;
                self.steps_in_all += steps.get();
                return Ok(Some(generated));
            }
            draw.misses += 1;
        }
        Ok(None)
    }

    fn try_one(&mut self, draw: &Draw) -> Result<Option<Generated>> {
        draw.spend(STEPS_FOR_A_DRAW);
        let sized = self.flags.with_sizes(&mut |low, high| self.random.between(low, high))?;
        if sized.ensure_drawable(self.lengths).is_err() {
            return Ok(None);
        }
        let Some(Candidate { description, known_moves }) =
            sized.with_ends(&mut self.random, draw)?
        else {
            return Ok(None);
        };
        let game = description.game()?;
        if !self.is_new(&description.in_usual_order().members(&game))? {
            return Ok(None);
        }

        let (shortest, is_proven) = match (self.lengths, known_moves) {
            (Lengths::Impossible, _) if game.is_possible(draw.budget)? => return Ok(None),
            (Lengths::Impossible, _) => (None, true),
            (_, Some(moves)) => (Some(moves), true),
            _ => match game.solve_from(&game.start(), Purpose::Count, draw.budget)?.solution() {
                Some(own) if self.lengths.contain(&own.len) => (Some(own.len), own.is_shortest),
                _ => return Ok(None),
            },
        };
        Ok(Some(Generated {
            members: description.members(&game),
            shortest,
            is_proven,
            question: game.question(),
        }))
    }

    fn is_new(&mut self, members: &Members) -> Result<bool> {
        let values: Vec<&str> = members.iter().map(|(_, value)| value.get()).collect();
        let values = values.join(" ");
        let bytes = ENTRY_BYTES + values.len();
        let is_new = self.seen.insert(values);
        if is_new {
            self.seen_bytes += bytes;
        }
        if self.seen_bytes > self.budget.memory {
            bail!(BadValue::PastLimit(TOO_MANY.into()));
        }
        Ok(is_new)
    }
}
