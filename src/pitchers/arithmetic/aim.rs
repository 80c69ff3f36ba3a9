//! Translates a goal into the terms of the table of shares in [`super`].

use std::array::from_fn;

use super::FEW;
use crate::pitchers::goal::partly_full;
use crate::pitchers::{
    Amount, Goal, Group, Holder, MAX_PITCHERS, Pattern, Pitcher, Pitchers, subsets,
};

/// [`Aim::most_ties`] lists at most this many sums. If there are more, it allows for a tie.
const MAX_SUMS: usize = 4096;

/// How a pitcher has to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// With the amount in it, or a part of the amount if there are several holders.
    Holder,
    /// With anything in it.
    Free,
    /// As a holder or free, whichever takes fewer moves. This is for lower bounds only.
    Either,
    Empty,
    Full,
}

pub(super) type Roles = [Role; MAX_PITCHERS];

/// Returns roles in which each of `groups` has its role, and all other pitchers have the role
/// `others`. A later group overrides an earlier one.
pub(super) fn roles(others: Role, groups: &[(Group, Role)]) -> Roles {
    let mut roles = [others; MAX_PITCHERS];
    for &(group, role) in groups {
        for pitcher in group.iter() {
            roles[pitcher.index()] = role;
        }
    }
    roles
}

pub(in crate::pitchers) struct Aim {
    /// What the shares have to add up to.
    pub amount: u128,
    /// Any one of these will do.
    pub(super) choices: Vec<Roles>,
    /// Where the amount has to be, if it may be spread over several pitchers.
    pub spread: Option<Holder>,
}

impl Aim {
    /// Returns `None` for a goal that the arithmetic does not cover.
    pub fn new(goal: &Goal, pitchers: &Pitchers) -> Option<Self> {
        match *goal {
            Goal::Measure(0, Holder::These(group)) => {
                Some(Self::in_one(0, vec![roles(Role::Free, &[(group, Role::Empty)])]))
            }
            // This takes one move at most.
            Goal::Measure(0, _) => None,
            Goal::Measure(amount, holder) => Some(Self::measure(amount, holder, pitchers)),
            Goal::Contents(ref wanted) => Self::target(wanted, pitchers),
        }
    }

    /// `amount` must be above 0.
    pub fn measure(amount: u128, holder: Holder, pitchers: &Pitchers) -> Self {
        let candidates = holder.candidates(pitchers);
        let choice = |holders: Group, others: Role| roles(others, &[(holders, Role::Holder)]);
        let mut choices = Vec::new();
        if !holder.spreads(pitchers) {
            for pitcher in candidates.iter() {
                if amount <= pitchers.cap(pitcher).into() {
                    choices.push(choice(Group::of(pitcher), Role::Free));
                }
            }
            return Self::in_one(amount, choices);
        }
        if holder != Holder::AnySome {
            choices.push(choice(candidates, Role::Free));
        } else if candidates.len() <= FEW {
            // Any pitcher may count, and those that do must have room for the amount.
            let mut sets = Vec::new();
            enough_room(pitchers, &pitchers.largest_first(), Group::default(), amount, &mut sets);
            choices.extend(sets.into_iter().map(|set| choice(set, Role::Either)));
        } else {
            choices.push(choice(Group::default(), Role::Either));
        }
        Self { amount, choices, spread: Some(holder) }
    }

    pub(super) fn in_one(amount: u128, choices: Vec<Roles>) -> Self {
        Self { amount, choices, spread: None }
    }

    fn target(wanted: &Pattern, pitchers: &Pitchers) -> Option<Self> {
        let mut roles: Roles = from_fn(|index| match wanted.get(index) {
            Some(Some(0)) => Role::Empty,
            Some(Some(_)) => Role::Full,
            _ => Role::Free,
        });
        let amount = match partly_full(wanted, pitchers)[..] {
            [] => 0,
            [(holder, amount)] => {
                roles[holder.index()] = Role::Holder;
                amount.into()
            }
            _ => return None,
        };
        Some(Self::in_one(amount, vec![roles]))
    }

    /// The most moves that ties can save from `contents` on, as "Exact targets" in [`super`]
    /// describes. That is none, unless the water of some pitchers that must end empty is just
    /// enough for some that must end full.
    pub(super) fn most_ties(&self, pitchers: &Pitchers, contents: &[Amount]) -> u64 {
        // Only a target has pitchers that must end empty or full, and it has one choice.
        let [roles] = self.choices[..] else { return 0 };
        let (mut water, mut room) = (Vec::new(), Vec::new());
        for pitcher in pitchers.all().iter() {
            let (held, cap) = (contents[pitcher.index()], pitchers.cap(pitcher));
            match roles[pitcher.index()] {
                Role::Empty if held > 0 => water.push(held),
                Role::Full if held < cap => room.push(cap - held),
                _ => {}
            }
        }
        if water.is_empty() || room.is_empty() {
            return 0;
        }
        let (mut waters, mut rooms) = (Vec::new(), Vec::new());
        let none_fits = subsets::list_sums(&water, MAX_SUMS, &mut waters)
            && subsets::list_sums(&room, MAX_SUMS, &mut rooms)
            && waters[1..].iter().all(|sum| rooms.binary_search(sum).is_err());
        if none_fits { 0 } else { water.len().min(room.len()) as u64 }
    }
}

/// Collects the sets from `among` that have room for `amount`, and would not with one pitcher
/// fewer. `among` is sorted largest first.
fn enough_room(
    pitchers: &Pitchers,
    among: &[Pitcher],
    chosen: Group,
    amount: u128,
    found: &mut Vec<Group>,
) {
    for (index, &pitcher) in among.iter().enumerate() {
        let chosen = chosen.with(pitcher);
        match amount.checked_sub(pitchers.cap(pitcher).into()) {
            Some(rest @ 1..) => enough_room(pitchers, &among[index + 1..], chosen, rest, found),
            _ => found.push(chosen),
        }
    }
}
