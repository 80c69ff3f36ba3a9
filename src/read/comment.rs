//! Comments, from `#` or `//` to the end of the line.

/// `text` up to what may be a comment. `#2` is a number, and `3,2//1` a position.
pub fn strip(text: &str) -> &str {
    let is_position = |byte: &u8| matches!(byte, b'0'..=b'9' | b',' | b'/');
    let bytes = text.as_bytes();
    for at in memchr::memchr2_iter(b'#', b'/', bytes) {
        let (before, after) = (&bytes[..at], &bytes[at + 1..]);
        let is_comment = match (bytes[at], after) {
            (b'#', _) => !after.first().is_some_and(u8::is_ascii_digit),
            (_, [b'/', rest @ ..]) => {
                !rest.first().is_some_and(is_position)
                    && !before.last().is_some_and(|byte| byte.is_ascii_digit() || *byte == b'/')
            }
            _ => false,
        };
        if is_comment {
            return &text[..at];
        }
    }
    text
}

pub fn is_whole_line(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['#', '/']) && strip(text).is_empty()
}
