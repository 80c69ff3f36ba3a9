//! Which part of a response is judged. Single cases are in `data/lists.txt`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::cases::{summary, verdict};
use crate::support::oracle::{Oracle, any_hanoi, any_pitchers};
use crate::support::run::{feed, joined, out, seeded};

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
    "I think that the final answer is @",
    "**Final answer (corrected):**\n@",
    "Therefore, the answer is @",
    "The answer is:\n@</s>",
    "### Final Answer\n@",
    "**Answer**\n@",
    "Final answer: \\boxed{@}\nI hope that helps.",
];

/// The ways to mark a list wherever it comes last. `#` is a numbered list, and `%` stands for
/// the moves as the rows of a table.
const MARKS: &[&str] = &[
    "Final answer: @",
    "So the final answer (corrected) is:\n@",
    "Thus the answer is @",
    "## Answer\n@",
    "moves = [@]",
    r"\boxed{@}",
    "```\n@\n```",
    "#",
    "| Step | Move |\n|---|---|\n%",
];

/// A draft may also have no mark, or be a thought.
const OTHER_DRAFTS: &[&str] = &[
    "@",
    "<think>@</think>",
    "[THINK]```\n@\n```[/THINK]",
    "◁think▷Final answer: @◁/think▷",
    "<seed:think><answer>@</answer></seed:think>",
    "<reasoning>moves = [@]</reasoning>",
    r"<|channel|>analysis<|message|>\boxed{@}<|channel|>final<|message|>",
];

/// What a model may write about a puzzle, before its list or after it. None of it is exact.
const PROSE: &[&str] = &[
    "Here you go.",
    "",
    "Never put a larger one on a smaller one.",
    "You may fill a jug, empty it, or pour from a to b.",
    "The key step is going from b to a, as a rule.",
    "(One could also start with a->b, but that takes longer.)",
    "The trick is to move the top disk from A out of the way, or to pour it back.",
    "One idea: b->a, a->b, and so on.",
    "Start: P:[2,1], Q:[], R:[]",
    "Two rules:\n1. Never move two to B at a time.\n2. Do not move it back.",
];

fn marked(mark: &str, list: &str) -> String {
    let numbered = || (1..).zip(list.lines());
    if mark == "#" {
        return joined(numbered().map(|(n, line)| format!("{n}. {line}")), "\n");
    }
    let rows = joined(numbered().map(|(n, line)| format!("| {n} | {line} |")), "\n");
    mark.replace('@', list).replace('%', &rows)
}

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

/// The verdict, the moves and the code of each response.
fn outcomes(args: &str, responses: &[String]) -> Vec<[Value; 3]> {
    let records = joined(responses.iter().map(|text| json!({"answer": text})), "\n");
    let results = feed(&format!("{args} --batch - --no-hints"), records).objects();
    assert_eq!(results.len(), responses.len());
    results.iter().map(|found| ["verdict", "moves", "code"].map(|key| found[key].clone())).collect()
}

fn assert_no_draft_saves(puzzle: &impl Oracle, at: Index, with: Index, is_guessed: bool) {
    let wrong = spoilt(puzzle, at, with);
    let Some(right) = right(puzzle).filter(|_| !puzzle.is_solved_by(&wrong)) else { return };
    // One guess alone is a remark, and not a list.
    let is_guessed = is_guessed && wrong.contains('\n');
    let wrong = if is_guessed { wrong.replace('\n', " boldly\n") + " boldly" } else { wrong };
    let mut responses = vec![format!("<answer>{right}</answer>\nNo.\n<answer>{wrong}</answer>")];
    for draft in MARKS.iter().chain(OTHER_DRAFTS) {
        for last in MARKS.iter().chain(&["<answer>@</answer>"]) {
            let (draft, last) = (marked(draft, &right), marked(last, &wrong));
            responses.push(format!("{draft}\n\nNo, wait.\n\n{last}"));
        }
    }
    for args in [puzzle.args(), puzzle.args() + " --strict"] {
        let alone = outcomes(&args, std::slice::from_ref(&wrong)).remove(0);
        assert!(["unfinished", "illegal", "unreadable"].contains(&alone[0].as_str().unwrap()));
        for (found, response) in outcomes(&args, &responses).iter().zip(&responses) {
            assert_eq!(*found, alone, "{args} < {response}");
        }
    }
}

