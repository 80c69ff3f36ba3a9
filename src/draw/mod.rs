//! A state as a picture. Nothing here knows of moves.

mod canvas;
mod hanoi;
mod pitchers;

pub use canvas::Canvas;
pub use hanoi::{MAX_PICTURED_DISKS, draw_position};
pub use pitchers::draw_pitchers;
