//! Small pieces of English, and safe ways to repeat what a user wrote.

use std::fmt::{self, Display, Write};
use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// Displays text with its control characters as escapes, so that it cannot send commands to a
/// terminal or break a line.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for c in self.0.chars() {
            if needs_escape(c) {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        Ok(())
    }
}

/// Whether `c` is a control character, is invisible, changes the direction of what follows, or is
/// forbidden in SVG.
pub fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// What a zero byte says about the input that has it.
pub const NOT_TEXT: &str = "it is binary data, or UTF-16 without a byte-order mark";

/// Cuts `text` short if it is long. Nothing is escaped.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Displays text [`Escaped`], and cut short if it is long.
pub struct Excerpt<'a>(pub &'a str);

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Escaped(&shortened(self.0)).fmt(f)
    }
}

/// Displays an [`Excerpt`] in quotation marks.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "'{}'", Excerpt(self.0))
    }
}

/// Escapes `path` and puts it in quotation marks. It is not cut short, as its end matters most.
pub fn quoted_path(path: &Path) -> String {
    format!("'{}'", Escaped(&path.to_string_lossy()))
}

/// A count with its noun, as in `1 move` and `7 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Joins `items` as English does, as in `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// A size in the unit that suits it, as in `1.5 GiB`.
pub fn bytes(size: u64) -> String {
    let power = size.max(1).ilog(1024);
    let unit = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][power as usize];
    let value = format!("{:.1}", size as f64 / 1024f64.powi(power as i32));
    format!("{} {unit}", value.trim_end_matches(".0"))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The columns that `text` takes on screen.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Breaks lines after spaces and commas, so that each is at most `columns` wide where possible.
pub fn wrapped(text: &str, columns: usize) -> String {
    let mut rows: Vec<String> = Vec::new();
    for line in text.lines() {
        let mut words = line.split_inclusive([' ', ',']);
        rows.push(words.next().unwrap_or_default().into());
        for word in words {
            match rows.last_mut() {
                Some(row) if width(row) + width(word.trim_end()) <= columns => row.push_str(word),
                _ => rows.push(word.into()),
            }
        }
    }
    rows.join("\n")
}
