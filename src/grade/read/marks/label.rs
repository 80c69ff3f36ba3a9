//! Finds the labels that introduce an answer. `Final answer:` counts anywhere. `Answer:` and
//! `The answer is:` count only at the start of a line, as does a heading with any of the three
//! wordings. Letter case and Markdown emphasis are ignored.

use std::ops::Range;

use super::{Mark, Part, strip_last_word, strip_prefix_in_any_case};

/// What may stand around a label's words.
const SPACE_OR_EMPHASIS: [char; 5] = [' ', '\t', '\u{a0}', '*', '_'];

/// The text that follows each label, up to the next label.
pub fn labels(part: Part) -> Vec<Part> {
    let text = part.text();
    // Search for `w`, the fourth letter of "answer". It is rare in a list, so the search is quick.
    let each_w = memchr::memchr2_iter(b'w', b'W', text.as_bytes());
    let openings: Vec<_> = each_w.filter_map(|w| label_around(text, w.checked_sub(3)?)).collect();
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
    let (before, from_word) = text.split_at_checked(at)?;
    let after = strip_prefix_in_any_case(from_word, "answer")?;
    let mut before = before.trim_end_matches(SPACE_OR_EMPHASIS);
    let mut after = after.trim_start_matches(SPACE_OR_EMPHASIS);

    let mut is_final = false;
    if let Some(rest) = strip_last_word(before, "final") {
        (before, is_final) = (rest, true);
    } else if let Some(rest) = strip_last_word(before, "the") {
        before = rest;
        after = strip_prefix_in_any_case(after, "is")?.trim_start_matches(SPACE_OR_EMPHASIS);
    }

    // The signs of a heading or a list, such as `### 4.`, may precede the label, but words may not.
    let starts_line =
        !before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).any(char::is_alphabetic);
    let heading_end = after.trim_start_matches(['#', ' ']);
    let rest = match after.strip_prefix(':') {
        Some(rest) if is_final || starts_line => rest.trim_start_matches(['*', '_']),
        None if starts_line && heading_end.starts_with(['\n', '\r']) => heading_end,
        _ => return None,
    };
    Some(before.len()..text.len() - rest.len())
}
