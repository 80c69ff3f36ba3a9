//! An answer's own moves: `--check` with `--format steps` or `--format svg`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::cases::{Case, HANOI, PITCHERS, cases, verdict};
use crate::support::oracle::{Oracle, any_hanoi, any_pitchers};
use crate::support::run::{between, feed, out, seeded, transcript};

/// The line's number, the move and the state in each row. `a=0 b=5` becomes `0,5`.
fn rows(steps: &str) -> Vec<(usize, String, String)> {
    let mut rows = Vec::new();
    for row in steps.lines().filter_map(|row| row.strip_prefix("line ")) {
        let (line, rest) = row.split("  but ").next().unwrap().split_once(':').unwrap();
        let words: Vec<&str> = rest.split_whitespace().collect();
        let state: Vec<&str> = words[1..].iter().map(|it| it.rsplit('=').next().unwrap()).collect();
        rows.push((line.parse().unwrap(), words[0].into(), state.join(",")));
    }
    rows
}

fn captions(figure: &str) -> Vec<String> {
    let frames = figure.split(r#"rx="6" fill="white""#).skip(1);
    frames.map(|frame| between(frame, r#"font-weight="bold">"#, "<").join(", ")).collect()
}

/// Writes random moves, each after some blank lines, and replays them with the oracle.
fn assert_steps_are_true(oracle: &impl Oracle, choices: &[(Index, usize)]) {
    let (mut list, mut state, mut expected) = (String::new(), oracle.start(), Vec::new());
    let mut is_legal = true;
    for (count, (choice, blanks)) in choices.iter().enumerate() {
        let mut moves = oracle.moves();
        if count < 6 && moves.iter().any(|step| oracle.play(&state, step).is_ok()) {
            moves.retain(|step| oracle.play(&state, step).is_ok());
        }
        let step = choice.get(&moves);
        list += &format!("{}{step}\n", "\n".repeat(*blanks));
        match oracle.play(&state, step) {
            Ok(next) if is_legal => {
                expected.push((list.lines().count(), step.clone(), oracle.format_state(&next)));
                state = next;
            }
            _ => is_legal = false,
        }
    }
    let ran = feed(&format!("{} --check - --format steps", oracle.args()), &list);
    assert_eq!(rows(&ran.out), expected, "{list}");
    assert_eq!(ran.code == 0, is_legal && oracle.is_goal(&state));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_step_has_its_line_and_the_true_state(
        hanoi in any_hanoi(),
        pitchers in any_pitchers(),
        choices in vec((any::<Index>(), 0..3usize), 1..12),
    ) {
        assert_steps_are_true(&hanoi, &choices);
        assert_steps_are_true(&pitchers, &choices);
    }
}

/// These lists take every way through the reader, with drafts, second readings and trial moves.
#[test]
fn the_steps_are_the_moves_that_were_judged() {
    for Case { puzzle, list, .. } in cases() {
        let found = verdict(puzzle, &list);
        let ran = feed(&format!("{puzzle} --check - --format steps"), &list);
        let rows = rows(&ran.out);
        assert_eq!(rows.len(), found["moves"], "{list}");
        assert!(rows.last().is_none_or(|(_, _, state)| *state == found["last_state"]), "{list}");
        assert!(rows.is_sorted_by_key(|(line, ..)| *line), "{list}");
        let passes = found["verdict"] == "solved" || found["verdict"] == "impossible";
        assert_eq!((ran.code == 0, ran.out.lines().count()), (passes, rows.len() + 1), "{list}");
    }
}

#[test]
fn a_replayed_solution_is_written_as_the_solution_is() {
    for puzzle in ["hanoi 4 4 --names w,x,yy,z", "pitchers --caps 1.5,2.5 --goal 2 --names jug,b"] {
        let steps = out(&format!("{puzzle} --format steps"));
        let replay = feed(&format!("{puzzle} --check - --format steps"), &steps).out;
        let replayed = between(&replay, ":", "\n");
        assert!(replayed.len() > 5);
        for (replayed, step) in replayed.into_iter().zip(steps.lines()) {
            assert_eq!(replayed.trim_start(), step);
        }
    }
}

#[test]
fn a_false_state_stands_beside_the_true_one() {
    for (puzzle, list, claim, truth) in [
        (PITCHERS, "fill b (0,5)\npour b->a (5,0)\nempty a (0,0)", "5,0", "3,2"),
        (PITCHERS, "fill b\npour b->a a=5 b=0", "5 in a", "3,2"),
        (PITCHERS, "fill b, pour b->a\nb is empty", "b is empty", "3,2"),
        ("pitchers --caps 1.5,2 --goal 1", "fill b\npour b->a (2,0)", "2,0", "1.5,0.5"),
        (HANOI, "a->b\na->c 2/1/", "2/1/", "/1/2"),
        (HANOI, "a->b, a->c\nA: [2, 1]", "[2,1] on a", "/1/2"),
    ] {
        let ran = feed(&format!("{puzzle} --check - --format steps"), list);
        let marked: Vec<&str> = ran.out.lines().filter(|row| row.contains(" but ")).collect();
        assert_eq!(marked, [ran.out.lines().nth(1).unwrap()]);
        assert!(marked[0].ends_with(&format!("but line 2 says {claim}")), "{}", ran.out);
        let note = format!("(it says {claim}, but the true state is {truth})");
        assert!(feed(&format!("{puzzle} --check -"), list).err.contains(&note), "{list}");
        assert_eq!(verdict(puzzle, list)["warnings"][0]["state"], truth);
    }
}

#[test]
fn several_files_and_the_flags_that_do_not_fit() {
    insta::assert_snapshot!(transcript(
        "hanoi 3 --check tests/data/answers/short.txt tests/data/answers/slip.txt --format steps
        hanoi 3 --check tests/data/answers/short.txt tests/data/answers/slip.txt --format svg
        hanoi 3 --check - --animate
        hanoi 3 --check - --animate --format steps
        hanoi 101 --check - --format svg
        hanoi 101 --check - --format html"
    ));
}

#[test]
fn the_move_that_fails_is_the_last_frame_and_is_crossed_out() {
    let with_template = "hanoi 2 --template '{from}{to} {state}'";
    for (puzzle, list, last, crosses) in [
        (HANOI, "a->b\n\na->b\nb->c", "2. a → b fails, line 3", 1),
        (HANOI, "a->b\na->d", "move 2 fails, line 2", 0),
        (HANOI, "a->b\nmove it <back> & \u{ffff}\x1b", "not a move, line 2", 0),
        (with_template, "ab 2/1/\nac 2/1/", "2. a → c fails, line 2", 1),
        (PITCHERS, "fill a\ndrain->a", "2. drain → a fails, line 2", 0),
        (PITCHERS, "fill a\ntap->drain", "2. tap → drain fails, line 2", 0),
        (PITCHERS, "(3,0)\n(1,1)", "move 2 fails, line 2", 0),
    ] {
        let ran = feed(&format!("{puzzle} --check - --format svg"), list);
        let captions = captions(&ran.out);
        assert_eq!((ran.code, captions.len(), captions[2].as_str()), (1, 3, last));
        assert!(captions[1].starts_with("1. ") && captions[1].ends_with("line 1"));
        assert_eq!(ran.out.matches("l16 16").count(), crosses, "{list}");
        assert_eq!(ran.out.matches(r#"stroke-width="4""#).count(), 1);
        let plain = feed(&format!("{puzzle} --check -"), list);
        assert_eq!(ran.err, plain.err + &plain.out);
        assert!(!ran.out.contains(['\x1b', '\u{ffff}']) && !ran.out.contains("<back>"));
    }
    let ran = feed("hanoi 1 --check - --format svg", "a->c");
    assert_eq!(
        (ran.code, captions(&ran.out)),
        (0, vec!["start".into(), "1. a → c, line 1".into()])
    );
    assert!(ran.out.contains(">Solved in 1 move, the fewest possible.<"));
}

#[test]
fn a_figure_of_an_answer_may_have_a_thousand_frames() {
    let figure = |list: String| feed("hanoi 10 --check - --format svg", list);
    assert_eq!(captions(&figure(out("hanoi 10 --take 999")).out).len(), 1000);
    for list in [out("hanoi 10 --take 1000"), out("hanoi 10 --take 999") + "a->a"] {
        let ran = figure(list);
        assert_eq!((ran.code, ran.out.as_str()), (3, ""));
        assert!(ran.err.ends_with("the limit for a figure; use --format steps\n"), "{}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn an_endless_list_streams_as_steps_and_is_refused_as_a_picture() {
    use crate::support::run::shell;
    let endless = "yes 'a->b\nb->a' | puzzles hanoi 2 --check -";
    for flags in ["", "--template '{from}->{to}'"] {
        let ran = shell(&format!("{endless} {flags} --format steps | sed -n '200001{{p;q;}}'"));
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("line 200001: a->b  2/1/\n", ""));
    }
    for format in ["svg", "html"] {
        let ran = shell(&format!("{endless} --format {format}"));
        assert_eq!((ran.code, ran.out.as_str()), (3, ""));
        assert!(ran.err.ends_with("--format steps\n"), "{}", ran.err);
    }
}

/// A template streams from the first line, so this list is shown in several parts.
#[test]
fn a_list_that_is_shown_in_parts_has_each_move_once() {
    let list = out("hanoi 18 --take 150000") + "a->a\n";
    let ran = feed("hanoi 18 --check - --format steps --template {from}->{to}", list);
    let steps = out("hanoi 18 --take 150000 --format steps");
    let rows = rows(&ran.out);
    assert_eq!((ran.code, rows.len()), (1, 150_000));
    for (index, ((line, step, state), expected)) in rows.iter().zip(steps.lines()).enumerate() {
        assert_eq!((*line, format!("{step}  {state}").as_str()), (index + 1, expected));
    }
}

#[cfg(unix)]
#[test]
fn a_reader_that_leaves_early_does_not_hide_the_verdict() {
    let script = "puzzles hanoi 15 --take 30000 |
        { puzzles hanoi 15 --check - --format steps; echo $? >&2; } | head -1";
    let ran = crate::support::run::shell(script);
    assert_eq!((ran.out.lines().count(), ran.err.as_str()), (1, "1\n"));
}
