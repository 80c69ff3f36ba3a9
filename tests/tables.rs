//! `.csv` and `.tsv` files, for `--batch` and for `--answers`.

use std::fs;

use serde_json::{Value, json};

use crate::support::run::{Ran, command, empty_folder, finish, joined};

const FORM: &str =
    "Name,Puzzle number,Your moves\n\"Lee, Ann\",1,\"a->b\na->c\nb->c\"\nZoë,2,\nBo,3,a->c\n";
const COLUMNS: &str = "--id-key 'puzzle NUMBER' --answer-key 'Your moves'";
const RECORDS: &str = "{\"id\":1}\n{\"id\":2}\n{\"id\":3}";

const GRADES: &str = "id,verdict,moves,shortest,optimal,line,reason,warnings,Name
1,solved,3,,,,,,\"Lee, Ann\"
2,unfinished,0,,,,Unfinished after 0 moves.,,Zoë
3,unfinished,1,,,,Unfinished after 1 move.,,Bo
";

/// Runs in a folder of the `test`'s own, where `t.csv` is the table, with [`RECORDS`] as the input.
fn with_table(test: &str, table: impl AsRef<[u8]>, args: &str) -> Ran {
    let folder = empty_folder(test);
    for name in ["t.csv", "t.TSV"] {
        fs::write(folder.join(name), &table).unwrap();
    }
    finish(command(args).current_dir(folder), RECORDS.as_bytes())
}

/// The grade book that a form gives as the batch, and as the answers.
fn both_ways(test: &str, form: impl AsRef<[u8]>) -> [Ran; 2] {
    ["--batch t.csv", "--batch - --answers t.TSV"].map(|how| {
        with_table(test, &form, &format!("hanoi 2 {how} {COLUMNS} --no-hints --format csv"))
    })
}

#[test]
fn a_form_gives_the_same_grades_however_it_is_saved() {
    let parted_by = |separator: &str| {
        FORM.replace(',', separator)
            .replacen(separator, "@", 3)
            .replacen('@', separator, 2)
            .replace('@', ",")
    };
    let mut forms: Vec<Vec<u8>> = [
        FORM.into(),
        parted_by(";"),
        parted_by("\t"),
        format!("\u{feff}{}", FORM.replace('\n', "\r\n")),
        FORM.replace('\n', "\r"),
        FORM.replace("Bo,", "\u{feff}Bo,") + "\u{feff},,\n",
        format!("Quiz 3; week 2, with notes, marks, and more\nName,7B\n\n{FORM}"),
        format!("sep=;\n{}", parted_by(";")),
        FORM.replace("Zoë", "\n,,\n  \nZoë") + ",,\n\n",
        FORM.replace("Name,Puzzle number,", "Name , PUZZLE\u{a0}NUMBER ,")
            .replace("Bo,3,", " Bo, 3 , "),
        FORM.replace("moves\n", "moves,\n").replace("3,a->c\n", "3,a->c,late,"),
        FORM.replace("2,\n", "2\n"),
    ]
    .map(String::into_bytes)
    .into();
    let marked = format!("\u{feff}{}", parted_by("\t"));
    forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    for form in forms {
        for ran in both_ways("saved", &form) {
            let form = String::from_utf8_lossy(&form);
            assert_eq!((ran.code, ran.out.as_str()), (1, GRADES), "{form}\n{}", ran.err);
        }
    }
}

#[test]
fn a_form_that_cannot_be_trusted_is_told_why_and_credits_nobody() {
    let right = "Final answer: a->b a->c b->c";
    for (rows, cause) in [
        (format!("Ann,1,\"a->a\nBo,2,{right}"), "row 2 has a quotation mark that is not closed"),
        (format!("Ann,1,\"a->a\nBo,2,\"{right}"), "row 2 has a quotation mark that is not closed"),
        ("\nAnn,1, \"a->b\na->c\nb->c\"".into(), "row 3 has a quotation mark"),
        (format!("Ann,2,1,{right}"), "row 2 has more cells than the header"),
        ("Ann,1,a->b\na->c".into(), "row 3 has only one cell"),
    ] {
        for ran in both_ways("doubted", format!("Name,Puzzle number,Your moves\n{rows}\n")) {
            let said = ran.out + &ran.err;
            assert!(ran.code == 2 && said.contains(cause) && !said.contains("solved"), "{said}");
        }
    }
    for (form, cause) in [
        (&b"Puzzle number,Your moves\nZo\xeb,"[..], "is not UTF-8"),
        (b"Puzzle number,Your moves,YOUR MOVES", "has two columns 'Your moves'"),
        (b"Quiz\nName;Puzzle number;Moves", "only 'Name', 'Puzzle number' and 'Moves'; name the"),
        (b"No.,Your moves", "has no column 'puzzle NUMBER', only 'No.' and 'Your moves'"),
    ] {
        for ran in both_ways("doubted", form) {
            assert_eq!((ran.code, ran.out.as_str()), (2, ""));
            assert!(ran.err.contains(cause), "{}", ran.err);
        }
    }
}

