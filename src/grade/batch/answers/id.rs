//! Ids as people type them.

use crate::text::is_number;

/// What is left of an id without its letter case and leading zeros. Of `#7`, `7.`, `7.0` and
/// `Puzzle 7`, that is `7`.
pub fn rough(id: &str) -> String {
    let id = id.to_lowercase();
    let number = id.strip_prefix("puzzle").unwrap_or(&id).trim_start_matches([' ', '#']);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_whole = is_number(whole) && fraction.bytes().all(|digit| digit == b'0');
    let bare = if is_whole { whole } else { &id };
    match bare.trim_start_matches('0') {
        "" if is_whole => "0".into(),
        rest => rest.into(),
    }
}

/// A file's name without the suffix that marks a second copy: `7` for `7-1` or `7 (1)`. A dash
/// after a letter marks none, since `ann-7` is how people name a file.
pub fn without_copy_suffix(stem: &str) -> Option<&str> {
    if let Some(rest) = stem.strip_suffix(')') {
        let (original, number) = rest.rsplit_once('(')?;
        return is_number(number).then_some(original.trim_end());
    }
    let (original, number) = stem.rsplit_once('-')?;
    (is_number(number) && original.ends_with(|c: char| c.is_ascii_digit())).then_some(original)
}
