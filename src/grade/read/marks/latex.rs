//! Removes LaTeX's layout commands from inside `\boxed{…}`, and leaves the moves. No line is added
//! or lost, so line numbers stay correct.

use std::borrow::Cow;

use super::{Part, boxes};

/// Commands that only space text, or choose its typeface.
const LAYOUT: &str = "text textbf texttt mathrm mathbf displaystyle quad qquad hline , ; !";

pub fn without_layout_in_boxes(response: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for boxed in boxes(Part::whole(response)) {
        // A box that never closes may be a mere mention of `\boxed{`, with other marks after it.
        if boxed.is_closed {
            plain += &response[copied..boxed.start];
            plain += &without_layout(boxed.text());
            copied = boxed.end;
        }
    }
    if copied == 0 { response.into() } else { (plain + &response[copied..]).into() }
}

fn without_layout(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    // For each brace that is open, whether it came with a command that was dropped.
    let mut is_dropped = Vec::new();
    while let Some(at) = rest.find(['\\', '&', '~', '{', '}']) {
        let (before, sign) = (&rest[..at], &rest[at..=at]);
        plain += before;
        rest = &rest[at + 1..];
        match sign {
            "&" | "~" => plain += " ",
            "{" => {
                is_dropped.push(false);
                plain += sign;
            }
            "}" => plain += if is_dropped.pop() == Some(true) { " " } else { sign },
            _ => {
                let (name, after) = rest.split_at(name_len(rest));
                rest = after;
                match name {
                    "\\" | "newline" => {
                        // These commands end a row.
                        plain += ";";
                        rest = without_spacing(rest);
                    }
                    "begin" | "end" | "hspace" => {
                        plain += " ";
                        rest = without_arguments(rest);
                    }
                    _ if name == " " || LAYOUT.split(' ').any(|layout| layout == name) => {
                        plain += " ";
                        if let Some(argument) = rest.strip_prefix('{') {
                            is_dropped.push(true);
                            rest = argument;
                        }
                    }
                    _ => plain.extend([sign, name]),
                }
            }
        }
    }
    plain + rest
}

/// The length of the command name that starts `text`. A name is a word or a single sign.
fn name_len(text: &str) -> usize {
    match text.bytes().take_while(u8::is_ascii_alphabetic).count() {
        0 => text.chars().next().map_or(0, char::len_utf8),
        letters => letters,
    }
}

/// Strips a leading length such as `[2pt]`, if `text` has one.
fn without_spacing(text: &str) -> &str {
    let Some(length) = text.strip_prefix('[') else { return text };
    let unit = length.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    ["pt]", "em]", "ex]", "mm]"].iter().find_map(|end| unit.strip_prefix(end)).unwrap_or(text)
}

/// Strips leading arguments such as `{array}{ll}`, if `text` has any.
fn without_arguments(mut text: &str) -> &str {
    let is_in_argument = |c: char| c.is_ascii_alphanumeric() || matches!(c, '*' | '|' | '.' | ' ');
    while let Some(argument) = text.strip_prefix('{')
        && let Some(rest) = argument.trim_start_matches(is_in_argument).strip_prefix('}')
    {
        text = rest;
    }
    text
}