#[test]
fn a_row_is_the_record_that_its_line_of_json_would_be() {
    let table = "Pitchers\n\nID,Caps,GOAL,closed,Answer,Note\n\
                 07,\"8,5,3\",5.0,TRUE,a->b,\n\n8,\"[3,\n5]\",,,,x";
    let ran = with_table("rows", table, "pitchers --goal 4 --batch t.csv");
    let lines = [
        "\n\n",
        r#"{"id":"07","caps":"8,5,3","goal":5.0,"closed":"TRUE","answer":"a->b","Note":""}"#,
        "",
        r#"{"id":"8","caps":[3, 5],"answer":"","Note":"x"}"#,
    ];
    let as_json = with_table("rows", lines.join("\n"), "pitchers --goal 4 --batch t.csv");
    assert_eq!((ran.code, &ran.out), (1, &as_json.out));
    let verdicts: Value =
        ran.objects().iter().map(|it| json!([it["record"], it["verdict"]])).collect();
    assert_eq!(verdicts, json!([[4, "solved"], [6, "unfinished"]]));
    assert!(ran.err.starts_with("note: the table 't.csv' has its header in row 3"), "{}", ran.err);
}

#[test]
fn an_answer_that_is_a_table_is_not_taken_for_the_header() {
    let table = "Name;Answer\nAnn;\"disk,from,to\n1,a,c\"";
    let result = &with_table("nested", table, "hanoi 1 --batch t.csv --strict").objects()[0];
    assert_eq!([&result["Name"], &result["verdict"]], ["Ann", "solved"]);
}

#[test]
fn json_lines_are_read_whatever_their_name() {
    for (lines, verdicts) in [
        ("{}", json!(["solved"])),
        ("# id,answer\n{\"disks\":1}", json!(["error", "solved"])),
        ("", json!([])),
    ] {
        let results = with_table("named", lines, "hanoi 2 --batch t.csv").objects();
        assert_eq!(results.iter().map(|it| it["verdict"].clone()).collect::<Value>(), verdicts);
    }
    let table = "answer\n\"{\"\"from\"\":\"\"a\"\",\"\"to\"\":\"\"c\"\"}\n{}\"";
    assert_eq!(with_table("named", table, "hanoi 1 --batch t.csv").objects()[0]["moves"], 1);
}

#[test]
fn other_columns_stay_text_and_change_no_puzzle_and_no_result() {
    let table = "ID,No,answer,verdict,disks,=cmd\n9,1,a->c,solved,1,\"@x\u{1b}\"";
    let args = "hanoi 2 --batch - --answers t.csv --id-key no --no-hints";
    let book = with_table("others", table, &format!("{args} --format csv")).out;
    let rows: Vec<&str> = book.lines().collect();
    assert!(rows[0].ends_with("warnings,ID,input_verdict,disks,'=cmd"), "{book}");
    assert_eq!(rows[1], r"1,unfinished,1,,,,Unfinished after 1 move.,,9,solved,1,'@x\u{1b}");
    assert_eq!(rows[2], "2,error,,,,,no answer: no row is for the id '2'; add one,,,,,");

    let result = &with_table("others", table.replace("ID", "id"), args).objects()[0];
    let found = ["id", "input_id", "verdict", "input_verdict", "=cmd"].map(|key| &result[key]);
    assert_eq!(json!(found), json!([1, "9", "unfinished", "solved", "@x\u{1b}"]));

    let result = &with_table("others", "no,answer,id,input_id\n1,,x,y", args).objects()[0];
    assert_eq!(json!([result["input_input_id"], result["input_id"]]), json!(["x", "y"]));
}

#[test]
fn a_row_with_no_id_does_not_go_by_a_number_that_may_be_anothers() {
    let table = "id,answer\n,a->c\n2,a->b\n1,a,b";
    let book = with_table("unnamed", table, "hanoi 1 --batch t.csv --format csv").out;
    let ids: Vec<&str> = book.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(ids, ["id", "", "2", ""]);
}

