//! What is measured, how each answer is verified, and the tables that result.

use crate::measure::{Measured, side_by_side};

const SINK: &str = "dd of=/dev/null bs=128k";

pub fn run(chosen: &[&str]) {
    let groups: [(&str, fn()); _] = [
        ("hanoi", hanoi),
        ("check", check),
        ("pitchers", pitchers),
        ("arithmetic", arithmetic),
        ("cap", cap),
    ];
    for name in chosen {
        assert!(
            groups.iter().any(|(known, _)| known == name),
            "choose among hanoi, check, pitchers, arithmetic and cap"
        );
    }
    for (name, group) in groups {
        if chosen.is_empty() || chosen.contains(&name) {
            println!("\n## {name}\n");
            group();
        }
    }
}

fn header(columns: &[&str]) {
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
    header(&["Case", "Solve and check", "Recursion alone", "Our time"]);
    for (disks, format) in [(25, "moves"), (25, "words"), (21, "steps"), (21, "json")] {
        let [ours, recursion] = side_by_side(
            7,
            [
                &format!(
                    r#""$PUZZLES" hanoi {disks} --format {format} | "$PUZZLES" hanoi {disks} --check -"#
                ),
                &format!(r#""$PEER" recursion {disks} | {SINK}"#),
            ],
        );
        assert_eq!(
            ours.output,
            format!("Solved in {} moves, the fewest possible.\n", (1 << disks) - 1)
        );
        println!(
            "| {disks} disks as `{format}` | {ours} | {recursion} | {:.1}× |",
            ours.seconds / recursion.seconds
        );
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
            assert_measures(caps, goal, &ours.output);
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
    header(&["Capacities → goal", "Moves", "`--count`"]);
    for (caps, goal) in [
        ("999999999999999989,618033988749894847", 314_159_265_358_979_323),
        ("179424673,573259391,982451653", 314_159_265),
        ("999999999989,999999999959,999999999961", 70_000_000),
        ("999953,999959,999961,999979,999983", 500_000),
        ("999907,999917,999931,999953,999959,999961,999979,999983", 500_000),
    ] {
        let puzzle = format!(r#""$PUZZLES" pitchers --caps {caps} --goal {goal}"#);
        let [count] = side_by_side(7, [&format!("{puzzle} --count")]);
        let moves: usize = count.output.trim().parse().unwrap();
        if moves < 20_000_000 {
            let [list] = side_by_side(1, [&format!("{puzzle} --format moves")]);
            assert_eq!(list.output.lines().count(), moves);
            assert_measures(caps, goal, &list.output);
        }
        println!("| {caps} → {goal} | {moves} | {count} |");
    }
}

/// Searches that run into `--max-memory`.
fn cap() {
    header(&["Search", "Peak under 16M", "Peak under 64M", "Peak under 256M"]);
    for (search, args) in [
        ("Hanoi, dense", "hanoi 20 4 --rules cyclic"),
        ("Pitchers, dense", "pitchers --caps 100003,141421,173205 --goal 31415 --method search"),
        (
            "Pitchers, plain",
            "pitchers --caps 1000003,1414213,1732051,2236067,2645751 --goal 314159 --method search",
        ),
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

/// Replays `list`, with the tap and the drain as a pitcher that is never full or empty.
fn assert_measures(caps: &str, goal: u64, list: &str) {
    let caps: Vec<u64> = caps.split(',').map(|cap| cap.parse().unwrap()).collect();
    let mut held = vec![0; caps.len()];
    for (from, to) in list.lines().map(|line| line.split_once("->").unwrap()) {
        let [from, to] = [from, to]
            .map(|name| (name.len() == 1).then(|| usize::from(name.as_bytes()[0] - b'a')));
        let flow =
            from.map_or(u64::MAX, |i| held[i]).min(to.map_or(u64::MAX, |j| caps[j] - held[j]));
        from.inspect(|&i| held[i] -= flow);
        to.inspect(|&j| held[j] += flow);
    }
    assert!(held.contains(&goal));
}
