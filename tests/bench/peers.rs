//! What a good programmer would write without this tool.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::AsFd;

use crate::replay::stacks;

/// What a pipe holds.
const BUFFER: usize = 64 << 10;

/// The classroom recursion, tuned: no formatting, no locking, one store a move, an unrolled base.
pub fn recursion(disks: u32) {
    let file = File::from(std::io::stdout().as_fd().try_clone_to_owned().unwrap());
    let mut out = Buffered { file, bytes: Box::new([0; BUFFER]), len: 0 };
    out.tower(disks, b'a', b'b', b'c');
    out.flush();
}

struct Buffered {
    file: File,
    bytes: Box<[u8; BUFFER]>,
    len: usize,
}

impl Buffered {
    /// For two disks or more.
    fn tower(&mut self, disks: u32, from: u8, spare: u8, to: u8) {
        if disks > 2 {
            self.tower(disks - 1, from, to, spare);
            self.push(from, to);
            return self.tower(disks - 1, spare, from, to);
        }
        self.push(from, spare);
        self.push(from, to);
        self.push(spare, to);
        if self.len > BUFFER - 32 {
            self.flush();
        }
    }

    fn push(&mut self, from: u8, to: u8) {
        self.bytes[self.len..][..8].copy_from_slice(&[from, b'-', b'>', to, b'\n', 0, 0, 0]);
        self.len += 5;
    }

    fn flush(&mut self) {
        self.file.write_all(&self.bytes[..self.len]).unwrap();
        self.len = 0;
    }
}

/// Prints the moves that `pathfinding` needs for `goal` in any pitcher, and the states it took up.
pub fn bfs(caps: &str, goal: u32) {
    let caps: Vec<u32> = caps.split(',').map(|cap| cap.parse().unwrap()).collect();
    match caps[..] {
        [a, b] => search([a, b], goal),
        [a, b, c] => search([a, b, c], goal),
        [a, b, c, d] => search([a, b, c, d], goal),
        [a, b, c, d, e] => search([a, b, c, d, e], goal),
        _ => panic!("the peer takes 2 to 5 pitchers"),
    }
}

fn search<const N: usize>(caps: [u32; N], goal: u32) {
    let mut states = 0u64;
    let successors = |state: &[u32; N]| {
        states += 1;
        let mut all = Vec::with_capacity(N * (N + 1));
        let mut add = |changes: &[(usize, u32)]| {
            let mut next = *state;
            changes.iter().for_each(|&(pitcher, amount)| next[pitcher] = amount);
            all.extend((next != *state).then_some(next));
        };
        (0..N).for_each(|i| add(&[(i, 0)]));
        (0..N).for_each(|i| add(&[(i, caps[i])]));
        for (i, j) in (0..N * N).map(|pair| (pair / N, pair % N)).filter(|(i, j)| i != j) {
            let flow = state[i].min(caps[j] - state[j]);
            add(&[(i, state[i] - flow), (j, state[j] + flow)]);
        }
        all
    };
    let path =
        pathfinding::prelude::bfs(&[0; N], successors, |state| state.contains(&goal)).unwrap();
    println!("{} {states}", path.len() - 1);
}

/// Prints the moves that `pathfinding` needs between two positions on four pegs, with each disk's
/// peg in two bits of a word.
pub fn hanoi_bfs(from: &str, to: &str) {
    let disks = stacks(from).concat().len() as u32;
    let [start, target] = [from, to].map(|position| {
        let pegs = stacks(position).into_iter().zip(0u32..);
        pegs.flat_map(|(stack, peg)| stack.into_iter().map(move |disk| peg << (2 * (disk - 1))))
            .sum::<u32>()
    });
    let successors = |&state: &u32| {
        let mut tops = [u32::MAX; 4];
        (0..disks).rev().for_each(|disk| tops[(state >> (2 * disk) & 3) as usize] = disk);
        let pairs = (0..16)
            .map(|pair| (pair / 4, pair % 4))
            .filter(move |&(from, to)| tops[from] < tops[to]);
        pairs.map(move |(from, to)| state ^ ((from ^ to) as u32) << (2 * tops[from]))
    };
    let path = pathfinding::prelude::bfs(&start, successors, |&state| state == target).unwrap();
    println!("{}", path.len() - 1);
}

/// Prints how many lines of `file` are JSON objects.
pub fn parse_json(file: &str) {
    let mut objects = 0;
    for line in BufReader::new(File::open(file).unwrap()).lines() {
        let value: serde_json::Value = line.unwrap().parse().unwrap();
        objects += usize::from(value.is_object());
    }
    println!("{objects}");
}
