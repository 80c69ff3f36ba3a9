//! The recursion: the first lesson.
//!
//! To move a tower, move all but its largest disk out of the way, move that disk, and move the
//! others back on top of it. The [`Visitor`] is whoever wants the moves: a printer, a counter or
//! a trace. `puzzles hanoi 3 --trace` shows the calls.

use super::{Disks, Move, Peg, Tower, Visitor};

pub fn move_tower<V: Visitor>(
    disks: Disks,
    from: Peg,
    to: Peg,
    via: Peg,
    visitor: &mut V,
) -> Result<(), V::Error> {
    if disks.count == 0 {
        return Ok(());
    }
    visitor.call(&Tower::new(disks, from, to, &[via]), |visitor| {
        move_tower(disks.all_but_largest(), from, via, to, visitor)?;
        visitor.visit(Move { disk: disks.largest(), from, to })?;
        move_tower(disks.all_but_largest(), via, to, from, visitor)
    })
}
