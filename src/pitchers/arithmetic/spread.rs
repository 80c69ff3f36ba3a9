//! The recipe for a spread goal: some pitchers end full, and one holds the remainder.

use super::aim::{Role, roles};
use super::{Aim, Arithmetic, Best};
use crate::pitchers::{Amount, Group, Holder, Pitcher, Pitchers};
use crate::search::Stopped;

/// The most calls of [`fillings`] for each holder, in the search for sets of pitchers that end
/// full. For up to nine pitchers, this is enough to find every set.
const TRIES: usize = 512;

/// Only this many pitchers are tried as [`super::savers`], because there are too many combinations
/// to try them all. The recipe need not be a shortest list anyway.
const MAX_SAVERS: usize = 10;

/// Tries each choice of the full pitchers and the holder `among` those that count. If the steps run
/// out, the best way up to then will do.
pub(super) fn improve(
    arithmetic: &Arithmetic,
    best: &mut Best,
    amount: u128,
    among: Holder,
) -> Result<(), Stopped> {
    let pitchers = arithmetic.pitchers;
    let counted = among.candidates(pitchers);
    let not_full = if among == Holder::AnySome { Role::Free } else { Role::Empty };
    let mut holders = pitchers.largest_first();
    holders.retain(|&pitcher| counted.has(pitcher));
    best.savers = MAX_SAVERS;
    for &holder in &holders {
        let mut others = holders.clone();
        others.retain(|&other| other != holder);
        let (mut sets, mut tries, room) = (Vec::new(), TRIES, pitchers.cap(holder));
        fillings(pitchers, &others, Group::default(), amount, room, &mut sets, &mut tries);
        for full in sets {
            let groups =
                [(counted, not_full), (full, Role::Full), (Group::of(holder), Role::Holder)];
            let remainder = amount - full.total(&pitchers.caps);
            let aim = Aim::in_one(remainder, vec![roles(Role::Free, &groups)]);
            let way = best.way;
            if let Err(stopped) = arithmetic.improve(best, &aim, &pitchers.start) {
                // Only the cheapest loads are sure to make a recipe of the stated length.
                best.way = Some(way.ok_or(stopped)?);
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Collects the sets from `among` whose total capacity falls short of `amount` by between 1 and
/// `room`. It gives up when `tries` runs out.
///
/// `among` is sorted largest first, and the first set tried takes each pitcher that fits. If the
/// holder is the largest pitcher, that set always works.
fn fillings(
    pitchers: &Pitchers,
    among: &[Pitcher],
    full: Group,
    amount: u128,
    room: Amount,
    found: &mut Vec<Group>,
    tries: &mut usize,
) {
    if *tries == 0 {
        return;
    }
    *tries -= 1;
    match among.split_first() {
        Some((&first, rest)) => {
            if let Some(left @ 1..) = amount.checked_sub(pitchers.cap(first).into()) {
                fillings(pitchers, rest, full.with(first), left, room, found, tries);
            }
            fillings(pitchers, rest, full, amount, room, found, tries);
        }
        None if amount <= room.into() => found.push(full),
        None => {}
    }
}
