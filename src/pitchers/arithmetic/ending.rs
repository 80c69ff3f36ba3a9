//! Counts the moves of a solution, by the table of shares in [`super`].

use super::aim::{Role, Roles};
use crate::pitchers::{Amount, Group, MAX_PITCHERS, Pitcher, Pitchers};

/// For each pitcher, the `k` of its share: how many loads it adds from the tap (if positive) or
/// takes away (if negative).
pub(super) type Loads = [i64; MAX_PITCHERS];

pub(super) const NO_LOADS: Loads = [0; MAX_PITCHERS];

/// The moves that a pitcher's share takes if its `k` is −1, 0 and 1. Each further load takes two.
type Moves = [u8; 3];

/// Each pitcher's part in a solution, apart from its loads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub roles: Roles,
    /// The pitchers whose starting water is part of their share.
    pub kept: Group,
    /// The number of moves that this ending takes if there are no loads at all.
    pub extra_moves: u64,
    /// For each pitcher, how many moves fewer than two its first load takes, as a sink and as a
    /// source.
    savings: [[u8; 2]; MAX_PITCHERS],
}

impl Ending {
    pub fn new(roles: Roles, kept: Group, pitchers: &Pitchers, start: &[Amount]) -> Self {
        let mut ending = Self { roles, kept, extra_moves: 0, savings: [[0; 2]; MAX_PITCHERS] };
        for (index, (&held, &cap)) in start.iter().zip(&pitchers.caps).enumerate() {
            let [sink, idle, source] = if kept.has(Pitcher(index as u8)) {
                with_starting_water(roles[index])
            } else {
                without_starting_water(roles[index], held, cap)
            };
            ending.extra_moves += u64::from(idle);
            ending.savings[index] = [idle + 2 - sink, idle + 2 - source];
        }
        ending
    }

    /// The moves that `pitcher` saves if its loads have this `sign`.
    pub fn saving(&self, pitcher: Pitcher, sign: i64) -> u64 {
        match (sign, self.savings[pitcher.index()]) {
            (-1, [as_sink, _]) => as_sink.into(),
            (1, [_, as_source]) => as_source.into(),
            _ => 0,
        }
    }

    pub fn most_saving(&self, pitcher: Pitcher) -> u64 {
        self.saving(pitcher, 1).max(self.saving(pitcher, -1))
    }

    pub fn moves(&self, loads: &[i64]) -> u64 {
        let mut moves = self.extra_moves;
        for (index, &loads) in loads.iter().enumerate() {
            moves += 2 * loads.unsigned_abs();
            moves -= self.saving(Pitcher(index as u8), loads.signum());
        }
        moves
    }
}

/// For a share of `s + k·c`.
fn with_starting_water(role: Role) -> Moves {
    match role {
        Role::Holder => [2, 0, 2],
        Role::Free => [1, 1, 3],
        Role::Either => [1, 0, 2],
        Role::Empty => [2, 1, 3],
        Role::Full => [1, 2, 4],
    }
}

/// For a share of `k·c`. If the pitcher starts empty, or is to stay full, such a share has the
/// other form as well, and each number is the lesser of the two.
fn without_starting_water(role: Role, held: Amount, cap: Amount) -> Moves {
    match (role, held) {
        (Role::Holder, 0) => [2, 0, 1],
        (Role::Holder, _) => [3, 1, 1],
        (Role::Free, 0) => [1, 0, 2],
        (Role::Free, _) => [2, 0, 2],
        (Role::Either, 0) => [1, 0, 1],
        (Role::Either, _) => [2, 0, 1],
        (Role::Empty, 0) => [2, 0, 2],
        (Role::Empty, _) => [3, 1, 2],
        (Role::Full, _) if held == cap => [2, 0, 2],
        (Role::Full, 0) => [1, 1, 3],
        (Role::Full, _) => [2, 1, 3],
    }
}
