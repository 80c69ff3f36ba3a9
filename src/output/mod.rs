//! Buffered standard output. Printers render their text straight into the buffer.

mod space;
#[cfg(all(target_os = "linux", feature = "splice"))]
mod splice;
pub mod streams;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use anstream::ColorChoice;
use num_bigint::BigUint;
use serde::Serialize;
use thiserror::Error;

pub use space::NoSpace;

use crate::json;

/// The buffer's size, which is what a pipe holds unless it is enlarged.
const BUFFER: usize = 64 << 10;

/// A block shorter than this is cheaper to copy into the buffer than to send by its own system
/// call.
const WORTH_A_CALL: usize = 16 << 10;

/// Too short a wait for a person to notice.
const MOMENT: Duration = Duration::from_millis(50);

#[derive(Debug, Error)]
#[error("cannot write the output")]
pub struct WriteError(#[from] io::Error);

impl WriteError {
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

/// How much of a list has been written to a file so far.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub bytes: u64,
    pub items: u64,
    /// The number of items in the whole list, or 0 unless the output is a list that goes to a file.
    pub all_items: u64,
}

pub struct Output {
    sink: Sink,
    buffer: Vec<u8>,
    /// The buffer is sent when it holds this much.
    send_at: usize,
    last_sent: Instant,
    written: Written,
    watch: Box<dyn Fn(Written)>,
    #[cfg(all(target_os = "linux", feature = "splice"))]
    splicer: splice::Splicer,
}

impl Output {
    /// `watch` is called with the progress whenever part of a list has been written to a file.
    pub fn stdout(watch: impl Fn(Written) + 'static) -> Result<Self, WriteError> {
        Ok(Self {
            sink: stdout()?,
            buffer: Vec::new(),
            send_at: BUFFER,
            last_sent: Instant::now(),
            written: Written::default(),
            watch: Box::new(watch),
            #[cfg(all(target_os = "linux", feature = "splice"))]
            splicer: splice::Splicer::Unopened,
        })
    }

    /// Announces that a list of `items` will follow. Fails if the output is a file, and the list
    /// cannot fit on its disk.
    pub fn expect(&mut self, items: &BigUint, least_bytes_each: usize) -> Result<(), NoSpace> {
        if let Some(room) = space::room(&self.sink) {
            space::ensure_fits(&(items * least_bytes_each), room)?;
            self.written.all_items = items.try_into().unwrap_or(u64::MAX);
        }
        Ok(())
    }

    /// From now on, each item is sent as soon as it is done.
    pub fn unbuffer(&mut self) {
        self.send_at = 0;
    }

    /// The buffer to render into. Call [`Self::done`] afterwards.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    /// Counts `items` more of the list's items as rendered, and sends the buffer if it is full.
    pub fn done(&mut self, items: u64) -> Result<(), WriteError> {
        self.written.items = self.written.items.wrapping_add(items);
        if self.buffer.len() < self.send_at { Ok(()) } else { self.flush() }
    }

    pub fn line(&mut self, text: impl Display) -> Result<(), WriteError> {
        writeln!(self.buffer, "{text}")?;
        self.done(0)
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> Result<(), WriteError> {
        json::write(value, Pieces(self))?;
        self.line("")
    }

    /// Sends `store[block]`. Blocks are cached by their range, so between calls to
    /// [`Self::forget_blocks`] the caller may only append to `store`.
    pub fn send_block(&mut self, store: &[u8], block: Range<usize>) -> Result<(), WriteError> {
        if block.len() < WORTH_A_CALL {
            self.buffer.extend_from_slice(&store[block]);
            return Ok(());
        }
        self.flush()?;
        self.written.bytes += block.len() as u64;
        #[cfg(all(target_os = "linux", feature = "splice"))]
        let block = self.splicer.send(&self.sink, store, block);
        Ok(self.sink.write_all(&store[block])?)
    }

    /// Drops the cached blocks. Call this before sending a block from a new or cleared store.
    pub fn forget_blocks(&mut self) {
        #[cfg(all(target_os = "linux", feature = "splice"))]
        self.splicer.forget_blocks();
    }

    /// Flushes, unless that was done a moment ago.
    pub fn flush_now_and_then(&mut self) -> Result<(), WriteError> {
        if self.last_sent.elapsed() < MOMENT { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<(), WriteError> {
        self.sink.write_all(&self.buffer)?;
        self.sink.flush()?;
        self.written.bytes += self.buffer.len() as u64;
        self.buffer.clear();
        self.last_sent = Instant::now();
        if self.written.all_items > 0 {
            (self.watch)(self.written);
        }
        Ok(())
    }
}

/// A writer that sends a very long line in pieces, so that the whole line is never in the buffer.
struct Pieces<'a>(&'a mut Output);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(BUFFER)];
        self.0.buffer.extend_from_slice(piece);
        // Only a long line is sent in pieces, so an interrupted run never leaves half a short one.
        if self.0.buffer.len() >= 2 * BUFFER {
            self.flush()?;
        }
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|error| error.0)
    }
}

/// Whether pictures on standard output should be in colour.
pub fn wants_colour() -> bool {
    anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi
}

/// Standard output as a plain file. `Stdout` would search every block for line ends, and hide some
/// write errors.
#[cfg(unix)]
type Sink = std::fs::File;

#[cfg(unix)]
fn stdout() -> io::Result<Sink> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(Sink::from)
}

#[cfg(not(unix))]
type Sink = io::Stdout;

#[cfg(not(unix))]
fn stdout() -> io::Result<Sink> {
    Ok(io::stdout())
}
