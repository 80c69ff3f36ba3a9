//! Generates Hanoi puzzles. Every part of a shortest solution is itself shortest, so this solves
//! the puzzle between two random positions, and keeps as many of the moves as are wanted.

use anyhow::{Result, bail, ensure};
use num_bigint::BigUint;

use super::random::Random;
use super::{Candidate, Draw, Generate, Lengths, Members};
use crate::game::{Game, HanoiGame};
use crate::hanoi::{self, Peg, Position, Puzzle, Solution, Window};
use crate::json::raw;
use crate::notation::name_of;
use crate::setup::{Description, End, HanoiDescription, NoDisks, Range};

/// Four pegs or more need a search, so only the smallest disks differ between start and target. At
/// first these are as many disks as have at most this many positions. More are added, one at a
/// time, until the solution is long enough.
const FEW_POSITIONS: u64 = 1 << 12;

/// Once the disks that differ have about this many positions, searching is slow, so a solution only
/// has to reach the least length allowed, and not the length that the draw aims at.
const MANY_POSITIONS: u64 = 1 << 22;

/// After this many misses in a row, every second draw aims at the longest solutions.
const MANY_MISSES: u64 = 5;

const STEPS_FOR_A_DISK: u64 = 8;

impl Generate for HanoiDescription {
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self> {
        let mut sized = self.clone();
        let mut fix = |range: &mut Range<usize>| {
            *range = Range::single(pick(range.low as u64, range.high as u64) as usize);
        };
        if let Some(disks) = &mut sized.disks {
            fix(&mut disks.0);
        }
        for pegs in [&mut sized.pegs, &mut sized.pegs_flag].into_iter().flatten() {
            fix(&mut pegs.0);
        }
        Ok(sized)
    }

    fn ensure_drawable(&self, lengths: &Lengths) -> Result<()> {
        ensure!(
            !matches!(lengths, Lengths::Impossible),
            "--moves impossible: every Hanoi puzzle has a solution; give a length, such as 4..10"
        );
        match self.game() {
            Err(error) if error.is::<NoDisks>() => bail!(
                "--generate needs the number of disks; put it first, as in 'puzzles hanoi 3..6 \
                 --generate 10'"
            ),
            game => game.map(drop),
        }
    }

    fn with_ends(mut self, random: &mut Random, draw: &Draw) -> Result<Option<Candidate<Self>>> {
        let mut puzzle = self.game()?.puzzle;
        let disks = puzzle.start.disks();
        draw.spend(STEPS_FOR_A_DISK * disks as u64);
        if self.from.is_some() && self.to.is_some() {
            return Ok(Some(Candidate { description: self, known_moves: None }));
        } else if self.from.is_none() && self.to.is_none() {
            puzzle.start = scrambled(&puzzle.start, disks, random, draw);
        }
        let solution = self.long_solution(&puzzle, random, draw)?;
        let whole = solution.len();
        let kept = draw.wanted.as_ref().unwrap_or(whole).min(whole);
        let is_short = draw.wanted.as_ref().is_some_and(|wanted| kept < wanted);
        if !draw.lengths.contain(kept) || (is_short && draw.insists_on_length()) {
            return Ok(None);
        }
        let after = |moves: &BigUint| End::Position(Window::new(&solution, moves, None).start());
        if self.to.is_some() {
            self.from = Some(after(&(whole - kept)));
        } else {
            (self.from, self.to) = (Some(after(&BigUint::ZERO)), Some(after(kept)));
        }
        let known_moves = solution.is_shortest().then(|| kept.clone());
        Ok(Some(Candidate { description: self, known_moves }))
    }

    fn members(&self, game: &HanoiGame) -> Members {
        let Puzzle { start, target, .. } = &game.puzzle;
        vec![
            ("disks", raw(start.disks())),
            ("pegs", raw(start.pegs())),
            ("from", raw(game.format_state(start))),
            ("to", raw(game.format_state(target))),
            ("rules", raw(self.rules.as_ref().map(name_of))),
            ("names", raw(self.names.as_ref().map(|names| names.all()))),
        ]
    }
}

impl HanoiDescription {
    /// Solves `puzzle` with a random target, or with a random start if `--to` fixes the target.
    fn long_solution(&self, puzzle: &Puzzle, random: &mut Random, draw: &Draw) -> Result<Solution> {
        let (mut puzzle, least) = (puzzle.clone(), draw.lengths.least());
        let (disks, pegs) = (puzzle.start.disks(), puzzle.start.pegs());
        let disks_with = |positions: u64| disks.min(positions.ilog(pegs as u64) as usize);
        let mut loose = if pegs == 3 { disks } else { disks_with(FEW_POSITIONS) };
        loop {
            if self.to.is_some() {
                puzzle.start = scrambled(&puzzle.target, loose, random, draw);
            } else {
                puzzle.target = scrambled(&puzzle.start, loose, random, draw);
            }
            let is_easy = loose < disks_with(MANY_POSITIONS);
            let enough = if is_easy { draw.wanted.as_ref() } else { Some(&least) };
            if loose == disks {
                return Ok(hanoi::solve(&puzzle, draw.budget)?);
            } else if let Some(enough) = enough {
                let solution = hanoi::solve(&puzzle, draw.budget)?;
                if solution.len() >= enough {
                    return Ok(solution);
                }
            }
            loose += 1;
        }
    }
}

/// A copy of `position` in which each of the `loose` smallest disks is on a random peg.
fn scrambled(position: &Position, loose: usize, random: &mut Random, draw: &Draw) -> Position {
    let (mut places, pegs) = (position.places(), position.pegs());
    for place in &mut places[..loose] {
        *place = Peg(random.below(pegs) as u8);
    }
    // The farthest positions are towers, or nearly so, and chance alone hardly ever builds one. So
    // after many misses, stack the larger of the loose disks on one peg.
    if draw.misses >= MANY_MISSES && draw.misses % 2 == 1 && loose > 0 {
        let halvings = random.between(1, 2 * u64::from(loose.ilog2()) + 1);
        let scattered = loose >> halvings;
        let peg = places[loose - 1];
        places[scattered..loose].fill(peg);
    }
    Position::from_places(&places, pegs)
}
