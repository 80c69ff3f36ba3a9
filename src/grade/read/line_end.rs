//! Where a line ends: at an LF, a CR or a CRLF.

use std::ops::Range;

/// The first line ending in `text`. The byte `other_end` counts as one too.
pub fn find(text: &[u8], other_end: u8) -> Option<Range<usize>> {
    let start = memchr::memchr3(b'\n', b'\r', other_end, text)?;
    let len = if text[start..].starts_with(b"\r\n") { 2 } else { 1 };
    Some(start..start + len)
}

/// How many line endings `text` has.
pub fn count(text: &[u8]) -> u64 {
    let is_alone = |&at: &usize| text.get(at + 1) != Some(&b'\n');
    let lone_crs = memchr::memchr_iter(b'\r', text).filter(is_alone).count();
    (memchr::memchr_iter(b'\n', text).count() + lone_crs) as u64
}
