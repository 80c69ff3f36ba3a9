//! This tool's own solution never stands in for an answer that is missing, or is somewhere else.

use std::fs;

use serde_json::{Value, json};

use crate::support::run::{Ran, command, feed, finish, joined, scratch};

/// Each verdict, or `own` for this tool's own solution.
fn verdicts(ran: &Ran) -> String {
    let verdict = |result: &Value| match result["verdict"].as_str().unwrap() {
        "solved" if result.get("last_state").is_none() => "own".to_owned(),
        verdict => verdict.to_owned(),
    };
    joined(ran.objects().iter().map(verdict), " ")
}

#[test]
fn a_batch_judges_or_solves_as_its_first_good_record_does() {
    let (answered, bare) = (r#"{"answer":"a->c"}"#, "{}");
    for (flags, records, expected, code) in [
        ("", &[answered, bare, r#"{"answer":null}"#][..], "solved error unfinished", 2),
        ("", &[bare, answered, bare], "own error own", 2),
        ("--count", &[bare, answered], "own error", 2),
        ("", &["oops", r#"{"pegs":2}"#, answered, bare], "error error solved error", 2),
        ("", &[r#"{"to":"z","answer":""}"#, bare], "error own", 2),
        // These are meant to have an answer.
        ("", &[r#"{"answer":{"error":"Busy"}}"#, bare, answered], "error error solved", 2),
        ("", &[r#"{"error":"Busy"}"#, answered], "error solved", 2),
        ("", &[r#"{"response":"a->c"}"#, bare], "error error", 2),
        ("--strict", &[bare, answered], "error solved", 2),
        ("--optimal", &[bare], "error", 2),
        ("--strict", &[], "", 0),
        ("--no-hints", &[bare], "own", 0),
    ] {
        let ran = feed(&format!("hanoi 1 --batch - {flags}"), records.join("\n"));
        assert_eq!((verdicts(&ran).as_str(), ran.code), (expected, code), "{flags} {records:?}");
    }
}

#[test]
fn an_answer_under_another_key_is_an_error_that_names_it() {
    let names = ["response", "completion", "output", "Answer", "modelOutputs", "Response 1"];
    let replies = [
        ("choices", json!([{"message": {"role": "assistant"}}])),
        ("result", json!({"type": "expired"})),
    ];
    for (key, value) in names.map(|key| (key, json!("idk"))).into_iter().chain(replies) {
        let record = json!({key: value}).to_string();
        for flags in ["", "--strict", "--format csv", "--format html"] {
            let ran = feed(&format!("hanoi 1 --batch - {flags}"), &record);
            let said = ran.out + &ran.err;
            assert!(ran.code == 2 && said.contains(&format!("--answer-key '{key}'")), "{said}");
        }
        for flags in ["--count", "--question"] {
            assert_eq!(feed(&format!("hanoi 1 --batch - {flags}"), &record).code, 0);
        }
    }
    assert_eq!(feed("hanoi 1 --batch - --format html", r#"{"answer":null}"#).code, 1);
    let record = json!({
        "expected_output": 1, "output_dir": "x", "error": 0.5,
        "messages": [{"role": "user", "content": "Hi"}],
    });
    assert_eq!(verdicts(&feed("hanoi 1 --batch -", record.to_string())), "own");
}

#[test]
fn moves_in_another_column_stop_the_batch_before_any_result() {
    let path = scratch("misplaced.csv");
    let batch = |table: &str, flags: &str| {
        fs::write(&path, table).unwrap();
        finish(command(&format!("hanoi {flags} --batch")).arg(&path), b"")
    };
    for moves in ["a->c", "\"first a to b, I think, and then a to c\""] {
        let table = format!("Name,disks,Work\nAnn,2,idk\nBo,x,\nCy,2,{moves}");
        for flags in ["", "--format csv", "--format html"] {
            let ran = batch(&table, flags);
            assert_eq!((ran.code, ran.out.as_str()), (2, ""));
            assert!(ran.err.contains("row 4 has moves") && ran.err.contains("--answer-key 'Work'"));
        }
        assert_eq!(verdicts(&batch(&table, "--count")), "own error own");
        assert_eq!(batch(&table, "--question").objects().len(), 3);
    }
    let puzzles = "disks,Name,Date,question\n2,A. B. Lee,1/2/2026 10:15,\"Write a->b, b->c\"";
    assert_eq!(verdicts(&batch(puzzles, "")), "own");
}

#[test]
fn a_batchs_own_results_and_grade_book_open_again() {
    let path = scratch("book.csv");
    let answers =
        "{\"answer\":\"a->c a->c\"}\n{\"answer\":\"a->b\"}\n{\"answer\":\"b to b, I say\"}";
    fs::write(&path, feed("hanoi 2 --batch - --format csv", answers).out).unwrap();
    assert_eq!(verdicts(&finish(command("hanoi 2 --batch").arg(&path), b"")), "own own own");
    let results = feed("hanoi 2 --batch -", "{}").out;
    assert_eq!(verdicts(&feed("hanoi 2 --batch -", results)), "own");
}
