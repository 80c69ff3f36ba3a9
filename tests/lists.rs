//! `--check` on what people, programs and models write. The cases are in `data/lists.txt`.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::cases::{Case, HANOI, PITCHERS, cases, summary, verdict};
use crate::support::run::{feed, out, seeded};

#[test]
fn every_list_gets_its_verdict() {
    let mut wrong = Vec::new();
    for Case { puzzle, expected, list } in cases() {
        let found = summary(puzzle, &list);
        if found != expected {
            wrong.push(format!("{puzzle} < {list:?} is {found}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each list is followed by the advice that it gets, which must then make it pass.
#[test]
fn advice_on_names_works() {
    for (puzzle, list, names) in [
        (HANOI, "S -> H\nS -> D\nH -> D", "S,H,D"),
        (HANOI, "S -> A\nS -> D\nA -> D", "S,A,D"),
        ("hanoi 2 --from 3 --to 2", "1. P to Q\n2. P to R\n3. Q to R", "Q,R,P"),
        (HANOI, "links -> mitte\nlinks -> rechts\nmitte -> rechts", "links,mitte,rechts"),
        (HANOI, "Move from Foo to Bar\nMove from Foo to Baz\nMove from Bar to Baz", "Foo,Bar,Baz"),
        ("pitchers --caps 3,5 --goal 2", "fill Y\npour Y into X", "X,Y"),
        ("pitchers --caps 3,5 --goal 2", "Fill red\nPour red into blue", "blue,red"),
        ("pitchers --caps 5,3 --goal 2", "Fill red\nPour red into blue", "red,blue"),
        ("pitchers --caps 3,5 --goal 2", "fill 1\npour 1 0", "0,1"),
    ] {
        let reason = verdict(puzzle, list)["reason"].to_string();
        assert!(reason.contains(&format!("--names {names})")), "{reason}");
        let advised = summary(&format!("{puzzle} --names {names} --strict"), list);
        assert_eq!(advised, format!("solved {}", list.lines().count()), "{list}");
    }
}

#[test]
fn other_advice_is_an_example_that_can_be_read() {
    for puzzle in [
        HANOI,
        "hanoi 2 --names 左,中,右",
        PITCHERS,
        "pitchers --caps 8,5,3 --closed --goal 4",
        "pitchers --caps 3 --goal 3",
    ] {
        let reason = verdict(puzzle, "Move it to the other side")["reason"].to_string();
        assert!(!reason.contains("--names"), "{reason}");
        let example = reason.split_once("as in: ").unwrap().1.trim_end_matches([')', '"']);
        let found = verdict(puzzle, example);
        assert_eq!(found["verdict"], "unfinished", "{example}");
        assert!(found["moves"] != 0 && found["warnings"][0].is_null(), "{example}: {found}");
    }
}

/// Those that pass `--strict`, and have no comment or mark to make a part of them no answer.
fn clean_cases() -> Vec<Case> {
    let mut cases = cases();
    cases.retain(|Case { expected, list, .. }| {
        let passes =
            matches!(expected.split(' ').collect::<Vec<_>>()[..], ["solved" | "impossible", _]);
        let marks =
            "# ,// ,answer,think,reasoning,moves =,\\boxed,```,<|,<｜,\n1. ,\n\n|,\n\nstep 1";
        let is_marked = marks.split(',').any(|mark| list.to_lowercase().contains(mark));
        passes && !is_marked
    });
    assert!(cases.len() > 150);
    cases
}

const FOREIGN: &[&str] = &[
    "oops",
    "banana",
    "nicht",
    "backwards",
    "Forbidden",
    "never",
    "twice",
    "again",
    "不",
    "q",
    "⬅",
    "⇄",
    "🚫",
    "<",
    "?",
    "@",
    "^",
    "~",
    "¬",
    "%",
    "&",
    "≠",
    "§",
    "\u{202e}",
];

const VERBS: &[&str] = &["Move", "Shifted", "Take", "We now lift", "Carefully put", "Lug"];
const DISKS: &[&str] = &["disk 1", "the top disk", "a golden ring", "it", "D1", ""];
const PEGS: &[[&str; 2]] = &[
    ["C", "A"],
    ["c", "b"],
    ["peg 3", "peg 1"],
    ["the right tower", "the left tower"],
    ["the tall rod C", "the short rod B"],
    ["destination", "spare"],
];
const FORMS: &[&str] = &[
    "@ from % to &",
    "@ to & from %",
    "@: % -> &",
    "@ off % and put it on &",
    "@ to &",
    "@ from %",
    "% to & (@)",
];
const OPENINGS: &[&str] = &["", "8. ", "- ", "Step 8: ", "Then ", "Finally, ", "**", "And now we "];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_list_with_a_foreign_word_or_sign_passes_strict(
        Case { puzzle, mut list, .. } in select(clean_cases()),
        foreign in select(FOREIGN),
        spaces in select(&[["", ""], [" ", " "], ["\n", "\n"], [" ", ""], [", ", ", "]]),
        at: Index,
    ) {
        // Text around a numbered list or a table is no part of the answer.
        let first_steps = ["1.", "1:", "(1)", "|", "0.", "Step", "Move 1:"];
        let has_steps = first_steps.iter().any(|step| list.starts_with(step));
        let first_lines = list.split_inclusive('\n').take(2).map(str::len).sum::<usize>();
        let end = list.split("\n\n").next().unwrap().trim_end().len();
        let inside = if has_steps { end.min(first_lines + 1)..=end } else { 0..=list.len() };
        let places: Vec<usize> = inside.filter(|&at| list.is_char_boundary(at)).collect();
        list.insert_str(*at.get(&places), &[spaces[0], foreign, spaces[1]].concat());
        let puzzle = puzzle.replace(" --strict", "");
        let ran = feed(&format!("{puzzle} --strict --check -"), &list);
        prop_assert_eq!(ran.code, 1, "{} < {:?}", puzzle, list);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn one_more_move_is_never_skipped(
        (opening, verb, disk) in (select(OPENINGS), select(VERBS), select(DISKS)),
        ([from, to], form) in (select(PEGS), select(FORMS)),
    ) {
        let line = form.replace('@', &format!("{verb} {disk}")).replace('%', from).replace('&', to);
        let found = verdict("hanoi 3", format!("{}{opening}{line}", out("hanoi 3")));
        // Either the move is made, which spoils the tower, or its line is what is wrong.
        let is_made = found["verdict"] == "unfinished" && found["moves"] == 8;
        let is_refused = found["verdict"] != "solved" && found["line"] == 8;
        prop_assert!(is_made || is_refused, "{}{}: {}", opening, line, found);
    }
}
