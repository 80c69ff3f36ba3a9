//! What graders add to `--check` and `--batch`: `--optimal`, `--no-hints`, answers under other keys,
//! CSV, and a judge's wording.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::cases::{PITCHERS, summary, verdict};
use crate::support::oracle::{Oracle, any_pitchers};
use crate::support::run::{feed, joined, out, run, seeded};

const POJ: &str = "--names 1,2 --template POUR({from},{to}) --fill-template FILL({to}) \
                   --empty-template DROP({from})";

/// These keys of each result.
fn columns(results: &[Value], keys: &[&str]) -> Value {
    results
        .iter()
        .map(|result| keys.iter().map(|&key| result[key].clone()).collect::<Value>())
        .collect()
}

#[test]
fn sentences_and_pictures() {
    let (detour, wasteful) =
        ("a->b\na->c\nb->a\na->c", "fill b\nb->a\nempty a\nb->a\nfill b\nb->a");
    let mut text = String::new();
    for (args, list) in [
        ("hanoi 2 --optimal", detour),
        ("hanoi 2 --optimal --no-hints", detour),
        ("hanoi 2 --no-hints", detour),
        ("hanoi 2 --no-hints", "a->b"),
        ("hanoi 2 --no-hints", "impossible"),
        ("hanoi 2 --format picture", "a->b\na->b"),
        ("pitchers --caps 3,5 --goal 4 --format picture", "fill b\nb->a"),
        ("pitchers --caps 3,5 --goal 4 --optimal --least tap", wasteful),
        ("hanoi 101 --format picture", "a->b"),
        ("pitchers --caps 3,5 --goal 4 --optimal --least poured", wasteful),
    ] {
        let ran = feed(&format!("{args} --check -"), list);
        text += &format!("{args} < {list:?}\n{}{}[exit {}]\n\n", ran.out, ran.err, ran.code);
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_move_with_a_false_state_is_not_in_the_last_state() {
    let found = verdict("hanoi 2 --template '{from}{to} {state}'", "ab 2/1/\nac //2,1");
    let keys = ["code", "moves", "last_state", "next_move", "remaining"];
    assert_eq!(columns(&[found], &keys), json!([["wrong_state", 1, "2/1/", "a->c", 2]]));
}

#[test]
fn optimal_searches_further_than_a_hint_does() {
    let puzzle = "pitchers --caps 2500001,2500000 --to 1250000,0 --method search";
    let list = format!("fill a\nempty a\n{}", out(&format!("{puzzle} --format moves")));
    let found = ["", "--optimal"].map(|flags| verdict(&format!("{puzzle} {flags}"), &list));
    let expected = json!([["solved", null], ["longer", false]]);
    assert_eq!(columns(&found, &["verdict", "optimal"]), expected);
}

#[test]
fn water_is_compared_past_64_bits() {
    let puzzle = "pitchers --caps 1000000000000000000 --goal 1000000000000000000 --least tap";
    let list = format!("{}fill a", "fill a\nempty a\n".repeat(19));
    let ran = feed(&format!("{puzzle} --optimal --check - --format json"), list);
    assert!(ran.out.contains(r#""longer","moves":39,"water":20000000000000000000,"#), "{ran:?}");
}

#[test]
fn without_hints_only_what_the_verdict_needs_is_solved() {
    let records = ["a->b", "a->b\na->b", "a->b\na->c\nb->c"].map(|list| json!({"answer": list}));
    let keys = ["verdict", "last_state", "shortest", "optimal", "next_move", "remaining"];
    for (flags, shortest, optimal) in [("", None, None), ("--optimal", Some(3), Some(true))] {
        let ran = feed(&format!("hanoi 2 --batch - --no-hints {flags}"), joined(&records, "\n"));
        let expected = json!([
            ["unfinished", "2/1/", null, null, null, null],
            ["illegal", "2/1/", null, null, null, null],
            ["solved", "//2,1", shortest, optimal, null, 0],
        ]);
        assert_eq!(columns(&ran.objects(), &keys), expected);
    }
    assert_eq!(summary("pitchers --caps 2,6 --goal 3 --no-hints", "impossible"), "impossible 0");
}

#[test]
fn an_answer_may_be_under_any_key_or_pointer() {
    let record = json!({
        "answer": "a->b", "response": "a->c", "none": null, "a/b": {"~": "a->c"},
        "choices": [{"text": "c->a"}, {"text": ["a->c"]}],
    });
    for (key, expected) in [
        ("response", "solved"),
        ("/response", "solved"),
        ("answer", "unfinished"),
        ("none", "unfinished"),
        ("/choices/0/text", "illegal"),
        ("/choices/1/text", "solved"),
        ("/a~1b/~0", "solved"),
        ("Response", "error"),
        ("/choices/2/text", "error"),
        ("/response/text", "error"),
        ("/none/text", "error"),
    ] {
        let ran = feed(&format!("hanoi 1 --batch - --answer-key {key}"), record.to_string());
        let found = &ran.objects()[0];
        assert_eq!(found["verdict"], expected, "{key}");
        for (own, value) in record.as_object().unwrap() {
            let is_the_answer = own == key.trim_start_matches('/');
            assert_eq!(found.get(own), (!is_the_answer).then_some(value), "{key}");
        }
    }
}

#[test]
fn a_key_that_is_nearly_known_gets_one_note() {
    let record = json!({"Pegs": 4, "rule": "cyclic", "model": "m", "disks": 1}).to_string();
    assert_eq!(
        feed("hanoi --batch -", format!("{record}\n{record}")).err,
        "note: the key 'Pegs' means nothing here; if it stands for 'pegs', rename it\n\
         note: the key 'rule' means nothing here; if it stands for 'rules', rename it\n\
         note: 2 records; 2 had no \"answer\" to judge, and got this tool's own (2 solved); \
         --answer-key names another key\n"
    );
}

#[test]
fn grade_books() {
    let records = [
        json!({"id": "Ann, \"A\"", "answer": "a->b\na->c\nb->c"}),
        json!({"id": 7, "answer": "Hi\na->b\na->c\nb->c\n4"}),
        json!({"answer": "a->b\na->c\nb->a\na->c"}),
        json!({"id": "two\nlines\u{1b}", "answer": "a->b\na->b"}),
        json!({"id": "none"}),
        json!({"id": "bad", "disks": -1}),
    ];
    let batch = feed("hanoi 2 --batch - --strict --optimal --format csv", joined(records, "\n"));
    let check = feed("hanoi 3 --format csv --check tests/data/answers/short.txt -", "a->a");
    let key = feed("hanoi 2 --batch - --format csv", "{}");
    insta::assert_snapshot!(batch.out + &batch.err + &check.out + &key.out);

    let missing = run("hanoi 3 --format csv --check nowhere");
    assert!(missing.code == 2 && missing.out.contains("\nnowhere,error,"), "{missing:?}");
}

#[test]
fn no_cell_can_be_taken_for_a_formula() {
    for (id, cell) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        (" =1", "' =1"),
        ("\t=1", r"'\t=1"),
        ("\r=1", r"'\r=1"),
        ("a;=1", "a;'=1"),
        ("a\n=1", "\"a\n'=1\""),
        ("a-b=c", "a-b=c"),
    ] {
        let ran =
            feed("hanoi 0 --batch - --format csv", json!({"id": id, "answer": ""}).to_string());
        assert_eq!(ran.out.split_once('\n').unwrap().1, format!("{cell},solved,0,0,true,,,\n"));
    }
    // This reason begins with a flag.
    let ran = feed("pitchers --goal 4 --in z --batch - --format csv", r#"{"caps":[3,5]}"#);
    assert!(ran.out.contains(",\"'--in: there is no"), "{}", ran.out);
}

#[test]
fn fills_and_emptyings_have_their_own_lines_and_no_others() {
    let poj = format!("{PITCHERS} {POJ}");
    let list = "FILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n";
    assert_eq!(out(&poj), list);
    assert_eq!(summary(&poj, list), "solved 6");
    assert_eq!(summary(&poj, &list.replace("FILL(2)", "POUR(tap,2)")), "unreadable 0");
    assert_eq!(summary(&poj, &list.replace("DROP(1)", "POUR(1,drain)")), "unreadable 2");
    assert_eq!(summary(&format!("{poj} --closed"), list), "illegal 0 not_allowed");

    let fills =
        format!("{PITCHERS} --template {{from}}>{{to}} --fill-template {{n}}:{{to}}+{{amount}}");
    assert_eq!(out(&fills), "1:b+5\nb>a\na>drain\nb>a\n5:b+5\nb>a\n");
    assert_eq!(summary(&fills, &out(&fills)), "solved 6");
    assert_eq!(summary(&fills, "1:b+4"), "illegal 0 wrong_amount");
}

#[test]
fn a_contests_list_may_open_with_its_count_or_be_impossible() {
    let poj = format!("{PITCHERS} {POJ}");
    let list = out(&poj);
    assert_eq!(summary(&poj, &format!("6\r\n{list}")), "solved 6");
    assert_eq!(summary(&poj, &format!("5\n{list}")), "solved 6 false_count");
    assert_eq!(summary(&poj, &format!("{list}6")), "unreadable 6");
    assert_eq!(summary(&poj, "impossible"), "unfinished 0");
    assert_eq!(
        summary(&format!("pitchers --caps 2,6 --goal 3 {POJ}"), "impossible"),
        "impossible 0"
    );
    let pours = format!("{PITCHERS} --template {{from}}>{{to}}");
    assert_eq!(summary(&pours, &format!("6\n{}", out(&pours))), "solved 6");

    let hanoi = "hanoi 2 --names 1,2,3 --template '{from} {to}' --strict";
    assert_eq!(summary(hanoi, "3\n1 2\n1 3\n2 3\n"), "solved 3");
    assert_eq!(summary(hanoi, "4\n1 2\n1 3\n2 3\n"), "doubtful 3 false_count");
    assert_eq!(summary(hanoi, "1 2\n1 3\n2 3\n3\n"), "unreadable 3");
    assert_eq!(summary(hanoi, "3\n"), "unfinished 0 false_count");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The list is a shortest one, which need not use the least water.
    #[test]
    fn with_least_the_water_counts_first(puzzle in any_pitchers(), least in select(&["poured", "tap"])) {
        let Some(list) = puzzle.solve_from(&puzzle.start) else { return Ok(()) };
        let (mut state, mut water) = (puzzle.start(), 0);
        for step in &list {
            water += puzzle.water(least, &state, step).unwrap();
            state = puzzle.play(&state, step).unwrap();
        }
        let is_best = puzzle.cheapest(least) == Some((water, list.len() as u64));
        let found = verdict(&format!("{} --least {least} --optimal", puzzle.args()), list.join("\n"));
        let expected = json!([[if is_best { "solved" } else { "longer" }, is_best, water]]);
        prop_assert_eq!(columns(&[found], &["verdict", "optimal", "water"]), expected);
    }
}
