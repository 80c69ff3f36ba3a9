//! `cargo bench [-- GROUP...]`. The groups, the method and the figures are in README.md here.

#[cfg(unix)]
mod cases;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod peers;
#[cfg(unix)]
mod replay;
#[cfg(unix)]
mod responses;
#[cfg(unix)]
mod spread;
#[cfg(unix)]
mod tables;

#[cfg(unix)]
fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    // The peers and the stopwatch are this same program, each in a process of its own.
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["recursion", disks] => peers::recursion(disks.parse().unwrap()),
        ["bfs", caps, goal] => peers::bfs(caps, goal.parse().unwrap()),
        ["hanoi-bfs", from, to] => peers::hanoi_bfs(from, to),
        ["parse-json", file] => peers::parse_json(file),
        ["stopwatch", script] => measure::stopwatch(script),
        ref chosen => cases::run(chosen),
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("the benchmark needs sh, yes, dd and cksum");
}
