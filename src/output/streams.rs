//! Where standard output and standard error lead. Moves go to the first and a trace to the second,
//! and both are printed differently if they end up in the same place.

#[cfg(unix)]
pub use unix::*;

#[cfg(not(unix))]
pub use other::*;

#[cfg(unix)]
mod unix {
    use std::io::{stderr, stdout};

    use rustix::fs::{FileType, Stat, fstat, stat};

    /// Whether both streams lead to one place: the screen, or wherever `2>&1` sends them.
    pub fn are_joined() -> bool {
        fstat(stdout()).map(identity) == fstat(stderr()).map(identity)
    }

    /// Whether standard output may have its own reader: it leads neither to the same place as
    /// standard error nor to `/dev/null`.
    pub fn stdout_has_own_reader() -> bool {
        !are_joined() && fstat(stdout()).map(identity) != stat("/dev/null").map(identity)
    }

    pub fn stderr_is_file() -> bool {
        fstat(stderr()).is_ok_and(|file| FileType::from_raw_mode(file.st_mode).is_file())
    }

    fn identity(file: Stat) -> (i128, i128) {
        (file.st_dev.into(), file.st_ino.into())
    }
}

#[cfg(not(unix))]
mod other {
    use std::io::{IsTerminal, stderr, stdout};

    pub fn are_joined() -> bool {
        stdout().is_terminal() && stderr().is_terminal()
    }

    pub fn stdout_has_own_reader() -> bool {
        true
    }

    /// This is true of a pipe too, since nothing here can tell a pipe from a file.
    pub fn stderr_is_file() -> bool {
        !stderr().is_terminal()
    }
}
