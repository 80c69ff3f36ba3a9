//! Which part of a response is judged. Single cases are in `data/lists.txt`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::cases::{summary, verdict};
use crate::support::oracle::{Oracle, any_hanoi, any_pitchers};
use crate::support::run::{feed, out, seeded};

/// What a model may write before its answer. `@` stands for some moves.
const SCRATCH: &[&str] = &[
    "Let me think.",
    "@",
    "First @, but that fails.",
    "Empty it, or move it back?",
    "That looks impossible.",
    "moves = [@]",
    "moves = [@",
    r"\boxed{@}",
    r"I should use \boxed{",
    "```\n@\n```",
    "```",
    "Should I use <answer> tags?",
    "Final answer: @",
    "Answer: 7 moves",
    "| from | to |",
    "{\"plan\": [",
    "*@",
    "(0, 0)",
];

const LABELS: &[&str] = &[
    "Final answer: @",
    "So my FINAL ANSWER:\n@\n",
    "**Final Answer:**\n\n@",
    "**Final answer**: @",
    "*Final answer: @*",
    "Answer: @",
    "The answer is:\n@</s>",
    "### Final Answer\n@",
    "**Answer**\n@",
    "Final answer: \\boxed{@}\nI hope that helps.",
];

const DRAFTS: &[&str] =
    &["@", "moves = [@]", r"\boxed{@}", "```\n@\n```", "Final answer: @", "<think>@</think>"];

/// The marks that are the answer wherever they come last.
const FINALS: &[&str] =
    &["Final answer: @", "## Answer\n@", "moves = [@]", r"\boxed{@}", "<answer>@</answer>"];

/// A shortest list with one move put in or replaced, so that it is seldom right. It is never empty.
fn spoilt(puzzle: &impl Oracle, at: Index, with: Index) -> String {
    let mut list = puzzle.solve_from(&puzzle.start()).unwrap_or_default();
    let at = at.index(list.len() + 1);
    list.splice(at..list.len().min(at + 1), [with.get(&puzzle.moves()).clone()]);
    list.join("\n")
}

/// A shortest list, unless it has no moves.
fn right(puzzle: &impl Oracle) -> Option<String> {
    match puzzle.solve_from(&puzzle.start()) {
        Some(moves) if moves.is_empty() => None,
        Some(moves) => Some(moves.join("\n")),
        None => Some("impossible".into()),
    }
}

/// Less the line, which is the one thing that the text before an answer changes.
fn strict_verdict(puzzle: &impl Oracle, response: &str) -> Value {
    let mut found = verdict(&format!("{} --strict", puzzle.args()), response);
    found["line"] = json!(null);
    found
}

fn assert_scratch_changes_nothing(
    puzzle: &impl Oracle,
    scratch: &[&str],
    label: &str,
    (is_spoilt, at, with): (bool, Index, Index),
) {
    let draft = spoilt(puzzle, with, at).replace('\n', ", ");
    let list = right(puzzle).filter(|_| !is_spoilt).unwrap_or(spoilt(puzzle, at, with));
    // Emphasis does not reach over the end of a line.
    let list = if label.ends_with('*') { list.replace('\n', ", ") } else { list };
    let response = scratch.join("\n").replace('@', &draft) + "\n" + &label.replace('@', &list);
    let found = strict_verdict(puzzle, &response);
    assert_eq!(found, strict_verdict(puzzle, &list), "{response}");
    if list != "impossible" {
        let is_right = puzzle.is_solved_by(&list.replace(", ", "\n"));
        assert_eq!(found["verdict"] == "solved", is_right, "{response}");
    }
}

fn assert_draft_saves_nothing(
    puzzle: &impl Oracle,
    [draft, last]: [&str; 2],
    at: Index,
    with: Index,
) {
    let wrong = spoilt(puzzle, at, with);
    let Some(right) = right(puzzle).filter(|_| !puzzle.is_solved_by(&wrong)) else { return };
    let response =
        format!("{}\nNo, wait.\n{}", draft.replace('@', &right), last.replace('@', &wrong));
    assert_eq!(summary(&puzzle.args(), &response), summary(&puzzle.args(), &wrong), "{response}");
}

fn drafts_and_finals() -> impl Strategy<Value = [&'static str; 2]> {
    let any_two = (select(DRAFTS), select(FINALS)).prop_map(|(draft, last)| [draft, last]);
    prop_oneof![9 => any_two, 1 => Just(["```\n@\n```"; 2])]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scratch_work_before_a_label_changes_no_hanoi_verdict(
        puzzle in any_hanoi(),
        (scratch, label) in (vec(select(SCRATCH), 0..6), select(LABELS)),
        slip: (bool, Index, Index),
    ) {
        assert_scratch_changes_nothing(&puzzle, &scratch, label, slip);
    }

    #[test]
    fn scratch_work_before_a_label_changes_no_pitchers_verdict(
        puzzle in any_pitchers(),
        (scratch, label) in (vec(select(SCRATCH), 0..6), select(LABELS)),
        slip: (bool, Index, Index),
    ) {
        assert_scratch_changes_nothing(&puzzle, &scratch, label, slip);
    }

    #[test]
    fn a_right_draft_never_saves_a_wrong_hanoi_answer(
        puzzle in any_hanoi(), marks in drafts_and_finals(), at: Index, with: Index,
    ) {
        assert_draft_saves_nothing(&puzzle, marks, at, with);
    }

    #[test]
    fn a_right_draft_never_saves_a_wrong_pitchers_answer(
        puzzle in any_pitchers(), marks in drafts_and_finals(), at: Index, with: Index,
    ) {
        assert_draft_saves_nothing(&puzzle, marks, at, with);
    }
}

#[test]
fn a_line_is_counted_from_the_start_of_the_response() {
    for ending in ["\n", "\r\n", "\r"] {
        let response = "<think>\n</think>\nhmm\n\\boxed{\\begin{gathered}\na->b \\\\\na->b\n}";
        assert_eq!(verdict("hanoi 2", response.replace('\n', ending))["line"], 6);
    }
}

#[test]
fn a_mark_runs_to_its_close_in_a_list_too_long_to_hold() {
    let list = out("hanoi 22");
    assert!(list.len() > 17 << 20);
    for marked in [
        "Final answer:\n@<|im_end|>",
        "<answer>\n@</answer>\nc->a",
        "```python\nmoves = [\n@]\n```\nMove it back!",
        "```text\n@```\nMove it back!",
    ] {
        let response = format!("Not c->a.\n{}", marked.replace('@', &list));
        assert_eq!(summary("hanoi 22", &response), "solved 4194303", "{marked}");
    }
    for marked in
        ["@Final answer: a->c", "```\n@```\nc->a", "<answer>a->c</answer><answer>@</answer>"]
    {
        let ran = feed("hanoi 22 --check -", marked.replace('@', &list));
        assert_eq!((ran.code, ran.out.as_str()), (3, ""), "{marked}");
    }
}
