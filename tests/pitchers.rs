//! `puzzles pitchers`: its lists, its reasons, and how far they reach.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::support::cases::verdict;
use crate::support::oracle::{Goal, Oracle, Pitchers, any_pitchers};
use crate::support::run::{feed, joined, out, run, seeded, transcript};

#[test]
fn formats() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 3,5 --goal 4
        pitchers --caps '3 5' --goal 4 --format moves
        pitchers --caps '3, 5' --goal 4 --format words
        pitchers --caps 3,5 --goal 4 --format json
        pitchers --caps 3,5 --goal 2 --template '{n} {from} {to} {amount} {state}'
        pitchers --caps 3,5 --goal 2 --names kettle,壶
        pitchers --caps 3,5 --goal 4 -q
        pitchers --caps 3,5 --goal 4 -q --format json
        pitchers --caps 3,5 --goal 4 --count --format json
        pitchers --caps 0.5,1 --amounts --format json
        pitchers --caps 0.75,1.50,2 --goal .25
        pitchers --caps 3,7 --goal 10
        pitchers --caps 2,2,4 --goal 4 --in some --from 2,2,4 --format json
        pitchers --caps 8,5,3 --closed --to 4,4,_
        pitchers --caps 3,5 --to _,_
        pitchers --caps 0,0 --goal 0
        pitchers --caps 3,5 --from 0,5 --avoid 3,0 --goal 1
        pitchers --caps 0.2,0.9,1.1 --closed --goal 0.5 --least poured
        pitchers --caps 3,5 --goal 1 --least tap --format json
        pitchers --caps 3,5 --goal 1 --least tap --count --format json
        pitchers --caps 3,5 --amounts --least tap
        pitchers --caps 3,5 --amounts
        pitchers --caps 0.6,1 --amounts --in a"
    ));
}

#[test]
fn reasons() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 5,10 --goal 1
        pitchers --caps 5,10 --goal 1 --format json
        pitchers --caps 5,10 --goal 1 --count
        pitchers --caps 5,10 --goal 1 --count --format json
        pitchers --caps 5,10 --goal 1 -q
        pitchers --caps 5,10 --goal 1 -q --format json
        pitchers --caps 3,5 --goal 6 --in one
        pitchers --caps 3,5 --goal 9
        pitchers --caps 3,5 --to 4,_
        pitchers --caps 0,0 --goal 1
        pitchers --caps 3,5 --to 1,1
        pitchers --caps 8,5,3 --closed --to 4,5,0
        pitchers --caps 8,5,3 --closed --to 1,1,_
        pitchers --caps 7,4,3 --closed --to 3.5,3.5,0
        pitchers --caps 2000000,6000000 --from 1,0 --goal 2
        pitchers --caps 3,5 --goal 4 --avoid 3,_ --avoid _,5
        pitchers --caps 10,8,7 --closed --goal 5"
    ));
}

#[test]
fn arithmetic_answers_where_search_gives_up() {
    for (caps, goal, moves) in [
        ("999999999999999989,618033988749894847", "314159265358979323", "1131809708055951260\n"),
        ("179424673,573259391,982451653", "314159265", "82261\n"),
        ("999953,999959,999961,999979,999983", "500000", "66665\n"),
        ("1237,5003,9973", "4242", "1042\n"),
    ] {
        assert_eq!(out(&format!("pitchers --caps {caps} --goal {goal} --count")), moves);
    }
}

#[test]
fn arithmetic_answers_from_any_start() {
    for (caps, start, goal, moves) in [
        (&[104_729, 611_953, 999_983][..], &[5, 611_953, 31_337][..], 271_828, 883),
        (&[179_424_673, 573_259_391, 982_451_653], &[1000, 0, 500_000_000], 314_159_265, 14_073),
    ] {
        let puzzle = Pitchers { start: start.to_vec(), ..Pitchers::fresh(caps, Goal::One(goal)) };
        let args = format!("{} --max-memory 8M", puzzle.args());
        let list = out(&format!("{args} --format moves"));
        assert!(puzzle.is_solved_by(&list));
        assert_eq!(
            (list.lines().count(), out(&format!("{args} --count"))),
            (moves, format!("{moves}\n"))
        );

        let begun = joined(list.lines().take(100), "\n");
        assert_eq!(verdict(&args, begun)["remaining"], moves - 100);
    }
}

#[test]
fn three_pitchers_that_are_nearly_alike_are_counted_at_once() {
    // Only the largest and the smallest help, and each pair of their loads gains 2.
    let args = "pitchers --caps 1000000000,999999999,999999998 --goal 400000000";
    assert_eq!(out(&format!("{args} --count")), "799999998\n");
    // The 2 at the start saves a pair, and the smallest has to be emptied once less.
    assert_eq!(out(&format!("{args} --from 0,0,2 --count")), "799999994\n");
}

