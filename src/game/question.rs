//! A puzzle in plain English, on one line: all that a pupil or a model needs to answer it.

use crate::hanoi::{Disk, Position, Puzzle, Rules};
use crate::notation::{ARROW, Names, Scale};
use crate::pitchers::Pitchers;
use crate::solving::Least;
use crate::text::{counted, listed};

pub const HOW_POURS_END: &str = "A pour goes on until one pitcher is empty or the other is full.";

const FEWEST_MOVES: &str = "Use as few moves as you can.";
const ONLY_MOVES: &str = "Write only the moves, one on each line";
pub const MOVES_LAST: &str =
    "If you write anything else, put the moves last, after \"Final answer:\".";

pub fn hanoi(Puzzle { start, target, rules }: &Puzzle, names: &Names) -> String {
    let [first, second, .., last] = names.all() else { unreachable!("there are three pegs") };
    let (pegs, disks) = (listed(names.all(), "and"), counted(start.disks(), "disk"));
    let (start, target) = (format_stacks(start, names), format_stacks(target, names));
    let destination = match rules {
        Rules::Classic => "any other peg".into(),
        Rules::Adjacent => "a peg right beside it".into(),
        Rules::Cyclic => format!("the next peg in the row (or from {last} to {first})"),
    };
    format!(
        "A Tower of Hanoi has the pegs {pegs} in a row, and {disks}, numbered by size from 1, the \
         smallest. Each peg is listed from the bottom up. At the start, {start}. Move the disks \
         until {target}. A move takes the top disk of one peg to {destination}, and never puts it \
         on a smaller disk. {FEWEST_MOVES} {ONLY_MOVES}, such as {first}{ARROW}{second} to move a \
         disk from peg {first} to peg {second}."
    )
}

/// As in `peg a has disks 3, 2; peg b is empty; peg c has disk 1`.
fn format_stacks(position: &Position, names: &Names) -> String {
    let describe = |(stack, name): (&Vec<Disk>, &String)| {
        let sizes: Vec<String> = stack.iter().map(|disk| disk.0.to_string()).collect();
        match sizes.len() {
            0 => format!("peg {name} is empty"),
            1 => format!("peg {name} has disk {}", sizes[0]),
            _ => format!("peg {name} has disks {}", sizes.join(", ")),
        }
    };
    let each: Vec<String> = position.stacks().iter().zip(names.all()).map(describe).collect();
    each.join("; ")
}

/// The question for a pitcher puzzle. The caller has already put the `goal` into words.
pub fn pitchers(
    pitchers: &Pitchers,
    goal: &str,
    least: Least,
    names: &Names,
    scale: Scale,
) -> String {
    let Pitchers { caps, start, closed, .. } = pitchers;
    let describe = |index: usize| {
        let held = match start[index] {
            0 => "empty".into(),
            held => format!("with {}", scale.format(held)),
        };
        let (name, cap) = (&names.all()[index], scale.format(caps[index]));
        format!("pitcher {name} has room for {cap} and starts {held}")
    };
    let each: Vec<String> = (0..caps.len()).map(describe).collect();
    let (count, each) = (counted(caps.len(), "unmarked pitcher"), each.join("; "));
    let (least, pours) = (what_to_save(least, *closed), HOW_POURS_END);
    let task = match (names.all(), closed) {
        ([a, b, ..], false) => format!(
            "A move fills a pitcher from the tap, empties one down the drain or pours one pitcher \
             into another. {pours} {goal} {least} {ONLY_MOVES}, such as \"fill {a}\", \"empty \
             {a}\" or \"pour {a}{ARROW}{b}\"."
        ),
        ([a, b, ..], true) => format!(
            "A move pours one pitcher into another. There is no tap and no drain. {pours} {goal} \
             {least} {ONLY_MOVES}, such as \"pour {a}{ARROW}{b}\"."
        ),
        ([a], false) => format!(
            "A move fills it from the tap or empties it down the drain. {goal} {least} \
             {ONLY_MOVES}, such as \"fill {a}\" or \"empty {a}\"."
        ),
        _ => format!(
            "There is no tap, no drain, and nowhere to pour. {goal} If that takes no move, write \
             nothing."
        ),
    };
    // Every question offers "impossible" as an answer, so that its wording gives nothing away.
    format!("You have {count}: {each}. {task} If it cannot be done, write only \"impossible\".")
}

fn what_to_save(least: Least, is_closed: bool) -> &'static str {
    match (least, is_closed) {
        // Without a tap no solution draws any water, so only the number of moves matters.
        (Least::Moves, _) | (Least::Tap, true) => FEWEST_MOVES,
        (Least::Tap, false) => {
            "Draw as little from the tap as you can, and then use the fewest moves."
        }
        (Least::Poured, true) => {
            "Pour as little water in all as you can, and then use the fewest moves."
        }
        (Least::Poured, false) => {
            "Shift as little water in all as you can (filling and emptying count too), and then \
             use the fewest moves."
        }
    }
}
