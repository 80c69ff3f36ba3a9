//! The picture of pitchers, side by side.

use super::Scale;
use super::canvas::{Canvas, Colour, width};
use super::scene::Scene;
use crate::names::Names;
use crate::pitchers::{Amount, Move, Pitchers};

const MAX_ROWS: u64 = 10;
const WATER: Colour = Colour(36);

/// The columns between a pitcher's walls, and between one pitcher and the next.
const INSIDE: usize = 5;
const GAP: usize = 2;

pub struct Jugs<'a, Moves> {
    pitchers: &'a Pitchers,
    contents: Vec<Amount>,
    moves: Moves,
    names: &'a Names,
    scale: Scale,
    /// For each pitcher, its rows, and the columns that it and its longest label need.
    shapes: Vec<(u64, usize)>,
}

impl<'a, Moves> Jugs<'a, Moves> {
    pub fn new(pitchers: &'a Pitchers, moves: Moves, names: &'a Names, scale: Scale) -> Self {
        let largest = pitchers.largest_cap();
        let tallest = largest.min(MAX_ROWS);
        let shape = |(&cap, name): (&Amount, &String)| {
            // It takes two rows to look neither empty nor full.
            let rows = share(cap, largest, tallest).max(cap.min(2));
            let shown = scale.show(cap);
            let whole = shown.find('.').unwrap_or(shown.len());
            let longest_amount = whole + scale.0 + usize::from(scale.0 > 0);
            (rows, (width(name) + 1 + longest_amount + 1 + shown.len()).max(INSIDE + 2))
        };
        let shapes = pitchers.caps.iter().zip(names.all()).map(shape).collect();
        Self { pitchers, contents: pitchers.start.clone(), moves, names, scale, shapes }
    }

    fn tallest(&self) -> u64 {
        self.shapes.iter().map(|&(rows, _)| rows).max().unwrap_or(0)
    }

    /// Draws one row, given each pitcher's index and the columns it has.
    fn row(&self, canvas: &mut Canvas, draw: impl Fn(&mut Canvas, usize, usize)) {
        for (index, &(_, room)) in self.shapes.iter().enumerate() {
            draw(canvas, index, room);
            canvas.repeat(" ", GAP);
        }
        canvas.end_row();
    }
}

impl<Moves: Iterator<Item = Move>> Scene for Jugs<'_, Moves> {
    fn size(&self) -> (usize, usize) {
        let columns: usize = self.shapes.iter().map(|(_, room)| room + GAP).sum();
        (columns - GAP, self.tallest() as usize + 2)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for height in (0..self.tallest()).rev() {
            self.row(canvas, |canvas, index, room| {
                let rows = self.shapes[index].0;
                if height >= rows {
                    return canvas.repeat(" ", room);
                }
                canvas.centre(room, INSIDE + 2, |canvas| {
                    canvas.put("|");
                    if height < level(self.contents[index], self.pitchers.caps[index], rows) {
                        canvas.paint(WATER, |canvas| canvas.repeat("~", INSIDE));
                    } else {
                        canvas.repeat(" ", INSIDE);
                    }
                    canvas.put("|");
                });
            });
        }
        self.row(canvas, |canvas, _, room| {
            canvas.centre(room, INSIDE + 2, |canvas| {
                canvas.put("+");
                canvas.repeat("-", INSIDE);
                canvas.put("+");
            });
        });
        self.row(canvas, |canvas, index, room| {
            let [held, cap] =
                [&self.contents, &self.pitchers.caps].map(|of| self.scale.show(of[index]));
            let label = format!("{} {held}/{cap}", self.names.all()[index]);
            canvas.centre(room, width(&label), |canvas| canvas.put(&label));
        });
    }

    fn advance(&mut self, caption: &mut Vec<u8>) -> bool {
        let Some(step) = self.moves.next() else {
            return false;
        };
        self.pitchers.apply(&mut self.contents, step);
        caption.extend_from_slice(self.names.arrow(step).as_bytes());
        true
    }
}

/// The rows of water. Only an empty pitcher looks empty, and only a full one full.
fn level(held: Amount, cap: Amount, rows: u64) -> u64 {
    match held {
        0 => 0,
        _ if held == cap => rows,
        _ => share(held, cap, rows).clamp(1, rows - 1),
    }
}

/// `part` of `whole` as a share of `rows`, to the nearest row.
fn share(part: Amount, whole: Amount, rows: u64) -> u64 {
    (part * rows + whole / 2).checked_div(whole).unwrap_or(0)
}
