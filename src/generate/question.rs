//! A puzzle in plain English, on one line: all that a pupil or a model needs to answer it.

use crate::game::{HanoiGame, PitchersGame};
use crate::hanoi::{Position, Puzzle, Rules};
use crate::notation::{ARROW, Names};
use crate::pitchers::{Least, Pitchers};
use crate::text::{counted, listed};

const FEWEST_MOVES: &str = "Use as few moves as you can.";
const ONLY_MOVES: &str = "Write only the moves, one on each line";
const MOVES_LAST: &str = "If you write anything else, put the moves last, after \"Final answer:\".";

pub fn hanoi(game: &HanoiGame) -> String {
    let HanoiGame { puzzle: Puzzle { start, target, rules }, names } = game;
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
         disk from peg {first} to peg {second}. {MOVES_LAST}"
    )
}

/// As in `peg a has disks 3, 2; peg b is empty; peg c has disk 1`.
fn format_stacks(position: &Position, names: &Names) -> String {
    let mut each = Vec::new();
    for (stack, name) in position.stacks().iter().zip(names.all()) {
        let sizes: Vec<String> = stack.iter().map(|disk| disk.0.to_string()).collect();
        each.push(match sizes.len() {
            0 => format!("peg {name} is empty"),
            1 => format!("peg {name} has disk {}", sizes[0]),
            _ => format!("peg {name} has disks {}", sizes.join(", ")),
        });
    }
    each.join("; ")
}

pub fn pitchers(game: &PitchersGame) -> String {
    let Pitchers { caps, start, closed, .. } = &game.puzzle.pitchers;
    let mut each = Vec::new();
    for ((name, &cap), &held) in game.names.all().iter().zip(caps).zip(start) {
        let held =
            if held == 0 { "empty".into() } else { format!("with {}", game.scale.format(held)) };
        each.push(format!(
            "pitcher {name} has room for {} and starts {held}",
            game.scale.format(cap)
        ));
    }
    let (count, each) = (counted(caps.len(), "unmarked pitcher"), each.join("; "));

    let (mut moves, mut examples) = (Vec::new(), Vec::new());
    if !closed {
        let first = &game.names.all()[0];
        moves.extend(["fills a pitcher from the tap", "empties one down the drain"]);
        examples.extend([format!("\"fill {first}\""), format!("\"empty {first}\"")]);
    }
    moves.push("pours one pitcher into another");
    if let [first, second, ..] = game.names.all() {
        examples.push(format!("\"pour {first}{ARROW}{second}\""));
    }
    let (moves, examples) = (listed(moves, "or"), listed(examples, "or"));
    let no_tap = if *closed { " There is no tap and no drain." } else { "" };

    let goal = game.format_goal();
    let pours = PitchersGame::HOW_POURS_END;
    let least = match game.least {
        Least::Moves => FEWEST_MOVES,
        Least::Poured => "Shift as little water in all as you can, and then use the fewest moves.",
        Least::Tap => "Draw as little from the tap as you can, and then use the fewest moves.",
    };
    // Every question allows for "impossible", so that none gives it away.
    format!(
        "You have {count}: {each}. A move {moves}.{no_tap} {pours} {goal} {least} {ONLY_MOVES}, \
         such as {examples}. If it cannot be done, write only \"impossible\". {MOVES_LAST}"
    )
}
