//! The picture of a Hanoi position.

use anstyle::AnsiColor::{self, Blue, Cyan, Green, Magenta, Red, Yellow};

use super::Canvas;
use crate::hanoi::{Disk, Position};
use crate::notation::Names;
use crate::text::width;

pub const MAX_PICTURED_DISKS: usize = 100;

const RAINBOW: [AnsiColor; 6] = [Red, Yellow, Green, Cyan, Blue, Magenta];

pub fn draw_position(canvas: &mut Canvas, position: &Position, levels: usize, names: &Names) {
    // `room` is the number of columns between two bars. It is odd, so that disks can be centred.
    let mut room = 2 * position.disks() + 1;
    for name in names.all() {
        room = room.max(width(name) | 1);
    }
    for level in (0..levels).rev() {
        canvas.put("|");
        for stack in position.stacks() {
            match stack.get(level) {
                Some(&disk) => draw_disk(canvas, disk, room),
                None => canvas.spaces(room),
            }
            canvas.put("|");
        }
        canvas.end_row();
    }
    for name in names.all() {
        canvas.put(" ");
        canvas.centre(room, width(name), |canvas| canvas.put(name));
    }
    canvas.end_row();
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
