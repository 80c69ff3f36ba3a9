//! Draws one state of a puzzle as a picture made of text. Nothing here deals with moves.

mod canvas;
mod hanoi;
mod pitchers;

pub use canvas::Canvas;
pub use hanoi::{MAX_PICTURED_DISKS, draw_position};
pub use pitchers::draw_pitchers;
