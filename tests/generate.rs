//! `--generate`

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, from_value, json};

use crate::support::oracle::{Goal, Hanoi, Oracle, Pitchers, State, index};
use crate::support::run::{command, feed, joined, out, run, transcript};

/// The records of a run that ends with this exit `code`. They are numbered, and all differ.
fn generated(args: &str, code: i32) -> Vec<Value> {
    let ran = run(args);
    assert_eq!(ran.code, code, "{args}: {}", ran.err);
    let mut seen = HashSet::new();
    for (mut record, id) in ran.objects().into_iter().zip(1..) {
        assert_eq!(record["id"].take(), id);
        assert!(seen.insert(record.to_string()), "{args}: {record}");
    }
    ran.objects()
}

fn hanoi(record: &Value) -> Hanoi {
    let state = |key: &str| {
        let mut state: State = vec![0; from_value(record["disks"].clone()).unwrap()];
        for (stack, peg) in record[key].as_str().unwrap().split('/').zip(0..) {
            for disk in stack.split_terminator(',') {
                state[disk.parse::<usize>().unwrap() - 1] = peg;
            }
        }
        state
    };
    let rules = ["adjacent", "cyclic"].into_iter().find(|&rules| record["rules"] == rules);
    let pegs = from_value(record["pegs"].clone()).unwrap();
    Hanoi { pegs, rules: rules.unwrap_or("classic"), start: state("from"), target: state("to") }
}

fn pitchers(record: &Value) -> Pitchers {
    let caps: Vec<u64> = from_value(record["caps"].clone()).unwrap();
    let largest = *caps.iter().max().unwrap();
    let goal = match (record["goal"].as_u64(), record["in"].as_str()) {
        (None, _) => Goal::Contents(from_value(record["to"].clone()).unwrap()),
        (Some(amount), None) if amount > largest => Goal::Some(amount),
        (Some(amount), None | Some("one")) => Goal::One(amount),
        (Some(amount), Some("some")) => Goal::Some(amount),
        (Some(amount), Some(these)) => {
            Goal::Together(amount, these.split(',').map(index).collect())
        }
    };
    let mut puzzle = Pitchers::fresh(&caps, goal);
    puzzle.closed = record["closed"] == true;
    puzzle.avoid = from_value(record["avoid"].clone()).unwrap_or_default();
    if let Ok(start) = from_value(record["from"].clone()) {
        puzzle.start = start;
    } else if puzzle.closed {
        puzzle.start[caps.iter().position(|&cap| cap == largest).unwrap()] = largest;
    }
    puzzle
}

fn shortest(puzzle: &impl Oracle) -> Option<usize> {
    puzzle.solve_from(&puzzle.start()).map(|moves| moves.len())
}

#[test]
fn hanoi_lengths_are_the_oracles_under_every_rule_and_with_fixed_ends() {
    for rules in ["classic", "adjacent", "cyclic"] {
        for (ends, from, to) in [
            ("", None, None),
            ("--from b", Some(1), None),
            ("--to a", None, Some(0)),
            ("--from b --to a", Some(1), Some(0)),
        ] {
            let (count, most) = if from.and(to).is_some() { (5, 999) } else { (30, 14) };
            let args = format!("hanoi 2..5 3..4 --rules {rules} {ends} --moves 3..{most}");
            let records = generated(&format!("{args} --generate {count}"), 0);
            assert_eq!(records.len(), count);
            for record in records {
                let puzzle = hanoi(&record);
                let moves = shortest(&puzzle).unwrap();
                assert!(record["shortest"] == moves && (3..=most).contains(&moves), "{record}");
                assert!((2..=5).contains(&puzzle.start.len()) && (3..=4).contains(&puzzle.pegs));
                assert_eq!(puzzle.rules, rules);
                for (peg, state) in [(from, &puzzle.start), (to, &puzzle.target)] {
                    assert!(peg.is_none_or(|peg| state.iter().all(|&on| on == peg)), "{record}");
                }
            }
        }
    }
}