#[test]
fn only_method_search_gives_large_pitchers_the_first_list_that_a_search_meets() {
    let puzzle =
        Pitchers { start: vec![5, 0, 151], ..Pitchers::fresh(&[97, 101, 151], Goal::One(31)) };
    let args = format!("{} --format moves", puzzle.args());
    let searched = out(&format!("{args} --method search"));
    assert_eq!(searched.lines().collect::<Vec<_>>(), puzzle.solve_from(&puzzle.start).unwrap());
    assert_eq!(out(&args), out(&format!("{args} --method arithmetic")));
    assert_ne!(out(&args), searched);
    assert_eq!(out(&args).lines().count(), searched.lines().count());
}

#[test]
fn the_fewest_moves_may_not_shift_the_least_water() {
    let ran = run("pitchers --closed --caps 2,9,11 --goal 5 --least poured --format json");
    assert_eq!(ran.objects().last().unwrap()["water"], 10);
    let amounts = out("pitchers --closed --caps 2,9,11 --goal 5 --template {amount}");
    assert_eq!(amounts.lines().map(|amount| amount.parse::<u64>().unwrap()).sum::<u64>(), 15);
}

#[test]
fn many_equal_pitchers_have_few_sums() {
    let full = "1000000,".repeat(25) + "999999";
    assert_eq!(
        out(&format!("pitchers --caps {full} --from {full} --closed --amounts")).lines().count(),
        51
    );
}

#[test]
fn large_solutions_replay() {
    for (caps, goal) in [
        (&[179_424_673, 573_259_391, 982_451_653][..], Goal::One(314_159_265)),
        (&[999_953, 999_959, 999_961, 999_979, 999_983], Goal::Together(500_000, vec![1])),
        (&[179_424_673, 373_587_883, 573_259_391, 982_451_653], Goal::One(314_159_265)),
    ] {
        let puzzle = Pitchers::fresh(caps, goal);
        let list = out(&format!("{} --format moves", puzzle.args()));
        assert!(puzzle.is_solved_by(&list));
        assert_eq!(
            out(&format!("{} --count", puzzle.args())),
            format!("{}\n", list.lines().count())
        );
    }
}

/// Each row of the file has a puzzle, its number of moves, and how that was found: `searched`
/// breadth-first, `guided` by an independent A* search, or `computed` by independent arithmetic.
#[test]
fn large_spread_goals_and_targets_get_a_proven_shortest_list() {
    for row in include_str!("data/large-pitchers.tsv").lines().skip(1) {
        let [args, moves, _basis] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} should have three columns")
        };
        // Without a proof, `--count` fails.
        assert_eq!(out(&format!("{args} --count")), format!("{moves}\n"), "{args}");
        if moves.len() <= 5 {
            let list = out(&format!("{args} --format moves"));
            assert_eq!(list.lines().count().to_string(), moves);
            assert!(Pitchers::from_args(args).is_solved_by(&list), "{args}");
        }
    }
}

#[test]
fn a_batch_a_hint_and_optimal_have_the_shortest_list_for_a_spread_goal() {
    let args = "pitchers --caps 2909,3831,2891 --goal 9376 --in some";
    let solved = feed(&format!("{args} --batch - --count"), "{}").objects().remove(0);
    assert_eq!((&solved["moves"], &solved["optimal"]), (&json!(143), &json!(true)));

    let list = out(&format!("{args} --format moves"));
    assert_eq!(verdict(args, joined(list.lines().take(40), "\n"))["remaining"], 103);
    let optimal = format!("{args} --optimal");
    assert_eq!(verdict(&optimal, &list)["optimal"], true);
    assert_eq!(verdict(&optimal, format!("a->drain\n{list}"))["verdict"], "longer");
}

#[test]
fn one_pour_may_finish_two_pitchers_of_a_target() {
    let args = "pitchers --caps 100003,141421,173205 --from 41421,100000,0";
    assert_eq!(out(&format!("{args} --to 0,141421,173205 --format moves")).lines().count(), 2);
    // Such a start keeps no list from being proven, even one that is too long for any search.
    let args = "pitchers --caps 999999999999989,618033988749894,314159265358979 --count";
    assert_eq!(run(&format!("{args} --from 5,618033988749889,0 --to 0,618033988749894,7")).code, 0);
}

#[test]
fn many_pitchers_are_emptied_without_a_search() {
    let (caps, start) = (joined(1001..=1012, ","), joined(1..=12, ","));
    let args = format!("pitchers --caps {caps} --from {start} --goal 0 --in all --max-memory 8M");
    assert_eq!(out(&format!("{args} --count")), "12\n");
}

#[test]
fn a_list_that_the_guided_search_cannot_prove_says_so() {
    let puzzle = Pitchers::fresh(&[2909, 3831, 2891], Goal::Some(9376));
    let args = format!("{} --max-memory 10K", puzzle.args());
    let listed = run(&format!("{args} --format moves"));
    assert!(puzzle.is_solved_by(&listed.out));
    assert!(listed.err.starts_with("note: a shorter solution may exist, by at most 1 move;"));
    assert!(run(&format!("{args} --format json")).objects().last().unwrap()["optimal"].is_null());
    // The list is as good as any that this tool can find with so little memory.
    let checked = verdict(&format!("{args} --optimal"), listed.out);
    assert_eq!((&checked["verdict"], &checked["optimal"]), (&json!("solved"), &json!(null)));

    let counted = run(&format!("{args} --count"));
    assert_eq!((counted.code, counted.out.as_str()), (3, ""));
    assert!(counted.err.starts_with("error: a shortest solution has from 143 to 144 moves"));
}

