//! Hands text to a pipe without copying it.
//!
//! The text is kept in an anonymous file in memory, and the `splice` system call gives the pipe
//! references to that file's pages. The pipe's reader may read them much later, so the file is only
//! ever appended to, or dropped whole. (`vmsplice` would leave the pipe pointing at memory that
//! this program goes on to reuse.)

use std::collections::HashMap;
use std::fs::File;
use std::io::{PipeReader, PipeWriter};
use std::ops::Range;
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice};
use rustix::process::{Resource, getrlimit};

/// The sizes of the output pipe and the staging pipe: the smallest that keep nearly all the speed.
/// Pipes count against a user's quota of pages, and once that is spent, the user's new pipes are
/// all tiny.
const PIPE_SIZE: usize = 512 << 10;
const STAGE_SIZE: usize = 256 << 10;

/// Once the file is larger than this, a new one replaces it.
const MAX_FILE: u64 = 5 << 20;

/// Every block starts this many bytes into a page. AMD's Zen 3 copies several times slower when the
/// source and the destination have nearly the same offset within their pages. A block holds a
/// tower, whose number of moves is nearly a power of two, so blocks laid end to end would have
/// nearly the same offset as the reader's buffer, or as each other.
const SKEW: u64 = 2000;
const PAGE: u64 = 4096;

/// Sends blocks with `splice`. It is opened on first use, so that short lists pay nothing for it.
pub enum Splicer {
    Unopened,
    Open(Pages),
    /// The output is not a pipe, or a system call has failed.
    Useless,
}

impl Splicer {
    /// Sends what it can of `store[block]`, and returns the range that is left. The caller sends
    /// that with a plain write, which will either work or report the error.
    pub fn send(&mut self, pipe: &File, store: &[u8], mut block: Range<usize>) -> Range<usize> {
        if let Self::Unopened = self {
            *self = Pages::new(pipe).map_or(Self::Useless, Self::Open);
        }
        if let Self::Open(pages) = self
            && pages.send(pipe, store, &mut block).is_none()
        {
            *self = Self::Useless;
        }
        block
    }

    pub fn forget_blocks(&mut self) {
        if let Self::Open(_) = self {
            *self = Self::Unopened;
        }
    }
}

pub struct Pages {
    file: File,
    len: u64,
    /// Where each block is in the file.
    offsets: HashMap<Range<usize>, u64>,
    /// A staging pipe. Pages are spliced from the file into it, and then on to the output pipe. The
    /// reader is locked out of the output pipe only for the second step, which is much quicker.
    stage: (PipeReader, PipeWriter),
}

impl Pages {
    /// Returns `None` if `pipe` is not a pipe, or the system does not allow the file or the stage.
    fn new(pipe: &File) -> Option<Self> {
        // Under `ulimit -f`, even an anonymous file that grew too large would kill the process.
        if getrlimit(Resource::Fsize).current.is_some() {
            return None;
        }
        enlarge(pipe, PIPE_SIZE)?;
        let stage = std::io::pipe().ok()?;
        enlarge(&stage.1, STAGE_SIZE)?;
        let file = memfd_create("puzzles", MemfdFlags::CLOEXEC).ok()?.into();
        Some(Self { file, len: 0, offsets: HashMap::new(), stage })
    }

    /// Sends `text[range]`, and moves the start of `range` past what has been sent.
    fn send(&mut self, pipe: &File, text: &[u8], range: &mut Range<usize>) -> Option<()> {
        if !self.offsets.contains_key(range) {
            if self.len > MAX_FILE {
                *self = Self::new(pipe)?;
            }
            let offset = self.len.next_multiple_of(PAGE) + SKEW;
            self.file.write_all_at(&text[range.clone()], offset).ok()?;
            self.len = offset + range.len() as u64;
            self.offsets.insert(range.clone(), offset);
        }
        let mut offset = self.offsets[range];
        while range.start < range.end {
            let staged =
                range.start + transfer(&self.file, Some(&mut offset), &self.stage.1, range.len())?;
            while range.start < staged {
                range.start += transfer(&self.stage.0, None, pipe, staged - range.start)?;
            }
        }
        Some(())
    }
}

/// Tries to enlarge `pipe` to `size`, and returns `None` only if it is not a pipe. A pipe that
/// stays small still works, though more slowly.
fn enlarge(pipe: &impl AsFd, size: usize) -> Option<()> {
    if fcntl_getpipe_size(pipe).ok()? < size {
        let _ = fcntl_setpipe_size(pipe, size);
    }
    Some(())
}

/// Moves at least one byte and at most `len`, and returns how many, or `None` if it cannot.
fn transfer(from: impl AsFd, offset: Option<&mut u64>, to: impl AsFd, len: usize) -> Option<usize> {
    splice(from, offset, to, None, len, SpliceFlags::empty()).ok().filter(|&moved| moved > 0)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::fd::OwnedFd;

    use super::*;

    #[test]
    fn text_in_the_pipe_outlives_the_splicer() {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let pipe = File::from(OwnedFd::from(writer));
        let mut splicer = Splicer::Unopened;
        assert!(splicer.send(&pipe, b"abcd", 1..3).is_empty());
        assert!(splicer.send(&pipe, b"abcdef", 0..6).is_empty());
        drop((splicer, pipe));
        let mut received = String::new();
        reader.read_to_string(&mut received).unwrap();
        assert_eq!(received, "bcabcdef");
    }
}
