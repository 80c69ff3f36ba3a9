//! From any position to any other on three pegs, under the classic rules.
//!
//! Only the largest misplaced disk leaves a choice: it goes home in one move, or in two by way
//! of the third peg. Before and after, the smaller disks gather into a tower or scatter from one,
//! and each of those has a single shortest way.

use super::{Disk, Move, Part, Peg, Position};

/// The route on which that disk moves once, and the one on which it moves twice.
pub(super) fn routes(start: &Position, target: &Position) -> [Vec<Part>; 2] {
    let (start, target) = (start.places(), target.places());
    let Some(smaller) = (0..start.len()).rfind(|&disk| start[disk] != target[disk]) else {
        return [Vec::new(), Vec::new()];
    };
    let (from, to) = (start[smaller], target[smaller]);
    let (start, target) = (&start[..smaller], &target[..smaller]);
    let (disk, spare) = (Disk(smaller as u16 + 1), third(from, to));
    let largest = |from, to| vec![Part::Move(Move { disk, from, to })];

    let once = [gather(start, spare), largest(from, to), scatter(spare, target)];
    let twice = [
        gather(start, to),
        largest(from, spare),
        Part::tower(smaller, to, from, 3).into_iter().collect(),
        largest(spare, to),
        scatter(from, target),
    ];
    [once.concat(), twice.concat()]
}

/// Takes the tower on `peg` apart, so that each disk ends at its place.
fn scatter(peg: Peg, places: &[Peg]) -> Vec<Part> {
    let parts = misplaced(peg, places).flat_map(|(step, smaller, spare)| {
        [Part::tower(smaller, step.from, spare, 3), Some(Part::Move(step))]
    });
    parts.flatten().collect()
}

/// Builds a tower on `peg`, which is scattering played backwards.
fn gather(places: &[Peg], peg: Peg) -> Vec<Part> {
    let parts = misplaced(peg, places).flat_map(|(step, smaller, spare)| {
        let back = Move { from: step.to, to: step.from, ..step };
        [Part::tower(smaller, spare, step.from, 3), Some(Part::Move(back))]
    });
    let mut parts: Vec<Part> = parts.flatten().collect();
    parts.reverse();
    parts
}

/// For each disk that must leave a scattering tower, largest first: its move, how many smaller
/// disks make way for it, and the peg they go to.
fn misplaced(mut from: Peg, places: &[Peg]) -> impl Iterator<Item = (Move, usize, Peg)> {
    places.iter().enumerate().rev().filter_map(move |(smaller, &to)| {
        let step = Move { disk: Disk(smaller as u16 + 1), from, to };
        (from != to).then(|| {
            from = third(from, to);
            (step, smaller, from)
        })
    })
}

fn third(one: Peg, other: Peg) -> Peg {
    Peg(3 - one.0 - other.0)
}
