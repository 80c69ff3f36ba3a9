//! Batch records whose answers are written as a language model would: reasoning that mentions
//! moves, and then the moves in `<answer>` tags. With an odd `id`, the last move is missing.

use std::fs::File;
use std::io::{BufWriter, Write};

use serde_json::{Value, json};

/// Makes the record with this `id`.
pub type Record = fn(usize) -> Value;

/// Gives the size of the file, in bytes.
pub fn write(path: &str, record: Record, count: usize) -> u64 {
    let mut file = BufWriter::new(File::create(path).unwrap());
    for id in 0..count {
        writeln!(file, "{}", record(id)).unwrap();
    }
    file.into_inner().unwrap().metadata().unwrap().len()
}

/// Three to six disks, with a move on each line.
pub fn hanoi(id: usize) -> Value {
    fn solve(disk: usize, [from, spare, to]: [usize; 3], moves: &mut Vec<String>) {
        if disk > 0 {
            solve(disk - 1, [from, to, spare], moves);
            moves.push(format!("Move disk {disk} from Peg {from} to Peg {to}"));
            solve(disk - 1, [spare, from, to], moves);
        }
    }
    let (disks, mut moves) = (3 + id / 2 % 4, Vec::new());
    solve(disks, [1, 2, 3], &mut moves);
    let thoughts = reasoning(id, &moves);
    moves.truncate(moves.len() - id % 2);
    let answer = format!("{thoughts}<answer>\n{}\n</answer>", moves.join("\n"));
    json!({"id": id, "disks": disks, "answer": answer})
}

/// Two pitchers of up to 40 litres, with all the moves in one JSON list. Each round of four moves
/// leaves one more litre in B.
pub fn pitchers(id: usize) -> Value {
    let (rounds, small) = (2 + id / 2 % 4, 10 + id / 8 % 30);
    let mut moves = vec!["fill B".to_owned(), "pour B->A".to_owned()];
    for _ in 1..rounds {
        moves.extend(["empty A", "pour B->A", "fill B", "pour B->A"].map(String::from));
    }
    let thoughts = reasoning(id, &moves);
    moves.truncate(moves.len() - id % 2);
    let answer = format!("{thoughts}<answer>{}</answer>", json!(moves));
    json!({"id": id, "caps": [small, small + 1], "goal": rounds, "answer": answer})
}

/// A puzzle that no other record has, so that nothing which is remembered is of any use.
pub fn new_puzzle(id: usize) -> Value {
    let (big, pour) = (id + 3, if id.is_multiple_of(2) { "Pour B into A" } else { "" });
    let answer = format!("<think>{big} less 1 will do.</think>Fill the {big} litre jug\n{pour}");
    json!({"id": id, "caps": [1, big], "goal": big - 1, "in": "b", "answer": answer})
}

fn reasoning(id: usize, moves: &[String]) -> String {
    let mut text = format!("Let me work through problem {id} step by step.\n\n");
    for (step, written) in (1..).zip(moves) {
        text += &format!(
            "{step}. **{written}**\n   - Is that \"legal\"? Yes: it breaks no rule, and move {step} \
             brings us nearer to the goal.\n"
        );
    }
    text + "\nSo the whole sequence is:\n\n"
}
