//! What the two puzzles' pictures have in common, and printing them one under another.

use anyhow::Result;
use num_bigint::BigUint;

use super::canvas::Canvas;
use super::{Output, terminal};

/// A puzzle in the middle of its solution, which can be drawn and moved on.
pub trait Scene {
    /// Columns and rows, the same for every frame.
    fn size(&self) -> (usize, usize);

    fn draw(&self, canvas: &mut Canvas);

    /// Makes the next move and writes it to `caption`, or returns false if there is none.
    fn advance(&mut self, caption: &mut Vec<u8>) -> bool;
}

/// The first picture, and then each of the `moves` with the picture after it.
pub fn print(mut scene: impl Scene, moves: &BigUint, out: &mut Output) -> Result<()> {
    let in_colour = terminal::wants_colour();
    scene.draw(&mut Canvas { text: out.buffer(), in_colour });
    // Frames differ in length only by their labels.
    let frame = out.buffer().len();
    out.expect(moves, frame - frame / 4)?;
    loop {
        out.buffer().push(b'\n');
        if !scene.advance(out.buffer()) {
            out.buffer().pop();
            return Ok(());
        }
        out.buffer().push(b'\n');
        scene.draw(&mut Canvas { text: out.buffer(), in_colour });
        out.done(1)?;
    }
}
