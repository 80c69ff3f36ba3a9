//! From bytes to lines, whatever the encoding and line ending, holding one line at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

const MAX_LINE: usize = 64 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of 64 MiB; put each move on a line of its own")]
    LineTooLong(u64),
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    /// The number of the last line read.
    number: u64,
    is_in_long_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn Read) -> io::Result<Self> {
        let input = BufReader::with_capacity(64 << 10, Box::new(as_utf8(input)?) as Box<dyn Read>);
        Ok(Self { input, line: Vec::new(), number: 0, is_in_long_line: false })
    }

    /// The next line's number, and its bytes with their line ending.
    ///
    /// A zero byte ends a line too, because binary data may have no other end.
    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        self.next_up_to(b'\0')
    }

    /// The same, but a zero byte is like any other. A line that is too long is passed over.
    pub fn next_whole(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        if std::mem::take(&mut self.is_in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        self.next_up_to(b'\n')
    }

    fn next_up_to(&mut self, other_end: u8) -> Result<Option<(u64, &[u8])>, ReadError> {
        self.line.clear();
        self.number += 1;
        loop {
            let buffered = self.input.fill_buf()?;
            let end = memchr::memchr3(b'\n', b'\r', other_end, buffered);
            if self.line.len() + end.unwrap_or(buffered.len()) > MAX_LINE {
                self.is_in_long_line = true;
                return Err(ReadError::LineTooLong(self.number));
            }
            let taken = end.map_or(buffered.len(), |end| end + 1);
            self.line.extend_from_slice(&buffered[..taken]);
            self.input.consume(taken);
            if end.is_some() || taken == 0 {
                break;
            }
        }
        if self.line.ends_with(b"\r") && self.input.fill_buf()?.starts_with(b"\n") {
            self.line.push(b'\n');
            self.input.consume(1);
        }
        if self.line.is_empty() {
            return Ok(None);
        }
        // Files that were joined end to end may each bring a mark, and an empty one nothing else.
        let mut line = &self.line[..];
        while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK) {
            line = rest;
        }
        Ok(Some((self.number, line)))
    }

    /// Lets `take` deal with lines where they lie in the buffer, for as long as it can. It gets
    /// a line's number and all the bytes from its start, and returns the line's length.
    /// This returns how many it took.
    #[inline]
    pub fn skim(&mut self, mut take: impl FnMut(u64, &[u8]) -> Option<usize>) -> u64 {
        let (mut rest, mut number) = (self.input.buffer(), self.number);
        while let Some(len) = take(number + 1, rest) {
            (rest, number) = (&rest[len..], number + 1);
        }
        self.input.consume(self.input.buffer().len() - rest.len());
        let taken = number - self.number;
        self.number = number;
        taken
    }
}

/// Decodes UTF-16 and drops a byte-order mark. Anything else passes through as it is.
fn as_utf8(mut input: impl Read) -> io::Result<impl Read> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    // UTF-16 that lacks its mark shows itself by the zero byte in its first character.
    let mark: &[u8] = match head[..] {
        [1..=127, 0] => &[0xff, 0xfe],
        [0, 1..=127] => &[0xfe, 0xff],
        _ => &[],
    };
    let marked = mark.chain(Cursor::new(head)).chain(input);
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked))
}