#[test]
fn each_record_gets_the_rows_with_its_id() {
    let table = "id,answer,n\n2,a->c,w\n001,a->c,x\n2,a->a,y\n,a->c\n31,a->c\n3.5,a->c\n2.,,z";
    let ran = with_table("joined", table, "hanoi 1 --batch - --answers t.csv");
    let said: Value = ran.objects().iter().map(|it| json!([it["n"], it["verdict"]])).collect();
    let expected = json!([
        ["x", "solved"],
        ["w", "solved"],
        ["y", "illegal"],
        ["z", "unfinished"],
        [null, "error"]
    ]);
    assert_eq!(said, expected);
    let unused = "3 rows that no record took: row 5 (''), row 6 ('31') and row 7 ('3.5')";
    assert!(ran.err.ends_with(&format!("note: {unused}\n")), "{}", ran.err);
}

#[test]
fn two_columns_with_one_heading_are_both_kept() {
    let table = "id,answer,Note,Note,Note_2,Note\n1,a->c,w,x,y,z";
    let keys = ["Note", "Note_3", "Note_2", "Note_4"];
    for how in ["--batch t.csv", "--batch - --answers t.csv"] {
        let result = &with_table("twice", table, &format!("hanoi 1 {how}")).objects()[0];
        assert_eq!(keys.map(|key| &result[key]), ["w", "x", "y", "z"]);
        let book = with_table("twice", table, &format!("hanoi 1 {how} --format csv")).out;
        assert!(book.contains(&format!("warnings,{}\n", keys.join(","))), "{book}");
    }
    let args = "hanoi 1 --batch t.csv --answers t.csv --format csv";
    let book = with_table("twice", "id,answer,Note\n1,a->c,w", args).out;
    assert!(book.contains("warnings,answer,Note,input_Note\n"), "{book}");
}

#[test]
fn a_spreadsheets_own_file_is_to_be_saved_as_csv() {
    let folder = empty_folder("spreadsheets");
    for name in ["form.xlsx", "form.ODS"] {
        fs::write(folder.join(name), b"PK\x03\x04\0").unwrap();
        for how in ["--batch", "--batch - --id-key Puzzle --answers"] {
            let ran = finish(command(&format!("hanoi 1 {how} {name}")).current_dir(&folder), b"");
            assert_eq!((ran.code, ran.out.as_str()), (2, ""));
            assert!(ran.err.contains("save it as \"CSV UTF-8\""), "{}", ran.err);
        }
    }
}

/// With a cell for each heading, the rows would take 4 GB.
#[cfg(target_os = "linux")]
#[test]
fn short_rows_under_a_wide_header_take_little_memory() {
    let path = crate::support::run::scratch("wide.csv");
    let rows = joined((1..=20_000).map(|id| format!("{id},a->c")), "\n");
    fs::write(&path, format!("id,answer{}\n{rows}", ",x".repeat(9000))).unwrap();
    let ran = crate::support::run::shell(&format!(
        "ulimit -v 500000; echo '{{\"id\":7}}' | puzzles hanoi 1 --batch - --answers '{}'",
        path.display()
    ));
    assert_eq!((ran.code, &ran.objects()[0]["x_9000"]), (0, &json!("")));
}

#[test]
fn a_table_of_puzzles_may_have_its_ids_under_either_heading() {
    let folder = empty_folder("two-tables");
    fs::write(folder.join("form.csv"), "Name,answer\nann,a->b").unwrap();
    for puzzles in ["id,to\nAnn,b", "id,to,Name\n1,b,Ann"] {
        fs::write(folder.join("set.csv"), puzzles).unwrap();
        let mut command = command("hanoi 1 --batch set.csv --answers form.csv --id-key Name");
        let result = &finish(command.current_dir(&folder), b"").objects()[0];
        assert_eq!([&result["id"], &result["verdict"]], ["Ann", "solved"]);
    }
}

#[test]
fn a_row_has_the_limits_of_a_record() {
    let table = format!("disks,note\n1,{}\n{},\n1,", "x".repeat(64 << 20), "x".repeat(2 << 20));
    let ran = with_table("limits", table, "hanoi --batch t.csv");
    let reasons: Value = ran.objects().iter().map(|it| it["reason"].clone()).collect();
    let limits = ["row 2 is past the limit of 64 MiB", "disks: the limit for a value is 1 MiB"];
    assert_eq!((ran.code, reasons), (3, json!([limits[0], limits[1], null])));

    let ran =
        with_table("limits", format!("disks,{}", joined(1..=10_000, ",")), "hanoi --batch t.csv");
    assert!(ran.code == 3 && ran.err.contains("the limit is 10000 columns"), "{}", ran.err);

    let folder = empty_folder("limits");
    fs::File::create(folder.join("t.csv")).unwrap().set_len(257 << 20).unwrap();
    let ran = finish(command("hanoi --batch - --answers t.csv").current_dir(folder), b"");
    assert!(ran.code == 3 && ran.err.contains("the limit for a table is 256 MiB"), "{}", ran.err);
}
