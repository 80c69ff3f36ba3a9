//! Rows of text for pictures.

use anstyle::{AnsiColor, Reset};

/// A picture being drawn into a buffer, which is reused from frame to frame.
pub struct Canvas<'a> {
    pub text: &'a mut Vec<u8>,
    pub in_colour: bool,
}

impl Canvas<'_> {
    pub fn put(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    pub fn repeat(&mut self, text: &str, times: usize) {
        (0..times).for_each(|_| self.put(text));
    }

    pub fn spaces(&mut self, count: usize) {
        self.text.resize(self.text.len() + count, b' ');
    }

    pub fn paint(&mut self, colour: AnsiColor, draw: impl FnOnce(&mut Self)) {
        if self.in_colour {
            self.put(&colour.render_fg().to_string());
        }
        draw(self);
        if self.in_colour {
            self.put(&Reset.to_string());
        }
    }

    /// Centres, in `room` columns, whatever `draw` puts in `width` columns.
    pub fn centre(&mut self, room: usize, width: usize, draw: impl FnOnce(&mut Self)) {
        let spare = room.saturating_sub(width);
        self.spaces(spare / 2);
        draw(self);
        self.spaces(spare - spare / 2);
    }

    pub fn end_row(&mut self) {
        while self.text.pop_if(|byte| *byte == b' ').is_some() {}
        self.text.push(b'\n');
    }
}
