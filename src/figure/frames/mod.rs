//! `--format svg`: a solution frame by frame, or a puzzle's start and target.
//!
//! Each frame is on a white card of its own, so that the figure reads on any background.

mod hanoi;
mod pitchers;
mod svg;

use num_bigint::BigUint;

pub use self::svg::escaped;

use self::svg::Svg;
use super::{ACCENT, FONT, FONT_SIZE, INK, TooLarge, numbered_move, text_width};
use crate::game::{Game, PitchersGame, Target};
use crate::notation::{Arrow, IMPOSSIBLE, Place};
use crate::output::{Output, WriteError};
use crate::text::{counted, wrapped};

/// The usual limit on the width of a row of frames. Rows are made wider if the figure would
/// otherwise be over twice as tall as it is wide.
const PAGE_WIDTH: f64 = 1000.0;

/// The space between cards, and the margin inside each.
const GAP: f64 = 10.0;

/// The distance from one line of text to the next.
const LINE: f64 = 18.0;

/// A long caption is wrapped to this many columns.
const CAPTION_COLUMNS: usize = 40;

/// The room for the arrow above the pegs or pitchers.
const ARROW_ROOM: f64 = 36.0;

/// The SVG attributes for the dashed outline of a disk or water that a move has taken away.
const GONE: &str = r##"fill="none" stroke="#555555" stroke-dasharray="3 2""##;

/// How a game draws a place: one of its pegs or pitchers.
pub trait Frame: Game {
    /// The number of lines of text under a place. The first line is the place's name.
    const LINES: usize;

    fn ensure_small_enough(&self) -> Result<(), TooLarge> {
        Ok(())
    }

    /// A width that is enough for any place, not counting its name.
    fn place_width(&self) -> f64;

    fn place_height(&self, place: usize) -> f64;

    /// Draws `place` standing on the origin, and marks what has changed since `before`.
    fn draw_place(&self, place: usize, before: &Self::State, state: &Self::State, svg: &mut Svg);
}

/// The dimensions that all of a figure's frames share.
struct Card {
    width: f64,
    height: f64,
    place_width: f64,
    /// The distance from the top of the card down to the line that the places stand on.
    floor: f64,
    tallest: f64,
}

/// Draws `start`, and then the state after each of the `moves`. `skipped` is the number of moves
/// that came before `start`.
pub fn print<G: Frame>(
    game: &G,
    start: G::State,
    skipped: &BigUint,
    moves: &[Arrow],
    out: &mut Output,
) -> Result<(), WriteError> {
    let after = format!("after {}", counted(skipped, "move"));
    let mut captions = vec![if *skipped == BigUint::ZERO { "start".into() } else { after }];
    let (mut states, mut state) = (vec![start.clone()], start);
    for &arrow in moves {
        captions.push(numbered_move(&(skipped + captions.len()), arrow, game.names()));
        game.follow(&mut state, arrow);
        states.push(state.clone());
    }
    print_frames(game, &states, moves, &captions, out)
}

/// Draws the puzzle's start and its goal, with nothing of the solution.
pub fn print_question(game: &impl Frame, out: &mut Output) -> Result<(), WriteError> {
    let (states, captions) = match game.target() {
        Target::State(target) => {
            (vec![game.start(), target], vec!["start".into(), "target".into()])
        }
        Target::Words(goal) => (vec![game.start()], vec![wrapped(&goal, CAPTION_COLUMNS)]),
    };
    print_frames(game, &states, &[], &captions, out)
}

/// Draws the start alone, with the goal and the `reason` why it is out of reach.
pub fn print_impossible(
    game: &PitchersGame,
    reason: &str,
    out: &mut Output,
) -> Result<(), WriteError> {
    let caption = format!("{}\n{reason}\n{IMPOSSIBLE}", game.format_goal());
    print_frames(game, &[game.start()], &[], &[wrapped(&caption, CAPTION_COLUMNS)], out)
}

