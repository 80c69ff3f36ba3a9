//! Where standard output and standard error lead. A trace and its list have to know of each other.

#[cfg(unix)]
pub use unix::*;

#[cfg(not(unix))]
pub use other::*;

#[cfg(unix)]
mod unix {
    use std::io::{stderr, stdout};

    use rustix::fs::{FileType, Stat, fstat, stat};

    /// Whether both lead to one place: the screen, or wherever `2>&1` sends them.
    pub fn are_joined() -> bool {
        fstat(stdout()).map(identity) == fstat(stderr()).map(identity)
    }

    /// Whether standard output may have a reader other than that of standard error.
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

    /// A pipe counts too, since nothing here tells the two apart.
    pub fn stderr_is_file() -> bool {
        !stderr().is_terminal()
    }
}
