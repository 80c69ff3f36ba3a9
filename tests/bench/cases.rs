//! What is measured, how each answer is verified, and the tables that result.

use crate::measure::{Measured, side_by_side};
use crate::replay::{assert_leads_to, assert_measures};
use crate::{responses, spread, tables};

const SINK: &str = "dd of=/dev/null bs=128k";
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub fn run(chosen: &[&str]) {
    let groups: [(&str, fn()); _] = [
        ("hanoi", hanoi),
        ("check", check),
        ("batch", batch),
        ("tables", tables::run),
        ("responses", responses),
        ("generate", generate),
        ("positions", positions),
        ("pitchers", pitchers),
        ("arithmetic", arithmetic),
        ("spread", spread::run),
        ("cap", cap),
    ];
    let known = groups.map(|(name, _)| name);
    for name in chosen {
        assert!(known.contains(name), "choose among {}", known.join(", "));
    }
    for (name, group) in groups {
        if chosen.is_empty() || chosen.contains(&name) {
            println!("\n## {name}\n");
            group();
        }
    }
}

pub fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn speed(ours: &Measured, peer: &Measured) -> String {
    let ratio = peer.seconds / ours.seconds;
    if ratio < 100.0 { format!("{ratio:.2}×") } else { format!("{ratio:.0}×") }
}

