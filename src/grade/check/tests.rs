//! Tests that a list that streams gets the same result as when it is read whole. With a small head,
//! short texts can stand in for long ones.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::run::Run;
use super::{Step, long, response};
use crate::game::{Game, HanoiGame, PitchersGame};
use crate::grade::read::{Lines, ReadError};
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

/// Everything that the verdict depends on, and each move with its line, as text to compare.
fn outcome<G: Game>(run: &Run<G>) -> String {
    let (trail, mut steps) = (run.replay.trail.as_ref().unwrap(), Vec::new());
    let show = &mut |step: Step<G::State>| {
        steps.push((step.line, step.arrow));
        Ok(())
    };
    trail.show(run.replay.game, run.replay.moves, None, show).unwrap();
    assert_eq!(steps.len() as u64, run.replay.moves);
    let warnings: Vec<_> = run.warnings.iter().map(|(kind, item)| (kind, item.line)).collect();
    let state = run.replay.game.format_state(&run.replay.state);
    let (moves, illegal, line) = (run.replay.moves, &run.replay.illegal, run.stopping_line());
    let says_impossible = run.says_impossible.is_some();
    format!("{moves} {state} {illegal:?} {line:?} {warnings:?} {says_impossible} {steps:?}")
}

fn streamed(game: &impl Game, text: &str, head_len: usize) -> Result<String, ReadError> {
    let mut lines = Lines::new(text.as_bytes());
    match long::follow(Run::with_trail(game), &mut lines, head_len, &mut |_| Ok(())) {
        Ok(run) => Ok(outcome(&run)),
        Err(error) => Err(error.downcast().unwrap()),
    }
}

fn assert_streams_as_whole(game: &impl Game, text: &str, head_len: usize) {
    let whole = outcome(&response::follow(Run::with_trail(game), text));
    assert_eq!(streamed(game, text, head_len).unwrap(), whole, "{head_len} bytes of {text:?}");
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
    ["2,1//\n2/1/\n", "2,1//\n2/1/\n/1/2\n//2,1\n", "//2,1\n"],
];

const PITCHERS: &[Notation] = &[
    ["fill a\nempty a\n", "fill b\npour b->a\n", "pour b->b\n"],
    ["\"fill a\",\n\"empty a\",\n", "\"fill b\",\n\"pour b->a\"\n", "\"fill z\",\n"],
    ["tap->a  a=3 b=0\na->drain  a=0 b=0\n", "tap->b  a=0 b=5\nb->a  a=3 b=2\n", "b->b\n"],
    ["Llenar (3,0)\nVaciar (0,0)\n", "Llenar (0,5)\nVerter (3,2)\n", "Verter (1,1)\n"],
    ["(0,0)\n(3,0)\n", "(0,0)\n(0,5)\n(3,2)\n", "(1,1)\n"],
];

/// What may stand before and after a list.
const SURROUNDINGS: &[(&str, &str)] = &[
    ("", ""),
    ("Here we go\n", "Done\n"),
    ("", "<|im_end|>\n"),
    ("b->b?\n</think>\n", ""),
    ("<think>\n", ""),
    ("b->b?\n<answer>\n", "</answer>\nb->b\n"),
    ("b->b?\nFinal answer:\n", ""),
    ("b->b?\nmoves = [\n", "]\nb->b?\n"),
    ("b->b?\n```python\nmoves = [\n", "]\n```\nb->b?\n"),
    ("b->b?\n\\boxed{\n", "}\nb->b?\n"),
];

const DRAFT_MARKS: &[(&str, &str)] =
    &[("", ""), ("moves = [\n", "]\nor\n"), ("<answer>", "</answer>")];

/// Answers that replace the list before them.
const LATER_ANSWERS: &[&str] = &[
    "Final answer: b->a\n",
    "Final answer:\n\nb->a\n",
    "<answer>b->a</answer>",
    "moves = [b->a]\n",
    "\\boxed{b->a}",
    "</think>b->a",
    "[THINK]",
    "Again:\n```\nb->a\n```",
];

/// The smallest head tried. It has to show how a list is marked and worded.
const OPENING: usize = 120;

fn either_puzzle() -> impl Strategy<Value = (bool, Notation)> {
    prop_oneof![(Just(true), select(HANOI)), (Just(false), select(PITCHERS))]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_end_of_the_head_changes_no_verdict(
        (is_hanoi, [detour, solution, illegal]) in either_puzzle(),
        (before, after) in select(SURROUNDINGS),
        (detours, more_detours) in (0..130usize, 0..20usize),
        fault in 0..4usize,
        ending in select(&["\n", "\r\n", "\r"]),
        head: Index,
    ) {
        // A fault in a list that also has states makes it need another reading than its head had.
        let has_moves_and_states = detour.contains("->") && detour.contains(['/', '=']);
        let fault = if has_moves_and_states { 0 } else { fault };
        let (midway, near_end) = [("", ""), (illegal, ""), ("oops\n", ""), ("", "...\n")][fault];
        let (first, second) = (detour.repeat(detours), detour.repeat(more_detours));
        let list = [&first, midway, &second, near_end, solution].concat();
        let text = [before, &list, after].concat().replace('\n', ending);
        let head_len = OPENING + head.index(text.len());
        if is_hanoi {
            assert_streams_as_whole(&hanoi(), &text, head_len);
        } else {
            assert_streams_as_whole(&pitchers(), &text, head_len);
        }
    }

    #[test]
    fn a_mark_past_the_head_is_never_ignored(
        (is_hanoi, [detour, solution, illegal]) in either_puzzle(),
        (before, after) in select(DRAFT_MARKS),
        (detours, is_legal) in (0..130usize, any::<bool>()),
        later in select(LATER_ANSWERS),
        head: Index,
    ) {
        let first = if is_legal { "" } else { illegal };
        let draft = [before, first, &detour.repeat(detours), solution, after].concat();
        let text = format!("{draft}\n{later}");
        let head_len = head.index(draft.len()).max(before.len());
        let found = if is_hanoi {
            streamed(&hanoi(), &text, head_len)
        } else {
            streamed(&pitchers(), &text, head_len)
        };
        prop_assert!(matches!(found, Err(ReadError::LateMark)), "{head_len}: {text:?}");
    }
}