#[test]
fn pitcher_lengths_are_the_oracles_and_fixed_values_stay() {
    for (flags, fixed) in [
        ("", json!({})),
        ("--in one", json!({"in": "one"})),
        ("--in some", json!({"in": "some"})),
        ("--in a,c", json!({"in": "a,c"})),
        ("--closed", json!({"closed": true})),
        ("--closed --from 0,4,7", json!({"closed": true, "from": [0, 4, 7]})),
        ("--goal 4", json!({"goal": 4})),
        ("--to 2,_,0", json!({"to": [2, null, 0]})),
        ("--avoid _,0,3 --avoid 1,_,_", json!({"avoid": [[null, 0, 3], [1, null, null]]})),
    ] {
        for (moves, lengths) in [("3..7", Some(3..=7)), ("impossible", None)] {
            let args = format!("pitchers --caps 2..9,3..12,5..14 {flags} --moves {moves}");
            let records = generated(&format!("{args} --generate 15"), 0);
            assert_eq!(records.len(), 15);
            for record in records {
                let puzzle = pitchers(&record);
                assert_eq!(record["shortest"], json!(shortest(&puzzle)), "{record}");
                match &lengths {
                    Some(lengths) => assert!(lengths.contains(&shortest(&puzzle).unwrap())),
                    None => {
                        assert_eq!(record["shortest"], Value::Null);
                        assert!(record["goal"].as_u64() <= puzzle.caps.iter().copied().max());
                    }
                }
                for (cap, range) in puzzle.caps.iter().zip([2..=9, 3..=12, 5..=14]) {
                    assert!(range.contains(cap), "{record}");
                }
                for (key, value) in fixed.as_object().unwrap() {
                    assert_eq!(record[key], *value);
                }
            }
        }
    }
}

#[test]
fn with_least_the_length_is_that_of_the_way_with_the_least_water() {
    let args = "pitchers --caps 3..9,5..12,7 --least poured --generate 30 --moves 4..9";
    for record in generated(args, 0) {
        let (_, moves) = pitchers(&record).cheapest("poured").unwrap();
        assert!(record["shortest"] == moves && (4..=9).contains(&moves), "{record}");
    }
}

#[test]
fn when_there_are_too_few_it_gives_them_all_and_says_so() {
    // Any two of the nine positions.
    assert_eq!(generated("hanoi 2 --generate 100", 3).len(), 9 * 8);

    let mut all = 0;
    for caps in (3..=5).flat_map(|a| (6..=8).map(move |b| [a, b])) {
        let lengths = (1..=8).filter_map(|goal| shortest(&Pitchers::fresh(&caps, Goal::One(goal))));
        all += lengths.filter(|moves| (4..=8).contains(moves)).count();
    }
    let ran = run("pitchers --caps 3..5,6..8 --in one --moves 4..8 --generate 100");
    assert_eq!((ran.code, ran.objects().len()), (3, all));
    assert!(ran.err.contains(&format!("made {all} of 100 puzzles: found no other")), "{}", ran.err);
}

#[test]
fn the_same_pitchers_in_another_order_are_new_only_if_a_flag_tells_them_apart() {
    for (flags, count) in [("", 1), ("--in a", 2)] {
        let args = format!("pitchers --caps 2..3,2..3 --goal 1 {flags} --generate 9");
        assert_eq!(generated(&args, 3).len(), count);
    }
}

#[test]
fn a_range_goes_in_steps_of_its_own_last_place() {
    let records =
        generated("pitchers --caps 1..2,0.5..0.6 --goal 0.25 --moves impossible --generate 9", 3);
    let caps: HashSet<String> = records.iter().map(|record| record["caps"].to_string()).collect();
    assert_eq!(caps, ["[1,0.5]", "[1,0.6]", "[2,0.5]", "[2,0.6]"].map(String::from).into());
}

#[test]
fn hanoi_lengths_are_spread_over_the_range() {
    let mut counts = [0; 4];
    for record in generated("hanoi 3..8 --generate 1000 --moves 1..40", 0) {
        counts[(record["shortest"].as_u64().unwrap() as usize - 1) / 10] += 1;
    }
    assert!(counts.iter().all(|count| (200..=300).contains(count)), "{counts:?}");
}

#[test]
fn a_batch_agrees_with_puzzles_that_are_large_long_or_oddly_written() {
    for (puzzle, flags, moves) in [
        ("hanoi", "40", (1u64 << 40) - 1),
        ("hanoi", "30 4..6", 12),
        ("hanoi", "9 4 --to c --names x,y,c,東", 30),
        ("pitchers", "--caps 0.5..2,3..4.25 --names 1,2", 6),
        ("pitchers", "--caps 1..1000000000,1..1000000000,1..1000000000", 9),
        ("pitchers", "--caps 100..999,100..999,100..999", 60),
    ] {
        let records = out(&format!("{puzzle} {flags} --generate 5 --moves {moves}"));
        let solved = feed(&format!("{puzzle} --batch - --count"), records).objects();
        let found: Vec<_> = solved.iter().map(|each| [&each["shortest"], &each["moves"]]).collect();
        assert_eq!(json!(found), json!(vec![[moves; 2]; 5]), "{flags}");
    }
}

