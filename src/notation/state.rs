//! The ways to write a Hanoi position, and what the pitchers hold.

use super::{Names, Scale, push_text, to_text};
use crate::hanoi::{Disk, Position};
use crate::pitchers::Amount;

/// As in `3,2//1`.
pub fn push_position(line: &mut Vec<u8>, position: &Position) {
    push_joined(line, position.stacks(), b'/', |line, stack| push_stack(line, stack));
}

pub fn format_position(position: &Position) -> String {
    to_text(|line| push_position(line, position))
}

fn push_stack(line: &mut Vec<u8>, stack: &[Disk]) {
    push_joined(line, stack, b',', |line, disk| push_size(line, disk.0));
}

/// A position is many short numbers, which this writes faster than [`super::push_number`] does.
fn push_size(line: &mut Vec<u8>, size: u16) {
    if size >= 10 {
        push_size(line, size / 10);
    }
    line.push(b'0' + (size % 10) as u8);
}

/// As in `0,5`.
pub fn push_contents(line: &mut Vec<u8>, contents: &[Amount], scale: Scale) {
    push_joined(line, contents, b',', |line, &held| scale.push(line, held));
}

pub fn format_contents(contents: &[Amount], scale: Scale) -> String {
    to_text(|line| push_contents(line, contents, scale))
}

/// As in `a=0 b=5`.
pub fn push_named_contents(line: &mut Vec<u8>, contents: &[Amount], names: &Names, scale: Scale) {
    push_joined(line, names.all().iter().zip(contents), b' ', |line, (name, &held)| {
        push_text(line, name);
        line.push(b'=');
        scale.push(line, held);
    });
}

/// Writes each of `items`, with `separator` between them.
fn push_joined<T>(
    line: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    separator: u8,
    mut push: impl FnMut(&mut Vec<u8>, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            line.push(separator);
        }
        push(line, item);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::push_number;

    #[test]
    fn a_size_is_written_as_any_number_is() {
        for size in 0..=u16::MAX {
            assert_eq!(
                to_text(|line| push_size(line, size)),
                to_text(|line| push_number(line, size))
            );
        }
    }
}
