//! The `picture` format: the start, and then each move with the picture after it.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use num_bigint::BigUint;

use crate::draw::Canvas;
use crate::game::{Game, Target};
use crate::notation::{Arrow, to_text};
use crate::output::{Output, WriteError, wants_colour};

/// Prints the picture of one state.
pub fn picture<G: Game>(game: &G, state: &G::State, out: &mut Output) -> Result<(), WriteError> {
    game.draw(state, &mut Canvas { text: out.buffer(), in_colour: wants_colour() });
    out.done(0)
}

/// Returns the picture of one state as a string, with a line end after each row.
pub fn picture_as_text<G: Game>(game: &G, state: &G::State) -> String {
    to_text(|text| game.draw(state, &mut Canvas { text, in_colour: wants_colour() }))
}

/// `--question`: the start, with the target beside it or the goal beneath it.
pub fn start_and_target<G: Game>(game: &G, out: &mut Output) -> Result<(), WriteError> {
    let left = format!("start\n{}", picture_as_text(game, &game.start()));
    let right = match game.target() {
        Target::State(target) => format!("target\n{}", picture_as_text(game, &target)),
        Target::Words(goal) => return out.line(left + &goal),
    };
    let columns = left.lines().map(measure_text_width).max().unwrap_or(0);
    for (left, right) in left.lines().zip(right.lines()) {
        out.line(format_args!("{}    {right}", pad_str(left, columns, Alignment::Left, None)))?;
    }
    Ok(())
}

pub struct Pictures<'a, G: Game> {
    game: &'a G,
    state: G::State,
    in_colour: bool,
    out: &'a mut Output,
}

impl<'a, G: Game> Pictures<'a, G> {
    /// Prints the first picture, of `state`. `moves` is how many moves will follow.
    pub fn begin(
        game: &'a G,
        state: G::State,
        moves: &BigUint,
        out: &'a mut Output,
    ) -> Result<Self> {
        // Estimate the output's size from one frame: they differ only in their labels and colours.
        let mut frame = Vec::new();
        game.draw(&state, &mut Canvas { text: &mut frame, in_colour: false });
        out.expect(moves, frame.len() - frame.len() / 4)?;

        picture(game, &state, out)?;
        Ok(Self { game, state, in_colour: wants_colour(), out })
    }

    pub fn print(&mut self, arrow: Arrow) -> Result<()> {
        self.game.follow(&mut self.state, arrow);
        self.out.line(format_args!("\n{}", self.game.names().arrow(arrow)))?;
        let mut canvas = Canvas { text: self.out.buffer(), in_colour: self.in_colour };
        self.game.draw(&self.state, &mut canvas);
        Ok(self.out.done(1)?)
    }
}
