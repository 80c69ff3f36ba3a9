//! Where the output goes: pipes, slow readers, files and full disks.

use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

use crate::support::run::{command, joined, out, scratch, shell};

/// By the binary rule, which shares nothing with the recursion. It suits an odd number of disks.
fn classic_list(disks: u32) -> Vec<u8> {
    let peg = |number: u32| b'a' + (number % 3) as u8;
    (1..1u32 << disks)
        .flat_map(|n| [peg(n & (n - 1)), b'-', b'>', peg((n | (n - 1)) + 1), b'\n'])
        .collect()
}

#[test]
fn the_bytes_are_the_same_wherever_they_go() {
    let (expected, file) = (classic_list(19), scratch("moves.txt"));
    for script in [
        "puzzles hanoi 19",
        "puzzles hanoi 19 | cat",
        "puzzles hanoi 19 > FILE; cat FILE",
        "puzzles hanoi 19 --take 300000 > FILE; puzzles hanoi 19 --skip 300000 >> FILE; cat FILE",
        "ulimit -f 1; puzzles hanoi 19",
    ] {
        let ran = shell(&script.replace("FILE", &format!("'{}'", file.display())));
        assert!(ran.out.as_bytes() == expected && ran.err.is_empty(), "{script}: {}", ran.err);
    }
}

#[test]
fn a_slow_reader_gets_the_same_bytes() {
    let mut child = command("hanoi 19").stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut received) = (child.stdout.take().unwrap(), Vec::new());
    while pipe.by_ref().take(30_001).read_to_end(&mut received).unwrap() > 0 {
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    assert!(received == classic_list(19));
}

/// Linux counts the bytes that a process passes to `write`, and spliced ones are not among them.
#[cfg(target_os = "linux")]
#[test]
fn a_long_list_is_spliced_if_that_is_built_in() {
    const READ: u64 = 100 << 20;
    let mut child = command("hanoi 40").stdout(Stdio::piped()).spawn().unwrap();
    let pipe = child.stdout.as_mut().unwrap();
    assert_eq!(std::io::copy(&mut pipe.take(READ), &mut std::io::sink()).unwrap(), READ);
    let counts = std::fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());

    let written = counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap();
    assert_eq!(written.parse::<u64>().unwrap() < READ / 10, cfg!(feature = "splice"), "{counts}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_list_takes_no_more_pipe_than_it_needs() {
    let mut child = command("hanoi 40").stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut vec![0; 2 << 20]).unwrap();
    assert!(rustix::pipe::fcntl_getpipe_size(&pipe).unwrap() <= 512 << 10);
    drop(pipe);
    assert!(child.wait().unwrap().success());
}

