//! The recursion: the first lesson.
//!
//! To move a tower, move all but its largest disk out of the way, move that disk, and move the
//! others back on top of it. The [`Visitor`] is whoever wants the moves: a printer, a counter or
//! a trace. `puzzles hanoi 3 --trace` shows the calls.

use super::{Disks, Move, Peg, Rules, Tower, Visitor, Walked};

/// Moves a tower on three pegs.
fn move_tower<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: Peg,
    visitor: &mut V,
) -> Walked<V> {
    let tower = Tower::new(disks, from, to, &[via]);
    if disks.count == 0 || visitor.takes_whole(&tower)? {
        return Ok(());
    }
    visitor.enter(&tower)?;

    move_tower(disks.all_but_largest(), from, via, to, visitor)?;
    visitor.visit(Move { disk: disks.largest(), from, to })?;
    move_tower(disks.all_but_largest(), via, to, from, visitor)?;

    visitor.leave(&tower)
}

/// Moves a tower on three pegs, under rules that forbid some moves. Where the largest disk may
/// not go straight, it goes by the third peg, and the others keep out of its way.
fn move_tower_by_rules<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: Peg,
    rules: Rules,
    visitor: &mut V,
) -> Walked<V> {
    let tower = Tower::new(disks, from, to, &[via]);
    if disks.count == 0 || visitor.takes_whole(&tower)? {
        return Ok(());
    }
    visitor.enter(&tower)?;

    let (disk, others) = (disks.largest(), disks.all_but_largest());
    if rules.allow(from, to, 3) {
        move_tower_by_rules(others, from, via, to, rules, visitor)?;
        visitor.visit(Move { disk, from, to })?;
        move_tower_by_rules(others, via, to, from, rules, visitor)?;
    } else {
        move_tower_by_rules(others, from, to, via, rules, visitor)?;
        visitor.visit(Move { disk, from, to: via })?;
        move_tower_by_rules(others, to, from, via, rules, visitor)?;
        visitor.visit(Move { disk, from: via, to })?;
        move_tower_by_rules(others, from, to, via, rules, visitor)?;
    }

    visitor.leave(&tower)
}

/// Moves a tower on any number of pegs, by Frame and Stewart's method: park its top on a spare
/// peg, move the rest without that peg, and bring the top back.
fn frame_stewart<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: &[Peg],
    visitor: &mut V,
) -> Walked<V> {
    let (spare, others) = (via[0], &via[1..]);
    if others.is_empty() || disks.count <= 1 {
        return move_tower(disks, from, to, spare, visitor);
    }
    let tower = Tower::new(disks, from, to, via);
    if visitor.takes_whole(&tower)? {
        return Ok(());
    }
    visitor.enter(&tower)?;

    let (top, rest) = disks.split(disks_to_park(disks.count, via.len()));
    frame_stewart(top, from, spare, &[others, &[to]].concat(), visitor)?;
    frame_stewart(rest, from, to, others, visitor)?;
    frame_stewart(top, spare, to, &[others, &[from]].concat(), visitor)?;

    visitor.leave(&tower)
}

/// The fewest disks to park that still give the fewest moves, with two spare pegs or more.
///
/// Each further disk adds a power of two to the count. With `s` spare pegs, C(t+s-1, t) disks
/// add 2^t, and C(t+s-2, t) of those can stay behind and still add no more than that.
pub(super) fn disks_to_park(disks: u16, spares: usize) -> u16 {
    let spares = spares as u32;
    let (mut left, mut staying) = (u32::from(disks), 0);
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

/// Moves `tower` by the recursion that suits the rules. Only the classic rules have one for more
/// than three pegs.
pub fn walk<V: Visitor>(tower: &Tower, rules: Rules, visitor: &mut V) -> Walked<V> {
    let (disks, from, to, via) = (tower.disks, tower.from, tower.to, tower.via());
    match rules {
        Rules::Classic => frame_stewart(disks, from, to, via, visitor),
        Rules::Adjacent | Rules::Cyclic => {
            move_tower_by_rules(disks, from, to, via[0], rules, visitor)
        }
    }
}
