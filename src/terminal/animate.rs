//! `--animate`: a solution played in place, which keys can pause, step and end.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyModifiers};
use num_bigint::BigUint;

use super::screen::{self, Screen, Typing};
use crate::game::Game;
use crate::notation::Arrow;
use crate::output::Output;
use crate::search::Stopped;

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
    keys: Receiver<Key>,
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
        let (screen, keys) = (Screen::open(Typing::Keys)?, listen());
        Ok(Self {
            game,
            state,
            made,
            total,
            last_move: None,
            delay,
            is_paused: false,
            screen,
            keys,
        })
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
            let delay = if self.is_paused { Duration::MAX } else { self.delay };
            match self.keys.recv_timeout(delay) {
                Ok(Key::Pause) => self.is_paused = !self.is_paused,
                Ok(Key::Step) => {
                    self.is_paused = true;
                    break;
                }
                Ok(Key::Quit) => return Err(Stopped::Cancelled.into()),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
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

/// Keys are read on a thread of their own, so that Ctrl-C works even while output is blocked.
fn listen() -> Receiver<Key> {
    let (sender, keys) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let Some(press) = event.as_key_press_event() else { continue };
            let key = match (press.modifiers, press.code) {
                #[cfg(unix)]
                (KeyModifiers::CONTROL, KeyCode::Char(letter @ ('c' | 'z'))) => {
                    // Raw mode keeps the terminal from turning these into signals itself.
                    use rustix::process::{Signal, kill_current_process_group};
                    let signal = if letter == 'c' { Signal::INT } else { Signal::TSTP };
                    let _ = kill_current_process_group(signal);
                    continue;
                }
                #[cfg(not(unix))]
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => Key::Quit,
                (_, KeyCode::Char(' ')) => Key::Pause,
                (_, KeyCode::Right) => Key::Step,
                (_, KeyCode::Char('q' | 'Q') | KeyCode::Esc) => Key::Quit,
                _ => continue,
            };
            if sender.send(key).is_err() {
                break;
            }
        }
    });
    keys
}
