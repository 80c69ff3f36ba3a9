//! Finds where an open mark closes.

use std::ops::Range;

use super::{ANSWER_END_TAG, Mark, find_fence, find_tag};
use crate::grade::read::Passage;
use crate::grade::read::items::starts_comment;

impl Mark {
    /// Finds this mark's closing tag or sign in `text`. If there is none, the mark keeps count of
    /// the brackets that are still open, so that the search can continue in the text that follows.
    pub fn advance_to_close(&mut self, text: &str) -> Option<Range<usize>> {
        match self {
            Self::Loose | Self::Thought | Self::Label | Self::Steps => None,
            Self::Tags => find_tag(text, ANSWER_END_TAG).next(),
            Self::Fence => find_fence(text),
            Self::Box { open_braces } => closing_brace(text, open_braces).map(|at| at..at + 1),
            // The closing bracket is part of the list, so the close is the empty range after it.
            Self::List { open_brackets } => {
                closing_bracket(text, open_brackets).map(|at| at + 1..at + 1)
            }
        }
    }
}

fn closing_brace(text: &str, depth: &mut usize) -> Option<usize> {
    for at in memchr::memchr2_iter(b'{', b'}', text.as_bytes()) {
        *depth = if text[at..].starts_with('{') { *depth + 1 } else { *depth - 1 };
        if *depth == 0 {
            return Some(at);
        }
    }
    None
}

/// Finds the `]` that ends a list. Brackets in comments do not count, and `] + [` does not end the
/// list, because that is how Python joins two lists.
fn closing_bracket(text: &str, depth: &mut usize) -> Option<usize> {
    let mut rest = Passage::new(text);
    while let Some((_, line)) = rest.take_line() {
        let line_start = text.len() - rest.text.len() - line.len();
        for (at, sign) in line.match_indices(['[', ']', '#', '/']) {
            match sign {
                "[" => *depth += 1,
                "]" => *depth -= 1,
                _ if starts_comment(&line[..at], &line[at..]) => break,
                _ => continue,
            }
            let joined = line[at + 1..].trim_start().strip_prefix('+');
            if *depth == 0 && !joined.is_some_and(|next| next.trim_start().starts_with('[')) {
                return Some(line_start + at);
            }
        }
    }
    None
}
