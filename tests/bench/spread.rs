//! Random goals that are spread over several pitchers: how many are proven, and how quickly.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::cases::header;
use crate::measure::{Measured, side_by_side};
use crate::replay::contents_after;

struct Puzzle {
    caps: String,
    start: String,
    goal: u64,
    is_in_all: bool,
}

pub fn run() {
    header(&[
        "Pitchers",
        "Puzzles",
        "Proven",
        "Median",
        "Slowest",
        "Most memory",
        "Searches that end",
        "Our speed on those",
    ]);
    let mut random = Pcg64::seed_from_u64(1);
    // The first few puzzles, `searched` of them, are given to `--method search` as well.
    for (pitchers, power, count, searched) in [
        (3, 4, 1000, 10),
        (3, 7, 1000, 3),
        (4, 4, 1000, 10),
        (5, 4, 1000, 10),
        (3, 9, 300, 0),
        (3, 11, 100, 0),
    ] {
        let (mut proven, mut seconds, mut mebibytes) = (0, Vec::new(), 0.0);
        let (mut ended, mut our_seconds, mut search_seconds) = (0, 0.0, 0.0);
        for index in 0..count {
            let puzzle = Puzzle::draw(&mut random, pitchers, 10u64.pow(power));
            let (ours, moves) = puzzle.solve("auto");
            if let Some(moves) = moves {
                puzzle.assert_list_has(moves);
                proven += 1;
            }
            if index < searched
                && let (search, Some(fewest)) = puzzle.solve("search")
            {
                assert!(moves.is_none_or(|moves| moves == fewest), "{}", puzzle.command());
                ended += 1;
                our_seconds += ours.seconds;
                search_seconds += search.seconds;
            }
            seconds.push(ours.seconds);
            mebibytes = ours.mebibytes.max(mebibytes);
        }
        seconds.sort_by(f64::total_cmp);
        let speed = if ended > 0 {
            format!("{:.0}×", search_seconds / our_seconds)
        } else {
            String::new()
        };
        println!(
            "| {pitchers} up to 10^{power} | {count} | {:.1}% | {:.3} s | {:.1} s | {mebibytes:.0} MiB \
             | {ended} of {searched} | {speed} |",
            100.0 * f64::from(proven) / count as f64,
            seconds[count / 2],
            seconds[count - 1],
        );
    }
}

impl Puzzle {
    /// The goal fits in no one pitcher, and can be reached.
    fn draw(random: &mut Pcg64, pitchers: usize, largest: u64) -> Self {
        let mut up_to = |most: u64| 1 + random.next_u64() % most;
        let caps: Vec<u64> = (0..pitchers).map(|_| up_to(largest)).collect();
        let has_water = up_to(3) == 1;
        let start: Vec<u64> =
            caps.iter().map(|&cap| if has_water { up_to(cap) } else { 0 }).collect();
        let factor = caps.iter().fold(0, |factor, &cap| num_integer::gcd(factor, cap));
        let (in_one, in_all) = (*caps.iter().max().unwrap(), caps.iter().sum::<u64>());
        let goal = in_one + factor * up_to((in_all - in_one) / factor);
        let list =
            |amounts: &[u64]| amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        Self { caps: list(&caps), start: list(&start), goal, is_in_all: up_to(2) == 1 }
    }

    fn command(&self) -> String {
        let Self { caps, start, goal, is_in_all } = self;
        let holder = if *is_in_all { "all" } else { "some" };
        format!(r#""$PUZZLES" pitchers --caps {caps} --from {start} --goal {goal} --in {holder}"#)
    }

    /// Returns the run, and the fewest moves unless it reached a limit.
    fn solve(&self, method: &str) -> (Measured, Option<usize>) {
        let script = format!("{} --count --method {method} || [ $? = 3 ]", self.command());
        let [run] = side_by_side(1, [&script]);
        let moves = run.output.trim().parse().ok();
        (run, moves)
    }

    fn assert_list_has(&self, moves: usize) {
        let [list] = side_by_side(1, [&format!("{} --format moves", self.command())]);
        assert_eq!(list.output.lines().count(), moves);
        let mut sums = vec![0];
        for held in contents_after(&self.caps, Some(&self.start), &list.output) {
            let with_it: Vec<u64> = sums.iter().map(|sum| sum + held).collect();
            if self.is_in_all {
                sums.clear();
            }
            sums.extend(with_it);
        }
        assert!(sums.contains(&self.goal), "{}", self.command());
    }
}
