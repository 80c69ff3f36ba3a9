//! Whatever an error advises adding, dropping or replacing, the command is then accepted.

use crate::support::run::{between, run};

/// What a run can be asked to do, and the flags that modify some of those tasks.
const TASKS: &[&str] = &[
    "--format steps",
    "--format json",
    "--format dot",
    "--format html",
    "--template '{from} {to}'",
    "--animate",
    "--count",
    "--question",
    "--check -",
    "--batch tests/data/one.csv",
    "--play",
    "--generate 1",
];
const MODIFIERS: &[&str] = &[
    "--delay 1",
    "--trace",
    "--strict",
    "--optimal",
    "--no-hints",
    "--answer-key answer",
    "--id-key id",
    "--answers tests/data/one.csv",
    "--moves 1..9",
    "--seed 1",
];

/// Each command that `error` advises in place of the one with these `flags`.
fn advised<'a>(error: &str, flags: &[&'a str], known: &[&'a str]) -> Vec<Vec<&'a str>> {
    let name = |flag: &'a str| flag.split(' ').next().unwrap();
    let (fault, fix) = error.trim_end().split_once("; ").expect("an error names its fix");
    let mut commands = Vec::new();
    for choice in fix.split(", or ") {
        // "Add that" is about the flags that the fault says are missing.
        let subject = if choice.starts_with("add that") { fault } else { choice };
        let is_named = |&&flag: &&&'a str| subject.split([' ', ',']).any(|word| word == name(flag));
        if choice.ends_with(" one") {
            commands.extend(flags.iter().map(|&flag| vec![flag]));
        } else if choice.starts_with("drop ") {
            commands.push(flags.iter().filter(|flag| !is_named(flag)).copied().collect());
        } else if !choice.starts_with("use ") {
            let added = known.iter().filter(is_named).filter(|flag| !flags.contains(flag));
            commands.extend(added.map(|&flag| [flags, &[flag]].concat()));
        }
    }
    commands
}

fn assert_advice_is_accepted(puzzle: &str, own_tasks: &[&str], own_modifiers: &[&str]) {
    let (tasks, modifiers) = ([TASKS, own_tasks].concat(), [MODIFIERS, own_modifiers].concat());
    let known = [&tasks[..], &modifiers].concat();
    let refusal = |flags: &[&str]| {
        let ran = run(&format!("{puzzle} {}", flags.join(" ")));
        // A batch gives each record's error in its result.
        let error = between(&ran.out, r#""error","reason":""#, "\"").pop().unwrap_or(&ran.err);
        (ran.code == 2 && !error.contains("needs a terminal")).then(|| error.to_owned())
    };
    let mut followed = 0;
    for task in tasks.iter().copied().chain(["", "--trace"]) {
        for &modifier in modifiers.iter().filter(|&&modifier| modifier != task) {
            let Some(error) = refusal(&[task, modifier]) else { continue };
            for command in advised(&error, &[task, modifier], &known) {
                assert_eq!(refusal(&command), None, "{puzzle} {command:?}, after {error}");
                followed += 1;
            }
        }
    }
    assert!(followed > 100, "{followed}");
}

#[test]
fn advice_on_hanois_flags_is_accepted() {
    assert_advice_is_accepted("hanoi 2", &["--at 1"], &["--skip 1", "--take 1"]);
}

#[test]
fn advice_on_the_pitchers_flags_is_accepted() {
    let modifiers = ["--least tap", "--method search", "--fill-template 'fill {to}'"];
    assert_advice_is_accepted("pitchers --caps 3,5 --goal 4", &["-q"], &modifiers);
}

#[test]
fn the_default_of_least_may_be_given_with_any_task() {
    for task in ["--trace", "--play", "--check -", "--method arithmetic"] {
        let usual = format!("pitchers --caps 3,5 --goal 4 {task}");
        assert_eq!(run(&format!("{usual} --least moves")), run(&usual));
    }
}

#[cfg(unix)]
#[test]
fn the_command_in_a_tip_does_what_was_guessed() {
    use crate::support::pty::Terminal;
    use crate::support::run::{empty_folder, shell};

    let tip = |guess: &str| {
        let ran = run(guess);
        assert!(ran.code == 2 && !ran.err.contains("similar"), "{guess}: {}", ran.err);
        between(ran.err.split_once("tip: ").expect(guess).1, "'", "'")[0].to_owned()
    };
    let folder = empty_folder("tips");
    for (guess, shown) in [
        ("jugs", "Figured it out!"),
        ("water 3 5 4", "Figured it out!"),
        ("towers", "a->c"),
        ("play hanoi", "Move all the disks to c."),
        ("play pitchers", "Get exactly 4"),
        ("hanoi 4 --json", r#"{"n":1,"disk":1"#),
        ("--json pitchers", r#"{"verdict":"solved""#),
        ("hanoi 3 --verbose", "move 2 disks from a to b via c"),
        ("pitchers --explain", "queue: 3,0  0,5"),
        ("hanoi 3 -o list", "saved: a->c"),
        ("pitchers --output=list", "saved: tap->b"),
        ("hanoi 3 a c b", "a->c\na->b\nc->b"),
    ] {
        let (folder, command) = (folder.display(), tip(guess));
        let ran = shell(&format!("cd '{folder}'; {command} 2>&1; sed 's/^/saved: /' moves.txt"));
        assert!(ran.out.contains(shown), "{guess}: {}", ran.out);
    }
    assert_eq!(tip("hanoi 3 --check - --verbose"), "--format steps");
    let animate = tip("hanoi 3 --speed 2");
    assert!(Terminal::run(animate.trim_start_matches("puzzles")).finish().success());
}
