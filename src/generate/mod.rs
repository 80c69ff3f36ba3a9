//! Puzzles of a chosen difficulty: draw a likely one, and keep it if it is new and its length is
//! right. That length always comes from a solver, so a poor draw can only cost time.
//!
//! A seed has to give the same puzzles in every release. So the order of the draws must stay as it
//! is, and so must each constant in this folder that does not decide when to give up.

mod hanoi;
mod lengths;
mod pitchers;
mod question;
mod random;

use std::cell::Cell;
use std::collections::HashSet;

use anyhow::{Result, bail};
use num_bigint::BigUint;
use serde_json::value::RawValue;

pub use lengths::Lengths;

use self::random::Random;
use crate::game::Game;
use crate::pitchers::Purpose;
use crate::search::{Budget, Progress};
use crate::setup::{BadValue, Description};

/// How many steps may pass with no new puzzle: about a second. A search's state is one step.
const PATIENCE: u64 = 1_000_000;

/// Where puzzles have been hard to find, it also waits for so many times their average.
const AVERAGES: u64 = 20;

/// One large draw may use up all the steps, and should not decide the matter.
const FEWEST_DRAWS: u64 = 10;

/// What a draw takes, even if it is refused at once.
const STEPS_FOR_A_DRAW: u64 = 10;

/// So many draws are for one length. Otherwise the short ones, which any draw gives, would prevail.
const TRIES_FOR_A_LENGTH: u64 = 4;

/// What a remembered puzzle takes, beside its values.
const ENTRY_BYTES: usize = 128;

const TOO_MANY: &str = "there is no memory left to keep the puzzles different; a larger \
                        --max-memory lets it go further";

/// The keys and values of a batch record.
pub type Members = Vec<(&'static str, Box<RawValue>)>;

/// A description in which sizes may be ranges, and the start or the goal may be left open.
pub trait Generate: Description {
    /// With each range replaced by what `pick` makes of its two ends.
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self>;

    /// Refuses sizes that do not go with the other values.
    fn ensure_drawable(&self, lengths: &Lengths) -> Result<()>;

    /// With what was left open filled in, unless this draw is plainly a miss.
    fn with_ends(self, random: &mut Random, draw: &Draw) -> Result<Option<Candidate<Self>>>;

    /// The same for all the ways to write one puzzle.
    fn in_usual_order(&self) -> Self {
        self.clone()
    }

    /// A value that is not given is null.
    fn members(&self, game: &Self::Game) -> Members;

    fn question(game: &Self::Game) -> String;
}

/// What one draw goes by.
pub struct Draw<'a> {
    lengths: &'a Lengths,
    /// The one of them to aim at, if `--moves` gives any.
    wanted: Option<BigUint>,
    /// Both are counted from the latest new puzzle.
    misses: u64,
    steps: &'a Cell<u64>,
    budget: Budget<'a>,
}

impl Draw<'_> {
    fn insists_on_length(&self) -> bool {
        self.misses < TRIES_FOR_A_LENGTH
    }

    fn spend(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }
}

pub struct Candidate<D> {
    description: D,
    /// The length of its shortest solution, if a search has just shown that.
    known_moves: Option<u64>,
}

pub struct Generated {
    pub members: Members,
    /// `None` for an impossible puzzle.
    pub shortest: Option<BigUint>,
    /// Otherwise that length is only the best known.
    pub is_proven: bool,
    pub question: String,
}

pub struct Generator<'a, D> {
    flags: &'a D,
    lengths: &'a Lengths,
    random: Random,
    budget: Budget<'a>,
    /// The values of each puzzle so far, whether it was kept or not.
    seen: HashSet<String>,
    seen_bytes: usize,
    made: u64,
    steps_in_all: u64,
}

impl<'a, D: Generate> Generator<'a, D> {
    pub fn new(flags: &'a D, lengths: &'a Lengths, seed: u64, budget: Budget<'a>) -> Result<Self> {
        // A smaller size may lack the peg or the room that a flag needs. The largest must have it.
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

    /// A puzzle that it has not given before, unless its patience ends first.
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
            (_, Some(moves)) => (Some(moves.into()), true),
            _ => match game.solve_from(&game.start(), Purpose::Count, draw.budget)?.solution() {
                Some(own) if self.lengths.contain(&own.len) => (Some(own.len), own.is_shortest),
                _ => return Ok(None),
            },
        };
        Ok(Some(Generated {
            members: description.members(&game),
            shortest,
            is_proven,
            question: D::question(&game),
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