#[test]
fn ten_thousand_disks_need_no_large_stack() {
    let scattered = (0..3).map(|peg| joined((1..=10_000).rev().filter(|n| n % 3 == peg), ","));
    let from_scattered = format!("--from {} --rules cyclic", joined(scattered, "/"));
    for puzzle in ["", "4", "--rules adjacent", &from_scattered] {
        for flags in ["--count", "--at 5", "--take 1 --format steps", "--take 1 --trace"] {
            let script =
                format!("ulimit -s 1024; puzzles hanoi 10000 {puzzle} {flags} 2>/dev/null");
            let ran = shell(&script);
            assert_eq!((ran.code, ran.out.lines().count()), (0, 1), "{puzzle:.20} {flags}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_in_silence() {
    for (args, first_line) in [
        ("hanoi 1000", "a->b"),
        ("hanoi 1000 --format words --skip 1", "Move disk 2 from a to c"),
        ("hanoi 1000 --template {n}", "1"),
        (
            "pitchers --caps 1,1000000000000000000 --goal 400000000000000000 --format words",
            "fill a",
        ),
        ("pitchers --caps 1,1000000000000000000 --amounts", "1\t1"),
        ("hanoi 1000 --trace 2>&1 >/dev/null", "move 1000 disks from a to c via b"),
        ("pitchers --caps 1237,5003,9973 --goal 4242 --trace 2>&1", "depth 0: a=0 b=0 c=0"),
    ] {
        let ran = shell(&format!("(puzzles {args}; echo $? >&2) | head -1"));
        assert_eq!((ran.out.trim_end(), ran.err.as_str()), (first_line, "0\n"), "{args}");
    }
}

#[test]
fn a_trace_that_nobody_reads_leaves_the_file_whole() {
    let file = scratch("traced.txt");
    for args in [
        "hanoi 15",
        "hanoi 15 --count",
        "hanoi 15 --at 30000",
        "pitchers --caps 47,53,59 --goal 29",
        "pitchers --caps 17,19,23 --amounts",
    ] {
        let traced = format!("puzzles {args} --trace 2>&1 >'{}'", file.display());
        let ran = shell(&format!("({traced}; echo $? >&2) | head -5"));
        assert_eq!((ran.out.lines().count(), ran.err.as_str()), (5, "0\n"), "{args}");
        assert!(std::fs::read_to_string(&file).unwrap() == out(args), "{args}");
    }
}

#[test]
fn a_trace_that_is_cut_short_in_its_file_is_a_failure() {
    let file = scratch("trace.txt");
    let ran =
        shell(&format!("(puzzles hanoi 20 --trace 2>'{}'; echo $? >&2) | head -1", file.display()));
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("a->b\n", "2\n"));
    let trace = std::fs::read_to_string(&file).unwrap();
    assert!(trace.lines().last().unwrap().starts_with("error: the trace ends early"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_trace_that_cannot_be_written_is_a_failure() {
    for args in [
        "hanoi 2",
        "hanoi 2 --count",
        "hanoi 2 --at 2",
        "pitchers --caps 3,5 --goal 4",
        "pitchers --caps 2,4 --goal 3",
        "pitchers --caps 3,5 --amounts",
    ] {
        assert_eq!(shell(&format!("puzzles {args} --trace 2>/dev/full")).code, 2, "{args}");
    }
}

#[test]
fn a_trace_in_one_stream_with_its_list_shows_each_move_once() {
    let ran = shell("puzzles hanoi 2 --trace 2>&1");
    assert_eq!(ran.out, "move 2 disks from a to c via b\n  a->b\n  a->c\n  b->c\n");
}

/// A bufferful of these rows would take hours, so the first arrives only if it does not wait.
#[test]
fn slow_rows_appear_as_they_come() {
    let ran = shell(
        "puzzles pitchers --caps 179424673,373587883,573259391,982451653 --amounts | head -1",
    );
    assert!(ran.out.starts_with("1\t"), "{ran:?}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let slips = format!("hanoi 3 --check {}", "tests/data/answers/slip.txt ".repeat(3000));
    for args in
        [&slips, "pitchers --caps 2,4 --goal 3", "hanoi 4 --batch tests/data/answers/slip.txt"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let code = command(args).stdout(writer).status().unwrap().code();
        assert_eq!(code, Some(if args.contains("--batch") { 2 } else { 1 }), "{args:.40}");
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let traced = command("pitchers --caps 2,4 --goal 3 --trace").stderr(writer).output().unwrap();
    assert_eq!(
        (traced.status.code(), traced.stdout.ends_with(b"impossible problem!\n")),
        (Some(1), true)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported() {
    for args in [
        "hanoi 3",
        "hanoi 20",
        "hanoi 3 --count",
        "pitchers --caps 5,10 --goal 1",
        "--help",
        "help hanoi",
        "help limits",
        "--completions zsh",
    ] {
        let ran = shell(&format!("puzzles {args} > /dev/full"));
        assert_eq!(
            ran.err,
            "error: cannot write the output: No space left on device (os error 28)\n"
        );
        assert_eq!(ran.code, 2);
    }
}

#[test]
fn a_list_too_large_for_the_disk_is_refused_before_it_starts() {
    let file = scratch("too-large.txt");
    for args in [
        "hanoi 64",
        "hanoi 64 --format json",
        "hanoi 64 --format picture",
        "pitchers --caps 1,1000000000000000000 --goal 400000000000000000",
        "pitchers --caps 1,1000000000000000000 --amounts",
    ] {
        // The size limit keeps a failure of this test from filling the disk.
        let ran = shell(&format!("ulimit -f 1000; puzzles {args} > '{}'", file.display()));
        assert!(ran.code == 3 && ran.err.contains("the disk has only"), "{args}: {ran:?}");
        assert_eq!(file.metadata().unwrap().len(), 0);
    }
}
