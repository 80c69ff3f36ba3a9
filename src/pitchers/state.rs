//! The basic types: amounts, pitchers and moves. [`Pitchers::apply`] makes a move.

use std::cmp::Reverse;

use num_integer::Integer;

use super::Avoid;

/// A whole number of the smallest unit in use. Sums of amounts need `u128`.
pub type Amount = u64;

/// A pitcher's index, counted from 0 in the order in which the capacities were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitcher(pub u8);

impl Pitcher {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of pitchers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group(u32);

impl Group {
    pub fn of(pitcher: Pitcher) -> Self {
        Self::default().with(pitcher)
    }

    pub fn with(self, pitcher: Pitcher) -> Self {
        Self(self.0 | 1 << pitcher.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn has(self, pitcher: Pitcher) -> bool {
        self.0 & 1 << pitcher.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Pitcher> + Clone {
        let end = u32::BITS - self.0.leading_zeros();
        (0..end as u8).map(Pitcher).filter(move |&pitcher| self.has(pitcher))
    }

    /// The sum of these pitchers' entries in `amounts`.
    pub fn total(self, amounts: &[Amount]) -> u128 {
        self.iter().map(|pitcher| u128::from(amounts[pitcher.index()])).sum()
    }
}

impl FromIterator<Pitcher> for Group {
    fn from_iter<I: IntoIterator<Item = Pitcher>>(pitchers: I) -> Self {
        pitchers.into_iter().fold(Self::default(), Self::with)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Empty(Pitcher),
    Fill(Pitcher),
    Pour(Pitcher, Pitcher),
}

/// All of a puzzle except its goal.
#[derive(Clone, Debug)]
pub struct Pitchers {
    pub caps: Vec<Amount>,
    /// What each pitcher holds at the start, which is never more than its capacity.
    pub start: Vec<Amount>,
    /// True if there is no tap and no drain, so the only moves are pours.
    pub closed: bool,
    pub avoid: Avoid,
}

impl Pitchers {
    /// Makes a move, and returns how much water it shifted.
    pub fn apply(&self, contents: &mut [Amount], step: Move) -> Amount {
        let flow = self.flow(contents, step);
        if let Move::Empty(from) | Move::Pour(from, _) = step {
            contents[from.index()] -= flow;
        }
        if let Move::Fill(to) | Move::Pour(_, to) = step {
            contents[to.index()] += flow;
        }
        flow
    }

    /// How much water a move would shift.
    pub fn flow(&self, contents: &[Amount], step: Move) -> Amount {
        let room = |pitcher: Pitcher| self.cap(pitcher) - contents[pitcher.index()];
        match step {
            Move::Empty(from) => contents[from.index()],
            Move::Fill(to) => room(to),
            Move::Pour(from, to) => contents[from.index()].min(room(to)),
        }
    }

    pub fn all(&self) -> Group {
        Group((1 << self.caps.len()) - 1)
    }

    pub fn cap(&self, pitcher: Pitcher) -> Amount {
        self.caps[pitcher.index()]
    }

    pub fn largest_cap(&self) -> Amount {
        self.caps.iter().copied().max().unwrap_or(0)
    }

    /// The pitchers that can hold something.
    pub(super) fn largest_first(&self) -> Vec<Pitcher> {
        let mut usable: Vec<Pitcher> = self.all().iter().filter(|&one| self.cap(one) > 0).collect();
        usable.sort_by_key(|&pitcher| Reverse(self.cap(pitcher)));
        usable
    }

    /// Every amount that can ever arise is a multiple of this. It is 1 if all capacities are 0.
    pub(super) fn unit(&self) -> Amount {
        common_factor(self.caps.iter().chain(&self.start).copied()).max(1)
    }

    /// The greatest common factor of the capacities. Unlike [`Self::unit`], it ignores the start.
    pub(super) fn factor(&self) -> Amount {
        common_factor(self.caps.iter().copied())
    }

    /// Whether there is a tap and a drain, and nothing to avoid.
    pub fn are_unrestricted(&self) -> bool {
        !self.closed && self.avoid.is_empty()
    }

    pub(super) fn start_empty(&self) -> bool {
        self.start.iter().all(|&held| held == 0)
    }

    /// An upper bound on the number of states.
    pub(super) fn most_states(&self) -> u64 {
        self.caps.iter().fold(1, |states, cap| states.saturating_mul(cap + 1))
    }

    /// Whether there are few enough states to search. Unless arithmetic is asked for, a small
    /// puzzle is searched, so that it gets the moves that a student's breadth-first search would
    /// find.
    pub fn are_small(&self) -> bool {
        self.most_states() <= 1_000_000
    }
}

/// Returns the greatest common factor, which is 0 if there are no amounts or all are 0.
pub(super) fn common_factor(amounts: impl IntoIterator<Item = Amount>) -> Amount {
    amounts.into_iter().fold(0, |factor, amount| factor.gcd(&amount))
}
