//! Cuts a long line into pieces that are read one by one. A line's tokens take many times the
//! memory of its text, and a whole list may be on one line.

use super::scan::{self, Fit, Scan, Span};
use super::shapes::Sense;
use super::tokens::tokens;
use super::{Passage, Vocabulary, line_end, moves_in};

/// The most bytes in a piece. No sentence is nearly as long.
const PIECE: usize = 16 << 10;

/// The cut is looked for in this many bytes at the end of the longest piece.
const WINDOW: usize = 1 << 10;

impl<'t> Passage<'t> {
    /// Like [`Self::take_line`], but a long line comes in pieces, each with the line's number.
    pub fn take_piece(&mut self, vocabulary: &Vocabulary) -> Option<(u64, &'t str)> {
        let longest = &self.text[..self.text.floor_char_boundary(PIECE)];
        let has_end = || line_end::find(longest.as_bytes(), b'\0').is_some();
        if longest.len() == self.text.len() || has_end() {
            return self.take_line();
        }
        let start = longest.floor_char_boundary(PIECE - WINDOW);
        let (piece, rest) = self.text.split_at(start + cut(&longest[start..], vocabulary));
        self.text = rest;
        Some((self.line, piece))
    }
}

/// The length of the shortest beginning of `line` that has so many `moves`, or else of all of it.
pub fn end_of_move(line: &str, mut moves: usize, vocabulary: Vocabulary) -> usize {
    let count = |text: &str| moves_in(text, vocabulary, |_| true).len();
    let (mut rest, mut start) = (Passage::new(line), 0);
    while let Some((_, piece)) = rest.take_piece(&vocabulary) {
        let in_piece = count(piece);
        if in_piece >= moves {
            let ends: Vec<usize> = piece.char_indices().map(|(end, _)| end).collect();
            let first = ends.partition_point(|&end| count(&piece[..end]) < moves);
            return start + ends.get(first).unwrap_or(&piece.len());
        }
        (start, moves) = (start + piece.len(), moves - in_piece);
    }
    line.len()
}

/// An offset in `window` at which no statement is cut in two, or parted from its step's number.
fn cut(window: &str, vocabulary: &Vocabulary) -> usize {
    let tokens = tokens(window, vocabulary);
    let Scan { spans, .. } = scan::scan(&tokens, vocabulary, Fit::Tight);
    // The window starts anywhere, so its first shapes may be misread.
    let later = spans.len() / 2..spans.len();
    let is_move = |&at: &usize| matches!(spans[at].sense, Sense::Move | Sense::TerseMove);
    let mut next = later.clone().find(is_move).unwrap_or(later.start);
    while next > 0 && spans[next - 1].sense == Sense::Label {
        next -= 1;
    }
    let Some([Span { tokens: before, .. }, Span { tokens: after, .. }]) =
        spans.get(next.saturating_sub(1)..=next)
    else {
        return window.find(' ').map_or(0, |space| space + 1);
    };
    let offset = |text: &str| text.as_ptr().addr() - window.as_ptr().addr();
    let last_word = tokens[before.end - 1].text;
    let start = offset(last_word) + last_word.len();
    let between = &window[start..offset(tokens[after.start].text)];
    // A quotation mark or a full stop stays with the statement that it touches.
    start + between.find(' ').or(between.find(',')).map_or(between.len(), |sign| sign + 1)
}