#[test]
fn many_small_pitchers_are_searched_if_the_guided_search_runs_out() {
    let args = "pitchers --caps 5,7,6,8,8,2,4,3 --from 5,2,0,5,6,1,1,2 --in some";
    let searched = out(&format!("{args} --amounts --method search"));
    assert_eq!(out(&format!("{args} --amounts")), searched);
    assert!(searched.ends_with(&format!("43\t{}", out(&format!("{args} --goal 43 --count")))));
}

#[test]
fn many_huge_pitchers_get_a_short_solution_or_an_honest_limit() {
    let caps: Vec<u64> =
        (1..=26u64).map(|n| n.pow(7).wrapping_mul(0x9e37_79b9_7f4a_7c15) % 10u64.pow(18)).collect();
    let args = |goal: u64| format!("pitchers --caps {} --goal {goal}", joined(&caps, ","));
    assert_eq!(out(&format!("{} --count", args(caps[3].abs_diff(caps[20])))), "2\n");
    assert_eq!(out(&format!("{} -q", args(1))), "Figured it out!\n");
    let past_limit = run(&format!("{} --max-memory 16M", args(1)));
    assert_eq!((past_limit.code, past_limit.out.as_str()), (3, ""));
}

#[test]
fn amounts_by_arithmetic_match_those_by_search() {
    for (flags, rows) in [
        ("1009,1601,2003", 1009 + 1601 + 2003),
        ("97,101,151", 97 + 101 + 151),
        ("97,101,151 --from 5,0,77 --in one", 151),
        ("97,101,151 --from 5,0,77 --in a,c", 97 + 151),
    ] {
        let args = format!("pitchers --amounts --caps {flags}");
        let computed = out(&args);
        assert_eq!(computed, out(&format!("{args} --method search")));
        assert_eq!(computed.lines().count(), rows);
    }
}

#[test]
fn a_note_says_when_the_goal_is_spread_unasked() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 3,5 --goal 7 --count
        pitchers --caps 3,5 --goal 7 --count --in some
        pitchers --caps 3,5 --goal 5 --count"
    ));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_small_puzzle_gets_the_first_list_that_breadth_first_search_meets(puzzle in any_pitchers()) {
        let expected = puzzle.solve_from(&puzzle.start);
        let code = i32::from(expected.is_none());
        let ran = run(&format!("{} --format moves", puzzle.args()));
        prop_assert_eq!(ran.code, code);
        prop_assert_eq!(ran.out.lines().collect::<Vec<_>>(), expected.unwrap_or_default());
        prop_assert_eq!(run(&format!("{} -q", puzzle.args())).code, code);
    }

    #[test]
    fn the_least_water_is_that_of_an_independent_search(puzzle in any_pitchers(), least in select(&["poured", "tap"])) {
        let args = format!("{} --least {least}", puzzle.args());
        let ran = run(&format!("{args} --format moves"));
        let (mut state, mut water) = (puzzle.start(), 0);
        for step in ran.out.lines() {
            water += puzzle.water(least, &state, step).unwrap();
            state = puzzle.play(&state, step).unwrap();
        }
        let found = puzzle.is_goal(&state).then_some((water, ran.out.lines().count() as u64));
        prop_assert_eq!(found, puzzle.cheapest(least));
        let batched = feed(&format!("{} --batch -", puzzle.args()), json!({"least": least}).to_string());
        prop_assert_eq!(batched.objects()[0]["water"].as_u64(), found.map(|(water, _)| water));
        // Its ending, which has the total, is no obstacle to checking it.
        prop_assert_eq!(feed(&format!("{} --check - --strict", puzzle.args()), run(&args).out).code, 0);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn amounts_are_the_goals_that_can_be_reached(puzzle in any_pitchers()) {
        let row = |amount: u64| {
            let fits = puzzle.caps.iter().any(|&cap| amount <= cap);
            let goal = if fits { Goal::One(amount) } else { Goal::Some(amount) };
            let list = Pitchers { goal, ..puzzle.clone() }.solve_from(&puzzle.start)?;
            Some(format!("{amount}\t{}\n", list.len()))
        };
        let expected: String = (1..=puzzle.caps.iter().sum()).filter_map(row).collect();
        prop_assert_eq!(out(&format!("{} --amounts", puzzle.args_but_goal())), expected);

        let row = |amount: u64| {
            let (water, moves) = Pitchers { goal: Goal::One(amount), ..puzzle.clone() }.cheapest("poured")?;
            Some(format!("{amount}\t{moves}\t{water}\n"))
        };
        let expected: String = (1..=12).filter_map(row).collect();
        prop_assert_eq!(out(&format!("{} --amounts --in one --least poured", puzzle.args_but_goal())), expected);
    }
}
