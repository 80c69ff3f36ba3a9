//! The picture of pitchers, side by side.

use anstyle::AnsiColor;

use super::Canvas;
use crate::notation::{Names, Scale};
use crate::pitchers::Amount;
use crate::text::width;

const MAX_ROWS: u64 = 10;

/// The columns between a pitcher's walls, and between one pitcher and the next.
const INSIDE: usize = 5;
const GAP: usize = 2;

/// One pitcher's part of the picture.
struct Figure {
    rows: u64,
    water_rows: u64,
    label: String,
    /// The number of columns that the pitcher and its longest possible label need.
    room: usize,
}

pub fn draw_pitchers(
    canvas: &mut Canvas,
    caps: &[Amount],
    contents: &[Amount],
    names: &Names,
    scale: Scale,
) {
    let largest = caps.iter().copied().max().unwrap_or(0);
    let tallest = largest.min(MAX_ROWS);
    let mut figures = Vec::new();
    for (index, name) in names.all().iter().enumerate() {
        let (held, cap) = (contents[index], caps[index]);
        // A pitcher that can be part full needs two rows, to look neither empty nor full.
        let rows = share(cap, largest, tallest).max(cap.min(2));
        let shown = scale.format(cap);
        let whole = shown.find('.').unwrap_or(shown.len());
        let longest_amount = whole + scale.0 + usize::from(scale.0 > 0);
        figures.push(Figure {
            rows,
            water_rows: level(held, cap, rows),
            label: format!("{name} {}/{shown}", scale.format(held)),
            room: (width(name) + 1 + longest_amount + 1 + shown.len()).max(INSIDE + 2),
        });
    }

    for height in (0..tallest).rev() {
        draw_row(canvas, &figures, |canvas, figure| draw_walls(canvas, figure, height));
    }
    let bottom = format!("+{}+", "-".repeat(INSIDE));
    draw_row(canvas, &figures, |canvas, figure| {
        canvas.centre(figure.room, bottom.len(), |canvas| canvas.put(&bottom));
    });
    draw_row(canvas, &figures, |canvas, figure| {
        canvas.centre(figure.room, width(&figure.label), |canvas| canvas.put(&figure.label));
    });
}

fn draw_row(canvas: &mut Canvas, figures: &[Figure], draw: impl Fn(&mut Canvas, &Figure)) {
    for figure in figures {
        draw(canvas, figure);
        canvas.spaces(GAP);
    }
    canvas.end_row();
}

fn draw_walls(canvas: &mut Canvas, figure: &Figure, height: u64) {
    if height >= figure.rows {
        return canvas.spaces(figure.room);
    }
    canvas.centre(figure.room, INSIDE + 2, |canvas| {
        canvas.put("|");
        if height < figure.water_rows {
            canvas.paint(AnsiColor::Cyan, |canvas| canvas.repeat("~", INSIDE));
        } else {
            canvas.spaces(INSIDE);
        }
        canvas.put("|");
    });
}

/// The rows of water to draw. Only an empty pitcher looks empty, and only a full one looks full.
fn level(held: Amount, cap: Amount, rows: u64) -> u64 {
    match held {
        0 => 0,
        _ if held == cap => rows,
        _ => share(held, cap, rows).clamp(1, rows - 1),
    }
}

/// `part / whole` of `rows`, rounded to the nearest row.
fn share(part: Amount, whole: Amount, rows: u64) -> u64 {
    (part * rows + whole / 2).checked_div(whole).unwrap_or(0)
}
