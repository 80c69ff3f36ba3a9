//! The picture of a Hanoi position.

use super::canvas::{Canvas, Colour, width};
use super::scene::Scene;
use crate::hanoi::{Disk, Move, Position};
use crate::names::Names;

pub const MAX_PICTURED_DISKS: usize = 100;

/// Red, yellow, green, cyan, blue, magenta.
const RAINBOW: [Colour; 6] =
    [Colour(31), Colour(33), Colour(32), Colour(36), Colour(34), Colour(35)];

pub struct Towers<'a, Moves> {
    position: Position,
    moves: Moves,
    names: &'a Names,
    /// The columns between two bars.
    room: usize,
}

impl<'a, Moves> Towers<'a, Moves> {
    pub fn new(position: Position, moves: Moves, names: &'a Names) -> Self {
        // An odd width gives the disks a centre.
        let room = names
            .all()
            .iter()
            .map(|name| width(name) | 1)
            .fold(2 * position.disks() + 1, usize::max);
        Self { position, moves, names, room }
    }
}

impl<Moves: Iterator<Item = Move>> Scene for Towers<'_, Moves> {
    fn size(&self) -> (usize, usize) {
        (self.position.pegs() * (self.room + 1) + 1, self.position.disks() + 1)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for level in (0..self.position.disks()).rev() {
            canvas.put("|");
            for stack in self.position.stacks() {
                match stack.get(level) {
                    Some(&disk) => draw_disk(canvas, disk, self.room),
                    None => canvas.repeat(" ", self.room),
                }
                canvas.put("|");
            }
            canvas.end_row();
        }
        for name in self.names.all() {
            canvas.put(" ");
            canvas.centre(self.room, width(name), |canvas| canvas.put(name));
        }
        canvas.end_row();
    }

    fn advance(&mut self, caption: &mut Vec<u8>) -> bool {
        let Some(step) = self.moves.next() else {
            return false;
        };
        self.position.follow(step);
        for text in [self.names.peg(step.from), "->", self.names.peg(step.to)] {
            caption.extend_from_slice(text.as_bytes());
        }
        true
    }
}

fn draw_disk(canvas: &mut Canvas, disk: Disk, room: usize) {
    let size = usize::from(disk.0);
    canvas.centre(room, 2 * size - 1, |canvas| {
        canvas.paint(RAINBOW[(size - 1) % RAINBOW.len()], |canvas| {
            canvas.put("-");
            canvas.repeat(" -", size - 1);
        });
    });
}
