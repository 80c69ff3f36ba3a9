//! The basic types: pegs, disks and positions. [`Position::apply`] checks and makes a move.

use thiserror::Error;

/// A peg's index, counted from 0, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg(pub u8);

impl Peg {
    pub fn all(pegs: usize) -> impl Iterator<Item = Self> + Clone {
        (0..pegs as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A disk is known by its size. The smallest is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disk: Disk,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Rules {
    /// To any peg.
    Classic,
    /// To a neighbour in the row.
    Adjacent,
    /// One peg on, and from the last to the first.
    Cyclic,
}

impl Rules {
    pub fn allow(self, from: Peg, to: Peg, pegs: usize) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Adjacent => from.0.abs_diff(to.0) == 1,
            Self::Cyclic => (from.index() + 1) % pegs == to.index(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    SamePeg,
    NotAllowed,
    EmptySource,
    LargerOnSmaller { disk: Disk, under: Disk },
}

#[derive(Clone, Debug, Error)]
pub enum Malformed {
    #[error("there is no disk 0; the smallest disk is 1")]
    Zero,
    #[error("disk {0} appears twice; list each disk once")]
    Twice(u16),
    #[error("disk {missing} is missing; list every disk from 1 to {largest}")]
    Missing { missing: u16, largest: u16 },
    #[error("disk {disk} lies on the smaller disk {under}; list each peg from the bottom up")]
    LargerOnSmaller { disk: u16, under: u16 },
}

/// The disks on each peg, bottom to top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stacks: Vec<Vec<Disk>>,
}

impl Position {
    pub fn new(stacks: Vec<Vec<Disk>>) -> Result<Self, Malformed> {
        let mut sizes: Vec<u16> = stacks.iter().flatten().map(|disk| disk.0).collect();
        sizes.sort_unstable();
        if sizes.first() == Some(&0) {
            return Err(Malformed::Zero);
        }
        if let Some(pair) = sizes.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Malformed::Twice(pair[0]));
        }
        for (&size, expected) in sizes.iter().zip(1..) {
            if size != expected {
                let largest = sizes[sizes.len() - 1];
                return Err(Malformed::Missing { missing: expected, largest });
            }
        }
        for stack in &stacks {
            if let Some(pair) = stack.windows(2).find(|pair| pair[1] > pair[0]) {
                return Err(Malformed::LargerOnSmaller { disk: pair[1].0, under: pair[0].0 });
            }
        }
        Ok(Self { stacks })
    }

    /// Every disk on one peg.
    pub fn tower(disks: usize, on: Peg, pegs: usize) -> Self {
        let mut stacks = vec![Vec::new(); pegs];
        stacks[on.index()] = (1..=disks as u16).rev().map(Disk).collect();
        Self { stacks }
    }

    /// Builds a position from the peg of each disk. This is the inverse of [`Self::places`].
    pub fn from_places(places: &[Peg], pegs: usize) -> Self {
        let mut stacks = vec![Vec::new(); pegs];
        for (index, peg) in places.iter().enumerate().rev() {
            stacks[peg.index()].push(Disk(index as u16 + 1));
        }
        Self { stacks }
    }

    pub fn stacks(&self) -> &[Vec<Disk>] {
        &self.stacks
    }

    pub fn pegs(&self) -> usize {
        self.stacks.len()
    }

    pub fn disks(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.stacks[peg.index()].last().copied()
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        let disks = self.disks();
        Peg::all(self.pegs()).find(|peg| self.stacks[peg.index()].len() == disks)
    }

    /// The peg of each disk, smallest disk first.
    pub fn places(&self) -> Vec<Peg> {
        let mut places = vec![Peg(0); self.disks()];
        for (peg, stack) in Peg::all(self.pegs()).zip(&self.stacks) {
            for disk in stack {
                places[usize::from(disk.0) - 1] = peg;
            }
        }
        places
    }

    /// Returns the peg of each disk in `self` and in `target`, smallest disk first. Disks larger
    /// than the largest misplaced one are left out, because they block nothing and need never move.
    pub(super) fn misplaced(&self, target: &Self) -> (Vec<Peg>, Vec<Peg>) {
        let (mut start, mut target) = (self.places(), target.places());
        while !start.is_empty() && start.last() == target.last() {
            start.pop();
            target.pop();
        }
        (start, target)
    }

    /// Moves the top disk of `from` to `to`. An illegal move changes nothing and returns an error.
    // A long list is checked a sixth faster for this `inline`.
    #[inline(always)]
    pub fn apply(&mut self, from: Peg, to: Peg, rules: Rules) -> Result<Move, IllegalMove> {
        if !rules.allow(from, to, self.pegs()) {
            return Err(if from == to { IllegalMove::SamePeg } else { IllegalMove::NotAllowed });
        }
        let disk = self.top(from).ok_or(IllegalMove::EmptySource)?;
        if let Some(under) = self.top(to).filter(|&under| under < disk) {
            return Err(IllegalMove::LargerOnSmaller { disk, under });
        }
        self.stacks[from.index()].pop();
        self.stacks[to.index()].push(disk);
        Ok(Move { disk, from, to })
    }

    /// Makes a move that a solver chose.
    pub fn follow(&mut self, step: Move) {
        let made = self.apply(step.from, step.to, Rules::Classic);
        assert_eq!(made, Ok(step), "solvers make only legal moves");
    }

    /// Transfers the top `disks` disks in one step, with the same result as moving them as a tower.
    pub(super) fn lift(&mut self, disks: usize, from: Peg, to: Peg) {
        let source = &mut self.stacks[from.index()];
        let lifted = source.split_off(source.len() - disks);
        self.stacks[to.index()].extend(lifted);
    }
}
