//! A pitcher with its water. All have the same width, so height is in proportion to amount.

use super::svg::Svg;
use super::{Frame, GONE, LINE};
use crate::figure::{INK, PALE, text_width};
use crate::game::PitchersGame;
use crate::pitchers::Amount;

const WIDTH: f64 = 44.0;
const TALLEST: f64 = 100.0;

/// The colour of water that the last move has brought.
const FRESH: &str = "#1d64a8";

impl Frame for PitchersGame {
    const LINES: usize = 2;

    fn place_width(&self) -> f64 {
        // No amount has more digits than the largest capacity, except that an amount below 1 may
        // need a zero and every decimal place.
        let digits = self.puzzle.pitchers.largest_cap().to_string().len().max(self.scale.0 + 1);
        let amount = "0".repeat(digits) + ".";
        text_width(&format!("{amount} of {amount}")).max(WIDTH + 16.0)
    }

    fn place_height(&self, pitcher: usize) -> f64 {
        self.height_of(self.puzzle.pitchers.caps[pitcher])
    }

    fn draw_place(&self, pitcher: usize, before: &Vec<Amount>, now: &Vec<Amount>, svg: &mut Svg) {
        let (was, held, cap) = (before[pitcher], now[pitcher], self.puzzle.pitchers.caps[pitcher]);
        let (old_level, level) = (self.height_of(was), self.height_of(held));
        svg.bar(WIDTH, 0.0, level, &format!(r#"fill="{PALE}""#));
        if held > was {
            svg.bar(WIDTH, old_level, level, &format!(r#"fill="{FRESH}""#));
        } else if held < was {
            svg.bar(WIDTH - 8.0, level, old_level, GONE);
        }
        let (wall, rim) = (WIDTH / 2.0, self.height_of(cap));
        svg.add(&format!(
            r#"<path d="M-{wall} -{rim:.2}V0H{wall}V-{rim:.2}" fill="none" stroke="{INK}" stroke-width="2"/>"#
        ));
        let amounts = format!("{} of {}", self.scale.format(held), self.scale.format(cap));
        svg.text(2.0 * LINE, &amounts, "");
    }
}

impl PitchersGame {
    fn height_of(&self, amount: Amount) -> f64 {
        TALLEST * (amount as f64 / self.puzzle.pitchers.largest_cap().max(1) as f64)
    }
}
