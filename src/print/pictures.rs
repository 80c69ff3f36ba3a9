//! The `picture` format: the start, and then each move with the picture after it.

use anyhow::Result;
use num_bigint::BigUint;

use crate::draw::Canvas;
use crate::game::Game;
use crate::notation::Arrow;
use crate::output::{Output, WriteError, wants_colour};

/// One state by itself.
pub fn picture<G: Game>(game: &G, state: &G::State, out: &mut Output) -> Result<(), WriteError> {
    game.draw(state, &mut Canvas { text: out.buffer(), in_colour: wants_colour() });
    out.done(0)
}

pub struct Pictures<'a, G: Game> {
    game: &'a G,
    state: G::State,
    in_colour: bool,
    out: &'a mut Output,
}

impl<'a, G: Game> Pictures<'a, G> {
    /// Prints `state`, which so many `moves` will follow.
    pub fn begin(
        game: &'a G,
        state: G::State,
        moves: &BigUint,
        out: &'a mut Output,
    ) -> Result<Self> {
        // Frames differ in length only by their labels and colours.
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