/// Draws a captioned frame for each state. The `moves`, if any, lead from each state to the next.
fn print_frames<G: Frame>(
    game: &G,
    states: &[G::State],
    moves: &[Arrow],
    captions: &[String],
    out: &mut Output,
) -> Result<(), WriteError> {
    let card = Card::new(game, captions, if moves.is_empty() { GAP } else { ARROW_ROOM });
    let (across, down) = (card.width + GAP, card.height + GAP);
    let frames = captions.len();
    let most_columns = f64::max(PAGE_WIDTH / across, (frames as f64 * down / across / 2.0).sqrt());
    let rows = if moves.is_empty() { 1 } else { frames.div_ceil(most_columns.max(1.0) as usize) };
    let columns = frames.div_ceil(rows);

    let (width, height) = (columns as f64 * across, rows as f64 * down);
    let title = format!("{} {}.", game.goal_in_words(), counted(frames, "frame"));
    out.line(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
  font-family="{FONT}" font-size="{FONT_SIZE}" text-anchor="middle" fill="{INK}" role="img">
<title>{}</title>
<desc>{}</desc>"#,
        escaped(&title.replace('\n', " ")),
        escaped(&captions.join("; ").replace('\n', " "))
    ))?;
    for (index, (state, caption)) in states.iter().zip(captions).enumerate() {
        let (before, arrow) = if index == 0 || moves.is_empty() {
            (state, None)
        } else {
            (&states[index - 1], Some(moves[index - 1]))
        };
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let mut svg = Svg::default();
        svg.at((column + 0.5) * across, row * down + GAP / 2.0 + card.floor, |svg| {
            card.draw(game, before, state, caption, svg);
            if let Some(arrow) = arrow {
                card.draw_arrow(game, arrow, svg);
            }
        });
        out.line(svg.0.trim_end())?;
    }
    out.line("</svg>")
}

impl Card {
    fn new<G: Frame>(game: &G, captions: &[String], headroom: f64) -> Self {
        let names = game.names().all();
        let (mut place_width, mut tallest) = (game.place_width(), 0.0);
        for (place, name) in names.iter().enumerate() {
            place_width = place_width.max(text_width(name));
            tallest = game.place_height(place).max(tallest);
        }
        let place_width = place_width.ceil() + GAP;
        let mut width = place_width * names.len() as f64;
        for line in captions.iter().flat_map(|caption| caption.lines()) {
            width = width.max(text_width(line).ceil());
        }
        let floor = tallest + headroom + GAP;
        let height = floor + (G::LINES + captions[0].lines().count()) as f64 * LINE + 2.0 * GAP;
        Self { width: width + 2.0 * GAP, height, place_width, floor, tallest }
    }

    /// Draws one card, with the middle of its floor at the origin.
    fn draw<G: Frame>(
        &self,
        game: &G,
        before: &G::State,
        state: &G::State,
        caption: &str,
        svg: &mut Svg,
    ) {
        let look = r##"rx="6" fill="white" stroke="#bbbbbb""##;
        svg.bar(self.width, self.floor - self.height, self.floor, look);
        for (place, name) in game.names().all().iter().enumerate() {
            svg.at(self.x_of(game, place), 0.0, |svg| {
                game.draw_place(place, before, state, svg);
                svg.text(LINE, name, r#"font-style="italic""#);
            });
        }
        let mut below = G::LINES as f64 * LINE + GAP / 2.0;
        for line in caption.lines() {
            below += LINE;
            svg.text(below, line.trim_end(), r#"font-weight="bold""#);
        }
    }

    fn x_of(&self, game: &impl Frame, place: usize) -> f64 {
        (place as f64 + 0.5 - game.names().all().len() as f64 / 2.0) * self.place_width
    }

    /// Draws a move as an arch that clears the tallest place. An arrow from the tap comes straight
    /// down instead, and an arrow to the drain falls beside the pitcher.
    fn draw_arrow(&self, game: &impl Frame, arrow: Arrow, svg: &mut Svg) {
        let above = |place: u8| {
            (self.x_of(game, place.into()), -game.place_height(place.into()).round() - 4.0)
        };
        let (top, arch) = (-self.tallest - 12.0, -self.tallest - ARROW_ROOM - 4.0);
        let (to_x, to_y) = match (arrow.from, arrow.to) {
            (_, Place::At(to)) => above(to),
            (Place::At(from), _) => (above(from).0 + self.place_width / 2.0, 0.0),
            _ => unreachable!("no move goes from the tap to the drain"),
        };
        let way = if let Place::At(from) = arrow.from {
            let (x, y) = above(from);
            format!("M{x} {y}V{top}C{x} {arch} {to_x} {arch} {to_x} {top}")
        } else {
            format!("M{to_x} {}", top - 22.0)
        };
        let neck = to_y - 8.0;
        svg.add(&format!(
            r#"<path d="{way}V{neck}" fill="none" stroke="{ACCENT}" stroke-width="2"/>
<path d="M{to_x} {to_y}l-5 -9h10z" fill="{ACCENT}"/>"#
        ));
    }
}
