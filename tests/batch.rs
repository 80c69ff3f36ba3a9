//! `--batch`

use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::support::cases::{Case, HANOI, PITCHERS, cases, verdict};
use crate::support::run::{command, feed, joined, out, run, scratch};

/// Each record with its result, and then the note and the exit code.
fn session(args: &str, records: &str) -> String {
    let records: Vec<&str> = records.lines().map(str::trim).collect();
    let ran = feed(&format!("{args} --batch -"), records.join("\n"));
    assert_eq!(ran.out.lines().count(), records.len());
    let mut text = format!("$ puzzles {args} --batch -\n");
    for (record, result) in records.iter().zip(ran.out.lines()) {
        serde_json::from_str::<&RawValue>(result).expect("a result is JSON");
        writeln!(text, "< {record}\n> {result}").unwrap();
    }
    format!("{text}! {}[exit {}]\n\n", ran.err, ran.code)
}

#[test]
fn records() {
    let sessions = [
        session(
            "hanoi",
            r#"{"id":1,"disks":2}
            {"from":[[2],[1],[]],"to":2,"rules":"ADJACENT","names":["x","y","z"]}
            {"disks":"1","pegs":5.0,"to":null,"big":123456789012345678901234567890.10,"deep":{"a": [1E3]}}"#,
        ),
        session(
            "hanoi",
            r#"{"id":2,"disks":2,"to":"b","model":"m","answer":"a->c\na->c"}
            {"disks":1,"answer":[[1,0,2]],"moves":"mine","input_moves":0,"k\"\n":"\u001b"}
            {"disks":1,"answer":null}
            {"disks":1,"answer":"Sure \ud83d\na->c"}
            {"disks":1,"answer":["a->c","\ude00"],"\ud83d":"\ud83d"}"#,
        ),
        session(
            "hanoi 3 --to b --count",
            r#"{}
            {"disks":100,"to":"c"}
            {"answer":"a->b"}"#,
        ),
        session("hanoi 3 --to b --count", r#"{"answer":"a->b"}"#),
        session(
            "pitchers --goal 4",
            r#"{"caps":[3,5]}
            {"caps":"8 5 3","closed":true,"to":[4,null,"_"]}
            {"caps":[0.3,5e-1],"goal":0.2,"in":["b"]}
            {"caps":[999999999999999999,1e18],"goal":1}
            {"caps":[3,5],"goal":1,"from":[0,5],"avoid":[[3,0],"_,1"],"least":"tap"}
            {"caps":[3,5],"goal":8}
            {"caps":[2,6],"goal":3}"#,
        ),
        session(
            "pitchers --goal 4",
            r#"{"caps":[3,5],"avoid":[0,5],"answer":"fill b"}
            {"caps":[3,5],"least":"tap","answer":"fill b"}
            {"caps":[2,6],"goal":3,"answer":"No solution"}"#,
        ),
        session(
            "hanoi 1 --strict",
            r#"{"answer":"a->c"}
            {"answer":"a->c\nBye"}
            {"response":"a->c"}"#,
        ),
        session(
            "hanoi 1 --template '{to}<{from}'",
            r#"{"answer":["c<a"]}
            {"answer":"a->c"}"#,
        ),
    ];
    insta::assert_snapshot!(sessions.concat());
}

#[test]
fn bad_records() {
    let sessions = [
        session(
            "hanoi",
            r#"{"id":1,"disks":2
            [1,2]
            {"id":3}
            {"disks":-1}
            {"disks":2.5}
            {"disks":2,"disks":3}
            {"disks":{"n":2}}
            {"disks":2,"rules":"mine"}
            {"disks":2,"from":"3,2,1//"}
            {"disks":2,"answer":7}
            {"disks":2,"score":NaN}
            {"disks":2,"score":-Infinity}
            {'disks': 2}
            {"disks":2,"answer":None}
            {"disks":0,"answer":""}"#,
        ),
        session(
            "hanoi --max-memory 8M",
            r#"{"disks":10001}
            {"disks":20}
            {"disks":16,"pegs":4,"rules":"cyclic"}"#,
        ),
        session(
            "pitchers",
            r#"{"goal":4}
            {"caps":[3,5]}
            {"caps":[3,5],"goal":4,"to":[0,4]}
            {"caps":["3,5",7],"goal":4}
            {"caps":[3,5],"goal":4,"closed":"maybe"}
            {"caps":[3,5],"goal":4,"from":[4,0]}
            {"caps":[3,1e30],"goal":4}"#,
        ),
    ];
    insta::assert_snapshot!(sessions.concat());
}

#[test]
fn an_answer_is_judged_as_check_judges_it() {
    for Case { puzzle: args, list: answer, .. } in cases().into_iter().step_by(7) {
        let mut batched = feed(&format!("{args} --batch -"), json!({"answer": answer}).to_string())
            .objects()
            .remove(0);
        let mut checked = verdict(args, answer);
        batched.as_object_mut().unwrap().remove("record");
        checked.as_object_mut().unwrap().remove("file");
        assert_eq!(batched, checked);
    }
}

/// A result that is given back as a record has all the keys that its own result will need.
#[test]
fn a_key_is_renamed_exactly_if_the_result_has_it_too() {
    for (flags, extra) in [
        ("", json!({})),
        ("--count", json!({"least": "tap"})),
        ("", json!({"goal": 9})),
        ("", json!({"goal": "x"})),
        ("--question", json!({})),
        ("", json!({"answer": "fill a"})),
        ("", json!({"answer": "fill a", "least": "tap"})),
        ("--answers tests/data/answers", json!({"id": "best"})),
    ] {
        let result = |record: &Value| {
            let ran = feed(&format!("{PITCHERS} --batch - {flags}"), record.to_string());
            ran.objects().remove(0).as_object().unwrap().clone()
        };
        let (first, mut record) = (result(&extra), extra.clone());
        let keys = first.keys().filter(|&key| extra.get(key).is_none()).map(String::as_str);
        let keys: Vec<&str> = keys.chain(["water", "solution", "file", "code"]).collect();
        for &key in &keys {
            record[key] = "mine".into();
        }
        let second = result(&record);
        for key in keys {
            let name = if first.contains_key(key) { format!("input_{key}") } else { key.into() };
            assert_eq!(second.get(&name), Some(&json!("mine")), "{flags} {extra} {key}");
        }
    }
}

#[test]
fn a_solution_is_the_list_that_the_flags_would_give() {
    for args in
        ["hanoi 9 4", "hanoi 8 4 --rules cyclic", "pitchers --caps 1237,5003,9973 --goal 4242"]
    {
        let solution = &feed(&format!("{args} --batch -"), "{}").objects()[0]["solution"];
        assert_eq!(
            *solution,
            json!(out(&format!("{args} --format moves")).lines().collect::<Vec<_>>())
        );
    }
}

#[test]
fn blank_lines_and_encodings_change_nothing_but_the_record_numbers() {
    let text = "\u{feff}{\"disks\":1}\r\n\r\n \t\r\n{\"disks\":2}";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let ran = feed("hanoi --batch -", bytes);
        let found: Vec<Value> =
            ran.objects().iter().map(|result| json!([result["record"], result["moves"]])).collect();
        assert_eq!((ran.code, json!(found)), (0, json!([[1, 1], [4, 3]])));
    }
}

