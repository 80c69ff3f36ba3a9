//! What counts as solved.

use super::{Amount, Group, Pitcher, Pitchers, subsets};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// An amount to measure, and where it has to be. The amount is a `u128` because a total over
    /// several pitchers may not fit in 64 bits.
    Measure(u128, Holder),
    Contents(Pattern),
}

/// What each pitcher holds, where `None` is any amount.
pub type Pattern = Vec<Option<Amount>>;

/// Where a measured amount has to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    AnyOne,
    /// Any non-empty combination.
    AnySome,
    /// Exactly these pitchers, with their contents added together.
    These(Group),
}

impl Holder {
    /// The default holder: one pitcher if the amount fits in one, and otherwise any combination.
    pub fn usual(amount: u128, pitchers: &Pitchers) -> Self {
        if amount <= pitchers.largest_cap().into() { Self::AnyOne } else { Self::AnySome }
    }

    /// The pitchers that may hold part of the amount.
    pub(super) fn candidates(self, pitchers: &Pitchers) -> Group {
        match self {
            Self::AnyOne | Self::AnySome => pitchers.all(),
            Self::These(group) => group,
        }
    }

    /// Whether the amount may be spread over several pitchers.
    pub fn spreads(self, pitchers: &Pitchers) -> bool {
        self != Self::AnyOne && self.candidates(pitchers).len() > 1
    }

    /// The largest amount that fits in this holder.
    pub fn room(self, pitchers: &Pitchers) -> u128 {
        match self {
            Self::AnyOne => pitchers.largest_cap().into(),
            _ => self.candidates(pitchers).total(&pitchers.caps),
        }
    }
}

impl Goal {
    pub fn is_met(&self, contents: &[Amount]) -> bool {
        match *self {
            Self::Measure(0, Holder::AnySome) => contents.contains(&0),
            Self::Measure(amount, Holder::AnySome) => subsets::has_sum(contents, amount),
            Self::Measure(amount, Holder::AnyOne) => {
                contents.iter().any(|&held| u128::from(held) == amount)
            }
            Self::Measure(amount, Holder::These(group)) => group.total(contents) == amount,
            Self::Contents(ref wanted) => matches(wanted, contents),
        }
    }

    /// Returns the fewest pitchers that hold the goal. A tie goes to the earliest pitchers.
    pub fn holders(&self, pitchers: &Pitchers, contents: &[Amount]) -> Group {
        match *self {
            Self::Measure(amount, holder) => {
                subsets::smallest_with_sum(holder.candidates(pitchers), contents, amount)
            }
            Self::Contents(ref wanted) => fixed(wanted).map(|(pitcher, _)| pitcher).collect(),
        }
    }

    /// Whether at most one pitcher has to be measured, while the others end empty, full or anyhow.
    pub fn is_in_one(&self, pitchers: &Pitchers) -> bool {
        match self {
            Self::Measure(_, holder) => !holder.spreads(pitchers),
            Self::Contents(wanted) => partly_full(wanted, pitchers).len() <= 1,
        }
    }
}

pub(super) fn matches(pattern: &Pattern, contents: &[Amount]) -> bool {
    pattern.iter().zip(contents).all(|(wanted, &held)| wanted.is_none_or(|wanted| wanted == held))
}

/// The pitchers whose contents are given, with those contents.
pub(super) fn fixed(wanted: &[Option<Amount>]) -> impl Iterator<Item = (Pitcher, Amount)> + Clone {
    wanted.iter().zip(0..).filter_map(|(want, index)| Some((Pitcher(index), (*want)?)))
}

/// The pitchers whose given contents are neither 0 nor their capacity, with those contents.
pub(super) fn partly_full(wanted: &Pattern, pitchers: &Pitchers) -> Vec<(Pitcher, Amount)> {
    fixed(wanted)
        .filter(|&(pitcher, amount)| amount != 0 && amount != pitchers.cap(pitcher))
        .collect()
}