fn assert_prose_before_changes_nothing(
    puzzle: &impl Oracle,
    prose: &[&str],
    slip: (bool, Index, Index),
) {
    let list = right(puzzle).filter(|_| !slip.0).unwrap_or(spoilt(puzzle, slip.1, slip.2));
    let rules = "1. You may go from a to b.\n2. You may go from b to a.";
    for (mark, rules) in MARKS[MARKS.len() - 2..].iter().zip([rules, ""]) {
        let list = marked(mark, &list);
        let response = format!("{rules}\n\n{}\n\n{list}", prose.join("\n"));
        let [found, alone] = [&response, &list].map(|text| summary(&puzzle.args(), text));
        assert_eq!(found, alone, "{response}");
    }
}

fn assert_remark_spoils_nothing(puzzle: &impl Oracle, remark: &[&str]) {
    let Some(right) = right(puzzle).filter(|list| list != "impossible") else { return };
    let remarked = |mark: &&str| format!("{}\n\n{}", marked(mark, &right), remark.join("\n"));
    let responses: Vec<_> = MARKS.iter().chain(&["@"]).map(remarked).collect();
    for (found, response) in outcomes(&puzzle.args(), &responses).iter().zip(&responses) {
        assert_eq!(
            *found,
            [json!("solved"), json!(right.lines().count()), json!(null)],
            "{response}"
        );
    }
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
    fn prose_before_a_numbered_list_changes_no_hanoi_verdict(
        puzzle in any_hanoi(), prose in vec(select(PROSE), 1..5), slip: (bool, Index, Index),
    ) {
        assert_prose_before_changes_nothing(&puzzle, &prose, slip);
    }

    #[test]
    fn prose_before_a_numbered_list_changes_no_pitchers_verdict(
        puzzle in any_pitchers(), prose in vec(select(PROSE), 1..5), slip: (bool, Index, Index),
    ) {
        assert_prose_before_changes_nothing(&puzzle, &prose, slip);
    }

    #[test]
    fn a_remark_spoils_no_hanoi_solution(
        puzzle in any_hanoi(), remark in vec(select(PROSE), 1..5),
    ) {
        assert_remark_spoils_nothing(&puzzle, &remark);
    }

    #[test]
    fn a_remark_spoils_no_pitchers_solution(
        puzzle in any_pitchers(), remark in vec(select(PROSE), 1..5),
    ) {
        assert_remark_spoils_nothing(&puzzle, &remark);
    }
}

// Each case tries every pair of marks.
proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_right_draft_never_saves_a_wrong_hanoi_answer(
        puzzle in any_hanoi(), at: Index, with: Index, is_guessed: bool,
    ) {
        assert_no_draft_saves(&puzzle, at, with, is_guessed);
    }

    #[test]
    fn a_right_draft_never_saves_a_wrong_pitchers_answer(
        puzzle in any_pitchers(), at: Index, with: Index, is_guessed: bool,
    ) {
        assert_no_draft_saves(&puzzle, at, with, is_guessed);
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
    for marked in [
        "@Final answer: a->c",
        &format!("a->c\nFinal answer:{}\n@", " ".repeat(17 << 20)),
        "@\nNo:\n1. a->c",
        "```\n@```\nc->a",
        "<answer>a->c</answer><answer>@</answer>",
    ] {
        let ran = feed("hanoi 22 --check -", marked.replace('@', &list));
        assert_eq!((ran.code, ran.out.as_str()), (3, ""), "{marked:.20}");
    }
}
