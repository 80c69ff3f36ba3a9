//! Finds the labels that introduce an answer. Letter case and Markdown emphasis are ignored.
//!
//! - Anywhere: `Final answer:`, `final answer is`, `Final answer (3 moves):`.
//! - At the start of a line: `Answer:`, `So the answer is`, or a heading of a label's words.

use std::ops::Range;

use super::{Mark, Part, strip_last_word, strip_prefix_in_any_case};

/// What may stand around a label's words.
const SPACE_OR_EMPHASIS: [char; 5] = [' ', '\t', '\u{a0}', '*', '_'];

/// The text that follows each label, up to the next label.
pub fn labels(part: Part) -> Vec<Part> {
    let text = part.text();
    // Search for `w`, the fourth letter of "answer". It is rare in a list, so the search is quick.
    let each_w = memchr::memchr2_iter(b'w', b'W', text.as_bytes());
    let mut openings: Vec<Range<usize>> = Vec::new();
    for label in each_w.filter_map(|w| label_around(text, w.checked_sub(3)?)) {
        // Two labels may share their emphasis, or one may stand in the other's remark.
        let taken = openings.last().map_or(0, |last| last.end);
        if label.end > taken {
            openings.push(label.start.max(taken)..label.end);
        }
    }
    let mut labels = part.each_enclosed(Mark::Label, &openings);
    for label in &mut labels {
        // Drop the last star of `*Final answer: a->b*`, which pairs with the one before the label.
        let unstarred = label.text().trim_end().trim_end_matches('*');
        if label.text().trim_end().ends_with('*') && !unstarred.contains('*') {
            label.end = label.start + unstarred.len();
        }
    }
    labels
}

/// The byte range of the label, if the word "answer" starts at byte `at` and is part of a label.
fn label_around(text: &str, at: usize) -> Option<Range<usize>> {
    let (mut before, from_word) = text.split_at_checked(at)?;
    let after = strip_prefix_in_any_case(from_word, "answer")?;
    let mut after = without_remark(after.trim_start_matches(SPACE_OR_EMPHASIS));
    let after_is = strip_prefix_in_any_case(after, "is");
    let after_is = after_is.filter(|rest| !rest.starts_with(char::is_alphanumeric));

    // The words of `So, the final answer`, from right to left.
    let mut strip = |words: &[&str]| {
        let end = before.trim_end_matches(SPACE_OR_EMPHASIS).trim_end_matches(',');
        let rest = words.iter().find_map(|word| strip_last_word(end, word));
        before = rest.unwrap_or(before);
        rest.is_some()
    };
    let (is_final, has_the) = (strip(&["final"]), strip(&["the"]));
    if !is_final && has_the != after_is.is_some() {
        return None;
    } else if has_the {
        strip(&["so", "thus", "therefore"]);
    }
    after = after_is.unwrap_or(after);

    // The signs of a heading or a list, such as `### 4.`, may precede the label, but words may not.
    let starts_line =
        !before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).any(char::is_alphabetic);
    let sign = after.trim_start_matches(SPACE_OR_EMPHASIS);
    let heading_end = sign.trim_start_matches(['#', ' ']);
    let rest = match sign.strip_prefix(':') {
        _ if !is_final && !starts_line => return None,
        Some(rest) => rest,
        None if after_is.is_some() => after,
        None if starts_line && heading_end.starts_with(['\n', '\r']) => heading_end,
        None => return None,
    };
    let start = before.trim_end_matches(SPACE_OR_EMPHASIS).len();
    Some(start..text.len() - rest.trim_start_matches(['*', '_']).len())
}

/// Strips a leading remark in brackets, such as `(corrected)`.
fn without_remark(text: &str) -> &str {
    let Some(inside) = text.strip_prefix(['(', '[']) else { return text };
    let end = inside.trim_start_matches(|c| !matches!(c, '(' | ')' | '[' | ']' | '\n' | '\r'));
    end.strip_prefix([')', ']']).map_or(text, |rest| rest.trim_start_matches(SPACE_OR_EMPHASIS))
}
