//! A solution kept folded: a few parts that stand for any number of moves.
//!
//! With the length of each tower known, a plan can be cut at any move by unfolding only the
//! towers that the cut runs through. That costs one step a disk, however far in the cut lies.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::tower::Shape;
use super::{Move, Part, Position, Puzzle, Rules, Tower};

pub struct Plan {
    start: Position,
    rules: Rules,
    /// A stack: the first part is on top.
    parts: Vec<Part>,
    /// The moves that [`Part::Listed`] refers to.
    list: Vec<Move>,
    lengths: HashMap<Shape, BigUint>,
}

impl Plan {
    pub(super) fn new(puzzle: &Puzzle, mut parts: Vec<Part>) -> Self {
        parts.reverse();
        let (start, rules) = (puzzle.start.clone(), puzzle.rules);
        let mut plan = Self { start, rules, parts, list: Vec::new(), lengths: HashMap::new() };
        plan.measure();
        plan
    }

    pub(super) fn listed(puzzle: &Puzzle, list: Vec<Move>) -> Self {
        let whole = (!list.is_empty()).then_some(Part::Listed { start: 0, end: list.len() });
        Self { list, ..Self::new(puzzle, whole.into_iter().collect()) }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn len(&self) -> BigUint {
        self.parts.iter().map(|part| self.len_of(part)).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Drops the first `moves` moves, and starts from where they lead.
    pub fn skip(&mut self, moves: &BigUint) {
        for part in self.cut(moves) {
            match part {
                Part::Move(step) => self.start.follow(step),
                Part::Tower(tower) => self.start.lift(tower.disks.into(), tower.from, tower.to),
                Part::Listed { start, end } => {
                    self.list[start..end].iter().for_each(|&step| self.start.follow(step));
                }
            }
        }
    }

    /// Keeps only the first `moves` moves.
    pub fn take(&mut self, moves: &BigUint) {
        self.parts = self.cut(moves);
        self.parts.reverse();
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let mut stack = self.parts.clone();
        std::iter::from_fn(move || {
            loop {
                match stack.pop()? {
                    Part::Move(step) => return Some(step),
                    part => self.unfold(&part, &mut stack),
                }
            }
        })
    }

    /// The plan as single moves and towers of at most `limit` moves, each with its length.
    pub fn chunks(&self, limit: u64) -> impl Iterator<Item = (Part, u64)> {
        let mut stack = self.parts.clone();
        std::iter::from_fn(move || {
            loop {
                let part = stack.pop()?;
                match part {
                    Part::Move(_) => return Some((part, 1)),
                    Part::Tower(tower) => match u64::try_from(self.tower_len(&tower)) {
                        Ok(len) if len <= limit => return Some((part, len)),
                        _ => {}
                    },
                    Part::Listed { .. } => {}
                }
                self.unfold(&part, &mut stack);
            }
        })
    }

    /// Pushes what `part` is made of, so that it pops in order.
    #[inline]
    pub fn unfold(&self, part: &Part, stack: &mut Vec<Part>) {
        match *part {
            Part::Move(_) => stack.push(*part),
            Part::Tower(ref tower) => tower.unfold(self.rules, stack),
            Part::Listed { start, end } if end - start == 1 => {
                stack.push(Part::Move(self.list[start]));
            }
            Part::Listed { start, end } => {
                let middle = start.midpoint(end);
                stack.push(Part::Listed { start: middle, end });
                stack.push(Part::Listed { start, end: middle });
            }
        }
    }

    /// Removes the parts that make up the first `moves` moves, and returns them in order.
    fn cut(&mut self, moves: &BigUint) -> Vec<Part> {
        let (mut front, mut left) = (Vec::new(), moves.clone());
        let mut stack = std::mem::take(&mut self.parts);
        while left != BigUint::ZERO
            && let Some(part) = stack.pop()
        {
            let len = self.len_of(&part);
            if len <= left {
                left -= len;
                front.push(part);
            } else {
                self.unfold(&part, &mut stack);
            }
        }
        self.parts = stack;
        front
    }

    fn len_of(&self, part: &Part) -> BigUint {
        match part {
            Part::Move(_) => 1u8.into(),
            Part::Tower(tower) => self.tower_len(tower).clone(),
            Part::Listed { start, end } => (end - start).into(),
        }
    }

    fn tower_len(&self, tower: &Tower) -> &BigUint {
        &self.lengths[&tower.shape(self.rules)]
    }

    /// Finds the length of every shape of tower that the plan unfolds into, smaller ones first.
    fn measure(&mut self) {
        let (mut pending, mut pieces) = (self.parts.clone(), Vec::new());
        while let Some(&part) = pending.last() {
            let Some(shape) = self.unmeasured(&part) else {
                pending.pop();
                continue;
            };
            pieces.clear();
            self.unfold(&part, &mut pieces);
            if let Some(&piece) = pieces.iter().find(|piece| self.unmeasured(piece).is_some()) {
                pending.push(piece);
            } else {
                let len = pieces.iter().map(|piece| self.len_of(piece)).sum();
                self.lengths.insert(shape, len);
            }
        }
    }

    fn unmeasured(&self, part: &Part) -> Option<Shape> {
        let Part::Tower(tower) = part else {
            return None;
        };
        Some(tower.shape(self.rules)).filter(|shape| !self.lengths.contains_key(shape))
    }
}
