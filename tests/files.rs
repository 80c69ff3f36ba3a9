//! `--answers` with a folder or a pattern: which file goes to which id.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::run::{Ran, command, empty_folder, feed, finish, joined};

/// Grades the `ids` in a folder of the `test`'s own, which has these `files`.
fn grade(test: &str, files: &[&str], answers: &str, ids: &[&str]) -> Ran {
    let folder = empty_folder(test);
    for file in files {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "a->c").unwrap();
    }
    let records = joined(ids.iter().map(|id| json!({"id": id})), "\n");
    let mut command = command(&format!("hanoi 1 --batch - --answers '{answers}'"));
    finish(command.current_dir(folder), records.as_bytes())
}

/// Each record's file, or `-`.
fn files_taken(ran: &Ran) -> String {
    joined(
        ran.objects().iter().map(|it| it["file"].as_str().unwrap_or("-").replace('\\', "/")),
        " ",
    )
}

#[test]
fn a_file_goes_to_its_own_id_and_to_no_other() {
    for (files, answers, ids, taken) in [
        (
            "c/A_1_file/7.txt c/B_2_file/17.txt",
            "c/*/{id}.txt",
            "17 7 1",
            "c/B_2_file/17.txt c/A_1_file/7.txt -",
        ),
        (
            "a_4_9_7.txt b_7_3_9.txt ._a_4_9_7.txt",
            "*_{id}.txt",
            "7 9 4",
            "a_4_9_7.txt b_7_3_9.txt -",
        ),
        ("c/7/x.txt c/8/x.md", "c/{id}/*.txt", "7 8", "c/7/x.txt -"),
        ("a-b-c7.csv a-c8.csv", "a*-*-c{id}.csv", "7 8", "a-b-c7.csv -"),
        ("ann17.txt joann.txt", "*{id}.txt", "7 ann 17", "- - ann17.txt"),
        ("71.txt 8(1).txt", "{id}*.txt", "7 8", "- 8(1).txt"),
        // Letter case and leading zeros.
        (
            "c/007.txt c/ZOË.txt c/00.txt c/8.txt",
            "c",
            "7 zoë 0 08",
            "c/007.txt c/ZOË.txt c/00.txt c/8.txt",
        ),
        ("c/7.txt c/07.txt", "c", "7", "c/07.txt c/7.txt"),
        ("c/7.txt c/07.txt", "c", "7 07", "c/7.txt c/07.txt"),
        // A copy's suffix.
        ("c/7-1.txt c/7(1).txt", "c", "1 7", "- c/7(1).txt c/7-1.txt"),
        ("c/7-1.txt c/7-2.txt", "c", "7 7-1 7-3", "c/7-2.txt c/7-1.txt -"),
        ("a_7-1.txt b7(1).txt", "*{id}*.txt", "1", "-"),
        ("a_7-1.txt b-1.txt", "*{id}.txt", "1 7", "b-1.txt a_7-1.txt"),
        ("a_4_7-1.txt", "*_{id}.txt", "1 4 7", "- - a_4_7-1.txt"),
        ("4411-7.txt a-4411-1.txt", "*-{id}.txt", "1 7", "a-4411-1.txt 4411-7.txt"),
        ("a-7-1.txt", "*-{id}.txt", "1 7", "- -"),
        // A later record has a better claim, or as good a one.
        ("c/7.txt c/ann.txt", "c", "07 Ann 7 ann", "- - c/7.txt c/ann.txt"),
        ("c/ANN.txt", "c", "Ann ann", "- -"),
        ("x_ann_lee.txt", "*_{id}.txt", "lee ann_lee", "- -"),
        // An id is no pattern and no path.
        ("c/x/7.txt c/8.txt", "c/*/{id}.txt", "* ../8 x/7", "- - -"),
    ] {
        let [files, ids] = [files, ids].map(|list| list.split(' ').collect::<Vec<_>>());
        assert_eq!(files_taken(&grade("claims", &files, answers, &ids)), taken, "{answers}");
    }
}

