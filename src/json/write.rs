//! Writes JSON that is safe to show on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::text::needs_escape;

pub fn write(value: &impl Serialize, out: impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

/// JSON itself escapes only the characters before the space, but a terminal obeys others too.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // Nearly all text is plain ASCII, which can be tested many bytes at a time.
        if text.is_ascii() && text.bytes().filter(u8::is_ascii_control).count() == 0 {
            return out.write_all(text.as_bytes());
        }
        let mut rest = text;
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| needs_escape(c)) {
            out.write_all(&rest.as_bytes()[..at])?;
            if c.is_ascii_whitespace() {
                // In a string it is escaped already, so this one is between two values.
                out.write_all(b" ")?;
            } else {
                write!(out, "\\u{:04x}", u32::from(c))?;
            }
            rest = &rest[at + c.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }

    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        self.write_string_fragment(out, json)
    }
}
