//! Prints Hanoi moves and positions. A short list needs only [`lines`]. The rest is for long lists,
//! parts of lists, traces and pictures.

mod blocks;
mod lines;
mod position;
mod window;

pub use lines::{LinePrinter, template_for};
pub use position::position;
pub use window::WindowPrinter;
