//! `--trace`

use crate::support::run::{between, run, transcript};

#[test]
fn calls() {
    insta::assert_snapshot!(transcript(
        "hanoi 3 --trace
        hanoi 4 4 --trace --count
        hanoi 2 --rules adjacent --trace --count --names L,M,R
        hanoi --from 3//2,1 --to 2,1//3 --trace --count
        hanoi 4 --skip 5 --take 3 --trace
        hanoi 3 --at 2 --trace
        hanoi 3 4 --rules cyclic --trace"
    ));
}

#[test]
fn searches() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 3,5 --goal 2 --trace
        pitchers --caps 3,5 --goal 5 --avoid 3,_ --trace
        pitchers --caps 3,5 --goal 0 --trace
        pitchers --caps 2,4 --goal 3 --trace
        pitchers --caps 2000,4000 --goal 3 --trace"
    ));
}

#[test]
fn a_long_queue_is_cut_short() {
    let trace = run("pitchers --caps 7,11,13,17 --goal 1 --trace").err;
    assert!(trace.contains("\n  queue: 0,0,13,0  0,0,0,17  7,11,0,0  7,0,13,0  7,0,0,17  0,7,0,0  0,0,7,0  0,0,0,7  and 5 more\n"), "{trace}");
}

#[test]
fn a_trace_changes_no_output() {
    for args in [
        "hanoi 12",
        "hanoi 20 6 --format words",
        "hanoi 5 --rules cyclic --format picture --skip 9 --take 30",
        "hanoi --from 5,2/4/3,1 --to 4,3/5,1/2 --rules adjacent --format json",
        "pitchers --caps 3,5 --goal 4",
        "pitchers --caps 6,10 --goal 5",
        "pitchers --caps 6,10 --goal 5 -q",
        "pitchers --caps 3,5 --amounts",
    ] {
        let (plain, traced) = (run(args), run(&format!("{args} --trace")));
        assert_eq!((plain.code, plain.out), (traced.code, traced.out), "{args}");
        assert!(traced.err.lines().count() > 10, "{args}");
    }
}

#[test]
fn the_walk_back_is_the_solution_in_reverse() {
    for puzzle in ["3,5 --goal 4", "8,5,3 --closed --to 4,4,0", "7,11 --goal 2 --least moves"] {
        let ran = run(&format!("pitchers --caps {puzzle} --format moves --trace"));
        let (_, walk) = ran.err.split_once("walk back through the parents:\n").unwrap();
        let mut moves = between(walk, " by ", "\n");
        moves.reverse();
        assert_eq!(moves, ran.out.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_search_for_all_amounts_marks_no_goal() {
    let trace = run("pitchers --caps 3,5 --amounts --trace").err;
    assert!(trace.contains("depth 2") && !trace.contains("goal"), "{trace}");
}
