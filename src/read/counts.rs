//! Numbers on lines of their own: a count before or after the moves, or the number of a step.

use super::run::Remark;

#[derive(Default)]
pub struct Counts {
    /// The one before the first move, and the one since the latest.
    first: Option<(u64, Remark)>,
    last: Option<(u64, Remark)>,
    has_step_numbers: bool,
}

impl Counts {
    /// Notes a number after so many `moves`. If it displaces another, that one is mere text.
    pub fn note(&mut self, number: u64, remark: Remark, moves: u64) -> Option<Remark> {
        let slot = if moves == 0 { &mut self.first } else { &mut self.last };
        slot.replace((number, remark)).map(|(_, displaced)| displaced)
    }

    pub fn is_waiting(&self) -> bool {
        self.last.is_some()
    }

    /// Another move follows so many `moves`. This returns a number before it that is no step's.
    pub fn stray(&mut self, moves: u64) -> Option<Remark> {
        let (number, remark) = self.last.take()?;
        self.has_step_numbers = true;
        (number != moves && number != moves + 1).then_some(remark)
    }

    /// A count that is not the number of `moves`.
    pub fn false_one(self, moves: u64) -> Option<Remark> {
        let first = self.first.filter(|_| !self.has_step_numbers);
        let mut counts = first.into_iter().chain(self.last);
        counts.find(|(count, _)| *count != moves).map(|(_, remark)| remark)
    }
}
