//! Standard output: a buffer that printers render straight into, and a guard for the disk.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use num_bigint::BigUint;
use thiserror::Error;

use super::Meter;
use crate::text::bytes;

/// What a pipe holds unless it is enlarged.
const BUFFER: usize = 64 << 10;

#[derive(Debug, Error)]
#[error("cannot write the output")]
pub struct WriteError(#[from] io::Error);

impl WriteError {
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

#[derive(Debug, Error)]
#[error("the output needs at least {needed}, but the disk has only {} free", bytes(*.free))]
pub struct NoSpace {
    needed: String,
    free: u64,
}

pub struct Output {
    sink: system::Sink,
    buffer: Vec<u8>,
    bytes_written: u64,
    items_done: u64,
    /// For a file: how many items there will be, and the meter that shows how far along it is.
    progress: Option<(u64, Meter)>,
}

impl Output {
    pub fn stdout() -> Result<Self, WriteError> {
        let sink = system::stdout()?;
        Ok(Self { sink, buffer: Vec::new(), bytes_written: 0, items_done: 0, progress: None })
    }

    /// Announces a list. If it goes to a file, it has to fit, and its progress is shown.
    pub fn expect(&mut self, items: &BigUint, least_bytes_each: usize) -> Result<(), NoSpace> {
        let Some(free) = system::free_space(&self.sink) else {
            return Ok(());
        };
        let needed = items * least_bytes_each;
        if needed > free.into() {
            let huge = || format!("10^{} bytes", needed.to_string().len() - 1);
            return Err(NoSpace {
                needed: u64::try_from(&needed).map_or_else(|_| huge(), bytes),
                free,
            });
        }
        self.progress = u64::try_from(items).ok().map(|items| (items, Meter::new()));
        Ok(())
    }

    /// Where to render. Follow it with [`Self::done`].
    #[inline]
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    /// Records that so many more of the list's items have been rendered.
    #[inline]
    pub fn done(&mut self, items: u64) -> Result<(), WriteError> {
        self.items_done = self.items_done.wrapping_add(items);
        if self.buffer.len() < BUFFER { Ok(()) } else { self.flush() }
    }

    pub fn line(&mut self, text: impl Display) -> Result<(), WriteError> {
        writeln!(self.buffer, "{text}")?;
        self.done(0)
    }

    /// Writes what is buffered and then `block`, which is too large to be worth copying.
    pub fn write_through(&mut self, block: &[u8]) -> Result<(), WriteError> {
        self.sink.write_all(&self.buffer)?;
        self.sink.write_all(block)?;
        self.sink.flush()?;
        self.bytes_written += (self.buffer.len() + block.len()) as u64;
        self.buffer.clear();
        if let Some((items, meter)) = &self.progress {
            meter.show(|elapsed| {
                let to_do = items.saturating_sub(self.items_done) as f64;
                let left = elapsed.as_secs_f64() * to_do / self.items_done.max(1) as f64;
                let left =
                    Duration::try_from_secs_f64(left.ceil()).unwrap_or(Duration::MAX).as_secs();
                format!(
                    "{} written, {}:{:02} left",
                    bytes(self.bytes_written),
                    left / 60,
                    left % 60
                )
            });
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), WriteError> {
        self.write_through(&[])
    }

    #[cfg(all(target_os = "linux", feature = "splice"))]
    pub(super) fn file(&self) -> &std::fs::File {
        &self.sink
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;

    /// `Stdout` would search every block for line ends, and hide some write errors.
    pub type Sink = File;

    pub fn stdout() -> io::Result<Sink> {
        io::stdout().as_fd().try_clone_to_owned().map(File::from)
    }

    /// `None` unless `sink` is a regular file on a file system that knows its size.
    pub fn free_space(sink: &Sink) -> Option<u64> {
        sink.metadata().ok().filter(|metadata| metadata.is_file())?;
        let disk = rustix::fs::fstatvfs(sink).ok().filter(|disk| disk.f_blocks > 0)?;
        Some(disk.f_bavail.saturating_mul(disk.f_frsize))
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    pub type Sink = io::Stdout;

    pub fn stdout() -> io::Result<Sink> {
        Ok(io::stdout())
    }

    pub fn free_space(_: &Sink) -> Option<u64> {
        None
    }
}
