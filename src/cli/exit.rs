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
        let unsolved = unsolved(error);
        if unsolved == Some(Stopped::Cancelled.into())
            || error.downcast_ref().is_some_and(WriteError::is_closed_pipe)
        {
            // Whoever reads the output, or the trace, has seen enough.
            return Self::Solved;
        }
        let is_too_long =
            matches!(error.downcast_ref(), Some(Unjudged::Read(ReadError::LineTooLong(_))));
        let way_round_limit = match unsolved {
            Some(Unsolved::Search(_)) => Some("; a larger --max-memory lets it go further"),
            Some(Unsolved::Arithmetic) => {
                Some("; -q gives the verdict alone, and --method search tries a full search")
            }
            None if error.is::<NoSpace>() => Some("; use --count, or pipe the list to its reader"),
            None => (error.is::<PastLimit>() || is_too_long).then_some(""),
        };
        note(format_args!("error: {error:#}{}", way_round_limit.unwrap_or_default()));
        if way_round_limit.is_some() { Self::PastLimit } else { Self::Mistake }
    }
}

/// Why a solver gave up, if that is what `error` is.
fn unsolved(error: &anyhow::Error) -> Option<Unsolved> {
    if let Some(&Unjudged::Unsolved(unsolved)) = error.downcast_ref() {
        return Some(unsolved);
    }
    let stopped = error.downcast_ref::<Stopped>().map(|&stopped| stopped.into());
    error.downcast_ref().copied().or(stopped)
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
