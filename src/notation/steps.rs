//! A pitcher move beside the state that it leads to.

use super::state::push_named_contents;
use super::{ARROW, Arrow, Names, Place, Scale};
use crate::pitchers::Amount;
use crate::text::width;

/// Writes moves with their states, as in `b->a      a=3 b=2`.
pub struct Steps<'a> {
    pub names: &'a Names,
    pub scale: Scale,
    /// The width of the widest move and its gap. Moves are padded to this, so that states line up.
    pub move_columns: usize,
}

impl<'a> Steps<'a> {
    pub fn new(names: &'a Names, scale: Scale) -> Self {
        let mut widths: Vec<usize> = names.all().iter().map(|name| width(name)).collect();
        widths.sort_unstable();
        let widest = widths.pop().unwrap_or(0);
        let partner = widths.pop().unwrap_or(0).max(names.place(Place::Drain).len());
        Self { names, scale, move_columns: widest + ARROW.len() + partner + 2 }
    }

    pub fn push(&self, line: &mut Vec<u8>, arrow: Arrow, contents: &[Amount]) {
        let Arrow { from, to } = arrow;
        self.names.push_arrow(line, arrow);
        let columns = width(self.names.place(from)) + ARROW.len() + width(self.names.place(to));
        line.resize(line.len() + self.move_columns - columns, b' ');
        push_named_contents(line, contents, self.names, self.scale);
    }
}
