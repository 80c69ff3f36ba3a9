//! `--animate`: plays moves on the screen. Keys pause it, step back or forward, and end it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyModifiers};
use num_bigint::BigUint;

use super::screen::{self, Screen, Typing};
use crate::game::Game;
use crate::notation::Arrow;
use crate::output::Output;
use crate::print::picture_as_text;
use crate::search::Stopped;

/// A year stands in for an endless wait, because `Duration::MAX` would overflow the clock.
const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// How far back the left arrow can go. Solutions may be far too long to keep whole.
const MAX_BACK: usize = 10_000;

pub struct Animation<'a, G: Game> {
    game: &'a G,
    /// The latest states, from the newest back, each with its caption.
    recent: VecDeque<(G::State, String)>,
    /// The index in `recent` of the state that is shown.
    back: usize,
    delay: Duration,
    is_paused: bool,
    /// It is taken only for the first move, since until then someone may be typing the moves.
    screen: Option<Screen>,
}

enum Key {
    Pause,
    Back,
    Forward,
    Quit,
}

/// Plays the moves that `each_move` gives, from `state`, which is reached after `made` of a
/// solution's `total` moves.
pub fn animate_solution<G: Game>(
    game: &G,
    mut state: G::State,
    (mut made, total): (BigUint, &BigUint),
    delay: Duration,
    out: &mut Output,
    each_move: impl FnOnce(&mut dyn FnMut(Arrow) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let mut animation =
        Animation::begin(game, state.clone(), format!("move {made} of {total}"), delay)?;
    let played = each_move(&mut |arrow| {
        game.follow(&mut state, arrow);
        made += 1u8;
        let caption = format!("move {made} of {total}: {}", game.names().arrow(arrow));
        animation.advance(state.clone(), caption)
    });
    animation.end(out)?;
    played
}

impl<'a, G: Game> Animation<'a, G> {
    pub fn begin(game: &'a G, state: G::State, caption: String, delay: Duration) -> Result<Self> {
        let instead = "replace --animate with --format steps";
        screen::ensure_fits(&picture_as_text(game, &state), 2, "--animate", instead)?;
        let recent = VecDeque::from([(state, caption)]);
        Ok(Self { game, recent, back: 0, delay, is_paused: false, screen: None })
    }

    /// Goes on to `state`, once the timer or the user steps forward from the newest one. Until
    /// then, the user may step back through the earlier states.
    pub fn advance(&mut self, state: G::State, caption: String) -> Result<()> {
        self.show_until_forward()?;
        while self.back > 0 {
            self.back -= 1;
            self.show_until_forward()?;
        }
        self.recent.truncate(MAX_BACK);
        self.recent.push_front((state, caption));
        Ok(())
    }

    fn show_until_forward(&mut self) -> Result<()> {
        loop {
            let keys = if self.is_paused {
                "paused: space goes on, left and right arrows step, q ends"
            } else {
                "space pauses, left and right arrows step, q ends"
            };
            let frame = format!("{}\n{keys}", self.frame());
            match &self.screen {
                Some(screen) => screen.show(frame)?,
                None => self.screen.insert(Screen::open(Typing::Keys)?).show(frame)?,
            }
            let delay = if self.is_paused { FOR_EVER } else { self.delay.min(FOR_EVER) };
            match next_key(delay) {
                Ok(Some(Key::Pause)) => self.is_paused = !self.is_paused,
                Ok(Some(Key::Back)) => {
                    self.is_paused = true;
                    self.back = usize::min(self.back + 1, self.recent.len() - 1);
                }
                Ok(Some(Key::Forward)) => {
                    self.is_paused = true;
                    return Ok(());
                }
                Ok(Some(Key::Quit)) => return Err(Stopped::Cancelled.into()),
                Ok(None) => return Ok(()),
                // Keys cannot be read, so the animation runs on the timer alone.
                Err(_) => {
                    thread::sleep(self.delay);
                    return Ok(());
                }
            }
        }
    }

    /// Gives the screen back, and leaves the last frame among the shell's output.
    pub fn end(self, out: &mut Output) -> Result<()> {
        let frame = self.frame();
        drop(self);
        out.line(frame)?;
        Ok(out.flush()?)
    }

    fn frame(&self) -> String {
        let (state, caption) = &self.recent[self.back];
        picture_as_text(self.game, state) + caption
    }
}

/// Waits up to `delay` for one of the animation's keys. Other keys are ignored.
fn next_key(delay: Duration) -> io::Result<Option<Key>> {
    let started = Instant::now();
    while event::poll(delay.saturating_sub(started.elapsed()))? {
        let Some(press) = event::read()?.as_key_press_event() else { continue };
        return Ok(Some(match (press.modifiers, press.code) {
            (_, KeyCode::Char(' ')) => Key::Pause,
            (_, KeyCode::Left) => Key::Back,
            (_, KeyCode::Right) => Key::Forward,
            (_, KeyCode::Char('q' | 'Q') | KeyCode::Esc) => Key::Quit,
            // Ctrl-C arrives as a key only on systems that have no signals.
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => Key::Quit,
            _ => continue,
        }));
    }
    Ok(None)
}
