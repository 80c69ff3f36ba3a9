//! `--check` on what people, programs and models write.

use serde_json::{Value, json};

use crate::check::{HANOI, PITCHERS, verdict};
use crate::run::{feed, out};

const MOVES: &str = "a->b\na->c\nb->c";

/// The verdict, the moves and the codes of any warnings, in one line.
fn summary(puzzle: &str, list: &str) -> String {
    let found = verdict(puzzle, list);
    let mut words = vec![found["verdict"].as_str().unwrap().to_owned(), found["moves"].to_string()];
    words.extend(found["code"].as_str().map(String::from));
    for warning in found["warnings"].as_array().unwrap() {
        words.push(warning["code"].as_str().unwrap().into());
    }
    words.join(" ")
}

/// Judges every case before it fails, and names all that were wrong.
#[track_caller]
fn assert_each<'a>(puzzle: &str, cases: impl IntoIterator<Item = (String, &'a str)>) {
    let mut wrong = Vec::new();
    for (list, expected) in cases {
        let found = summary(puzzle, &list);
        if found != expected && !(expected == "unreadable" && found.starts_with(expected)) {
            wrong.push(format!("{list:?}: {found}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn assert_cases(puzzle: &str, cases: &[(&str, &str)]) {
    assert_each(puzzle, cases.iter().map(|&(list, expected)| (list.replace('@', MOVES), expected)));
}

#[test]
fn every_sample_list_gets_its_verdict() {
    let rows: Vec<Value> =
        include_str!("lists.jsonl").lines().map(|row| row.parse().unwrap()).collect();
    assert!(rows.len() > 60);
    for row in rows {
        let ran = feed(
            &format!("{} --check - --format json", row["args"].as_str().unwrap()),
            row["answer"].as_str().unwrap(),
        );
        let found = &ran.objects()[0];
        assert_eq!(
            ran.code == 0,
            row["expected"] == "solved" || row["expected"] == "impossible",
            "{row}: {found}"
        );
        assert!(row["expected"] == "fail" || row["expected"] == found["verdict"], "{row}: {found}");
        for key in ["moves", "code"] {
            assert!(row[key].is_null() || row[key] == found[key], "{row}: {found}");
        }
    }
}

#[test]
fn a_hanoi_move_is_known_by_its_parts() {
    let wordings = [
        "Disc %d is moved from pole %x to pole %y.",
        "Moving disk %d: %x --> %y",
        "Take the top disk off %x and put it on %y",
        "From %x, move disk %d to %y",
        "Move disk #%d from Tower %x (source) to Tower %y (destination)",
        "Move the top disk of stack %x onto stack %y",
        "Move disk no. %d from peg no. %i to peg no. %j",
        "Move a disk from '%x' to '%y'",
        "Transfer ring %d to post %j from post %i",
        "Move %n: disk %d, %x => %y",
        "Move %n - %x to %y (disk %d)",
        "D%d: %x ⟶ %y",
        "move(%d, %x, %y)",
        "move(%i, %j).",
        "move %d %i %j",
        "Move 1 disk from %x to %y",
        "The monk carefully lugs a golden plate from %x to %y",
        "The monk carefully lugs something from %x to %y",
        r"\( \text{%x} \rightarrow \text{%y} \)",
        "<li>%x -&gt; %y</li>",
        "### Step %n: Move disk %d from %x to %y",
        "%x -> %y   # not the largest disk",
        "%x -> %y // to make room on C",
        "Move disk %d from %p to %q: [%d, %p, %q]",
        "Move disk %d from %x to %y | A: [2] B: [1] C: []",
        "%x -> %y\nPeg 1: [2]  Peg 2: [1]  Peg 3: empty",
        "%x -> %y\nDisk %d is now on %y.",
        "%n\n%x %y",
        "Step %n:\nMove disk %d from Peg%x to Peg%y\n",
        "{'disk': %d, 'from': '%x', 'to': '%y'}",
        r#"{"step": %n, "move": "%x to %y", "note": "then C to A"}"#,
        r#"{"disk_id": %d, "from_peg": %p, "to_peg": %q}"#,
        r#"{"source": "Peg %i", "destination": "Peg %j"}"#,
        "| %n | %x → %y |",
        "Moving disk %d from %x to %y...",
        "Move no. %n: %x to %y",
        "Disk %d goes from %x to %y",
        "moveDisk(%x, %y)",
        "from=%i to=%j disk=%d",
        "Move one of the disks from %x to %y",
        "{'disk': %d, 'source': '%x', 'target': '%y'}",
        r#"{"disk": %d.0, "from": %p.0, "to": %q.0}"#,
    ];
    let list = |wording| crate::check::spelled(wording).join("\n");
    assert_each(HANOI, wordings.map(|wording| (list(wording), "solved 3")));
}

#[test]
fn pegs_have_their_usual_names() {
    assert_cases(
        HANOI,
        &[
            ("left -> centre\nleft -> right\ncenter -> right", "solved 3"),
            ("Move from the left peg to the middle peg\nleft right\nMiddle to Right", "solved 3"),
            ("src aux\nsrc dest\naux dest", "solved 3"),
            ("start -> spare\nstart -> end\nhelper -> goal", "solved 3"),
            ("x y\nx z\ny z", "solved 3"),
            ("Move the middle disk from the x peg to the y peg", "unfinished 1"),
            ("X -> Z\nX -> Y\nZ -> Y", "unfinished 3"),
            ("S -> A\nS -> D\nA -> D", "unreadable"),
            ("links -> mitte\nlinks -> rechts\nmitte -> rechts", "unreadable"),
            ("a->b\na->q", "illegal 1 unknown_place"),
            ("0 1\n1 0\n1 2", "illegal 2 empty_source"),
            ("0 3", "illegal 0 unknown_place"),
            ("disk 0: a->b\ndisk 0: a->c", "illegal 1 wrong_disk"),
            ("Move the largest disk from A to B", "illegal 0 wrong_disk"),
        ],
    );
    assert_cases(
        "hanoi 2 --from c --to b",
        &[
            ("source to aux\nsource to target\naux to target", "solved 3"),
            ("right to left\nright to middle\nleft to middle", "solved 3"),
        ],
    );
    assert_cases("hanoi 1 4", &[("source to spare", "unreadable"), ("left to right", "solved 1")]);
    assert_cases(
        "hanoi 1 --names p,q,r",
        &[("left to right", "unreadable"), ("P to R", "solved 1")],
    );
    assert_cases(
        "hanoi 1 --from b",
        &[("1 2", "solved 1 guessed_numbering"), ("1 0\n0 2", "solved 2")],
    );
}

#[test]
fn a_pitcher_move_is_known_by_its_parts() {
    let wordings = [
        [
            "Fill up the five-gallon jug.",
            "Pour the five-gallon jug into the three-gallon jug.",
            "Dump out the three-gallon jug.",
        ],
        ["Top up B", "Fill A from B", "Pour A down the drain"],
        ["Fill B from the tap", "Empty B into A", "Empty A onto the ground"],
        ["B is filled", "B is poured into A", "A was emptied"],
        ["Filling Jug2", "Pouring Jug2 -> Jug1", "Emptying Jug1"],
        ["fillJug2", "Fill A with the water in B", "emptyJug1"],
        ["Fill B → 3L: 0, 5L: 5", "Pour some water from B into A until A is full", "Empty A (0L)"],
        ["fill(5)", "pour(5, 3)", "empty(3)"],
        ["fill 5L", "5L -> 3L", "drain 3L"],
        [
            "Refill the 5 L container to the top",
            "Pour water out of the 5 L container into the 3 L container",
            "Throw away the water in the 3 L container",
        ],
        ["Fill B completely.", "Pour B into A until A is full or B is empty.", "Pour A out."],
        ["Fill jug B (5L)", "Pour jug B (5L) into jug A (3L)", "Discard the contents of jug A"],
        ["Fill the 5L jug (B)", "Pour from B to A, filling A", "Empty the 3L jug (A)"],
        ["Fill B -> B has 5", "Pour B to A, leaving 2 litres in B", "Empty A → (0, 2)"],
        ["Fill B. State: B=5", "Pour B->A\n  Jug A: 3, Jug B: 2", "Empty A\nNow A is empty."],
        ["| 1 | Fill B | 0 | 5 |", "| 2 | Pour B into A | 3 | 2 |", "| 3 | Empty A | 0 | 2 |"],
        [
            r#"{"action": "fill", "jug": "B"}"#,
            r#"{"action": "pour", "from": 2, "to": 1}"#,
            r#"{"action": "empty", "from": "A"}"#,
        ],
    ];
    let list = |[fill, pour, empty]: [&str; 3]| [fill, pour, empty, pour, fill, pour].join("\n");
    assert_each(PITCHERS, wordings.map(|wording| (list(wording), "solved 6")));
    assert_cases(
        "pitchers --caps 3,5 --goal 2",
        &[
            ("Fill the 5L jug and pour it into the 3L jug.", "solved 2"),
            ("Fill B -> Pour B to A", "solved 2"),
            ("Fill B with 5 litres, then pour 3 from B to A", "solved 2"),
            ("Fill B with 2 litres", "illegal 0 wrong_amount"),
            ("Fill B\nPour 2.5L of water from B to A", "illegal 1 wrong_amount"),
            ("Fill B\nPour B into A until B has 4", "unreadable"),
            ("Fill B to 2 litres", "unreadable"),
            ("Fill B (5 litres)\nFill A using B", "solved 2"),
            ("Fill B (4 litres)", "illegal 0 wrong_amount"),
            ("Fill B\nPour B to A: 1L", "illegal 1 wrong_amount"),
            ("Fill B\nPour B into A so that 2 litres remain", "solved 2"),
            ("Fill B\nPour B into A\nB is now filled with 2 litres.", "solved 2 skipped_text"),
            ("Fill B\nPour B into A, then pour out the rest", "unreadable"),
            ("Fill B\nUse B to fill A", "unreadable"),
            ("Fill A and B", "unreadable"),
            ("fill 5, 3", "unreadable"),
            ("Fill the big jug", "unreadable"),
            ("Fill the 4-litre jug", "unreadable"),
            ("Fill B\nEmpty B into the small one", "unreadable"),
            ("Fill B\nFill A from the other jug", "unreadable"),
            ("Fill B\nPour half of B into A", "unreadable"),
            ("fill 5\nfill 1", "illegal 1 unknown_place"),
        ],
    );
    assert_cases(
        "pitchers --caps 1.5,2 --goal 0.5",
        &[("Fill the 2 l jug\nPour 1.50 l from 2 l to 1.5 l", "solved 2")],
    );
}

#[test]
fn a_pitcher_list_may_be_only_states() {
    assert_cases(
        "pitchers --caps 3,5 --goal 2",
        &[
            ("[[0, 0], [0, 5], [3, 2]]", "solved 2"),
            ("0 0 -> 0 5 -> 3 2", "solved 2"),
            ("(0,0) -> (0,5)\n(0,5) -> (3,2)", "solved 2"),
            ("Jug1: 0, Jug2: 0\nJug1: 0, Jug2: 5\nJug1: 3, Jug2: 2", "solved 2"),
            ("5L: 0L, 3L: 0L\n5L: 5L, 3L: 0L\n5L: 2L, 3L: 3L", "solved 2"),
            ("Step 0: ( 0 , 0 )\nStep 1: ( 0 , 5 )\nStep 2: ( 3 , 2 )", "solved 2"),
            ("step,a,b\n0,0,0\n1,0,5\n2,3,2", "solved 2"),
            ("Jugs: 3, 5\n0,0\n0,5\n3,2\nFound it", "solved 2 skipped_text"),
            ("(0,0)\n(0,5)", "unfinished 1"),
            ("(0,0)\n(3,2)", "illegal 0 not_one_move"),
            ("(0,0)\n(0,5)\nmagic\n(3,2)", "unreadable"),
            ("(0,5)\n(3,2)", "unreadable"),
        ],
    );
}

#[test]
fn columns_are_known_by_their_header() {
    assert_cases(
        HANOI,
        &[
            ("to,from\nb,a\nc,a\nc,b", "solved 3"),
            ("source,target\n1,2\n1,3\n2,3", "solved 3"),
            ("source,target\nsource,spare", "unreadable"),
            ("From Peg;To Peg;Disk;Move\nA;B;1;1\nA;C;2;2\nB;C;1;3", "solved 3"),
            ("n\tfrom\tto\tstate\n1\ta\tb\t2/1/\n2\ta\tc\t/1/2\n3\tb\tc\t//2,1", "solved 3"),
            ("Step From To\n1 A B\n2 A C\n3 B C", "solved 3"),
            (
                "| # | From | To | A |\n|:-|:-|:-|:-|\n| 0 | - | - | [2, 1] |\n| 1 | A | B | [2] |\n| 2 | A | C | [] |\n| 3 | B | C | [] |",
                "solved 3",
            ),
            (
                "| Step | Move | Why |\n|---|---|---|\n| 1 | A to B | not to C |\n| 2 | A to C | |\n| 3 | B to C | |",
                "solved 3",
            ),
            ("disk,from,to\n2,a,b", "illegal 0 wrong_disk"),
            ("step,from,to\n1,a,b\n2,a,c\n3,b,c\n4,c,", "unreadable"),
        ],
    );
}

#[test]
fn the_answer_is_chosen_out_of_a_transcript() {
    assert_cases(
        HANOI,
        &[
            ("c->a?\n</think>\n@", "solved 3"),
            ("<think>@</think>", "unfinished 0"),
            ("<think><answer>@</answer>", "unreadable"),
            ("<answer>c->a</answer> or rather <ANSWER>@</ANSWER> and not c->a", "solved 3"),
            ("<answer>@</answer>\n<answer></answer>", "unfinished 0"),
            ("<answer>@</answer>\nmoves = [[1,2,0]]", "solved 3"),
            ("<answer>@</answer>\n<answer>a->b", "unreadable"),
            ("I will use <answer> tags.\n<answer>\n@", "solved 3"),
            ("<answer>Here:\n@</answer>", "solved 3 skipped_text"),
            ("c->a\nmoves = [[1,0,1],[2,0,2],[1,1,2]] moves disk 1 to C last", "solved 3"),
            (
                "moves =\n[[1,0,1],\n[2,0,\n2],[1,1,2]]\nThe format is moves = [[disk, from, to], ...]",
                "solved 3",
            ),
            ("moves = [[1,0,1],[2,0,2],[1,1,2]]\nOr:\nmoves = [[1,0,2]]", "unfinished 1"),
            (
                "moves = [[1,0,1],[2,0,2],[1,1,2]]\nOr:\nmoves = [\n[1,0,2,2],\n[2,0,1]]",
                "unreadable",
            ),
            (
                "moves = [\n  # move 1 disk to peg 1\n  [1,0,1],\n  // [9,9,9]\n  [2,0,2], [1,1,2],\n  # c->a\n]",
                "solved 3",
            ),
            ("moves = [[1,0,1], ..., [1,1,2]]", "unreadable"),
            ("So:\nmoves = [[1,0,1]] + [[2,0,2]]\nmoves += [[1,1,2]]", "solved 3"),
            ("(move d1 peg1 peg2)", "unreadable"),
            ("bad_moves = [[1,0,1],[2,0,2],[1,1,2]]\nc->a", "unfinished 4"),
            (
                r#"{"why": "c->a", "moves": ["a->b", "a->c", "b->c"], "end": [[], [], [2, 1]]}"#,
                "solved 3",
            ),
            ("{\"moves\": [[1,0,1],[2,0,2],[1,1,2]]}\nc->a", "unfinished 4"),
            (r#"{"plan": ["a->b"], "moves": ["a->c", "b->c"]}"#, "unreadable"),
            ("(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)", "unreadable"),
        ],
    );
}

#[test]
fn a_mark_is_looked_for_only_so_far_past_a_problem() {
    for (mebibytes, expected) in [(15, "solved 3"), (17, "illegal 0 empty_source")] {
        let rambling = format!("{:1023}\n", "hmm").repeat(mebibytes << 10);
        assert_eq!(summary(HANOI, &format!("c->a\n{rambling}<answer>{MOVES}</answer>")), expected);
    }
}

#[test]
fn titles_prompts_and_comments_are_no_moves() {
    let titles = [
        "Move all the disks from A to C using B",
        "Solving the Tower of Hanoi: A → C",
        "Goal: A -> C",
        "Steps to move 2 disks from peg 0 to peg 2, one disk at a time:",
        "All disks have been moved to C.",
        "We must get our stuff safely from A to C",
        "move(2, a, c, b)",
        "It takes 3 moves.",
        "Total moves: 3",
        "Only one disk may be moved at a time.",
        "Disks: 2, from: A, to: C",
        "n=2, from A to C",
        "Every disk went from A to C.",
        "Welcome to a demo",
        "Time taken: 0.5 s",
        "Took 2 s",
        "2024-01-03",
        "...Program finished with exit code 0",
        "Process returned 0 (0x0)   execution time : 0.031 s",
    ];
    let around = |title| [format!("{title}\n{MOVES}"), format!("{MOVES}\n{title}")];
    let lists = titles.into_iter().flat_map(around);
    assert_each(HANOI, lists.map(|list| (list, "solved 3 skipped_text")));
    assert_cases(
        "hanoi 1",
        &[
            ("Enter n: a->c", "solved 1"),
            ("Enter the number of disks: 1 3", "solved 1"),
            ("Disks? A to C", "solved 1"),
            ("Enter no. of disks (1-10): a->c", "solved 1"),
            ("Enter a number: A->C", "solved 1"),
            ("Number of steps in Hanoi>> a->c", "solved 1"),
        ],
    );
    assert_cases(
        HANOI,
        &[
            ("a->b\n# now the largest disk goes to C\na->c\n// c->a\nb->c\n# done", "solved 3"),
            ("@\n# c->a", "unreadable"),
            ("# a->b\n@", "unreadable"),
        ],
    );
}

#[test]
fn in_doubt_a_line_is_unreadable_wherever_it_stands() {
    let hanoi = [
        "Move disk 1",
        "Then to B",
        "Move it back",
        "Move the top disk back",
        "Disk 1 onto disk 2",
        "Don't move A to C",
        "Move the tower from A to B",
        "Move 5 disks from A to C",
        "c <- a",
        "ca",
        "3-1",
        "...",
        "⋮",
        "A -> C twice",
        "a->c, ...",
        "A -> C and back",
        "A -> C x2",
        "A -> C, CB",
        "Illegal move: A -> C",
        "It is impossible to move A to C",
        r"A \not\to C",
        "A ↛ C",
        "~~A -> C~~",
        "Move disk -1 from A to C",
        "Disk 1 back on A",
        "A --1--> B",
        "3 1 2 1",
        "a->c->b",
        "Shift B",
    ];
    let pitchers = [
        "Empty it",
        "Empty both jugs",
        "Tip the jug over",
        "Pour some into A",
        "Top up the other",
        "Fill B halfway",
        "Never fill A",
        "Dump the water",
        "Drain the big one",
        "Fill B 1/2",
        "Pour some of B into A",
        "Fill B with a cup of water",
        "Fill B with -5 litres",
        "Fill the twenty-five litre jug",
        "Goal: fill B",
        "Stop filling B",
        "Then to the drain",
        "a b",
    ];
    let own = out(&format!("{PITCHERS} --format moves"));
    for (puzzle, list, lines) in [(HANOI, MOVES, &hanoi[..]), (PITCHERS, &own, &pitchers)] {
        let around = |line| [format!("{line}\n{list}"), format!("{list}\n{line}")];
        assert_each(puzzle, lines.iter().flat_map(around).map(|list| (list, "unreadable")));
    }
}

#[test]
fn impossible_may_be_said_in_words() {
    let claims = [
        "Verdict - not possible",
        "**Final answer:** No solution exists.",
        "It's impossible!",
        "This puzzle is unsolvable.",
        "There is no solution, because 3 is odd.",
        r#"{"steps": [], "status": "impossible"}"#,
    ];
    let others = [
        "Not impossible",
        "Impossible?",
        "It seems impossible",
        "Impossible, unless I guess",
        r#"{"impossible": false}"#,
        "Impossible to say",
    ];
    let puzzle = "pitchers --caps 2,4 --goal 3";
    assert_each(puzzle, claims.map(|claim| (claim.into(), "impossible 0")));
    assert_each(puzzle, others.map(|other| (other.into(), "unreadable")));
}

#[test]
fn warnings_tell_a_grader_what_was_let_through() {
    assert_cases(
        HANOI,
        &[
            ("3\n@\n3", "solved 3"),
            ("4\n@", "solved 3 false_count"),
            ("@\n31", "solved 3 false_count"),
            ("a->b  2/1/\na->c  /2/1\nb->c  1/2/", "solved 3 false_state"),
            ("1. a->b 2//1\n2. a->c\n3. b->c", "solved 3 false_state"),
            ("@\n[[], [1], [2]]", "solved 3 false_state"),
            ("Hi\n@\nBye\nimpossible", "solved 3 skipped_text contradiction"),
        ],
    );
    assert_cases(
        "pitchers --caps 3,5 --goal 5",
        &[
            ("tap->b  a=0 b=4", "solved 1 false_state"),
            (r#"{"n":1,"from":"tap","to":"b","amount":5,"state":[0,4]}"#, "solved 1 false_state"),
            ("fill b\nb holds 5 after 2 moves.", "solved 1 false_count"),
        ],
    );
    let warnings = &verdict(HANOI, format!("\n\"Hi\"\x1b\n{MOVES}"))["warnings"];
    assert_eq!(*warnings, json!([{"code": "skipped_text", "line": 2, "text": "\"Hi\"\x1b"}]));
}

#[test]
fn strict_fails_a_list_with_a_warning() {
    assert_cases(
        "hanoi 2 --strict",
        &[
            ("@", "solved 3"),
            ("Thinking.<answer>@</answer>", "solved 3"),
            ("@\nBye", "doubtful 3 skipped_text"),
            ("a->b\nBye", "unfinished 1 skipped_text"),
        ],
    );
    assert_eq!(feed("hanoi 2 --strict --check -", format!("{MOVES}\nBye")).code, 1);
}

#[test]
fn a_template_reads_its_own_wording_and_nothing_else() {
    assert_cases(
        "hanoi 1 --template '{n}. Mover disco {disk} de {from} a {to} {state}'",
        &[
            ("\r\n1. Mover disco 1 de a a C //1 \r\n", "solved 1"),
            ("1. Mover disco 1 de 1 a 3 //1", "solved 1"),
            ("1. Mover disco 2 de a a c //1", "illegal 0 wrong_disk"),
            ("1. Mover disco 1 de a a c /1/", "illegal 0 wrong_state"),
            ("2. Mover disco 1 de a a c //1", "unreadable"),
            ("1. Mover disco 1 de a a c //1\nListo", "unreadable"),
            ("a->c", "unreadable"),
        ],
    );
    for (puzzle, template) in [
        ("hanoi 11 --names 1,11,2", "{disk}|{from}-{to}"),
        ("hanoi 3 --names a,ab,b", "{from}{to}{state}"),
        ("hanoi 11", "{n}{disk}{from}{to}{state}"),
        ("hanoi 3 --names 左,中,右", r"{{{from}}}から\t{to}へ"),
        ("pitchers --caps 0.3,0.5 --goal 0.4", "{from}{to}{amount}: {state}."),
    ] {
        let args = format!("{puzzle} --template '{template}'");
        assert!(summary(&args, &out(&args)).starts_with("solved"), "{args}");
    }
}

#[test]
fn a_list_on_one_long_line_or_with_long_gaps_is_read() {
    let list = out("hanoi 16 --names 0,1,2 --template '[{disk}, {from}, {to}]'");
    for separator in [", ", " "] {
        let line = format!("moves = [{}]", list.trim_end().replace('\n', separator));
        assert_eq!(summary("hanoi 16", &line), "solved 65535");
    }
    assert_eq!(summary("hanoi 16", &out("hanoi 16").replace('\n', " ")), "solved 65535");
    let gap = "\n".repeat(1 << 20);
    assert_eq!(summary("hanoi 1", &format!("[{gap}[1,{gap}0,{gap}2]]")), "solved 1");
}
