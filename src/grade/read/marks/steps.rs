//! Finds numbered lists and tables, which set their steps apart by layout alone.

use memchr::memchr3;

use super::{Mark, Part, strip_prefix_in_any_case};
use crate::grade::read::Passage;

/// The start of a line such as `3.`, `3)`, `**Step 3**` or `### Move 3:`.
#[derive(Clone, Copy)]
pub struct Step<'t> {
    /// What stands before the number, which is the same for all the steps of a list.
    style: &'t str,
    pub number: u64,
}

pub fn step(line: &str) -> Option<Step<'_>> {
    let line = line.trim_start();
    // A single `#` starts a comment.
    let rest = if line.starts_with("##") { line.trim_start_matches('#') } else { line };
    let rest = rest.trim_start_matches([' ', '*', '-', '(']);
    let after_step = strip_prefix_in_any_case(rest, "step");
    let digits = after_step.or(strip_prefix_in_any_case(rest, "move")).unwrap_or(rest).trim_start();
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - after.len()].parse().ok()?;
    let after_sign = after.trim_start_matches('*').strip_prefix(['.', ')', ':']);
    let has_sign = after_sign.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let style = &line[..line.len() - digits.len()];
    (has_sign || after_step.is_some()).then_some(Step { style, number })
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// The latest numbered list, which a later step may continue.
struct Numbered<'t> {
    /// Its index among the lists and tables.
    index: usize,
    last_step: Step<'t>,
    indent: usize,
}

/// Each table, and each list that is numbered from 1 (or from 0, for the start). It takes in the
/// lines that follow with no blank line between. A numbered list also takes in indented lines, and
/// whatever stands before a later step.
pub fn lists_of_steps(part: Part) -> Vec<Part> {
    let mut lists: Vec<Part> = Vec::new();
    // Most long lists have no sign of a step or a row, nor the `p` of `Step`.
    let has =
        |[one, two, three]: [u8; 3]| memchr3(one, two, three, part.text().as_bytes()).is_some();
    if !has(*b".):") && !has(*b"|pP") {
        return lists;
    }
    let (mut rest, mut numbered) = (Passage::new(part.text()), None::<Numbered>);
    // Of the line before, and of the latest one that was not blank.
    let (mut previous, mut is_in_list) = ("", false);
    while let Some((_, line)) = rest.take_line() {
        let end = part.end - rest.text.len();
        let before = std::mem::replace(&mut previous, line);
        if line.trim_start().is_empty() {
            continue;
        }
        let own_step = step(line);
        let follows_step = |own: Step| step(before).is_some_and(|last| last.style == own.style);
        let is_indented =
            is_in_list && numbered.as_ref().is_some_and(|it| indent(line) > it.indent);
        let starts_table = is_row(line) && !is_row(before) && line.contains(char::is_alphanumeric);
        if let (Some(own), Some(list)) = (own_step, &mut numbered)
            && own.style == list.last_step.style
            && own.number > list.last_step.number
        {
            lists.truncate(list.index + 1);
            (list.last_step, list.indent) = (own, indent(line));
        } else if is_indented {
            // This explains a step, even if it is a list itself.
        } else if let Some(own) = own_step.filter(|&own| own.number <= 1 && !follows_step(own)) {
            numbered = Some(Numbered { index: lists.len(), last_step: own, indent: indent(line) });
            lists.push(part.within(Mark::Steps, end - line.len()..end));
        } else if starts_table {
            lists.push(part.within(Mark::Steps, end - line.len()..end));
        } else if !is_in_list || before.trim_start().is_empty() {
            is_in_list = false;
            continue;
        }
        is_in_list = true;
        if let Some(list) = lists.last_mut() {
            list.end = end;
        }
    }
    lists
}

/// A row of a Markdown table.
pub fn is_row(line: &str) -> bool {
    line.trim_start().starts_with('|')
}
