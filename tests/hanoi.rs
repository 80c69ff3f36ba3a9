//! `puzzles hanoi`: its lists, and how far they reach.

use num_bigint::BigUint;
use proptest::prelude::*;

use crate::support::oracle::{Hanoi, Oracle, any_hanoi};
use crate::support::run::{Ran, feed, joined, out, seeded, transcript};

#[test]
fn formats() {
    insta::assert_snapshot!(transcript(
        r"hanoi 3
        hanoi 4 4
        hanoi 2 --pegs 28 --from AB --to aa
        hanoi 2 --format steps
        hanoi 2 --format words --names left,Mitte,右
        hanoi 2 --format json
        hanoi 2 --template '{n}\t{{{disk}}} {from}\\{to} {state}'
        hanoi 2 --rules adjacent
        hanoi 2 --rules cyclic
        hanoi --from [[3],[],[2,1]] --to 2,1//3 --format steps
        hanoi 3 --at 1
        hanoi 3 --at 1 --format json
        hanoi 3 --at 7
        hanoi 3 --skip 5 --format json
        hanoi 3 --skip 2 --take 3 --count
        hanoi 3 --skip 99
        hanoi 100 --count
        hanoi 100 --count --format json
        hanoi 2 --from 3 --to 1
        hanoi 1 --to +2
        hanoi 100 --skip 999999999999999999999999999 --take 2 --format json
        hanoi 0
        hanoi 3 --from c --count"
    ));
}

#[test]
fn disks_come_from_standard_input_with_no_prompt_in_a_pipe() {
    for input in ["2\n", " 2 \r\n", "\u{feff}2"] {
        let Ran { code, out, err } = feed("hanoi", input);
        assert_eq!((code, out.as_str(), err.as_str()), (0, "a->b\na->c\nb->c\n", ""));
    }
}

#[test]
fn ten_thousand_disks_are_in_reach_of_every_formula() {
    let [two, three] = [2u8, 3].map(|base| BigUint::from(base).pow(10_000) - 1u8);
    assert_eq!(out("hanoi 10000 --count"), format!("{two}\n"));
    assert_eq!(out("hanoi 10000 --rules adjacent --count"), format!("{three}\n"));

    let tower = joined((1..=10_000).rev(), ",");
    let scattered = joined(
        (0..3).map(|peg| joined((1..=10_000).rev().filter(|disk| disk % 3 == peg), ",")),
        "/",
    );
    let from_scattered = format!("--from {scattered}");
    for puzzle in ["3", "4", "100", "--rules cyclic", "--rules adjacent", &from_scattered] {
        let answer = |flags: &str| out(&format!("hanoi 10000 {puzzle} {flags}"));
        let total: BigUint = answer("--count").trim().parse().unwrap();
        assert_eq!(answer(&format!("--at {total}")).trim().trim_start_matches('/'), tower);
        let third = &total / 3u8;
        assert_eq!(
            answer(&format!("--skip {third} --take 1 --template {{state}}")),
            answer(&format!("--at {}", third + 1u8))
        );
    }
}

#[test]
fn twelve_disks_on_four_pegs_are_in_reach_of_the_search() {
    let puzzle = Hanoi {
        pegs: 4,
        rules: "classic",
        start: [vec![1], vec![0; 11]].concat(),
        target: vec![3; 12],
    };
    let list = out(&puzzle.args());
    assert!(puzzle.is_solved_by(&list));
    // This start is the first move of a shortest solution for the whole tower, which has 81.
    assert_eq!(list.lines().count(), 80);
}

#[test]
fn large_disks_that_are_home_do_not_burden_the_search() {
    let home = joined((3..=5000).rev(), ",");
    assert_eq!(out(&format!("hanoi --from {home},2,1/// --to {home}/1/2/")), "a->b\na->c\n");
}

/// A template with `{n}` is printed move by move. Without it, a long list or a part goes in blocks.
#[test]
fn blocks_give_the_same_lines_as_single_moves() {
    for (puzzle, template) in [
        ("18", "{from}->{to}"),
        ("18 --skip 70001 --take 150000 --names x,länger,第三", "{from} {to} {disk}"),
        ("12 --rules adjacent", "{from}{to}"),
        ("13 --rules cyclic", "{disk}"),
        ("--from 18,15,2/17,14,13,12,3,1/16,11,10,9,8,7,6,5,4 --to b", "{from}->{to}"),
        ("110 4", "{disk}: {from}->{to}"),
        ("2000 7 --take 400000", "a line long enough to fill the store: {disk} {from} {to}"),
        ("10 --skip 0", "{from}->{to}"),
        ("3000 30", "{from}->{to}"),
        ("8 4 --rules cyclic --skip 1", "{from}->{to}"),
    ] {
        let numbered = out(&format!("hanoi {puzzle} --template '{{n}}|{template}'"));
        let plain: String =
            numbered.split_inclusive('\n').map(|line| line.split_once('|').unwrap().1).collect();
        assert!(out(&format!("hanoi {puzzle} --template '{template}'")) == plain, "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solution_is_legal_and_shortest(puzzle in any_hanoi()) {
        let list = out(&puzzle.args());
        prop_assert!(puzzle.is_solved_by(&list));
        prop_assert_eq!(list.lines().count(), puzzle.solve_from(&puzzle.start).unwrap().len());
    }

    #[test]
    fn steps_show_the_true_position(puzzle in any_hanoi()) {
        let mut state = puzzle.start();
        for line in out(&format!("{} --format steps", puzzle.args())).lines() {
            let (step, shown) = line.split_once("  ").unwrap();
            state = puzzle.play(&state, step).unwrap();
            prop_assert_eq!(shown, puzzle.position(&state));
        }
    }
}
