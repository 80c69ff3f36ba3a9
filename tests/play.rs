//! `--play`, scripted through a pipe. `terminal.rs` has it on a screen.

use proptest::prelude::*;

use crate::support::cases::PITCHERS;
use crate::support::oracle::{Oracle, any_hanoi, any_pitchers};
use crate::support::run::{feed, out, seeded};

fn game(args: &str, typed: &str) -> String {
    let ran = feed(&format!("{args} --play"), typed.replace(';', "\n"));
    assert_eq!(ran.err, "");
    format!("$ puzzles {args} --play\n{}[exit {}]\n\n", ran.out, ran.code)
}

#[test]
fn games() {
    insta::assert_snapshot!(
        [
            game(
                "hanoi 2",
                "undo;ac;a c;hint;undo;huh\x1b;Move disk 1 from left to middle;1 3;help;b->c"
            ),
            game("hanoi --from 2/1/ --to 1/2/ --rules adjacent --names L,M,R", "lr;m r;restart"),
            game(
                "pitchers --caps 1,2 --goal 1 --in b",
                "tap b;fill b;empty b, pour b c;Pour the 2L jug into the 1L jug"
            ),
            game("pitchers --caps 2,2 --closed --to 1,1", "fill a;hint;impossible"),
            game("hanoi 1", "impossible"),
        ]
        .concat()
    );
}

#[test]
fn solve_ends_a_game_unfinished() {
    insta::assert_snapshot!(
        [
            game("hanoi 2", "ac;u;h;ab;SOLVE;ac"),
            game("hanoi 2 5", "solve"),
            game("pitchers --caps 2 --goal 1", "solve"),
        ]
        .concat()
    );
    let too_long = game("hanoi 20", "ab;solve");
    assert!(too_long.contains("start --from 20,19,") && too_long.ends_with("[exit 1]\n\n"));
}

#[test]
fn a_game_ends_as_check_would() {
    for (args, typed, list) in [
        ("hanoi 2", "ab\nba\nab\nac\nbc\nca", "a->b b->a a->b a->c b->c"),
        ("hanoi 2", "ab\nab\nquit\nac", "a->b"),
        ("hanoi 2", "impossible", "impossible"),
        ("hanoi 0", "", ""),
        (PITCHERS, "fill b\npour b a\nempty a\npour b a\nfill b\npour b a", &out(PITCHERS)),
        (PITCHERS, "tap b\nb a\ndrain a\nba\ntap b\n21", &out(PITCHERS)),
        ("pitchers --caps 2,4 --goal 3", "No solution", "impossible"),
        ("pitchers --caps 3,5 --goal 4", "fill 5\n2 1\na drain", "fill b, pour b a, empty a"),
    ] {
        let (played, checked) =
            (feed(&format!("{args} --play"), typed), feed(&format!("{args} --check -"), list));
        assert_eq!(
            (played.code, played.out.lines().last()),
            (checked.code, checked.out.lines().last())
        );
    }
}

/// Makes whichever move the last hint gave, for as long as there is one.
fn assert_hints_are_shortest(puzzle: &impl Oracle) {
    let args = format!("{} --play", puzzle.args());
    let mut moves = String::new();
    while let Some((_, hint)) = feed(&args, format!("{moves}hint")).out.split_once("Try ") {
        moves += &format!("{}\n", hint.split_once('.').unwrap().0);
    }
    let shortest = puzzle.solve_from(&puzzle.start());
    assert_eq!(
        shortest.map(|list| list.len()),
        puzzle.is_solved_by(&moves).then(|| moves.lines().count())
    );
}

/// Makes a move of its own if it can, and then gives up.
fn assert_solve_is_shortest(puzzle: &impl Oracle) {
    let start = puzzle.start();
    let Some(first) = puzzle.moves().into_iter().rfind(|step| puzzle.play(&start, step).is_ok())
    else {
        return;
    };
    let played = feed(&format!("{} --play", puzzle.args()), format!("{first}\nsolve")).out;
    let next = puzzle.play(&start, &first).unwrap();
    if puzzle.is_goal(&start) || puzzle.is_goal(&next) {
        return assert!(!played.contains("> solve"));
    }
    let (_, shown) = played.split_once("> solve\n").unwrap();
    let rest: Vec<&str> = shown.lines().filter(|line| !line.contains(' ')).collect();
    let is_solved = puzzle.is_solved_by(&format!("{first}\n{}", rest.join("\n")));
    let shortest = puzzle.solve_from(&next);
    assert_eq!(shortest.map(|list| list.len()), is_solved.then_some(rest.len()));
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn hints_lead_to_the_goal_by_a_shortest_way(hanoi in any_hanoi(), pitchers in any_pitchers()) {
        assert_hints_are_shortest(&hanoi);
        assert_hints_are_shortest(&pitchers);
    }

    #[test]
    fn solve_shows_a_shortest_way(hanoi in any_hanoi(), pitchers in any_pitchers()) {
        assert_solve_is_shortest(&hanoi);
        assert_solve_is_shortest(&pitchers);
    }
}
