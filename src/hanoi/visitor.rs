//! Whoever follows the recursion. Printing, tracing, counting and skipping are all visitors.

use super::{Move, Tower};

pub trait Visitor {
    /// Why the visitor may end the walk early, such as a failed write.
    type Stop;

    /// Told of each move, in order.
    fn visit(&mut self, step: Move) -> Result<(), Self::Stop>;

    /// Asked before each call. A visitor that can deal with the whole tower at once does so and
    /// says yes, and the call is not made. That is how 2^10000 moves are counted or skipped.
    fn takes_whole(&mut self, _tower: &Tower) -> Result<bool, Self::Stop> {
        Ok(false)
    }

    /// Told that a call begins.
    fn enter(&mut self, _tower: &Tower) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// Told that it is over.
    fn leave(&mut self, _tower: &Tower) -> Result<(), Self::Stop> {
        Ok(())
    }
}

/// How a walk with this visitor ended.
pub type Walked<V> = Result<(), <V as Visitor>::Stop>;

/// The plainest visitor: a function that is called with each move.
pub struct EachMove<F>(pub F);

impl<Stop, F: FnMut(Move) -> Result<(), Stop>> Visitor for EachMove<F> {
    type Stop = Stop;

    #[inline]
    fn visit(&mut self, step: Move) -> Result<(), Stop> {
        (self.0)(step)
    }
}
