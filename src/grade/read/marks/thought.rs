//! Finds a model's thoughts, which come before its answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{ANSWER_END_TAG, Mark, Part, strip_prefix_in_any_case};

/// The marks that open and close a thought, in any letter case.
const THOUGHTS: &[(&str, &str)] = &[
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    // For gpt-oss, every channel but the final one is a thought.
    ("<|channel|>", "<|channel|>final<|message|>"),
];

#[derive(PartialEq)]
enum Edge {
    Open,
    Close,
}

/// The same marks by their first byte, which is quick to search for.
static BY_FIRST_BYTE: LazyLock<BTreeMap<u8, Vec<(&str, Edge)>>> = LazyLock::new(|| {
    let mut marks: BTreeMap<u8, Vec<(&str, Edge)>> = BTreeMap::new();
    for (open, close) in THOUGHTS {
        for (mark, edge) in [(close, Edge::Close), (open, Edge::Open)] {
            marks.entry(mark.as_bytes()[0]).or_default().push((mark, edge));
        }
    }
    marks
});

/// The text after the last thought, which may lack its opening mark. If a thought never closes,
/// there is no such text, and the result is that thought's opening mark.
pub fn after_thoughts(part: Part) -> Part {
    let (mut after, mut last_open) = (part.start, None::<Part>);
    for (&first_byte, marks) in BY_FIRST_BYTE.iter() {
        for at in memchr::memchr_iter(first_byte, part.text().as_bytes()) {
            let is_here = |mark| strip_prefix_in_any_case(&part.text()[at..], mark).is_some();
            let Some((mark, edge)) = marks.iter().find(|(mark, _)| is_here(mark)) else {
                continue;
            };
            let (start, end) = (part.start + at, part.start + at + mark.len());
            if *edge == Edge::Close {
                after = after.max(end);
            } else if last_open.is_none_or(|last| last.start < start) {
                last_open = Some(part.within(Mark::Thought, start..end));
            }
        }
    }
    let rest = part.within(part.mark, after..part.end);
    let Some(open) = last_open else { return rest };
    let before = part.within(part.mark, part.start..open.start);
    if open.start >= after {
        open
    } else if rest.text().trim().is_empty() && before.text().trim_end().ends_with(ANSWER_END_TAG) {
        // Some prompts ask for the answer first, and then for its reasons.
        after_thoughts(before)
    } else {
        rest
    }
}
