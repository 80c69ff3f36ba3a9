//! Tests that reading an input in blocks gives the same result as reading it whole. With a small
//! block size, short texts can stand in for long ones.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::run::Run;
use super::{long, response};
use crate::game::{Game, HanoiGame, PitchersGame};
use crate::grade::read::{Lines, Passage};
use crate::hanoi::{self, Peg, Position, Rules};
use crate::notation::{Names, Scale};
use crate::pitchers::{self, Avoid, Goal, Holder, Method, Pitchers};
use crate::solving::Least;

/// `hanoi 2`
fn hanoi() -> HanoiGame {
    let [start, target] = [0, 2].map(|peg| Position::tower(2, Peg(peg), 3));
    let puzzle = hanoi::Puzzle { start, target, rules: Rules::Classic };
    HanoiGame { puzzle, names: Names::letters(3) }
}

/// `pitchers --caps 3,5 --goal 2`
fn pitchers() -> PitchersGame {
    let pitchers =
        Pitchers { caps: vec![3, 5], start: vec![0, 0], closed: false, avoid: Avoid::default() };
    PitchersGame {
        puzzle: pitchers::Puzzle { pitchers, goal: Goal::Measure(2, Holder::AnyOne) },
        names: Names::letters(2),
        scale: Scale(0),
        method: Method::Auto,
        least: Least::Moves,
    }
}

/// Everything that the verdict depends on, as text to compare.
fn outcome<G: Game>(run: &Run<G>) -> String {
    let warnings: Vec<_> = run.warnings.iter().map(|(kind, item)| (kind, item.line)).collect();
    let state = run.replay.game.format_state(&run.replay.state);
    let (moves, illegal, line) = (run.replay.moves, &run.replay.illegal, run.stopping_line());
    format!("{moves} {state} {illegal:?} {line:?} {warnings:?} {}", run.says_impossible.is_some())
}

fn assert_limit_changes_nothing(game: &impl Game, text: &str, limit: usize) {
    let whole = response::follow_text(game, Passage::new(text));
    let mut input = text.as_bytes();
    let in_parts = long::follow(game, &mut Lines::new(&mut input).unwrap(), limit, TAIL).unwrap();
    assert_eq!(outcome(&in_parts), outcome(&whole), "{limit} bytes at a time of {text:?}");
}

