//! Answers from outside this project.
//!
//! Each row of `data/known.tsv` names where its puzzle comes from, and whether the answer is `published`
//! there, or was `searched` for or `computed` independently.

use crate::support::run::{feed, run};

#[test]
fn every_known_answer_is_given() {
    let rows: Vec<Vec<&str>> = include_str!("data/known.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(rows.len() > 60);
    for row in rows {
        let [source, args, moves, _basis] = row[..] else {
            panic!("{row:?} should have four columns")
        };
        let counted = run(&format!("{args} --count"));
        let expected =
            if moves == "impossible" { (1, String::new()) } else { (0, format!("{moves}\n")) };
        assert_eq!((counted.code, counted.out), expected, "{source}: {args}");

        if moves.parse().is_ok_and(|moves: u64| moves < 1_000_000) {
            let list = run(&format!("{args} --format moves")).out;
            let verdict = feed(&format!("{args} --check -"), list).out;
            assert!(
                verdict.starts_with(&format!("Solved in {moves} move")),
                "{source}: {args}: {verdict}"
            );
        }
    }
}
