//! From bytes to lines, whatever the encoding and line ending, holding one line at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

const MAX_LINE: usize = 64 << 20;

#[derive(Debug, Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of 64 MiB; put each move on a line of its own")]
    LineTooLong(u64),
}

/// Calls `each` with the number and the bytes of every line, until it returns false.
#[inline]
pub fn for_each_line(
    input: impl Read,
    mut each: impl FnMut(u64, &[u8]) -> bool,
) -> Result<(), ReadError> {
    let mut input = BufReader::with_capacity(128 << 10, as_utf8(input)?);
    // The start of a line whose end has not arrived yet.
    let mut partial = Vec::new();
    let (mut number, mut after_cr) = (1, false);
    loop {
        let chunk = input.fill_buf()?;
        if chunk.is_empty() {
            if !partial.is_empty() {
                each(number, &partial);
            }
            return Ok(());
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', chunk) {
            let mut line = &chunk[start..end];
            start = end + 1;
            if !partial.is_empty() {
                extend(&mut partial, line, number)?;
                line = &partial;
            }
            let ends_crlf = after_cr && line.is_empty() && chunk[end] == b'\n';
            after_cr = chunk[end] == b'\r';
            if !ends_crlf {
                if !each(number, line) {
                    return Ok(());
                }
                number += 1;
            }
            partial.clear();
        }
        extend(&mut partial, &chunk[start..], number)?;
        // Binary data may have no line end at all, and need not be read any further.
        if chunk[start..].contains(&0) && !each(number, &partial) {
            return Ok(());
        }
        let consumed = chunk.len();
        input.consume(consumed);
    }
}

fn extend(partial: &mut Vec<u8>, more: &[u8], number: u64) -> Result<(), ReadError> {
    if partial.len() + more.len() > MAX_LINE {
        return Err(ReadError::LineTooLong(number));
    }
    partial.extend_from_slice(more);
    Ok(())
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
