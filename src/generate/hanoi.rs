//! Every part of a shortest solution is itself shortest. So solve the puzzle between two random
//! positions, and keep as many of its moves as are wanted.

use anyhow::{Result, bail, ensure};
use num_bigint::BigUint;

use super::random::Random;
use super::{Candidate, Draw, Generate, Lengths, Members, question};
use crate::game::{Game, HanoiGame};
use crate::hanoi::{self, Peg, Position, Puzzle, Solution, Window};
use crate::json::raw;
use crate::notation::name_of;
use crate::setup::{Description, End, HanoiDescription, NoDisks, Range};

/// Four pegs or more need a search, so the two ends differ only in the smallest disks: at first in
/// those that have this many positions, and then in more, until the solution is long enough.
const FEW_POSITIONS: u64 = 1 << 12;

/// Past this many, it is long enough if it has the least length that is allowed.
const MANY_POSITIONS: u64 = 1 << 22;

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
        let (disks, pegs) = (puzzle.start.disks(), puzzle.start.pegs());
        draw.spend(STEPS_FOR_A_DISK * disks as u64);
        if self.from.is_some() && self.to.is_some() {
            return Ok(Some(Candidate { description: self, known_moves: None }));
        } else if self.from.is_none() && self.to.is_none() {
            puzzle.start = scrambled(&puzzle.start, disks, random, draw);
        }
        let (least, wanted) = match draw.lengths {
            Lengths::Within(range) => (range.low.clone(), Some(random.within(range))),
            _ => (1u8.into(), None),
        };

        let disks_with = |positions: u64| disks.min(positions.ilog(pegs as u64) as usize);
        let mut loose = if pegs == 3 { disks } else { disks_with(FEW_POSITIONS) };
        let solution = loop {
            let is_easy = loose < disks_with(MANY_POSITIONS);
            let solution = self.solve_scrambled(&puzzle, loose, random, draw)?;
            let enough = if is_easy { wanted.as_ref() } else { Some(&least) };
            if loose == disks || enough.is_some_and(|enough| solution.len() >= enough) {
                break solution;
            }
            loose += 1;
        };

        let whole = solution.len();
        let kept = wanted.as_ref().unwrap_or(whole).min(whole);
        let after =
            |moves: &BigUint| Some(End::Position(Window::new(&solution, moves, None).start()));
        if *kept < least {
            return Ok(None);
        } else if self.to.is_some() {
            self.from = after(&(whole - kept));
        } else {
            (self.from, self.to) = (after(&BigUint::ZERO), after(kept));
        }
        Ok(Some(Candidate { description: self, known_moves: None }))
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

    fn question(game: &HanoiGame) -> String {
        question::hanoi(game)
    }
}

impl HanoiDescription {
    /// Solves `puzzle` with its open end a copy of the other, but for the `loose` smallest disks.
    fn solve_scrambled(
        &self,
        puzzle: &Puzzle,
        loose: usize,
        random: &mut Random,
        draw: &Draw,
    ) -> Result<Solution> {
        let mut puzzle = puzzle.clone();
        if self.to.is_some() {
            puzzle.start = scrambled(&puzzle.target, loose, random, draw);
        } else {
            puzzle.target = scrambled(&puzzle.start, loose, random, draw);
        }
        Ok(hanoi::solve(&puzzle, draw.budget)?)
    }
}

/// `position` with each of its `loose` smallest disks on a random peg.
fn scrambled(position: &Position, loose: usize, random: &mut Random, draw: &Draw) -> Position {
    let (mut places, pegs) = (position.places(), position.pegs());
    for place in &mut places[..loose] {
        *place = Peg(random.below(pegs) as u8);
    }
    if draw.aims_at_longest && loose > 0 {
        // The farthest positions are towers, or nearly so, and chance alone hardly ever builds one.
        let halvings = random.between(1, 2 * u64::from(loose.ilog2()) + 1);
        let scattered = loose >> halvings;
        let peg = places[loose - 1];
        places[scattered..loose].fill(peg);
    }
    Position::from_places(&places, pegs)
}
