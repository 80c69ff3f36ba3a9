//! Tables as `--answers`: ten times the rows should take ten times as long, whatever their ids.

use std::fs;

use crate::cases::{SCRATCH, header};
use crate::measure::side_by_side;

/// Makes the id of a row.
type Id = fn(usize) -> String;

pub fn run() {
    let kinds: [(&str, Id); 3] = [
        ("All different", |row| row.to_string()),
        ("All the same", |_| "7".into()),
        ("The same but for letter case", in_own_case),
    ];
    header(&["Ids", "100,000 rows", "A million", "Their size", "Their time"]);
    for (kind, id) in kinds {
        let [(few, _), (many, bytes)] = [100_000, 1_000_000].map(|rows| prepare(rows, id, 0));
        let [few, many] = side_by_side(3, [&few, &many]);
        assert_eq!([&few.output, &many.output], ["100000\n", "1000000\n"]);
        let ratio = many.seconds / few.seconds;
        println!("| {kind} | {few} | {many} | {} MiB | {ratio:.1}× |", bytes >> 20);
    }

    let (script, bytes) = prepare(14_000, |row| row.to_string(), 9000);
    let [wide] = side_by_side(1, [&script]);
    assert_eq!(wide.output, "14000\n");
    println!();
    header(&["Headings", "Short rows", "Size", "Grading"]);
    println!("| 9,000 | 14,000 | {} KiB | {wide} |", bytes >> 10);
}

/// Writes a table of right answers, and a record for each id in it. Gives a script that counts the
/// right answers, and the table's size.
fn prepare(rows: usize, id: Id, more_headings: usize) -> (String, usize) {
    let path = format!("{SCRATCH}/{rows}");
    let headings: String = (0..more_headings).map(|column| format!(",h{column}")).collect();
    let mut ids: Vec<String> = (0..rows).map(id).collect();
    let rows: String = ids.iter().map(|id| format!("{id},a->c\n")).collect();
    let table = format!("id,answer{headings}\n{rows}");
    ids.dedup();
    let records: String = ids.iter().map(|id| format!("{{\"id\":\"{id}\"}}\n")).collect();
    fs::write(format!("{path}.csv"), &table).unwrap();
    fs::write(format!("{path}.jsonl"), records).unwrap();
    let files = format!("--batch '{path}.jsonl' --answers '{path}.csv'");
    (format!(r#""$PUZZLES" hanoi 1 {files} --format csv | grep -c ,solved,"#), table.len())
}

/// Twenty letters, of which the bits of `row` choose the capitals.
fn in_own_case(row: usize) -> String {
    (0..20).map(|bit| if row >> bit & 1 == 1 { 'A' } else { 'a' }).collect()
}
