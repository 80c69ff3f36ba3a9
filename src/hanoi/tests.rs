//! Checks each recursion against a search, and each fast path against a plain one.

use std::convert::Infallible;

use clap::ValueEnum;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::search::Board;
use super::*;
use crate::search::{Budget, Direction, Outcome, Stopped, bfs};

/// Builds a position from the digits of `number` in base `pegs`. Each digit is the peg of one disk.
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

fn solution(puzzle: &Puzzle) -> Solution {
    solve(puzzle, Budget::AMPLE).unwrap()
}

fn moves(solution: &Solution, skip: usize, take: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let window = Window::new(solution, &skip.into(), Some(&take.into()));
    let Ok(()) = window.walk(&mut EachMove(&mut |step| {
        moves.push(step);
        Ok::<(), Infallible>(())
    }));
    assert_eq!(window.len, moves.len().into());
    moves
}

fn pairs(moves: &[Move]) -> Vec<(Peg, Peg)> {
    moves.iter().map(|step| (step.from, step.to)).collect()
}

/// The moves that the lesson's breadth-first search finds.
fn plain(puzzle: &Puzzle) -> Vec<(Peg, Peg)> {
    let board = &Board::new(puzzle);
    let outcome = bfs::search(
        board.start.clone(),
        |places| search::neighbours(board, places, Direction::Forward),
        |places, _| *places == board.target,
        |_| Ok(()),
    );
    let Ok(Outcome::Found(pairs)) = outcome else { panic!("every position leads to every other") };
    pairs
}

/// Asserts that the solution is legal, ends at the target, and is as short as the plain search's.
fn assert_shortest(puzzle: &Puzzle) {
    let moves = moves(&solution(puzzle), 0, usize::MAX);
    let mut position = puzzle.start.clone();
    for &step in &moves {
        assert_eq!(position.apply(step.from, step.to, puzzle.rules), Ok(step), "{puzzle:?}");
    }
    assert_eq!(position, puzzle.target);
    let searched = plain(puzzle);
    assert_eq!(moves.len(), searched.len(), "{puzzle:?}");
    if puzzle.rules != Rules::Classic {
        assert_eq!(pairs(&moves), searched, "{puzzle:?}");
    }
}

#[test]
fn every_pair_of_positions_up_to_five_disks_is_solved_shortest() {
    for &rules in Rules::value_variants() {
        for disks in 0..=5 {
            let all = || (0..3usize.pow(disks)).map(|number| position(number, disks, 3));
            for start in all() {
                for target in all() {
                    assert_shortest(&Puzzle { start: start.clone(), target, rules });
                }
            }
        }
    }
}

#[test]
fn towers_are_solved_shortest_between_any_pegs_under_any_rules() {
    for &rules in Rules::value_variants() {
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
            assert_eq!(usize::from(frame_stewart::disks_to_park(disks as u16, spares)), best);
            moves.push(cost(best));
        }
        let puzzle = towers(DISKS, spares + 2, 0, 1, Rules::Classic);
        assert_eq!(*solution(&puzzle).len(), BigUint::from(moves[DISKS]));
        with_fewer_pegs = moves;
    }
}

/// Generates puzzles with the given numbers of pegs and disks, whose largest disk has to move.
fn any_puzzle(
    pegs: impl Strategy<Value = usize>,
    disks: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Puzzle> {
    let parts = (pegs, disks, select(Rules::value_variants()), any::<[u32; 2]>());
    let puzzles = parts.prop_map(|(pegs, disks, rules, numbers)| {
        let [start, target] = numbers.map(|number| position(number as usize, disks, pegs));
        Puzzle { start, target, rules }
    });
    puzzles.prop_filter("the largest disk is home", |puzzle| {
        puzzle.start.misplaced(&puzzle.target).0.len() == puzzle.start.disks()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    /// Only a few disks count as small here, so even these short puzzles pass through many doors.
    #[test]
    fn the_doors_lead_to_the_same_moves_as_the_plain_search(
        puzzle in any_puzzle(Just(4), 2..=7u32),
    ) {
        let plain = plain(&puzzle);
        for small in 1..puzzle.start.disks().min(5) {
            let found = search::doors::search(&Board::new(&puzzle), small, Budget::AMPLE);
            prop_assert_eq!(&found.unwrap(), &plain, "{} small", small);
        }
    }

    #[test]
    fn searching_from_both_ends_finds_the_same_moves_as_the_plain_search(
        puzzle in prop_oneof![any_puzzle(4..=6usize, 1..=5u32), any_puzzle(7..=20usize, 1..=3u32)],
    ) {
        let found = search::from_both_ends(&Board::new(&puzzle), Budget::AMPLE);
        prop_assert_eq!(found.unwrap(), plain(&puzzle));
    }
}

#[test]
fn near_positions_are_solved_however_many_disks_are_misplaced() {
    for &rules in Rules::value_variants() {
        for (disks, pegs) in [(20, 4), (32, 4), (33, 4), (21, 5), (22, 5), (10_000, 4), (70, 9)] {
            let mut stacks = vec![Vec::new(); pegs];
            stacks[0] = vec![Disk(disks)];
            stacks[3] = (1..disks).rev().map(Disk).collect();
            let start = Position::new(stacks).unwrap();
            let mut target = start.clone();
            for (from, to) in [(0, 1), (1, 2), (3, 0)] {
                target.apply(Peg(from), Peg(to), Rules::Classic).unwrap();
            }
            let puzzle = Puzzle { start, target, rules };
            let moves = moves(&solution(&puzzle), 0, usize::MAX);
            assert_eq!(pairs(&moves), plain(&puzzle), "{disks} on {pegs}");
        }
    }
}

/// A tower whose smallest `moved` disks have gone to the second peg, and are to go to the last.
fn begun(disks: usize, pegs: usize, moved: usize) -> Puzzle {
    let mut puzzle = towers(disks, pegs, 0, pegs as u8 - 1, Rules::Classic);
    puzzle.start.lift(moved, Peg(0), Peg(1));
    puzzle
}

#[test]
fn a_brief_search_is_not_begun_for_a_disk_that_is_buried_too_deep() {
    let brief = |puzzle: &Puzzle| solve(puzzle, Budget::AMPLE.brief()).map(|it| it.len().clone());
    for (disks, pegs, moved) in [(18, 4, 1), (20, 4, 8), (30, 4, 29), (11, 5, 1), (20, 9, 15)] {
        assert_eq!(brief(&begun(disks, pegs, moved)), Err(Stopped::Hopeless), "{disks} on {pegs}");
    }
    // The deepest that end are one disk short of those.
    assert_eq!(brief(&begun(17, 4, 1)), Ok(192u8.into()));
    assert_eq!(brief(&begun(10, 5, 1)), Ok(30u8.into()));
    assert_eq!(*solution(&begun(11, 5, 1)).len(), 38u8.into());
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
        let solution = solution(puzzle);
        let whole = moves(&solution, 0, usize::MAX);
        for skip in 0..whole.len() + 2 {
            let mut start = puzzle.start.clone();
            whole.iter().take(skip).for_each(|&step| start.follow(step));
            assert_eq!(Window::new(&solution, &skip.into(), None).start(), start);
            for take in [0, 1, 2, 7, 1000] {
                let expected: Vec<Move> = whole.iter().copied().skip(skip).take(take).collect();
                assert_eq!(moves(&solution, skip, take), expected);
            }
        }
    }
}