#[cfg(unix)]
#[test]
fn the_last_note_names_what_no_record_took() {
    let files = ["c/Ann/7.txt", "c/Bo/8.docx", "c/Cy/\u{7}.txt", "c/index.html"];
    assert_eq!(
        grade("unused", &files, "c/*/{id}.txt", &["7"]).err,
        "note: 1 record: 1 solved\n\
         note: 3 files that no record took: 'c/Bo/8.docx', 'c/Cy/\\u{7}.txt' and 'c/index.html'\n"
    );
    assert_eq!(
        grade("unused", &files[..1], "c", &["7"]).err,
        "note: to look in the inner folders, give --answers 'c/*/{id}.txt'\n\
         note: 1 record: 1 error\n\
         note: 1 file that no record took: 'c/Ann' (no plain file)\n"
    );
    let many: Vec<String> = (100..300).map(|id| format!("{id}.txt")).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    assert!(grade("unused", &many, "{id}.txt", &[]).err.ends_with("'199.txt' and 100 more\n"));
}

#[test]
fn an_id_that_is_repeated_gets_a_note() {
    let ran = grade("repeated", &["7.txt"], "{id}.txt", &["7", "7"]);
    assert_eq!(files_taken(&ran), "7.txt 7.txt");
    assert!(ran.err.starts_with("note: the id '7' is repeated"), "{}", ran.err);

    // Which of two files is for which of two records, nothing says.
    let ran = grade("repeated", &["7.txt", "7.md"], "{id}.*", &["7", "7"]);
    assert_eq!(files_taken(&ran), "7.md 7.txt -");
    assert!(ran.out.contains("give each record its own id"), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn a_pattern_follows_no_link() {
    let folder = empty_folder("links");
    for inner in ["class/Ann", "elsewhere"] {
        fs::create_dir_all(folder.join(inner)).unwrap();
    }
    fs::write(folder.join("elsewhere/1.txt"), "a->c").unwrap();
    std::os::unix::fs::symlink("../elsewhere", folder.join("class/Bo")).unwrap();
    std::os::unix::fs::symlink("../../elsewhere/1.txt", folder.join("class/Ann/2.txt")).unwrap();
    let mut command = command("hanoi 1 --batch - --answers class/*/{id}.txt");
    let ran = finish(command.current_dir(folder), b"{\"id\":1}\n{\"id\":2}");
    assert_eq!(files_taken(&ran), "- -");
}

#[test]
fn a_record_whose_file_is_plainly_its_own_is_answered_at_once() {
    let mut command = command("hanoi 3 --batch - --answers tests/data/answers");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut records = child.stdin.take().unwrap();
    records.write_all(b"{\"id\":\"best\"}\n").unwrap();
    let result = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(result.contains(r#""verdict":"solved""#), "{result}");
    drop(records);
    assert!(child.wait().unwrap().success());
}

#[test]
fn each_record_gets_its_own_file_and_no_id_leads_out_of_the_folder() {
    let outer = empty_folder("answers");
    let class = outer.join("class");
    fs::create_dir_all(class.join("inner")).unwrap();
    for name in ["../x.txt", "../x", "inner/y.txt", "1.txt", "ann.b.md", "bob", "2.txt", "2.csv"] {
        fs::write(class.join(name), "a->c").unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../x.txt", class.join("link.txt")).unwrap();
    for (id, expected) in [
        (json!(1), "solved"),
        (json!(1.0), "solved"),
        (json!("ann.b"), "solved"),
        (json!("bob"), "solved"),
        (json!(2), "solved"),
        (json!(null), "the record has no id"),
        (json!("ann"), "no answer"),
        (json!("../x"), "no answer"),
        (json!(outer.join("x")), "no answer"),
        (json!("inner"), "no answer"),
        (json!("inner/y"), "no answer"),
        (json!("link"), "no answer"),
    ] {
        let record = json!({"id": id, "answer": "a->b"}).to_string();
        let ran = finish(command("hanoi 1 --batch - --answers").arg(&class), record.as_bytes());
        let found = &ran.objects()[0];
        let said = found["reason"].as_str().or(found["verdict"].as_str()).unwrap();
        assert!(said.contains(expected), "{id}: {said}");
        assert_eq!(ran.code, if expected == "solved" { 0 } else { 2 });
    }
    for folder in ["nowhere", "README.md"] {
        let ran = feed(&format!("hanoi 1 --batch - --answers {folder}"), "{}");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(&format!("cannot read '{folder}'")), "{}", ran.err);
    }
}
