//! One frame: a white card with the pegs or pitchers, a move's arrow and a caption.

use super::svg::Svg;
use super::{Frame, GAP, LINE, Scene};
use crate::figure::{ACCENT, INK, text_width};
use crate::notation::{Arrow, Place};

/// The room for the arrow above the pegs or pitchers.
const ARROW_ROOM: f64 = 36.0;

/// The dimensions that all of a figure's frames share.
pub struct Card {
    pub width: f64,
    pub height: f64,
    place_width: f64,
    /// The distance from the top of the card down to the line that the places stand on.
    pub floor: f64,
    tallest: f64,
}

impl Card {
    pub fn new<G: Frame>(game: &G, scenes: &[Scene<G::State>]) -> Self {
        let names = game.names().all();
        let (mut place_width, mut tallest) = (game.place_width(), 0.0);
        for (place, name) in names.iter().enumerate() {
            place_width = place_width.max(text_width(name));
            tallest = game.place_height(place).max(tallest);
        }
        let place_width = place_width.ceil() + GAP;
        let mut width = place_width * names.len() as f64;
        let (mut headroom, mut caption_lines) = (GAP, 0);
        for scene in scenes {
            for line in scene.caption.lines() {
                width = width.max(text_width(line).ceil());
            }
            caption_lines = scene.caption.lines().count().max(caption_lines);
            if scene.arrow.is_some() {
                headroom = ARROW_ROOM;
            }
        }
        let floor = tallest + headroom + GAP;
        let height = floor + (G::LINES + caption_lines) as f64 * LINE + 2.0 * GAP;
        Self { width: width + 2.0 * GAP, height, place_width, floor, tallest }
    }

    /// Draws one card, with the middle of its floor at the origin.
    pub fn draw<G: Frame>(
        &self,
        game: &G,
        before: &G::State,
        scene: &Scene<G::State>,
        svg: &mut Svg,
    ) {
        let edge = if scene.fails {
            format!(r#"stroke="{ACCENT}" stroke-width="4""#)
        } else {
            r##"stroke="#bbbbbb""##.into()
        };
        let look = format!(r#"rx="6" fill="white" {edge}"#);
        svg.bar(self.width, self.floor - self.height, self.floor, &look);
        for (place, name) in game.names().all().iter().enumerate() {
            svg.at(self.x_of(game, place), 0.0, |svg| {
                game.draw_place(place, before, &scene.state, svg);
                svg.text(LINE, name, r#"font-style="italic""#);
            });
        }
        svg.lines(G::LINES as f64 * LINE + GAP / 2.0, &scene.caption, r#"font-weight="bold""#);
        if let Some(arrow) = scene.arrow {
            self.draw_arrow(game, arrow, scene.fails, svg);
        }
    }

    fn x_of(&self, game: &impl Frame, place: usize) -> f64 {
        (place as f64 + 0.5 - game.names().all().len() as f64 / 2.0) * self.place_width
    }

    /// Draws a move as an arch that clears the tallest place. An arrow from the tap comes straight
    /// down instead, and an arrow to the drain falls beside the pitcher. One that `fails` is
    /// crossed out.
    fn draw_arrow(&self, game: &impl Frame, arrow: Arrow, fails: bool, svg: &mut Svg) {
        let above = |place: u8| {
            (self.x_of(game, place.into()), -game.place_height(place.into()).round() - 4.0)
        };
        let (top, arch) = (-self.tallest - 12.0, -self.tallest - ARROW_ROOM - 4.0);
        let (to_x, to_y) = match (arrow.from, arrow.to) {
            (Place::Tap | Place::At(_), Place::At(to)) => above(to),
            (Place::At(from), Place::Drain) => (above(from).0 + self.place_width / 2.0, 0.0),
            // A move such as `drain->a` has no shape, so only its caption shows it.
            _ => return,
        };
        let (way, middle) = if let Place::At(from) = arrow.from {
            let (x, y) = above(from);
            (format!("M{x} {y}V{top}C{x} {arch} {to_x} {arch} {to_x} {top}"), (x + to_x) / 2.0)
        } else {
            (format!("M{to_x} {}", top - 22.0), to_x)
        };
        let neck = to_y - 8.0;
        svg.add(&format!(
            r#"<path d="{way}V{neck}" fill="none" stroke="{ACCENT}" stroke-width="2"/>
<path d="M{to_x} {to_y}l-5 -9h10z" fill="{ACCENT}"/>"#
        ));
        if fails {
            let corner = format!("{} {}", middle - 8.0, top - 27.0);
            svg.add(&format!(
                r#"<path d="M{corner}l16 16m0 -16l-16 16" stroke="{INK}" stroke-width="3"/>"#
            ));
        }
    }
}
