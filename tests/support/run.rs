//! Helpers that start the binary and collect what it did.

use std::fmt::Write as _;
use std::io::Write;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzles");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output as one JSON object a line.
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Splits `args` at spaces, except within single quotes.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    for (index, part) in args.split('\'').enumerate() {
        if index % 2 == 0 {
            command.args(part.split_whitespace())
        } else {
            command.arg(part)
        };
    }
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().expect("it should not die of a signal"), out, err }
}

pub fn run(args: &str) -> Ran {
    feed(args, "")
}

pub fn feed(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input.as_ref())
}

/// The output of a run that must succeed.
pub fn out(args: &str) -> String {
    let ran = run(args);
    assert_eq!(ran.code, 0, "{args}: {}", ran.err);
    ran.out
}

/// The topics that `puzzles --help` lists.
pub fn topics() -> Vec<String> {
    let help = out("--help");
    let rows = help.split_once("'puzzles help TOPIC':\n").unwrap().1.lines();
    rows.map(|row| row.split_whitespace().next().unwrap().into()).collect()
}

/// Runs a shell script in which `puzzles` is the binary.
#[cfg(unix)]
pub fn shell(script: &str) -> Ran {
    let folder = std::path::Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    finish(Command::new("sh").args(["-c", script]).env("PATH", path), b"")
}

/// Whether a test can use `program`. `.ci/run` installs them all, so there none is skipped.
/// Elsewhere a test that lacks one says so.
#[cfg(unix)]
pub fn is_installed(program: &str) -> bool {
    let is_found = shell(&format!("command -v {program}")).code == 0;
    assert!(is_found || std::env::var_os("CI").is_none(), "{program} is missing");
    if !is_found {
        // The test runner would hide an `eprintln!`, since the test passes.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        let note = format!("skipped in {test}: what needs {program}, which is missing\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_found
}

/// Each line of `commands`, with its output, its standard error marked `!`, and its exit code.
pub fn transcript(commands: &str) -> String {
    let mut text = String::new();
    for args in commands.lines().map(str::trim).filter(|args| !args.is_empty()) {
        let ran = run(args);
        write!(text, "$ puzzles {args}\n{}", ran.out).unwrap();
        ran.err
            .lines()
            .for_each(|line| writeln!(text, "{}", format!("! {line}").trim_end()).unwrap());
        writeln!(text, "[exit {}]\n", ran.code).unwrap();
    }
    text
}

/// A path for a test's own file.
pub fn scratch(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn empty_folder(name: &str) -> std::path::PathBuf {
    let folder = scratch(name);
    if folder.exists() {
        std::fs::remove_dir_all(&folder).unwrap();
    }
    std::fs::create_dir(&folder).unwrap();
    folder
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Each part of `text` that has `open` before it and `close` after it.
pub fn between<'a>(mut text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some((_, rest)) = text.split_once(open)
        && let Some((part, rest)) = rest.split_once(close)
    {
        parts.push(part);
        text = rest;
    }
    parts
}

pub fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
