//! The recursion on any number of pegs, by Frame and Stewart's method: park the top of the tower
//! on a spare peg, move the rest without that peg, and bring the top back.

use super::{Disks, Peg, Tower, Visitor, recursion};

pub fn move_tower<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: &[Peg],
    visitor: &mut V,
) -> Result<(), V::Error> {
    let (spare, others) = (via[0], &via[1..]);
    if others.is_empty() || disks.count <= 1 {
        return recursion::move_tower(disks, from, to, spare, visitor);
    }
    visitor.call(&Tower::new(disks, from, to, via), |visitor| {
        let (top, rest) = disks.split(disks_to_park(disks.count, via.len()));
        move_tower(top, from, spare, &[others, &[to]].concat(), visitor)?;
        move_tower(rest, from, to, others, visitor)?;
        move_tower(top, spare, to, &[others, &[from]].concat(), visitor)
    })
}

/// Returns the smallest number of disks to park that still gives the fewest moves. There must be at
/// least two spare pegs.
///
/// Each disk added to a tower adds a power of two to the number of moves. With `s` spare pegs,
/// C(t+s-1, t) disks add 2^t each, where C is the binomial coefficient. Of those disks, C(t+s-2, t)
/// can be left unparked at no extra cost.
pub fn disks_to_park(disks: u16, spares: usize) -> u16 {
    let spares = spares as u32;
    let mut left = u32::from(disks);
    let mut staying = 0;
    let (mut t, mut at_this_price, mut may_stay) = (0, 1, 1);
    while left > 0 {
        staying += left.min(may_stay);
        left = left.saturating_sub(at_this_price);
        t += 1;
        at_this_price = at_this_price * (t + spares - 1) / t;
        may_stay = may_stay * (t + spares - 2) / t;
    }
    (disks - staying as u16).max(1)
}
