//! `--animate`: a solution played in place, which keys can pause, step and end.

use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyModifiers};
use num_bigint::BigUint;

use super::screen::{self, Screen, Typing};
use crate::game::Game;
use crate::notation::Arrow;
use crate::output::Output;
use crate::search::Stopped;

/// A year. `Duration::MAX` would overflow the clock.
const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub struct Animation<'a, G: Game> {
    game: &'a G,
    state: G::State,
    /// The moves of the solution so far, and in all.
    made: BigUint,
    total: &'a BigUint,
    last_move: Option<Arrow>,
    delay: Duration,
    is_paused: bool,
    screen: Screen,
}

enum Key {
    Pause,
    Step,
    Quit,
}

impl<'a, G: Game> Animation<'a, G> {
    /// Takes over the screen. `state` is reached after `made` of the `total` moves.
    pub fn begin(
        game: &'a G,
        state: G::State,
        made: BigUint,
        total: &'a BigUint,
        delay: Duration,
    ) -> Result<Self> {
        screen::ensure_fits(&screen::picture(game, &state), 2, "--animate", "use --format steps")?;
        let screen = Screen::open(Typing::Keys)?;
        Ok(Self { game, state, made, total, last_move: None, delay, is_paused: false, screen })
    }

    /// Shows the state until it is time to move on, and then makes the move.
    pub fn advance(&mut self, arrow: Arrow) -> Result<()> {
        loop {
            let keys = if self.is_paused {
                "paused: space goes on, right arrow steps, q ends"
            } else {
                "space pauses, right arrow steps, q ends"
            };
            self.screen.show(format!("{}\n{keys}", self.frame()))?;
            let delay = if self.is_paused { FOR_EVER } else { self.delay.min(FOR_EVER) };
            match next_key(delay) {
                Ok(Some(Key::Pause)) => self.is_paused = !self.is_paused,
                Ok(Some(Key::Step)) => {
                    self.is_paused = true;
                    break;
                }
                Ok(Some(Key::Quit)) => return Err(Stopped::Cancelled.into()),
                Ok(None) => break,
                // There is no keyboard.
                Err(_) => {
                    thread::sleep(self.delay);
                    break;
                }
            }
        }
        self.game.follow(&mut self.state, arrow);
        self.made += 1u8;
        self.last_move = Some(arrow);
        Ok(())
    }

    /// Gives the screen back, and leaves the last frame among the shell's output.
    pub fn end(self, out: &mut Output) -> Result<()> {
        let frame = self.frame();
        drop(self);
        out.line(frame)?;
        Ok(out.flush()?)
    }

    fn frame(&self) -> String {
        let picture = screen::picture(self.game, &self.state);
        let caption = format!("{picture}move {} of {}", self.made, self.total);
        match self.last_move {
            Some(arrow) => format!("{caption}: {}", self.game.names().arrow(arrow)),
            None => caption,
        }
    }
}

/// The next key that means something, unless none is pressed within `delay`.
fn next_key(delay: Duration) -> io::Result<Option<Key>> {
    let started = Instant::now();
    while event::poll(delay.saturating_sub(started.elapsed()))? {
        let Some(press) = event::read()?.as_key_press_event() else { continue };
        return Ok(Some(match (press.modifiers, press.code) {
            (_, KeyCode::Char(' ')) => Key::Pause,
            (_, KeyCode::Right) => Key::Step,
            (_, KeyCode::Char('q' | 'Q') | KeyCode::Esc) => Key::Quit,
            // It comes as a key only on systems that have no signals.
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => Key::Quit,
            _ => continue,
        }));
    }
    Ok(None)
}
