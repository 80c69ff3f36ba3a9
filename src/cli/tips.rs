//! What someone most likely meant by a word that is no subcommand or flag here.

use std::ffi::OsString;

const HANOI: &str = "puzzles hanoi 3";
const PITCHERS: &str = "puzzles pitchers --caps 3,5 --goal 4";

pub fn for_subcommand(unknown: &str, args: &[OsString]) -> Option<String> {
    Some(match unknown {
        "jug" | "jugs" | "water" => format!("that puzzle is pitchers, as in '{PITCHERS}'"),
        "tower" | "towers" => format!("that puzzle is hanoi, as in '{HANOI}'"),
        "play" => format!("the puzzle comes first, as in '{} --play'", example(args)),
        _ => return None,
    })
}

pub fn for_argument(unknown: &str, args: &[OsString]) -> Option<String> {
    let example = example(args);
    Some(match unknown {
        "--json" => format!("JSON is a format, as in '{example} --format json'"),
        "--verbose" | "--explain" if args.iter().any(|arg| arg == "--check") => {
            "to see each move as it was read, add '--format steps'".into()
        }
        "--verbose" | "--explain" => {
            format!("to see the algorithm at work, run '{example} --trace'")
        }
        "--speed" => {
            format!("the pause is in milliseconds, as in '{example} --animate --delay 100'")
        }
        "-o" | "--output" => format!("the shell saves the output, as in '{example} > moves.txt'"),
        _ => for_puzzle(args.get(1)?.to_str()?, unknown)?.into(),
    })
}

/// A whole command for the puzzle that `args` name.
fn example(args: &[OsString]) -> &'static str {
    if args.iter().any(|arg| arg == "pitchers") { PITCHERS } else { HANOI }
}

/// For the other ways to describe a puzzle.
fn for_puzzle(puzzle: &str, unknown: &str) -> Option<&'static str> {
    Some(match (puzzle, unknown) {
        ("hanoi", "--disks" | "--disk" | "--discs" | "--height" | "--n" | "-n" | "-d") => {
            "the number of disks takes no flag, as in 'puzzles hanoi 3'"
        }
        ("hanoi", "--target" | "--goal" | "--end" | "--dest" | "--destination") => {
            "the target is given with --to, as in '--to b'"
        }
        ("hanoi", "--towers" | "--rods" | "--poles") => {
            "the number of pegs is given with --pegs, as in '--pegs 4'"
        }
        ("hanoi", _) if !unknown.starts_with('-') => {
            "the start and the target take flags, as in 'puzzles hanoi 3 --from a --to c'"
        }
        ("pitchers", "--total" | "--sum") => "a total is asked for as in '--goal 4 --in all'",
        ("pitchers", "--target" | "--amount" | "--measure" | "--end") => {
            "the amount to measure is given with --goal, as in '--goal 4'"
        }
        ("pitchers", "--capacity" | "--capacities" | "--sizes" | "--jugs" | "--pitchers") => {
            "the capacities are given with --caps, as in '--caps 3,5'"
        }
        ("hanoi" | "pitchers", "--start" | "--source" | "--initial") => {
            "the start is given with --from"
        }
        ("pitchers", _) if unknown.starts_with(|c: char| c.is_ascii_digit()) => {
            "each flag takes one value, and a list has commas, as in '--caps 3,5 --goal 4'"
        }
        _ => return None,
    })
}
