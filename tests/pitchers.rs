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
fn three_pitchers_that_are_nearly_alike_take_no_walk() {
    // Only the largest and the smallest help, and each pair of their loads gains 2.
    let args = "pitchers --caps 1000000000,999999999,999999998 --goal 400000000";
    assert_eq!(out(&format!("{args} --count")), "799999998\n");
    // The 2 at the start saves a pair, and the smallest has to be emptied once less.
    assert_eq!(out(&format!("{args} --from 0,0,2 --count")), "799999994\n");
}

#[test]
fn a_list_that_a_brief_search_finds_is_the_searchs() {
    let args = "pitchers --caps 97,101,151 --from 5,0,151 --goal 31";
    assert_eq!(out(args), out(&format!("{args} --method search")));
    assert_ne!(out(args), out(&format!("{args} --method arithmetic")));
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

#[test]
fn a_large_spread_goal_is_called_shortest_only_if_it_meets_the_lower_bound() {
    let caps = [179_424_673, 573_259_391, 982_451_653];
    for (goal, note, optimal) in [
        (Goal::Some(1_314_159_265), "", json!(true)),
        (
            Goal::Some(1_314_159_270),
            "note: a shorter solution may exist, by at most 1 move;",
            json!(null),
        ),
    ] {
        let puzzle = Pitchers::fresh(&caps, goal);
        let args = format!("{} --max-memory 16M", puzzle.args());
        let ran = run(&format!("{args} --format moves"));
        assert!(puzzle.is_solved_by(&ran.out));
        assert_eq!(ran.err.split_inclusive(';').next().unwrap_or_default(), note);
        assert_eq!(
            run(&format!("{args} --format json")).objects().last().unwrap()["optimal"],
            optimal
        );
        assert_eq!(run(&format!("{args} --method search")).code, 3);
    }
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
    for (flags, rows) in [("", 97 + 101 + 151), ("--from 5,0,77 --in one", 151)] {
        let args = format!("pitchers --caps 97,101,151 --amounts {flags}");
        assert_eq!(out(&args), out(&format!("{args} --method search")));
        assert_eq!(out(&args).lines().count(), rows);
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