#[test]
fn the_rest_go_on_after_a_record_that_is_too_long_or_binary() {
    let long = format!("{{\"answer\":\"{}\"}}", " ".repeat(64 << 20));
    for end in ["\n", "\r\n", "\r"].map(str::as_bytes) {
        let ran = feed("hanoi 1 --batch -", [long.as_bytes(), b"{\0\xff}", b"{}"].join(end));
        let found: Vec<Value> = ran
            .objects()
            .iter()
            .map(|result| json!([result["record"], result["verdict"]]))
            .collect();
        assert_eq!(
            (ran.code, json!(found)),
            (3, json!([[1, "error"], [2, "error"], [3, "solved"]]))
        );
    }
}

#[test]
fn a_record_past_a_limit_gets_its_reason_and_the_rest_go_on() {
    let keys = joined((0..=10_000).map(|key| format!(r#""{key}":0"#)), ",");
    let hanoi = [
        (json!({"disks": "9".repeat(2 << 20)}).to_string(), "the limit for a value is 1 MiB"),
        (json!({"disks": "9".repeat(1 << 19)}).to_string(), "the limit is 10000"),
        (json!({"names": ["a", "b", "c".repeat(1001)]}).to_string(), "the limit is 1000"),
        (format!("{{{keys}}}"), "the limit is 10000"),
    ];
    let pitchers = [
        (json!({"caps": vec![1; 1 << 20]}).to_string(), "the limit for a value is 1 MiB"),
        (json!({"caps": vec![1; 1 << 18]}).to_string(), "the limit is 26"),
        (json!({"goal": format!("0.{}1", "0".repeat(1000))}).to_string(), "the limit is 1000"),
    ];
    for (args, records) in [(HANOI, &hanoi[..]), (PITCHERS, &pitchers)] {
        for (record, limit) in records {
            let ran = feed(&format!("{args} --batch -"), format!("{record}\n{{}}"));
            let [refused, next] = &ran.objects()[..] else { panic!("{record:.40}") };
            let reason = refused["reason"].as_str().unwrap();
            assert!(reason.contains(limit) && reason.len() < 200, "{reason:.200}");
            assert_eq!((ran.code, &next["verdict"]), (3, &json!("solved")));
        }
    }
}

#[test]
fn a_record_in_latin_1_is_told_so() {
    let ran = feed("hanoi 1 --batch -", b"{\"pupil\":\"Ren\xe9\"}\n{}");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn control_characters_are_escaped_in_keys_values_and_warnings() {
    for (c, escape) in [('\u{9b}', r"\u009b"), ('\u{7f}', r"\u007f"), ('\u{202e}', r"\u202e")] {
        let text = format!("Hi{c}there");
        let record = format!(r#"{{"{text}":[1,{}"{text}"],"answer":"{text}\na->c"}}"#, '\t');
        let ran = feed("hanoi 1 --batch -", record);
        assert_eq!(ran.out.matches(escape).count(), 3, "{}", ran.out);
        assert!(!ran.out.trim_end().contains(char::is_control));
        assert_eq!(ran.objects()[0][&text], json!([1, text]));
    }
}

#[test]
fn a_bad_flag_is_reported_once_as_it_is_without_a_batch() {
    for args in [
        "hanoi three",
        "hanoi 3 2",
        "hanoi 3 4 --pegs 5",
        "hanoi --from 1,2//",
        "hanoi 3 --names a,a,b",
        "hanoi 3 --to z",
        "hanoi 3 --from 0",
        "hanoi 3 --template {amount}",
        "pitchers --caps 3,x --goal 4",
        "pitchers --caps 3,5 --goal 4 --in z",
        "pitchers --caps 3,5 --goal 4 --avoid 3,x",
        "pitchers --caps 3,5 --goal 4 --to 0,4",
    ] {
        let batch = feed(&format!("{args} --batch -"), "{}\n{}");
        assert_eq!((batch.code, batch.out.as_str()), (2, ""), "{args}");
        assert_eq!(batch.err, run(args).err);
    }
}

#[test]
fn flags_that_no_capacities_would_suit_are_reported_once() {
    for (flags, code, error) in [
        ("--from 1,2 --to 1,2,3", 2, "--to '1,2,3': 3 amounts for 2 pitchers"),
        ("--names x,y --from 1,2,3", 2, "--from '1,2,3': 3 amounts for 2 pitchers"),
        ("--avoid 1,2 --avoid 1,2,3", 2, "--avoid '1,2,3': 3 amounts for 2 pitchers"),
        ("--names x,y --in z", 2, "--in: there is no pitcher 'z'"),
        ("--goal 0.5 --from 0,200000000000000000", 3, "--from: '200000000000000000' is past"),
    ] {
        let ran = feed(&format!("pitchers {flags} --batch -"), r#"{"caps":[3,5]}"#);
        assert_eq!((ran.code, ran.out.as_str()), (code, ""), "{flags}");
        assert!(ran.err.starts_with(&format!("error: {error}")), "{}", ran.err);
    }
}

#[test]
fn a_reason_names_the_flag_or_the_key_that_gave_the_value() {
    for (args, record, reason) in [
        ("hanoi 3", json!({"from": "2,1//"}), "DISKS gives 3 disks, but from gives 2"),
        ("hanoi --from 2,1//", json!({"disks": 3}), "disks gives 3 disks, but --from gives 2"),
        ("pitchers --goal 4 --in z", json!({"caps": [3, 5]}), "--in: there is no pitcher 'z'"),
        (PITCHERS, json!({"in": "z"}), "in: there is no pitcher 'z'"),
    ] {
        let found = &feed(&format!("{args} --batch -"), record.to_string()).objects()[0];
        assert_eq!(found["reason"].as_str().unwrap().split(';').next(), Some(reason));
    }
}

#[test]
fn files_that_are_joined_may_each_have_a_byte_order_mark() {
    let files = ["\u{feff}{\"disks\":2}\r\n", "\u{feff}\r\n", "\u{feff}"];
    let ran = feed("hanoi --batch -", files.concat().repeat(2));
    assert_eq!((ran.code, ran.objects().len()), (0, 2));
}

#[test]
fn a_record_may_supply_what_a_flag_needs() {
    for (args, record, moves) in [
        ("hanoi 2 --to z", json!({"names": "x,y,z"}), 3),
        ("hanoi 3 --to d", json!({"pegs": 4}), 5),
        ("pitchers --goal 4 --from 0,5", json!({"caps": [3, 5]}), 5),
        ("pitchers --goal 0.4 --from 0,0.5 --in y", json!({"caps": "0.3,0.5", "names": "x,y"}), 5),
    ] {
        let ran = feed(&format!("{args} --batch -"), record.to_string());
        assert_eq!((ran.code, &ran.objects()[0]["moves"]), (0, &json!(moves)), "{args}");
    }
}

#[test]
fn an_array_gets_the_command_that_converts_it() {
    for array in ["[{\"disks\":1}]", "[\n  {\"disks\": 1}\n]"] {
        let ran = feed("hanoi --batch -", array);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("jq -c '.[]' -"), "{}", ran.err);
    }
}

#[test]
fn a_program_can_keep_one_process_open_and_talk_to_it() {
    let mut command = command("hanoi --batch - --count");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // What follows a record is no reason to wait, unless it is another whole record.
    for (disks, ending) in (1..).zip(["\n", "\r\n", "\n\n", "\n ", "\n \r", "\r "]) {
        questions.write_all(format!(r#"{{"disks":{disks}}}{ending}"#).as_bytes()).unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["moves"], (1 << disks) - 1);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn results_share_a_write_while_more_input_is_waiting() {
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixDatagram;

    let file = scratch("waiting.jsonl");
    std::fs::write(&file, "{\"disks\":1,\"answer\":\"a->c\"}\n".repeat(2000)).unwrap();
    for (format, lines) in [("json", 2000), ("csv", 2001)] {
        // Each write arrives as a datagram of its own.
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let mut command = command(&format!("hanoi --format {format} --batch"));
        command.arg(&file).stdout(OwnedFd::from(theirs)).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (mut buffer, mut writes, mut received) = (vec![0; 1 << 20], 0, 0);
        while received < lines {
            let len = ours.recv(&mut buffer).unwrap();
            assert!(buffer[..len].ends_with(b"\n"), "a write should end with a whole line");
            received += buffer[..len].lines().count();
            writes += 1;
        }
        assert!(child.wait().unwrap().success());
        assert!(writes < lines / 4, "{writes} writes");
    }
}

#[test]
fn a_long_search_does_not_hold_back_the_results_before_it() {
    let file = scratch("slow.jsonl");
    let endless = r#"{"disks":30,"pegs":5,"rules":"cyclic"}"#;
    std::fs::write(&file, format!("{{\"disks\":2}}\n{endless}\n")).unwrap();
    let mut command = command("hanoi --count --max-memory 256M --batch");
    let mut child = command.arg(file).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    let first: Value = results.next().unwrap().unwrap().parse().unwrap();
    child.kill().unwrap();
    assert_eq!(first["moves"], 3);
    assert!(results.next().is_none(), "the search should still have been going");
    assert!(!child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn the_help_shows_how_to_spread_a_batch_over_the_cores() {
    use crate::support::run::{empty_folder, is_installed, shell};

    if !is_installed("parallel") {
        return;
    }
    let (folder, thought) = (empty_folder("parallel"), "Hmm. ".repeat(200));
    let mut records = String::new();
    for id in 0..3000 {
        let answer = format!("<think>{thought}</think>a->c");
        writeln!(records, "{}", json!({"id": id, "disks": 1 + id % 2, "answer": answer})).unwrap();
    }
    std::fs::write(folder.join("in.jsonl"), &records).unwrap();
    let help = out("help batches");
    let recipe = help.lines().find(|line| line.contains("parallel --pipe")).unwrap();
    let alone = feed("hanoi --batch -", &records).objects();
    // As a host, a colon is this machine.
    for recipe in [recipe.into(), recipe.replace("--pipe", "-S : --pipe")] {
        let script = format!("cd '{}'; rm -f out.jsonl; {recipe}; cat out.jsonl", folder.display());
        let mut spread = shell(&script).objects();
        let blocks = spread.iter().filter(|result| result["record"] == 1).count();
        assert!(blocks > 1, "{blocks} blocks");
        for (result, record) in spread.iter_mut().zip(1..) {
            result["record"] = record.into();
        }
        assert_eq!(spread, alone);
    }
}
