//! Time and peak memory of shell pipelines, taken in turns so that all meet the same noise.

use std::fmt;
use std::process::Command;
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};

pub struct Measured {
    pub seconds: f64,
    /// The peak of the pipeline's largest process.
    pub mebibytes: f64,
    pub output: String,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3} s, {:.0} MiB", self.seconds, self.mebibytes)
    }
}

/// The median run of each script. In them, `$PUZZLES` is the product and `$PEER` this program.
pub fn side_by_side<const N: usize>(rounds: usize, scripts: [&str; N]) -> [Measured; N] {
    let mut runs = scripts.map(|_| Vec::new());
    for _ in 0..rounds {
        runs.iter_mut().zip(scripts).for_each(|(runs, script)| runs.push(once(script)));
    }
    runs.map(|mut runs| {
        assert!(runs.iter().all(|run| run.output == runs[0].output), "the output should not vary");
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(rounds / 2)
    })
}

fn once(script: &str) -> Measured {
    let this = std::env::current_exe().unwrap();
    let mut command = Command::new(&this);
    command
        .args(["stopwatch", script])
        .env("PUZZLES", env!("CARGO_BIN_EXE_puzzles"))
        .env("PEER", &this);
    let ran = command.output().unwrap();
    let [output, errors] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(ran.status.success(), "{script}: {errors}");
    let (seconds, mebibytes) = errors.lines().last().unwrap().split_once(' ').unwrap();
    Measured { seconds: seconds.parse().unwrap(), mebibytes: mebibytes.parse().unwrap(), output }
}

/// Runs `script`, and ends standard error with its seconds and MiB. The system keeps one peak for
/// all of a process's children, which is why each run needs a parent of its own.
pub fn stopwatch(script: &str) {
    let started = Instant::now();
    assert!(Command::new("sh").args(["-c", script]).status().unwrap().success());
    let seconds = started.elapsed().as_secs_f64();
    let per_mebibyte = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss();
    eprintln!("{seconds} {}", peak as f64 / f64::from(per_mebibyte));
}
