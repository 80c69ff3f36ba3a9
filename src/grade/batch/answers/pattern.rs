//! Matches a file's name against a pattern, in which `*` stands for any text and `{id}` for a
//! record's id.

use std::ops::Range;

use super::id::without_copy_suffix;

pub const ID_FIELD: &str = "{id}";

pub fn is_pattern(text: &str) -> bool {
    text.contains('*') || text.contains(ID_FIELD)
}

/// As in a shell, `*` does not match the dot of a hidden file, such as macOS's `._7.txt`.
pub fn fits(name: &str, pattern: &str) -> bool {
    !(name.starts_with('.') && pattern.starts_with('*')) && matches(name, pattern)
}

/// Every part of `name` that could be the id: the text before it matches the pattern `before`, and
/// the text after it matches `after`. Returns `None` if there is no such part.
pub fn ids_in(name: &str, before: &str, after: &str) -> Option<Vec<String>> {
    let (mut places, mut ids) = (places_of_id(name, before, after), Vec::new());
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    if let Some(original) = without_copy_suffix(stem) {
        ids = ids_in(&[original, extension].concat(), before, after).unwrap_or_default();
        // The suffix is no id. But `*-{id}.txt` asks for what follows a dash, as in `hw-3-7.txt`.
        let is_asked_for = before.ends_with('-') && stem[original.len()..].starts_with('-');
        if !ids.is_empty() && !is_asked_for {
            places.retain(|at| at.start < original.len());
        }
    }
    ids.extend(places.into_iter().map(|at| name[at].into()));
    if ids.is_empty() { None } else { Some(ids) }
}

/// A `*` never cuts a number or a word to make an id, so `*{id}.txt` finds no 7 in `ann17.txt`.
fn places_of_id(name: &str, before: &str, after: &str) -> Vec<Range<usize>> {
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    for at in (0..=name.len()).filter(|&at| name.is_char_boundary(at)) {
        let (head, tail) = name.split_at(at);
        let is_cut = are_joined(head, tail);
        if fits(head, before) && !(is_cut && before.ends_with('*')) {
            starts.push(at);
        }
        if matches(tail, after) && !(is_cut && after.starts_with('*')) {
            ends.push(at);
        }
    }
    let mut places = Vec::new();
    for start in starts {
        places.extend(ends.iter().filter(|&&end| end > start).map(|&end| start..end));
    }
    places
}

/// Whether one number or word runs on from `head` into `tail`.
fn are_joined(head: &str, tail: &str) -> bool {
    let both = |is_kind: fn(char) -> bool| head.ends_with(is_kind) && tail.starts_with(is_kind);
    both(char::is_numeric) || both(char::is_alphabetic)
}

fn matches(text: &str, pattern: &str) -> bool {
    let pieces: Vec<&str> = pattern.split('*').collect();
    let [first, middle @ .., last] = &pieces[..] else {
        return text == pattern;
    };
    let Some(mut rest) = text.strip_prefix(first) else {
        return false;
    };
    // The earliest place for each piece leaves the most room for those after it.
    for piece in middle {
        match rest.split_once(piece) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.ends_with(last)
}
