//! A peg with its disks. A disk's width is in proportion to its size.

use super::svg::Svg;
use super::{Frame, GONE};
use crate::draw::MAX_PICTURED_DISKS;
use crate::figure::{ACCENT, INK, PALE, TooLarge};
use crate::game::HanoiGame;
use crate::hanoi::{Disk, Position};

/// With more disks than this, the disks are drawn flatter, and have no room for their numbers.
const MAX_NUMBERED: usize = 10;

impl Frame for HanoiGame {
    const LINES: usize = 1;

    fn ensure_small_enough(&self, fix: &'static str) -> Result<(), TooLarge> {
        if self.puzzle.start.disks() > MAX_PICTURED_DISKS {
            Err(TooLarge::Disks { fix })
        } else {
            Ok(())
        }
    }

    fn place_width(&self) -> f64 {
        self.smallest_disk().0 * self.puzzle.start.disks().max(2) as f64
    }

    fn place_height(&self, _peg: usize) -> f64 {
        self.smallest_disk().1 * self.puzzle.start.disks() as f64 + 8.0
    }

    fn draw_place(&self, peg: usize, before: &Position, position: &Position, svg: &mut Svg) {
        svg.bar(3.0, 0.0, self.place_height(peg), r##"fill="#777777""##);
        svg.bar(self.place_width() + 4.0, -3.0, 0.0, r##"fill="#777777""##);
        let (before, stack) = (&before.stacks()[peg], &position.stacks()[peg]);
        for (level, &disk) in stack.iter().enumerate() {
            let (fill, ink) = if level < before.len() { (PALE, INK) } else { (ACCENT, "white") };
            self.draw_disk(disk, level, &format!(r#"fill="{fill}" stroke="{INK}""#), svg);
            if position.disks() <= MAX_NUMBERED {
                let below = -self.smallest_disk().1 * level as f64 - 3.5;
                svg.text(below, &disk.0.to_string(), &format!(r#"font-size="10" fill="{ink}""#));
            }
        }
        if let Some(&gone) = before.get(stack.len()) {
            self.draw_disk(gone, stack.len(), GONE, svg);
        }
    }
}

impl HanoiGame {
    /// The width and height of the smallest disk.
    fn smallest_disk(&self) -> (f64, f64) {
        match self.puzzle.start.disks() {
            ..=5 => (20.0, 14.0),
            6..=MAX_NUMBERED => (14.0, 14.0),
            _ => (6.0, 6.0),
        }
    }

    fn draw_disk(&self, disk: Disk, level: usize, look: &str, svg: &mut Svg) {
        let (width, height) = self.smallest_disk();
        let low = height * level as f64;
        svg.bar(width * f64::from(disk.0), low, low + height, &format!(r#"rx="3" {look}"#));
    }
}
