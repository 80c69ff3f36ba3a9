//! The sets of pitchers that a goal may be spread over. Both functions need their `vessels` sorted
//! largest first.

use super::Vessel;
use crate::pitchers::{Amount, Group};

/// Collects the sets of `vessels` that have room for `amount`, and would not with one fewer.
pub(super) fn enough_room(vessels: &[Vessel], chosen: Group, amount: u128, found: &mut Vec<Group>) {
    for (index, vessel) in vessels.iter().enumerate() {
        let chosen = chosen.with(vessel.pitcher);
        match amount.checked_sub(vessel.cap.into()) {
            Some(rest @ 1..) => enough_room(&vessels[index + 1..], chosen, rest, found),
            _ => found.push(chosen),
        }
    }
}

/// Collects the sets of `vessels` whose total capacity falls short of `amount` by between 1 and
/// `room`, each with that remainder. It gives up when `tries` runs out.
///
/// The first set that it tries takes each vessel that fits, largest first. If the holder is the
/// largest pitcher, that set always works.
pub(super) fn fillings(
    vessels: &[Vessel],
    full: Group,
    amount: u128,
    room: Amount,
    found: &mut Vec<(Group, Amount)>,
    tries: &mut usize,
) {
    if *tries == 0 {
        return;
    }
    *tries -= 1;
    match vessels.split_first() {
        Some((first, rest)) => {
            if amount > first.cap.into() {
                let amount = amount - u128::from(first.cap);
                fillings(rest, full.with(first.pitcher), amount, room, found, tries);
            }
            fillings(rest, full, amount, room, found, tries);
        }
        None if amount <= room.into() => found.push((full, amount as Amount)),
        None => {}
    }
}