/// A detour that comes back to the start, a solution, and a step that is illegal at the start.
type Notation = [&'static str; 3];

const HANOI: &[Notation] = &[
    ["a->b\nb->a\n", "a->b\na->c\nb->c\n", "b->a\n"],
    ["[1, 0, 1],\n[1, 1, 0],\n", "[1, 0, 1],\n[2, 0, 2],\n[1, 1, 2]\n", "[1, 1, 0],\n"],
    ["[1,\n0, 1],\n[1,\n1, 0],\n", "[1,\n0, 1],\n[2,\n0, 2],\n[1,\n1, 2]\n", "[1, 1, 0],\n"],
    ["INFO a→b\nINFO b→a\n", "INFO a→b\nINFO a→c\nINFO b→c\n", "INFO b→a\n"],
    ["a->b 2/1/\nb->a 2,1//\n", "a->b 2/1/\na->c /1/2\nb->c //2,1\n", "b->a\n"],
    ["A nach B\nB nach A\n", "A nach B\nA nach C\nB nach C\n", "B nach A\n"],
    ["a->b\nb->a\n", "A nach B\nA nach C\nB nach C\n", "b->a\n"],
    ["2,1//\n2/1/\n", "2,1//\n2/1/\n/1/2\n//2,1\n", "//2,1\n"],
];

const PITCHERS: &[Notation] = &[
    ["fill a\nempty a\n", "fill b\npour b->a\n", "pour b->b\n"],
    ["\"fill a\",\n\"empty a\",\n", "\"fill b\",\n\"pour b->a\"\n", "\"fill z\",\n"],
    ["tap->a  a=3 b=0\na->drain  a=0 b=0\n", "tap->b  a=0 b=5\nb->a  a=3 b=2\n", "b->b\n"],
    ["fill a\nempty a\n", "Llenar (0,5)\nb->a (3,2)\n", "b->b\n"],
    ["Llenar (3,0)\nVaciar (0,0)\n", "Llenar (0,5)\nVerter (3,2)\n", "Verter (1,1)\n"],
    ["(0,0)\n(3,0)\n", "(0,0)\n(0,5)\n(3,2)\n", "(1,1)\n"],
];

/// What may stand before and after a list.
const SURROUNDINGS: &[(&str, &str)] = &[
    ("", ""),
    ("Here we go\n", "Done\n"),
    ("", "<|im_end|>\n"),
    ("", "Final answer: 7 moves\n"),
    ("b->b?\n</think>\n", ""),
    ("<think>\n", "</think>\nb->a\n"),
    ("<think>\n", ""),
    ("b->b?\n<answer>\n", "</answer>\nFinal answer: b->b\n"),
    ("b->b?\nFinal answer:\n", "</s>"),
    ("b->b?\nmoves = [\n", "]\nb->b?\n"),
    ("b->b?\n\\boxed{\\begin{array}{l}\n", "\\end{array}}\nb->b?\n"),
];

const DRAFT_MARKS: &[(&str, &str)] =
    &[("", ""), ("moves = [\n", "]\nor\n"), ("<answer>", "</answer>")];

/// Answers that replace the list before them, provided that the list has no problem.
const LATER_ANSWERS: &[&str] = &[
    "Final answer: b->a\n",
    "Final answer:\n\nb->a\n",
    "<answer>b->a</answer>",
    "moves = [b->a]\n",
    "\\boxed{b->a}",
    "</think>b->a",
];

/// The smallest block size tried. The first block has to show how a list is marked and worded.
const OPENING: usize = 120;
const TAIL: usize = 100;

fn either_puzzle() -> impl Strategy<Value = (bool, Notation)> {
    prop_oneof![(Just(true), select(HANOI)), (Just(false), select(PITCHERS))]
}

fn assert_any_limit_changes_nothing(is_hanoi: bool, text: &str, limit: Index) {
    let limit = OPENING + limit.index(text.len());
    if is_hanoi {
        assert_limit_changes_nothing(&hanoi(), text, limit);
    } else {
        assert_limit_changes_nothing(&pitchers(), text, limit);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_end_of_what_is_held_changes_no_verdict(
        (is_hanoi, [detour, solution, illegal]) in either_puzzle(),
        (before, after) in select(SURROUNDINGS),
        (detours, more_detours) in (0..130usize, 0..20usize),
        fault in 0..4usize,
        ending in select(&["\n", "\r\n", "\r"]),
        limit: Index,
    ) {
        let (midway, near_end) = [("", ""), (illegal, ""), ("oops\n", ""), ("", "...\n")][fault];
        let (first, second) = (detour.repeat(detours), detour.repeat(more_detours));
        let list = [&first, midway, &second, near_end, solution].concat();
        let text = [before, &list, after].concat().replace('\n', ending);
        assert_any_limit_changes_nothing(is_hanoi, &text, limit);
    }

    #[test]
    fn a_mark_past_what_is_held_still_counts(
        (is_hanoi, [detour, solution, _]) in either_puzzle(),
        (before, after) in select(DRAFT_MARKS),
        detours in 0..130usize,
        later in select(LATER_ANSWERS),
        limit: Index,
    ) {
        let text = [before, &detour.repeat(detours), solution, after, later].concat();
        assert_any_limit_changes_nothing(is_hanoi, &text, limit);
    }
}

#[test]
fn a_long_fence_is_an_attempt_like_any_other() {
    let list = "a->b\nb->a\n".repeat(30) + "a->b\na->c\nb->c\n";
    for after in ["", "c->a\n", "```\na->c\n```\n", "```\nprint(3)\n```\n"] {
        let text = format!("b->b?\n```text\n{list}```\n{after}");
        for limit in 40..text.len() {
            assert_limit_changes_nothing(&hanoi(), &text, limit);
        }
    }
}

#[test]
fn a_long_fence_may_be_the_first_steps_of_a_list() {
    let first_steps = "a->b\nb->a\n".repeat(30) + "a->b\na->c\n";
    for last_step in ["b->c\n", "```\nb->c\n```\n", ""] {
        let text = format!("```\n{first_steps}```\n{last_step}");
        for limit in 40..text.len() {
            assert_limit_changes_nothing(&hanoi(), &text, limit);
        }
    }
}

/// Puts plain lines before each case in `lists.txt`, so that the text is longer than one block
/// although the case itself fits in one.
#[test]
fn plain_lines_before_any_list_of_the_tests_need_not_be_held() {
    let mut tried = 0;
    for case in include_str!("../../../tests/data/lists.txt").lines() {
        let [puzzle, _, json] = case.splitn(3, " | ").collect::<Vec<_>>()[..] else { continue };
        let Ok(list) = serde_json::from_str::<String>(json) else { continue };
        for plain in ["\n", "a->b\nb->a\n"] {
            let text = plain.repeat(10) + &list;
            match puzzle {
                "hanoi 2" => assert_limit_changes_nothing(&hanoi(), &text, list.len()),
                "pitchers --caps 3,5 --goal 2" => {
                    assert_limit_changes_nothing(&pitchers(), &text, list.len());
                }
                _ => continue,
            }
            tried += 1;
        }
    }
    assert!(tried > 800, "{tried}");
}
