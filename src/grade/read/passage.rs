//! A piece of the input that is held in memory, with the line number at which it starts.

use super::line_end;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub struct Passage<'t> {
    pub text: &'t str,
    /// The number of the line that it starts on.
    pub line: u64,
}

impl<'t> Passage<'t> {
    /// A passage that starts on line 1.
    pub fn new(text: &'t str) -> Self {
        Self { text, line: 1 }
    }

    /// The rest of the passage after its first `start` bytes.
    pub fn skip(self, start: usize) -> Self {
        let line = self.line + line_end::count(&self.text.as_bytes()[..start]);
        Self { text: &self.text[start..], line }
    }

    /// Removes the first line and returns it with its number, as [`super::Lines::next`] would.
    pub fn take_line(&mut self) -> Option<(u64, &'t str)> {
        let len = match line_end::find(self.text.as_bytes(), b'\0') {
            Some(ending) => ending.end,
            None if self.text.is_empty() => return None,
            None => self.text.len(),
        };
        let (number, (line, rest)) = (self.line, self.text.split_at(len));
        (self.text, self.line) = (rest, number + 1);
        Some((number, line.trim_start_matches(BYTE_ORDER_MARK)))
    }
}
