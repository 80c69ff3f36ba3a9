//! Whoever follows the recursion. Printing, tracing, counting and skipping are all visitors.

use super::{Move, Tower};

pub trait Visitor {
    /// Why the visitor may end the walk early, such as a failed write.
    type Error;

    /// Told of each move, in order.
    fn visit(&mut self, step: Move) -> Result<(), Self::Error>;

    /// Asked before each call. A visitor that can deal with the whole tower at once does so and
    /// says yes, and the call is not made. That is how 2^10000 moves are counted or skipped.
    fn takes_whole(&mut self, _tower: &Tower) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// Told that a call begins.
    fn enter(&mut self, _tower: &Tower) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Told that it is over.
    fn leave(&mut self, _tower: &Tower) -> Result<(), Self::Error> {
        Ok(())
    }

    /// One call of a recursion, whose `body` moves the `tower`.
    fn call(
        &mut self,
        tower: &Tower,
        body: impl FnOnce(&mut Self) -> Result<(), Self::Error>,
    ) -> Result<(), Self::Error> {
        if self.takes_whole(tower)? {
            return Ok(());
        }
        self.enter(tower)?;
        body(self)?;
        self.leave(tower)
    }
}

/// The plainest visitor: a function that is called with each move.
pub struct EachMove<'a, Error>(pub &'a mut dyn FnMut(Move) -> Result<(), Error>);

impl<Error> Visitor for EachMove<'_, Error> {
    type Error = Error;

    fn visit(&mut self, step: Move) -> Result<(), Error> {
        (self.0)(step)
    }
}
