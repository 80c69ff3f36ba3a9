//! Hands text to a pipe without copying it.
//!
//! The text lives in an anonymous file, and `splice` gives the pipe references to its pages. The
//! reader may get to them much later, so the file is only ever appended to, or dropped whole.
//! (`vmsplice` would leave the pipe pointing at memory that this program goes on to reuse.)

use std::fs::File;
use std::io::Write;
use std::ops::Range;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice};
use rustix::process::{Resource, getrlimit};

/// The most that Linux allows an ordinary user by default.
const PIPE_SIZE: usize = 1 << 20;

pub struct Splicer {
    file: File,
    len: usize,
}

impl Splicer {
    /// `None` unless `pipe` is one, and the system allows the rest.
    pub fn new(pipe: &File) -> Option<Self> {
        // Under `ulimit -f`, even an anonymous file that grew too large would kill the process.
        getrlimit(Resource::Fsize).current.is_none().then_some(())?;
        if fcntl_getpipe_size(pipe).ok()? < PIPE_SIZE {
            // A small pipe is only slower.
            let _ = fcntl_setpipe_size(pipe, PIPE_SIZE);
        }
        let file = memfd_create("puzzles", MemfdFlags::CLOEXEC).ok()?.into();
        Some(Self { file, len: 0 })
    }

    /// Sends `text[range]`, where `text` has only grown since the last call. What is left of
    /// `range` after any failure is for a plain write, which will either work or say what is wrong.
    pub fn send(&mut self, pipe: &File, text: &[u8], range: &mut Range<usize>) -> Option<()> {
        self.file.write_all(&text[self.len..]).ok()?;
        self.len = text.len();
        while range.start < range.end {
            let offset = &mut (range.start as u64);
            let sent =
                splice(&self.file, Some(offset), pipe, None, range.len(), SpliceFlags::empty());
            range.start += sent.ok().filter(|&sent| sent > 0)?;
        }
        Some(())
    }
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
        let mut splicer = Splicer::new(&pipe).unwrap();
        splicer.send(&pipe, b"abcd", &mut (1..3)).unwrap();
        splicer.send(&pipe, b"abcdef", &mut (0..6)).unwrap();
        drop((splicer, pipe));
        let mut received = String::new();
        reader.read_to_string(&mut received).unwrap();
        assert_eq!(received, "bcabcdef");
    }
}
