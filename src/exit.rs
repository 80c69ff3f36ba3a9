//! Exit codes, and which error gets which.

use std::process::ExitCode;

use crate::figure::TooLarge;
use crate::output::{NoSpace, WriteError};
use crate::print::note;
use crate::search::Stopped;
use crate::setup::BadValue;

/// The exit codes, ordered from best to worst, so that `max` picks the worse of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// What was asked for has been done. For a puzzle or a list, it is solved.
    #[default]
    Success = 0,
    /// The puzzle is impossible, or the checked list does not solve it.
    Unsolved = 1,
    /// Bad arguments, a file that cannot be read, or a failed write.
    Mistake = 2,
    /// A limit was reached before there was an answer either way.
    PastLimit = 3,
}

impl Exit {
    pub fn for_verdict(is_solved: bool) -> Self {
        if is_solved { Self::Success } else { Self::Unsolved }
    }

    /// Prints `error` on standard error and returns its exit code. Output that is merely no longer
    /// wanted counts as a success, and prints nothing.
    pub fn report(error: &anyhow::Error) -> Self {
        if is_unwanted(error) {
            return Self::Success;
        }
        let (exit, message) = Self::explain(error);
        note(format_args!("error: {message}"));
        exit
    }

    /// The exit code and message for `error`, with advice where its kind calls for some.
    pub fn explain(error: &anyhow::Error) -> (Self, String) {
        let is_past_limit =
            matches!(error.downcast_ref(), Some(BadValue::PastLimit(_))) || error.is::<TooLarge>();
        let (exit, advice) = match error.downcast_ref() {
            Some(Stopped::Steps) => (
                Self::PastLimit,
                "; --method search tries a full search (for one goal, -q alone tells whether it \
                 can be reached)",
            ),
            Some(Stopped::TraceFailed) => (Self::Mistake, ""),
            Some(_) => (Self::PastLimit, "; a larger --max-memory lets it go further"),
            None if error.is::<NoSpace>() => (
                Self::PastLimit,
                "; pipe the list to its reader (on a file system that compresses, '| cat > FILE' \
                 writes it anyway)",
            ),
            None if is_past_limit => (Self::PastLimit, ""),
            None => (Self::Mistake, ""),
        };
        (exit, format!("{error:#}{advice}"))
    }

    /// Returns this exit code, or the error if the last write failed. A closed pipe does not count
    /// as a failure, because the result is already known.
    pub fn unless_failed(self, written: Result<(), WriteError>) -> anyhow::Result<Self> {
        match written {
            Err(error) if !error.is_closed_pipe() => Err(error.into()),
            _ => Ok(self),
        }
    }
}

/// For output that comes after the verdict is known. If nobody wants the rest of it, the exit code
/// is still the verdict's.
pub fn ignore_if_unwanted(shown: anyhow::Result<()>) -> anyhow::Result<()> {
    match shown {
        Err(error) if is_unwanted(&error) => Ok(()),
        other => other,
    }
}

/// Whether `error` says only that nobody wants the rest of the output.
fn is_unwanted(error: &anyhow::Error) -> bool {
    error.downcast_ref() == Some(&Stopped::Cancelled)
        || error.downcast_ref().is_some_and(WriteError::is_closed_pipe)
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
