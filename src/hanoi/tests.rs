//! Each formula against a search, and each fast path against a plain one.

use num_bigint::BigUint;

use super::space::{Board, Packed};
use super::*;
use crate::search::Outcome;

const ALL_RULES: [Rules; 3] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic];

/// The position whose disks' pegs are the digits of `number`.
fn position(number: usize, disks: u32, pegs: usize) -> Position {
    let mut stacks = vec![Vec::new(); pegs];
    for disk in (0..disks).rev() {
        stacks[number / pegs.pow(disk) % pegs].push(Disk(disk as u16 + 1));
    }
    Position::new(stacks).unwrap()
}

fn towers(disks: usize, pegs: usize, from: u8, to: u8, rules: Rules) -> Puzzle {
    let [start, target] = [from, to].map(|peg| Position::tower(disks, Peg(peg), pegs));
    Puzzle { start, target, rules }
}

fn plan(puzzle: &Puzzle) -> Plan {
    solve(puzzle, Budget::AMPLE).unwrap().plan
}

/// Asserts that the plan is legal, ends at the target, and is as short as the plain search's.
fn assert_shortest(puzzle: &Puzzle) {
    let plan = plan(puzzle);
    let mut position = puzzle.start.clone();
    for step in plan.moves() {
        assert_eq!(position.apply(step.from, step.to, puzzle.rules), Ok(step), "{puzzle:?}");
    }
    assert_eq!(position, puzzle.target);
    let Ok(Outcome::Found(searched)) = Board::new(puzzle).search(Budget::AMPLE) else {
        panic!("no path for {puzzle:?}");
    };
    assert_eq!(plan.moves().count(), searched.len(), "{puzzle:?}");
    assert_eq!(plan.len(), searched.len().into(), "{puzzle:?}");
}

#[test]
fn every_pair_of_positions_up_to_five_disks_is_solved_shortest() {
    for disks in 0..=5 {
        let all = || (0..3usize.pow(disks)).map(|number| position(number, disks, 3));
        for start in all() {
            for target in all() {
                assert_shortest(&Puzzle { start: start.clone(), target, rules: Rules::Classic });
            }
        }
    }
}

#[test]
fn towers_are_solved_shortest_between_any_pegs_under_any_rules() {
    for rules in ALL_RULES {
        for (pegs, most_disks) in [(3, 7), (4, 6), (5, 4)] {
            for disks in 0..=most_disks {
                for ends in 0..pegs * pegs {
                    assert_shortest(&towers(disks, pegs.into(), ends / pegs, ends % pegs, rules));
                }
            }
        }
    }
}

#[test]
fn the_split_is_the_smallest_of_the_best_among_all_splits() {
    const DISKS: usize = 120;
    let mut with_fewer_pegs: Vec<u128> = (0..=DISKS).map(|disks| (1 << disks) - 1).collect();
    for spares in 2..=12 {
        let mut moves = vec![0, 1];
        for disks in 2..=DISKS {
            let cost = |parked: usize| 2 * moves[parked] + with_fewer_pegs[disks - parked];
            let best = (1..disks).min_by_key(|&parked| cost(parked)).unwrap();
            assert_eq!(usize::from(tower::disks_to_park(disks as u16, spares)), best);
            moves.push(cost(best));
        }
        let puzzle = towers(DISKS, usize::from(spares) + 2, 0, 1, Rules::Classic);
        assert_eq!(plan(&puzzle).len(), moves[DISKS].into());
        with_fewer_pegs = moves;
    }
}

#[test]
fn the_dense_search_finds_the_same_moves_as_the_plain_one() {
    for rules in ALL_RULES {
        for (disks, pegs) in [(6, 3usize), (5, 4), (4, 6)] {
            for seed in 0..40 {
                let [start, target] =
                    [seed * 7919, seed * 104_729 + 1].map(|n| position(n, disks, pegs));
                let board = Board::new(&Puzzle { start, target, rules });
                let dense = Packed::new(&board).unwrap().search(Budget::AMPLE);
                assert_eq!(dense, board.search(Budget::AMPLE));
            }
        }
    }
}

#[test]
fn a_window_is_the_same_stretch_of_the_whole_list() {
    let between = |pegs| Puzzle {
        start: position(200, 5, pegs),
        target: position(46, 5, pegs),
        rules: Rules::Classic,
    };
    let puzzles = [
        towers(5, 3, 0, 2, Rules::Classic),
        towers(9, 5, 3, 1, Rules::Classic),
        towers(3, 3, 0, 2, Rules::Adjacent),
        towers(4, 3, 0, 2, Rules::Cyclic),
        between(3),
        between(4),
    ];
    for puzzle in &puzzles {
        let whole: Vec<Move> = plan(puzzle).moves().collect();
        for skip in 0..whole.len() + 2 {
            let mut expected_start = puzzle.start.clone();
            whole.iter().take(skip).for_each(|&step| expected_start.follow(step));
            for take in [0, 1, 2, 7, 1000] {
                let mut window = plan(puzzle);
                window.skip(&BigUint::from(skip));
                window.take(&BigUint::from(take));
                let expected: Vec<Move> = whole.iter().copied().skip(skip).take(take).collect();
                assert_eq!(window.moves().collect::<Vec<_>>(), expected);
                assert_eq!(window.len(), expected.len().into());
                assert_eq!(*window.start(), expected_start);
            }
        }
    }
}