#[test]
fn an_answer_written_as_the_question_says_passes_strictly() {
    let mut records = generated("hanoi 3..4 3..4 --rules cyclic --generate 10", 0);
    for record in &mut records {
        assert!(record["question"].as_str().unwrap().contains("one on each line, such as a->b "));
        record["answer"] =
            hanoi(record).solve_from(&hanoi(record).start).unwrap().join("\n").into();
    }
    let ran = feed("hanoi --batch - --strict --optimal", joined(records, "\n"));
    assert_eq!(ran.err, "note: 10 records: 10 solved\n");

    let mut records = generated("pitchers --caps 3..9,5..15 --in one --generate 10", 0);
    records.extend(generated("pitchers --caps 3..9,5..15 --generate 5 --moves impossible", 0));
    for record in &mut records {
        let examples =
            r#""fill a", "empty a" or "pour a->b". If it cannot be done, write only "impossible"."#;
        assert!(record["question"].as_str().unwrap().contains(examples));
        let as_asked = |step: String| match step.split_once("->").unwrap() {
            ("tap", to) => format!("fill {to}"),
            (from, "drain") => format!("empty {from}"),
            _ => format!("pour {step}"),
        };
        record["answer"] = match pitchers(record).solve_from(&vec![0, 0]) {
            Some(moves) => joined(moves.into_iter().map(as_asked), "\n").into(),
            None => "impossible".into(),
        };
    }
    let ran = feed("pitchers --batch - --strict --optimal", joined(records, "\n"));
    assert_eq!(ran.err, "note: 15 records: 5 impossible, 10 solved\n");
}

#[test]
fn every_question_ends_with_where_to_put_the_moves() {
    let ending = r#"If you write anything else, put the moves last, after "Final answer:"."#;
    for sizes in ["hanoi 3..4 3..4", "pitchers --caps 3..9,5..15"] {
        for record in generated(&format!("{sizes} --generate 3"), 0) {
            assert!(record["question"].as_str().unwrap().ends_with(ending), "{record}");
        }
    }
}

#[test]
fn fewer_puzzles_are_the_first_of_more_and_the_seed_is_0_by_default() {
    for args in ["hanoi 3..6 3..4", "pitchers --caps 3..20,3..20"] {
        let few = out(&format!("{args} --generate 7"));
        assert!(out(&format!("{args} --generate 20 --seed 0")).starts_with(&few));
        assert_ne!(out(&format!("{args} --generate 7 --seed 1")), few);
    }
}

#[test]
fn records_come_as_they_are_made_until_the_reader_leaves() {
    let mut command = command("hanoi 20 --generate 1000000000000");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"id":1,"disks":20,"#));
    assert!(child.wait().unwrap().success());
}

#[test]
fn questions() {
    insta::assert_snapshot!(transcript(
        "hanoi 4 --generate 1
        hanoi 1 4 --rules adjacent --generate 1
        hanoi 3 --rules cyclic --names x,y,z --generate 1
        hanoi 9 5 --from a --to e --generate 1
        pitchers --caps 3,5 --goal 4 --generate 1
        pitchers --caps 8,5,3 --closed --to 4,4,_ --least poured --generate 1
        pitchers --caps 1.5,4 --from 1,0 --avoid 0,4 --in all --least tap --generate 1
        pitchers --caps 5 --generate 1"
    ));
}

/// This is no snapshot, so that it cannot be renewed along with those.
#[test]
fn seeds_are_pinned() {
    let lines: Vec<&str> = include_str!("data/seeds.txt").lines().skip(1).collect();
    assert!(lines.len() > 50);
    for case in lines.chunks(5) {
        let mut records = generated(&format!("{} --generate 4", case[0]), 0);
        for record in &mut records {
            record.as_object_mut().unwrap().remove("question");
        }
        let pinned: Vec<Value> = case[1..].iter().map(|line| line.parse().unwrap()).collect();
        assert_eq!(records, pinned, "{}", case[0]);
    }
}
