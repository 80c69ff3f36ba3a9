//! Reads the input as it comes, whatever its encoding. The caller can take one line at a time, or
//! many together.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

use super::{BYTE_ORDER_MARK, Passage, line_end};

pub const MAX_LINE: usize = 64 << 20;

/// How many bytes to read at a time. The first read is smaller, because most answers are short.
const CHUNK: usize = 64 << 10;
const FIRST_CHUNK: usize = 4 << 10;

/// [`Lines::skim`] buffers more than this many bytes if it can, so that no short line is cut off.
const SKIMMED: usize = 256;

#[derive(Debug, Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of 64 MiB; put each move on a line of its own")]
    LineTooLong(u64),
    #[error(
        "a mark, or a move after the answer's end, lies past the limit of 16 MiB within which the \
         answer is chosen; check the list by itself"
    )]
    LateMark,
}

pub struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    has_ended: bool,
    /// `buffer[start..end]` has come from the input, and has not been taken yet.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The number of the next line.
    number: u64,
    is_in_long_line: bool,
}

/// A block of whole lines in memory, as returned by [`Lines::hold`].
pub struct Held<'t> {
    pub text: Cow<'t, str>,
    line: u64,
}

impl Held<'_> {
    pub fn passage(&self) -> Passage<'_> {
        Passage { text: &self.text, line: self.line }
    }
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(as_utf8(input)),
            has_ended: false,
            buffer: vec![0; FIRST_CHUNK],
            start: 0,
            end: 0,
            number: 1,
            is_in_long_line: false,
        }
    }

    /// The next line's number, and its bytes with their line ending.
    ///
    /// A zero byte ends a line too, because binary data may have no other end.
    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        let len = self.end_of_line(0, b'\0')?;
        Ok(self.take_line(len))
    }

    /// Like [`Self::next`], but a zero byte does not end a line. After a line that is too long has
    /// given an error, the next call skips that line.
    pub fn next_whole(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        if self.is_in_long_line {
            self.skip_line()?;
        }
        self.is_in_long_line = true;
        let len = self.end_of_line(0, b'\n')?;
        self.is_in_long_line = false;
        Ok(self.take_line(len))
    }

    /// Whether [`Self::next_whole`] can reach a line with text, without waiting for the input.
    pub fn has_line_ready(&self) -> bool {
        // A CR at the very end may be the first half of a CRLF.
        let waiting = self.waiting().strip_suffix(b"\r").unwrap_or(self.waiting());
        let text = waiting.iter().position(u8::is_ascii_graphic).unwrap_or(waiting.len());
        !self.is_in_long_line && line_end::find(&waiting[text..], b'\n').is_some()
    }

    /// Whether more than `bytes` bytes remain. This reads as much input as it needs to find out.
    pub fn has_more_than(&mut self, bytes: usize) -> io::Result<bool> {
        while self.waiting().len() <= bytes && !self.has_ended {
            self.read_chunk()?;
        }
        Ok(self.waiting().len() > bytes)
    }

    /// Reads all that is left of the input, and shows it without taking it.
    pub fn rest(&mut self) -> io::Result<&[u8]> {
        self.has_more_than(usize::MAX)?;
        Ok(self.waiting())
    }

    /// Takes the next `limit` bytes, plus the rest of the line in which they end.
    pub fn hold(&mut self, limit: usize) -> Result<Held<'_>, ReadError> {
        self.has_more_than(limit)?;
        let before = &self.waiting()[..self.waiting().len().min(limit)];
        let last_line = memchr::memrchr3(b'\n', b'\r', b'\0', before).map_or(0, |end| end + 1);
        let len = match self.end_of_line(last_line, b'\0') {
            // Stop before the long line. The earlier lines may be enough for a verdict.
            Err(ReadError::LineTooLong(_)) if last_line > 0 => last_line,
            other => other?,
        };
        let has_more = self.has_more_than(len)?;
        let (bytes, line) = (&self.buffer[self.start..self.start + len], self.number);
        self.start += len;
        if has_more {
            self.number += line_end::count(bytes);
        }
        Ok(Held { text: as_text(bytes), line })
    }

    /// Lets `take` process lines directly in the buffer, without copying them. `take` is given the
    /// first one's number, and returns how many lines and bytes it consumed. This method returns
    /// whether it consumed any.
    pub fn skim(&mut self, take: impl FnOnce(u64, &[u8]) -> (u64, usize)) -> io::Result<bool> {
        self.has_more_than(SKIMMED)?;
        let (lines, bytes) = take(self.number, self.waiting());
        self.number += lines;
        self.start += bytes;
        Ok(lines > 0)
    }

    fn waiting(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let was_full = self.end == self.buffer.len();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if was_full && self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let room = self.buffer.len().min(self.end + CHUNK);
        let len = self.input.read(&mut self.buffer[self.end..room])?;
        self.end += len;
        self.has_ended = len == 0;
        Ok(())
    }

    /// Reads to the end of the line that starts at offset `from` in the waiting bytes, and returns
    /// the offset just past it. A line ends at LF, CR, CRLF or the byte `other_end`.
    fn end_of_line(&mut self, from: usize, other_end: u8) -> Result<usize, ReadError> {
        let mut at = from;
        loop {
            let rest = &self.waiting()[at..];
            let ending = line_end::find(rest, other_end).unwrap_or(rest.len()..rest.len());
            // A CR at the very end may be the first half of a CRLF.
            let is_whole = !matches!(rest[ending.start..], [] | [b'\r']);
            let end = at + ending.end;
            at += ending.start;
            if at - from > MAX_LINE {
                return Err(ReadError::LineTooLong(self.number));
            } else if is_whole || !self.has_more_than(end)? {
                return Ok(end);
            }
        }
    }

    fn take_line(&mut self, len: usize) -> Option<(u64, &[u8])> {
        let (number, line) = (self.number, &self.buffer[self.start..self.start + len]);
        self.start += len;
        self.number += 1;
        (len > 0).then(|| (number, without_byte_order_marks(line)))
    }

    /// Skips a line of any length, without keeping it in memory.
    fn skip_line(&mut self) -> Result<(), ReadError> {
        while self.has_more_than(0)? {
            if let Some(ending) = line_end::find(self.waiting(), b'\n') {
                self.start += ending.start;
                break;
            }
            self.start = self.end;
        }
        let ending = self.end_of_line(0, b'\n')?;
        self.take_line(ending);
        Ok(())
    }
}

/// Converts bytes to text, replacing invalid UTF-8. Trying `from_utf8` first is several times as
/// fast for valid text.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
}

/// Strips leading byte-order marks. Files that were concatenated may each start with one, and an
/// empty file may hold nothing else, so there can be several in a row.
fn without_byte_order_marks(mut line: &[u8]) -> &[u8] {
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK.encode_utf8(&mut [0; 4]).as_bytes()) {
        line = rest;
    }
    line
}

/// Decodes UTF-16 that has a byte-order mark, and drops the mark. Anything else passes as it is.
pub fn as_utf8(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