fn hanoi() {
    let [ours, theirs] =
        side_by_side(1, [r#""$PUZZLES" hanoi 30 | cksum"#, r#""$PEER" recursion 30 | cksum"#]);
    assert_eq!(ours.output, theirs.output);

    // 2^30 lines of 5 bytes are 40,960 blocks.
    let [ours, yes, recursion] = side_by_side(
        7,
        [
            &format!(r#""$PUZZLES" hanoi 30 | {SINK}"#),
            &format!("yes | {SINK} count=40960 iflag=fullblock"),
            &format!(r#""$PEER" recursion 30 | {SINK}"#),
        ],
    );
    let repeated = |args: &str| format!(r#"for i in $(seq 200); do "$PUZZLES" {args}; done"#);
    let [small, version] = side_by_side(7, [&repeated("hanoi 3"), &repeated("--version")]);

    header(&["Case", "puzzles", "Peer", "Peer's cost", "Our speed"]);
    for (case, ours, name, peer) in [
        ("30 disks into `dd`", &ours, "`yes`", &yes),
        ("30 disks into `dd`", &ours, "buffered recursion", &recursion),
        ("200 runs of `hanoi 3`", &small, "`puzzles --version`", &version),
    ] {
        println!("| {case} | {ours} | {name} | {peer} | {} |", speed(ours, peer));
    }
}

fn check() {
    let solved =
        |disks: u32| format!("Solved in {} moves, the fewest possible.\n", (1 << disks) - 1);
    header(&["Case", "Solve and check", "Recursion alone", "Our time"]);
    for format in ["moves", "words", "json"] {
        let [ours, recursion] = side_by_side(
            7,
            [
                &format!(
                    r#""$PUZZLES" hanoi 25 --format {format} | "$PUZZLES" hanoi 25 --check -"#
                ),
                &format!(r#""$PEER" recursion 25 | {SINK}"#),
            ],
        );
        assert_eq!(ours.output, solved(25));
        println!(
            "| 25 disks as `{format}` | {ours} | {recursion} | {:.1}× |",
            ours.seconds / recursion.seconds
        );
    }

    println!();
    header(&["List of 19 disks", "Checking the file", "Writing it", "Checking's time"]);
    let file = format!("{SCRATCH}/list.txt");
    for shape in [
        "--template 'Step {n}: take disk {disk} off rod {from} and put it on rod {to}'",
        "--template 'Move disk {disk} from {from} to {to} (move {n})'",
        "--format steps",
    ] {
        let write = format!(r#""$PUZZLES" hanoi 19 {shape}"#);
        side_by_side(1, [&format!("{write} > '{file}'")]);
        let [checking, writing] = side_by_side(
            7,
            [&format!(r#""$PUZZLES" hanoi 19 --check '{file}'"#), &format!("{write} > /dev/null")],
        );
        assert_eq!(checking.output, solved(19));
        println!(
            "| `{shape}` | {checking} | {writing} | {:.2}× |",
            checking.seconds / writing.seconds
        );
    }

    println!();
    header(&["List of 23 disks", "Ending in CR", "Ending in LF", "CR's time"]);
    let with_cr = format!("{SCRATCH}/list-cr.txt");
    side_by_side(
        1,
        [&format!(r#""$PUZZLES" hanoi 23 > '{file}'; tr '\n' '\r' < '{file}' > '{with_cr}'"#)],
    );
    let check = |file: &str| format!(r#""$PUZZLES" hanoi 23 --check '{file}'"#);
    let [cr, lf] = side_by_side(7, [&check(&with_cr), &check(&file)]);
    assert_eq!([&cr.output, &lf.output], [&solved(23); 2]);
    println!("| `moves` | {cr} | {lf} | {:.2}× |", cr.seconds / lf.seconds);
    std::fs::remove_file(with_cr).unwrap();

    println!();
    header(&["List of 20 disks on one line", "Size", "Checking", "Its memory, by that size"]);
    let rows = r#""$PUZZLES" hanoi 20 --names 0,1,2 --template '[{disk}, {from}, {to}],'"#;
    side_by_side(1, [&format!(r#"echo "moves = [$({rows} | tr '\n' ' ')]" > '{file}'"#)]);
    let [one_line] = side_by_side(3, [&format!(r#""$PUZZLES" hanoi 20 --check '{file}'"#)]);
    assert_eq!(one_line.output, solved(20));
    let size = std::fs::metadata(&file).unwrap().len() as f64 / f64::from(1 << 20);
    println!(
        "| `moves = [...]` | {size:.0} MiB | {one_line} | {:.1}× |",
        one_line.mebibytes / size
    );
    std::fs::remove_file(file).unwrap();

    println!();
    header(&["Disks", "Solve and replay", "Printing the steps", "Our time"]);
    for disks in [15, 22, 25] {
        let solve = format!(r#""$PUZZLES" hanoi {disks}"#);
        let [replay, steps] = side_by_side(
            3,
            [
                &format!("{solve} | {solve} --check - --format steps | wc -l"),
                &format!("{solve} --format steps | wc -l"),
            ],
        );
        // The replay has one more line, which is the verdict.
        assert_eq!(replay.output.trim(), (1 << disks).to_string());
        println!("| {disks} | {replay} | {steps} | {:.2}× |", replay.seconds / steps.seconds);
    }
}

/// Short answers to two-disk and three-disk puzzles, of which every second one is right.
fn batch() {
    let records = |count: usize| {
        let file = format!("{SCRATCH}/{count}.jsonl");
        let record = |id: usize| {
            format!("{{\"id\":{id},\"disks\":{},\"answer\":\"{ANSWER}\"}}\n", 2 + id % 2)
        };
        std::fs::write(&file, (0..count).map(record).collect::<String>()).unwrap();
        format!(r#""$PUZZLES" hanoi --batch '{file}' | grep -c '"solved"'"#)
    };
    const ANSWER: &str = "A to B, A to C, B to C";
    let one_by_one = format!(
        r#"for id in $(seq 20000); do
            echo '{ANSWER}' | "$PUZZLES" hanoi $((2 + id % 2)) --check - --format json
        done | grep -c '"solved"'"#
    );
    let [few, many] = side_by_side(7, [&records(20_000), &records(200_000)]);
    let [processes] = side_by_side(1, [&one_by_one]);
    assert_eq!([&few.output, &processes.output, &many.output], ["10000\n", "10000\n", "100000\n"]);

    header(&["20,000 records", "A process for each", "Our speed", "200,000 records", "Their time"]);
    println!(
        "| {few} | {processes} | {} | {many} | {:.1}× |",
        speed(&few, &processes),
        many.seconds / few.seconds
    );
}

/// Responses that reason first and answer last, of which every second one is right. The peer only
/// parses each record's JSON, as any grader has to.
fn responses() {
    let file = format!("{SCRATCH}/responses.jsonl");
    let grade = |args: &str| {
        format!(r#""$PUZZLES" {args} --batch '{file}' | grep -c '"verdict":"solved"'"#)
    };
    header(&[
        "20,000 responses",
        "Size",
        "Grading",
        "With `--no-hints`",
        "Parsing the JSON",
        "Grading's time",
    ]);
    for (puzzle, record) in
        [("hanoi", responses::hanoi as responses::Record), ("pitchers", responses::pitchers)]
    {
        let megabytes = responses::write(&file, record, 20_000) / 1_000_000;
        let parse = format!(r#""$PEER" parse-json '{file}'"#);
        let [grading, bare, parsing] =
            side_by_side(7, [&grade(puzzle), &grade(&format!("{puzzle} --no-hints")), &parse]);
        assert_eq!([&grading.output, &bare.output], ["10000\n"; 2]);
        assert_eq!(parsing.output, "20000\n");
        let ratio = grading.seconds / parsing.seconds;
        println!("| `{puzzle}` | {megabytes} MB | {grading} | {bare} | {parsing} | {ratio:.1}× |");
    }

    println!();
    header(&["100,000 different puzzles", "A million", "Their memory"]);
    let [few, many] = [100_000, 1_000_000].map(|count| {
        responses::write(&file, responses::new_puzzle, count);
        let [run] = side_by_side(1, [&grade("pitchers")]);
        assert_eq!(run.output, format!("{}\n", count / 2));
        run
    });
    println!("| {few} | {many} | {:.2}× |", many.mebibytes / few.mebibytes);
    std::fs::remove_file(file).unwrap();
}

/// The peer is this program, solving the puzzles that it has made.
fn generate() {
    let file = format!("{SCRATCH}/generated.jsonl");
    header(&["Puzzles", "How many", "Making them", "Solving them", "Making's time"]);
    for (puzzle, args, count, lengths) in [
        ("pitchers", "--caps 3..40,3..40,3..40 --moves 4..12", 10_000, 4..=12),
        ("hanoi", "8..11 4", 200, 1..=u64::MAX),
    ] {
        let make = format!(r#""$PUZZLES" {puzzle} {args} --generate {count}"#);
        side_by_side(1, [&format!("{make} > '{file}'")]);
        let [making, solving] =
            side_by_side(7, [&make, &format!(r#""$PUZZLES" {puzzle} --batch '{file}' --count"#)]);
        assert_eq!([&making, &solving].map(|run| run.output.lines().count()), [count; 2]);
        for line in solving.output.lines() {
            let solved: serde_json::Value = line.parse().unwrap();
            let moves = solved["moves"].as_u64().unwrap();
            assert!(lengths.contains(&moves) && solved["shortest"] == moves, "{line}");
        }
        let ratio = making.seconds / solving.seconds;
        println!("| `{puzzle} {args}` | {count} | {making} | {solving} | {ratio:.2}× |");
    }
    std::fs::remove_file(file).unwrap();
}

/// Hanoi by search. Each list is replayed, and must have the length that `far.tsv` gives.
fn positions() {
    header(&["Puzzle", "Moves", "puzzles", "`pathfinding`", "Our speed"]);
    for (index, row) in include_str!("far.tsv").lines().skip(1).enumerate() {
        let [name, from, to, rules, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} should have five columns")
        };
        let [ours] = side_by_side(
            1,
            [&format!(r#""$PUZZLES" hanoi --from {from} --to {to} --rules {rules}"#)],
        );
        assert_eq!(ours.output.lines().count().to_string(), moves);
        assert_leads_to(from, to, rules, &ours.output);
        let mut peer = " | ".to_owned();
        // Only the first is within the peer's reach.
        if index == 0 {
            let [theirs] = side_by_side(1, [&format!(r#""$PEER" hanoi-bfs {from} {to}"#)]);
            assert_eq!(theirs.output.trim(), moves);
            peer = format!("{theirs} | {}", speed(&ours, &theirs));
        }
        println!("| {name} | {moves} | {ours} | {peer} |");
    }
}

fn pitchers() {
    header(&[
        "Capacities → goal",
        "States",
        "`pathfinding`",
        "Search",
        "Speed",
        "Memory",
        "Arithmetic",
        "Speed",
    ]);
    for (caps, goal, rounds) in [
        ("401,1601,3203", 1357, 3),
        ("1237,5003,9973", 4242, 1),
        ("293,307,311,313", 150, 3),
        ("631,641,643,647", 252, 1),
        ("149,151,157,163,167", 77, 1),
        // Where the dense search has less to offer: a search two states wide, too many ranks,
        // states wider than a word, and a puzzle so small that starting up is all of it.
        ("999979,999983", 123_455, 3),
        ("100003,141421,173205", 13082, 1),
        ("1000003,1414213,1732051,2236067,2645751", 42_986, 1),
        ("3,5", 4, 21),
    ] {
        let puzzle = format!(r#""$PUZZLES" pitchers --caps {caps} --goal {goal}"#);
        let by = |method: &str| format!("{puzzle} --format moves --method {method}");
        let [peer, search, arithmetic] = side_by_side(
            rounds,
            [&format!(r#""$PEER" bfs {caps} {goal}"#), &by("search"), &by("arithmetic")],
        );

        let (moves, states) = peer.output.trim().split_once(' ').unwrap();
        for ours in [&search, &arithmetic] {
            assert_eq!(ours.output.lines().count().to_string(), moves);
            assert_measures(caps, None, goal, &ours.output);
        }
        println!(
            "| {caps} → {goal} | {states} | {peer} | {search} | {} | {:.0}% | {arithmetic} | {} |",
            speed(&search, &peer),
            100.0 * search.mebibytes / peer.mebibytes,
            speed(&arithmetic, &peer),
        );
    }
}

/// Sizes at which there is no peer to run.
fn arithmetic() {
    header(&["Capacities → goal", "Start", "Moves", "`--count`"]);
    let eight = "999907,999917,999931,999953,999959,999961,999979,999983";
    for (caps, start, goal) in [
        ("999999999999999989,618033988749894847", None, 314_159_265_358_979_323),
        (
            "999999999999999989,618033988749894847",
            Some("12345,618033988749894"),
            314_159_265_358_979_323,
        ),
        ("179424673,573259391,982451653", None, 314_159_265),
        ("179424673,573259391,982451653", Some("1000,0,500000000"), 314_159_265),
        ("999999999989,999999999959,999999999961", None, 70_000_000),
        ("179424673,373587883,573259391,982451653", Some("1,2,3,4"), 314_159_265),
        (eight, None, 500_000),
        (eight, Some("1,22,333,4444,55555,666666,7,88"), 500_000),
    ] {
        let from = start.map_or(String::new(), |start| format!("--from {start}"));
        let puzzle = format!(r#""$PUZZLES" pitchers --caps {caps} {from} --goal {goal}"#);
        let [count] = side_by_side(7, [&format!("{puzzle} --count")]);
        let moves: usize = count.output.trim().parse().unwrap();
        if moves < 20_000_000 {
            let [list] = side_by_side(1, [&format!("{puzzle} --format moves")]);
            assert_eq!(list.output.lines().count(), moves);
            assert_measures(caps, start, goal, &list.output);
        }
        println!("| {caps} → {goal} | {} | {moves} | {count} |", start.unwrap_or("empty"));
    }
}

/// Searches that run into `--max-memory`.
fn cap() {
    header(&["Search", "Peak under 16M", "Peak under 64M", "Peak under 256M"]);
    for (search, args) in [
        ("Hanoi, doors", "hanoi 21 4 --rules cyclic"),
        ("Hanoi, both ends", "hanoi 16 5 --rules cyclic"),
        ("Pitchers, dense", "pitchers --caps 100003,141421,173205 --goal 31415 --method search"),
        (
            "Pitchers, plain",
            "pitchers --caps 1009,2003,3001,4001,5003,6007,7001,8009,9001,9973,9967 --to 1,2,3,4,5,6,7,8,9,0,0",
        ),
        (
            "Pitchers, least water",
            "pitchers --caps 100003,141421,173205 --goal 31415 --least poured",
        ),
        ("Pitchers, guided", "pitchers --caps 9831324,7848817,5262016 --goal 22941542 --count"),
    ] {
        let peaks = [16, 64, 256].map(|cap| {
            let [run] =
                side_by_side(1, [&format!(r#""$PUZZLES" {args} --max-memory {cap}M; echo $?"#)]);
            assert_eq!(run.output, "3\n");
            format!("{:.0} MiB", run.mebibytes)
        });
        println!("| {search} | {} |", peaks.join(" | "));
    }
}
