//! Exit codes, and which error gets which.

use std::process::ExitCode;

use thiserror::Error;

use crate::check::{ReadError, Unjudged};
use crate::pitchers::Unsolved;
use crate::print::{NoSpace, WriteError, note};
use crate::search::Stopped;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Solved = 0,
    /// The puzzle is impossible, or the checked list does not solve it.
    Unsolved = 1,
    /// Bad arguments, a file that cannot be read, or a failed write.
    Mistake = 2,
    /// No answer either way.
    PastLimit = 3,
}

/// A well-formed argument that asks for more than this tool does.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct PastLimit(pub String);

impl Exit {
    /// Tells the user about `error`, with advice where its kind calls for some.
    pub fn reporting(error: &anyhow::Error) -> Self {
        let unsolved = match error.downcast_ref() {
            Some(Unjudged::Unsolved(unsolved)) => Some(*unsolved),
            _ => error
                .downcast_ref()
                .copied()
                .or(error.downcast_ref().copied().map(Unsolved::Search)),
        };
        let is_too_long =
            matches!(error.downcast_ref(), Some(Unjudged::Read(ReadError::LineTooLong(_))));
        let (exit, advice) = match unsolved {
            // Whoever reads the output, or the trace, has seen enough.
            Some(Unsolved::Search(Stopped::Cancelled)) => return Self::Solved,
            None if error.downcast_ref().is_some_and(WriteError::is_closed_pipe) => {
                return Self::Solved;
            }

            Some(Unsolved::Search(_)) => {
                (Self::PastLimit, "; a larger --max-memory lets it go further")
            }
            Some(Unsolved::Arithmetic) => (
                Self::PastLimit,
                "; -q gives the verdict alone, and --method search tries a full search",
            ),
            None if error.is::<NoSpace>() => {
                (Self::PastLimit, "; use --count, or pipe the list to its reader")
            }
            None if error.is::<PastLimit>() || is_too_long => (Self::PastLimit, ""),
            None => (Self::Mistake, ""),
        };
        note(format_args!("error: {error:#}{advice}"));
        exit
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
