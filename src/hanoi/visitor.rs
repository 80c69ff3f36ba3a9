//! A visitor receives the recursion's calls and moves. Printing, tracing, counting and skipping are
//! all done by visitors.

use super::{Move, Tower};

pub trait Visitor {
    /// Why the visitor may end the walk early, such as a failed write.
    type Error;

    /// Called with each move, in order.
    fn visit(&mut self, step: Move) -> Result<(), Self::Error>;

    /// Called before each call of the recursion. A visitor that can handle the whole tower at once
    /// does so and returns true, and the call is skipped. That is how 2^10000 moves can be counted
    /// or passed over.
    fn takes_whole(&mut self, _tower: &Tower) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// Called when a call of the recursion begins.
    fn enter(&mut self, _tower: &Tower) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Called when a call of the recursion ends.
    fn leave(&mut self, _tower: &Tower) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Runs one call of a recursion between `enter` and `leave`, unless `takes_whole` handles it.
    /// `body` is the code that moves the `tower`.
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
