//! The recursion on three pegs, under rules that forbid some moves. If the largest disk may not
//! move directly, it goes by way of the third peg, and the others move aside each time.

use super::{Disks, Move, Peg, Rules, Tower, Visitor};

pub fn move_tower<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: Peg,
    rules: Rules,
    visitor: &mut V,
) -> Result<(), V::Error> {
    if disks.count == 0 {
        return Ok(());
    }
    let disk = disks.largest();
    let others = disks.all_but_largest();
    visitor.call(&Tower::new(disks, from, to, &[via]), |visitor| {
        if rules.allow(from, to, 3) {
            move_tower(others, from, via, to, rules, visitor)?;
            visitor.visit(Move { disk, from, to })?;
            move_tower(others, via, to, from, rules, visitor)
        } else {
            move_tower(others, from, to, via, rules, visitor)?;
            visitor.visit(Move { disk, from, to: via })?;
            move_tower(others, to, from, via, rules, visitor)?;
            visitor.visit(Move { disk, from: via, to })?;
            move_tower(others, from, to, via, rules, visitor)
        }
    })
}
