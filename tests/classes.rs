//! A class that shares its puzzles: every answer is graded once, against the puzzle that it is for.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::support::run::{Ran, command, empty_folder, finish, joined, seeded};

/// Puzzle `n` is to move one disk to peg `n + 1`, so no puzzle's answer solves another.
fn records(ids: impl IntoIterator<Item = usize>) -> String {
    joined(ids.into_iter().map(|id| json!({"id": id, "to": peg(id).to_string()})), "\n")
}

fn peg(puzzle: usize) -> char {
    char::from(b'a' + puzzle as u8)
}

fn grade(folder: &Path, records: &str, flags: &str) -> Ran {
    let mut command = command(&format!("hanoi 1 20 --batch - {flags}"));
    finish(command.current_dir(folder), records.as_bytes())
}

fn hand_in(folder: &Path, file: &str, puzzle: usize) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("a->{}", peg(puzzle))).unwrap();
}

#[test]
fn a_class_of_25_with_5_puzzles_gets_25_named_rows() {
    let folder = empty_folder("class");
    let mut form = "ID,Name,Puzzle,Your moves\n".to_owned();
    let (mut from_form, mut from_files) = (Vec::new(), Vec::new());
    for pupil in 1..=25 {
        let (name, puzzle) = (format!("Zoë {pupil:02}"), 1 + pupil * 2 % 5);
        form += &format!("{pupil},{name},{puzzle},a->{}\n", peg(puzzle));
        hand_in(&folder, &format!("class/{name}/{puzzle}.txt"), puzzle);
        from_form.push((puzzle, format!("{pupil},{name}")));
        from_files.push((puzzle, format!("class/{name}/{puzzle}.txt")));
    }
    fs::write(folder.join("form.csv"), form).unwrap();
    for (answers, headings, mut rows) in [
        ("form.csv --id-key Puzzle --answer-key 'Your moves'", "ID,Name", from_form),
        ("class/*/{id}.txt", "file", from_files),
    ] {
        let flags = format!("--no-hints --format csv --answers {answers}");
        let ran = grade(&folder, &records(1..=5), &flags);
        rows.sort_by_key(|&(puzzle, _)| puzzle);
        let mut book =
            format!("id,verdict,moves,shortest,optimal,line,reason,warnings,{headings}\n");
        for (puzzle, whose) in rows {
            book += &format!("{puzzle},solved,1,,,,,,{whose}\n");
        }
        assert_eq!((ran.code, ran.out.replace('\\', "/")), (0, book));
        assert_eq!(ran.err, "note: 5 records, with 25 results: 25 solved\n");
    }
}

#[test]
fn a_forms_own_numbering_is_not_taken_for_the_ids() {
    let folder = empty_folder("numbered");
    for (rows, is_refused) in [
        ("1,2\n2,1\n3,1\n4,3", true),
        // With responses deleted, with a slip, and sorted by name.
        ("4,#2\n7,Puzzle 1\n8,33", true),
        ("6,1\n1,2\n4,1\n3,3\n2,2", true),
        ("3,1\n1,2\n2,3", true),
        // These ids are no count, or the other column is no rival.
        ("2,1\n2,1\n1,3", false),
        ("3,1\n1,1\n2,1", false),
        ("1,1\n2,2\n3,3", false),
        ("1,80\n2,1\n3,95", false),
    ] {
        fs::write(folder.join("t.csv"), format!("ID,Puzzle,answer\n{rows}")).unwrap();
        let ran = grade(&folder, &records(1..=3), "--answers t.csv");
        assert_eq!(ran.out.is_empty(), is_refused, "{rows}");
        if is_refused {
            assert!(ran.code == 2 && ran.err.contains("'ID' only counts the rows, and 'Puzzle'"));
            assert_ne!(grade(&folder, &records(1..=3), "--answers t.csv --id-key ID").out, "");
        }
    }
}

/// Ways to type a puzzle's number, `N`, and to name its file.
const TYPED: [&str; 7] = ["N", "0N", "N.0", "#N", "N.", "Puzzle N", "puzzle #N"];
const NAMED: [&str; 7] = ["N", "0N", "N-1", "N-2", "N (1)", "N(12)", "N-1 (2)"];

proptest! {
    #![proptest_config(seeded(60))]

    /// Some answers are for a puzzle that is not in the batch. Those must be named in the note.
    #[test]
    fn no_answer_is_lost_or_credited_to_another_puzzle(
        ids in prop::sample::subsequence(Vec::from_iter(1..=12), 1..=12).prop_shuffle(),
        answers in prop::collection::vec((1..=12usize, select(&TYPED), select(&NAMED)), 1..30),
        place in select(&["t.csv", "c/*/{id}.txt", "c/*/*{id}.txt", "c/*/{id}*.txt"]),
    ) {
        let folder = empty_folder("property");
        let (mut table, mut expected, mut strays) = ("Name,id,answer".to_owned(), vec![], vec![]);
        for (pupil, &(puzzle, typed, named)) in answers.iter().enumerate() {
            let [typed, named] = [typed, named].map(|how| how.replace('N', &puzzle.to_string()));
            let file = format!("c/p{pupil}/{named}.txt");
            hand_in(&folder, &file, puzzle);
            table += &format!("\np{pupil},{typed},a->{}", peg(puzzle));
            let (whose, in_note) = match place {
                "t.csv" => (format!("p{pupil}"), format!("row {} ", pupil + 2)),
                _ => (file.clone(), file),
            };
            if ids.contains(&puzzle) {
                expected.push((puzzle, whose));
            } else {
                strays.push(in_note);
            }
        }
        fs::write(folder.join("t.csv"), table).unwrap();
        let ran = grade(&folder, &records(ids), &format!("--no-hints --answers {place}"));
        let mut found = Vec::new();
        for result in ran.objects() {
            let whose = result["Name"].as_str().or(result["file"].as_str());
            prop_assert_eq!(&result["verdict"], if whose.is_some() { "solved" } else { "error" });
            let puzzle = result["id"].as_u64().unwrap() as usize;
            found.extend(whose.map(|whose| (puzzle, whose.replace('\\', "/"))));
        }
        found.sort();
        expected.sort();
        prop_assert_eq!(found, expected);
        for stray in strays {
            prop_assert!(ran.err.replace('\\', "/").contains(&stray), "{}", ran.err);
        }
    }
}
