//! The sets of pitchers that a goal may be spread over. Both functions choose from `among`, which
//! must be sorted largest first.

use crate::pitchers::{Amount, Group, Pitcher, Pitchers};

/// Collects the sets that have room for `amount`, and would not with one pitcher fewer.
pub(super) fn enough_room(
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

/// Collects the sets whose total capacity falls short of `amount` by between 1 and `room`. It gives
/// up when `tries` runs out.
///
/// The first set that it tries takes each pitcher that fits, largest first. If the holder is the
/// largest pitcher, that set always works.
pub(super) fn fillings(
    pitchers: &Pitchers,
    among: &[Pitcher],
    full: Group,
    (amount, room): (u128, Amount),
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
                fillings(pitchers, rest, full.with(first), (left, room), found, tries);
            }
            fillings(pitchers, rest, full, (amount, room), found, tries);
        }
        None if amount <= room.into() => found.push(full),
        None => {}
    }
}
